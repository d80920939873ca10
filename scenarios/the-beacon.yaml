# Five rounds of errands teach flying and give the crews something to trade: each has on its chart the place that another
# must search for. Then there is one Heart for three crews, and whoever has it is announced and must sit still to win.
format: 1
title: { it: Il Faro, en: The Beacon }
summary:
  it: >-
    Un faro alieno si è riacceso sulla frontiera, e sta per aprirsi. Tre navi ne vogliono il Cuore, per tre motivi
    diversi, e ognuna sa qualcosa che serve a un’altra. Adatto a una prima partita.
  en: >-
    An alien beacon has woken on the frontier, and is about to open. Three ships want its Heart, for three different
    reasons, and each knows something that another needs. A good first game.
notes:
  it: |-
    SEGRETI. Il Cuore compare in J10 al giro 6. Ogni equipaggio deve sbrigare una commissione, poi portarlo in orbita attorno al proprio pianeta e restarci: Portolano per $aurora, Ambra per $corvo, Cenere per $idra. $corvo ha sulla mappa lo Sciacallo, che $aurora cerca; $aurora ha Nivea, che $idra cerca; $idra ha il relitto, che $corvo cerca. Ai giri 16, 20 e 24 la sosta si accorcia di un turno.

    ABBORDAGGI. Il Cuore cambia mano quasi sempre così. Decidi subito, prima che rigiochi l’abbordato: lascia fare ai dadi, o concedi il carico. Se nessuno ci pensa, ricorda a tutti che si può abbordare chi ha Scudi 0 o Danni 5 o meno, e che il carico di una nave distrutta resta nel relitto. Chi viene derubato perde anche 5 Danni, e spesso la nave: dopo due turni ne avrà una nuova, col pieno, e potrà ancora vincere.

    LE TUE VOCI. La Provvidenza è una famiglia chiacchierona, che cede 100 di energia per ogni notizia vera e la rivende al primo che passa; non ha scudi. Lo Sciacallo resta nel covo, nega tutto e accusa $corvo. Se due equipaggi inseguono il terzo, chiedi a ciascuno che cosa conta di fare dopo.
  en: |-
    SECRETS. The Heart appears at J10 in round 6. Each crew must run an errand, then carry it into orbit of its own planet and stay there: $aurora at Portolano, $corvo at Ambra, $idra at Cenere. $corvo has on its chart the Sciacallo, which $aurora needs; $aurora has Nivea, which $idra needs; $idra has the wreck, which $corvo needs. In rounds 16, 20 and 24 the stay becomes a turn shorter.

    BOARDINGS. This is how the Heart usually changes hands. Rule at once, before the boarded crew plays again: leave it to the dice, or grant the cargo. If nobody thinks of it, remind everybody that a ship with shields 0, or hull 5 or less, can be boarded, and that a destroyed ship’s cargo stays in its wreck. A robbed ship also loses 5 hull, and is often lost: two turns later its crew has a new one, with a full tank, and can still win.

    YOUR VOICES. The Provvidenza is a talkative family that gives 100 energy for any true news, and sells it to the next ship along; it has no shields. The Sciacallo keeps to its lair, denies everything and blames $corvo. When two crews are chasing the third, ask each what it means to do afterwards.
minutes: 30
map: { width: 19, height: 19 }
table: { lastRound: 35 }
tuning: { boardableHull: 5, breach: 5, debris: 10, cloakCost: 45, torpedoAim: 77, podTurns: 2 }
broadcast:
  bulletin: true
  lines:
    - it: Il Faro, in J10, si aprirà al giro 6. Attenti ai detriti, se volate più lontano di quanto vedete.
      en: The Beacon at J10 will open in round 6. Beware of debris if you fly farther than you can see.
    - it: Vesta ha un solo ormeggio, e il suo combustibile non basterà per tutti.
      en: Vesta has only one berth, and not enough fuel for everybody.
    - it: Via radio si possono scambiare luoghi ed energia. Nessuno garantisce le promesse.
      en: Places and energy can be traded by radio. Nobody guarantees a promise.
    - it: Una nave senza Scudi, o con Danni 5 o meno, può essere abbordata e derubata, e perde altri 5 Danni.
      en: A ship with no shields, or with hull 5 or less, can be boarded and robbed, which costs it 5 more hull.
    - it: Il Faro trema. Il suo Cuore canta, e chi lo prende non potrà nascondersi.
      en: The Beacon is trembling. Its Heart sings, and whoever takes it will not be able to hide.

ships:
  - id: aurora
    name: Aurora
    class: cruiser
    race: human
    at: C5
    facing: SE
    limits: { hull: 14, shields: 5 }
    power: { shields: 1, radar: 5 }
    nature: { it: Incrociatore della Guardia di frontiera, en: A cruiser of the Frontier Guard }
    life: { it: Duecento umani, en: Two hundred humans }
    mission:
      briefing:
        it: >-
          Siete la Guardia di frontiera. Trovate il predone Sciacallo, entro 4 caselle da P10, e puntategli addosso i
          sensori. Al giro 6 il Faro, in J10, libera il suo Cuore, che ha registrato ogni razzia: è la vostra prova.
          Prendetelo, o toglietelo a chi ce l’ha, e restate 4 turni in orbita a Portolano.
          Solo voi sapete dov’è Nivea: qualcuno la cerca.
        en: >-
          You are the Frontier Guard. Find the raider Sciacallo, within 4 cells of P10, and scan it.
          In round 6 the Beacon at J10 gives up its Heart, which has recorded every raid: that is your proof.
          Take it, or take it from whoever has it, and stay 4 turns in orbit of Portolano.
          Only you know where Nivea is, and somebody is looking for it.
      goal:
        sequence:
          - { scan: sciacallo, near: P10, text: { it: Puntare i sensori sullo Sciacallo, en: Scan the Sciacallo } }
          - {
              carry: &heart { it: Cuore del Faro, en: Heart of the Beacon },
              to: portolano,
              turns: 4,
              near: J10,
              announce: true,
            }

  - id: corvo
    name: Corvo
    class: scout
    race: brannik
    at: Q5
    facing: SW
    limits: { hull: 12, energy: 500, shields: 5, turrets: 5 }
    power: { shields: 1, radar: 5 }
    nature: { it: Ricognitore senza bandiera, en: A scout that flies no flag }
    life: { it: Dodici brannik, en: Twelve Brannik }
    mission:
      briefing:
        it: >-
          Siete contrabbandieri. Agganciatevi al relitto della Perseveranza, entro 4 caselle da H15: il suo diario dice
          chi compra reliquie aliene. Al giro 6 il Faro, in J10, libera il suo Cuore, che vale una fortuna.
          Prendetelo, o toglietelo a chi ce l’ha, e restate 4 turni in orbita ad Ambra.
          Solo voi sapete dov’è lo Sciacallo: qualcuno lo cerca.
        en: >-
          You are smugglers. Dock with the wreck of the Perseveranza, within 4 cells of H15: its log says who buys alien
          relics. In round 6 the Beacon at J10 gives up its Heart, which is worth a fortune.
          Take it, or take it from whoever has it, and stay 4 turns in orbit of Ambra.
          Only you know where the Sciacallo is, and somebody is looking for it.
      goal:
        sequence:
          - { dock: perseveranza, near: H15, text: { it: Agganciarsi al relitto, en: Dock with the wreck } }
          - { carry: *heart, to: ambra, turns: 4, near: J10, announce: true }

  - id: idra
    name: Idra
    class: freighter
    race: tessil
    at: J18
    facing: N
    energy: 450
    limits: { hull: 12, shields: 3, turrets: 3, phasers: 2 }
    power: { shields: 1, radar: 5 }
    nature: { it: Mercantile trasformato in ospedale, en: A freighter refitted as a hospital }
    life: { it: Sessanta tessil, en: Sixty Tessil }
    mission:
      briefing:
        it: >-
          Siete una nave ospedale. Imbarcate la dottoressa in orbita a Nivea, entro 4 caselle da H6. Al giro 6 il Faro,
          in J10, libera il suo Cuore: con quello lei può guarire una colonia intera.
          Prendetelo, o toglietelo a chi ce l’ha, e restate 4 turni in orbita a Cenere.
          Solo voi sapete dov’è il relitto della Perseveranza: qualcuno lo cerca.
        en: >-
          You are a hospital ship. Pick up the doctor in orbit of Nivea, within 4 cells of H6. In round 6 the Beacon at
          J10 gives up its Heart, with which she can cure a whole colony.
          Take it, or take it from whoever has it, and stay 4 turns in orbit of Cenere.
          Only you know where the wreck of the Perseveranza is, and somebody is looking for it.
      goal:
        sequence:
          - { orbit: nivea, near: H6, text: { it: Orbitare attorno a Nivea, en: Orbit Nivea } }
          - { carry: *heart, to: cenere, turns: 4, near: J10, announce: true }

  - id: sciacallo
    name: Sciacallo
    control: master
    class: cutter
    race: zhaur
    at: S13
    facing: NW
    power: { shields: 3, turrets: 2, radar: 3 }
    nature: { it: Un predone in agguato, en: A raider lying in wait }
    life: { it: Nove zhaur, en: Nine Zhaur }
    cargo: [{ it: Il bottino di tre convogli, en: The loot of three convoys }]
    voice:
      greeting:
        it: Qui un onesto peschereccio. Qualunque cosa sia, non siamo stati noi.
        en: Honest fishing boat here. Whatever it is, we did not do it.
      answers:
        - about: { it: 'bottino, convogl-, razzi-, predon-, ladr-', en: 'loot, convoy-, raid-, thie-' }
          say:
            it: 'Quella roba? L’abbiamo trovata. Chiedete a $corvo, piuttosto: ha una faccia che non ci piace.'
            en: 'That stuff? We found it. Ask $corvo instead: we never liked their faces.'
        - about: { it: 'faro, cuore', en: 'beacon, heart' }
          say:
            it: Quel coso registra tutto. Speriamo che finisca in pessime mani.
            en: That thing records everything. We hope it falls into the wrong hands.
      lines:
        - it: Mai sentito. Mai visto. Mai stati lì.
          en: Never heard of it. Never saw it. Never been there.
        - it: Parlate con il nostro avvocato.
          en: Talk to our lawyer.
      angry:
        it: Sparare a dei poveri pescatori! Ce ne ricorderemo.
        en: Firing on poor fishermen! We shall remember this.
      farewell: { it: Abbiamo le reti da ritirare., en: We have nets to haul in. }

  - id: provvidenza
    name: Provvidenza
    control: master
    class: freighter
    race: oruvai
    at: M5
    facing: W
    nature:
      it: Una nave cisterna neutrale, che cede energia in cambio di notizie
      en: A neutral tanker that trades energy for news
    life: { it: Una famiglia di oruvai, en: A family of Oruvai }
    voice:
      greeting:
        it: Provvidenza, buongiorno! Zitti, bambini, c’è gente alla radio. Che novità ci portate?
        en: Provvidenza here, good day! Hush, children, we have callers. What news do you bring?
      answers:
        - about: { it: 'faro, cuore', en: 'beacon, heart' }
          say:
            it: La nonna dice che il Cuore canta. Chi lo prende lo sentono tutti, ovunque vada.
            en: Grandmother says that the Heart sings. Whoever takes it is heard by everyone, wherever they go.
        - about: { it: 'energia, carburante, secco', en: 'energy, fuel, dry' }
          say:
            it: 'Provate a Vesta, ma sbrigatevi: c’è un ormeggio solo, e le cisterne sono agli sgoccioli.'
            en: 'Try Vesta, but hurry: it has one berth, and its tanks are nearly dry.'
        - about: { it: 'sciacallo, predon-', en: 'sciacallo, raider-' }
          say:
            it: Brutta gente. Dicono che $corvo sappia dove si nasconde.
            en: A bad lot. They say that $corvo knows where it hides.
      lines:
        - it: Ma non mi dite! Aspettate che lo sappia la zia.
          en: You don’t say! Wait until Auntie hears of this.
        - it: E poi? E poi? Non lo diremo a nessuno.
          en: And then? And then? We shan’t tell a soul.
      angry:
        it: Ci sono dei bambini a bordo! Con voi non parliamo più.
        en: There are children aboard! We are not speaking to you.
      farewell:
        it: È pronto in tavola. Copritevi, che fuori fa freddo!
        en: Dinner is on the table. Wrap up, it is cold out there!

things:
  - id: beacon
    kind: unknown
    name: { it: Faro, en: The Beacon }
    at: J10
    nature:
      it: Una guglia aliena, muta da mille anni, che ora registra ogni nave di passaggio
      en: An alien spire, silent for a thousand years, that now records every passing ship
  - id: perseveranza
    kind: wreck
    name: Perseveranza
    at: E16
    energy: 150
    nature: { it: La prima nave che esplorò la frontiera, en: The first ship to survey the frontier }
  - id: nivea
    kind: planet
    name: Nivea
    at: I2
    richness: 40
    life: { it: Un laboratorio sotto il ghiaccio, en: A laboratory under the ice }
  - id: vesta
    kind: planet
    name: Vesta
    at: K12
    charted: true
    richness: 100
    reserves: 400
    berths: 1
    nature:
      it: Un deposito di combustibile quasi esaurito, con un solo ormeggio
      en: A fuel depot that is nearly spent, with a single berth
  - id: portolano
    kind: planet
    name: Portolano
    at: D6
    charted: true
    richness: 30
    life: { it: Giudici e guardie di frontiera, en: Judges and frontier guards }
  - id: ambra
    kind: planet
    name: Ambra
    at: P6
    charted: true
    richness: 30
    life: { it: Collezionisti che non fanno domande, en: Collectors who ask no questions }
  - id: cenere
    kind: planet
    name: Cenere
    at: J17
    charted: true
    richness: 30
    life: { it: Minatori con la febbre, en: Miners with a fever }
  - id: bazar
    kind: station
    name: Bazar
    at: H9
    charted: true
    nature: { it: Un porto franco che ripara chiunque, en: A free port that will mend anybody }

events:
  - when: { round: 1 }
    then:
      - { reveal: nivea, to: aurora }
      - { reveal: sciacallo, to: corvo }
      - { reveal: perseveranza, to: idra }
  - when: { dock: beacon }
    times: each
    then:
      message:
        it: Il Faro vi mostra tre navi che si contendono una luce. Una sola torna a casa.
        en: The Beacon shows you three ships fighting over one light. Only one gets home.
  - when: { round: 6 }
    then:
      - remove: beacon
      - create: { id: heart, kind: artefact, name: *heart, at: J10 }
      - message:
          it: Il Faro si apre e va in polvere. Il suo Cuore è in J10, ed è del primo che lo aggancia.
          en: The Beacon opens and crumbles. Its Heart is at J10, for the first ship that docks with it.
      - reveal: heart
  - when: { round: 16 }
    then: &waking
      - message:
          it: Il Cuore batte più forte. D’ora in poi, per scaricarlo basta un turno in meno.
          en: The Heart beats harder. From now on it takes one turn less to unload.
      - hasten: 1
  - { when: { round: 20 }, then: *waking }
  - { when: { round: 24 }, then: *waking }
