# The crews start in sight of one another, and each has on its chart the places that the others must search for, so the
# evening opens with a market. Then there is one Heart for them all, and home is far: whoever has it is announced, needs
# the cloak to get there, and must then sit still in the open.
format: 1
title: { it: Il Faro, en: The Beacon }
summary:
  it: >-
    Un faro alieno si è riacceso sulla frontiera, e sta per aprirsi. Tutti ne vogliono il Cuore, ognuno per un motivo
    suo, e ognuno sa qualcosa che serve a un altro. Adatto a una prima partita.
  en: >-
    An alien beacon has woken on the frontier, and is about to open. Everybody wants its Heart, each for reasons of
    their own, and each knows something that another needs. A good first game.
suits: newcomers
picture: beacon
notes:
  it: |-
    LA SERATA. Ogni equipaggio cerca un luogo nascosto in una nube, che i rivali hanno già sulla mappa: possono venderglielo, o mentire. Al giro 7 il Cuore compare in $fall: vince chi, sbrigata la commissione, lo tiene per 3 turni in orbita al proprio pianeta. Se la lotta va per le lunghe la sosta si accorcia, e dal giro 21 vale ogni pianeta del bordo.

    ABBORDAGGI. Il Cuore cambia mano quasi sempre così. Decidi subito, prima che rigiochi l’abbordato: lascia fare ai dadi, o concedi il carico. Chi viene derubato perde anche 5 Danni, e spesso la nave: dopo due turni ne avrà una nuova, col pieno, e potrà ancora vincere.
  en: |-
    THE EVENING. Each crew looks for a place hidden in a cloud, which its rivals already have on their charts: they may sell it, or lie. In round 7 the Heart appears at $fall. A crew that has run its errand wins by keeping it for 3 turns in orbit of its own planet. If the fight drags on, the stay shortens, and from round 21 any planet of the rim will do.

    BOARDINGS. This is how the Heart usually changes hands. Rule at once, before the boarded crew plays again: leave it to the dice, or grant the cargo. A robbed ship also loses 5 hull, and is often lost: two turns later its crew has a new one, with a full tank, and can still win.
minutes: $length
crews: { min: 3, usual: 3, max: 6 }
map: { width: 21, height: 21 }
table: { lastRound: 35 }
tuning: { boardableHull: 5, breach: 5, debris: 10, cloakCost: $cloak, torpedoAim: 88, podTurns: 2 }
broadcast:
  bulletin: true
  lines:
    - it: Il Faro, in K11, si aprirà al giro 7. Prima di partire, accendete la radio. Qualcuno sa dov’è ciò che cercate.
      en: The Beacon at K11 will open in round 7. Try the radio before you leave. Somebody knows where to find what you seek.
    - it: Attenti ai detriti, se volate più lontano di quanto vedete.
      en: Beware of debris if you fly farther than you can see.
    - it: $vesta ha un solo ormeggio, e il suo combustibile non basterà per tutti.
      en: $vesta has only one berth, and not enough fuel for everybody.
    - it: Una nave senza Scudi, o con Danni 5 o meno, può essere abbordata e derubata, e perde altri 5 Danni.
      en: A ship with no shields, or with hull 5 or less, can be boarded and robbed, which costs it 5 more hull.
    - it: Il Cuore canta, e la radio dirà più o meno dov’è chi lo porta. Ma su una nave occultata non si può sparare.
      en: The Heart sings, and the radio will tell roughly where its bearer is. But a cloaked ship cannot be fired on.

draws:
  - id: length
    name: { it: Minuti previsti, en: Minutes expected }
    cases:
      - { use: 30, only: { maxCrews: 3 } }
      - { use: 50, only: { maxCrews: 4 } }
      - { use: 65, only: { maxCrews: 5 } }
      - { use: 80 }
  # The more hunters there are, the longer the fight would go round, so the sooner it is hurried. In a long fight luck
  # decides, and what a crew gained by haggling is lost.
  - id: quicker
    name: { it: Giro in cui la sosta si accorcia, en: Round in which the stay shortens }
    cases: [{ use: 17, only: { maxCrews: 3 } }, { use: 14, only: { maxCrews: 4 } }, { use: 12 }]
  # With so short a stay, a cheap cloak would let the bearer finish before anybody had fired.
  - { id: cloak, cases: [{ use: 5, only: { maxCrews: 4 } }, { use: 40 }] }
  # The first ship to move is usually the first to reach the Heart, so it starts with less hull.
  - id: dented
    cases: [{ use: 12, only: { maxCrews: 3 } }, { use: 11, only: { maxCrews: 5 } }, { use: 12 }]
  # Among six, the second ship to move fares worst, so it has a point more.
  - { id: plated, cases: [{ use: 13, only: { maxCrews: 5 } }, { use: 14 }] }
  - { id: fall, name: { it: Dove cade il Cuore, en: Where the Heart falls }, near: K11, within: 2 }
  - id: ports
    name: { it: 'I pianeti d’arrivo, ruolo per ruolo', en: 'The home planets, role by role' }
    shuffle: [portolano, ambra, cenere, miraggio, tramonto, zaffiro]
  - id: clouds
    name: { it: 'Le nubi da esplorare, ruolo per ruolo', en: 'The clouds to search, role by role' }
    shuffle: [K3, R7, R15, K19, D15, D7]
  - { id: spot1, name: { it: Il covo del predone, en: The raider’s lair }, near: $clouds.1, within: 3 }
  - { id: spot2, name: { it: Il relitto, en: The wreck }, near: $clouds.2, within: 3 }
  - { id: spot3, name: { it: Il pianeta della dottoressa, en: The doctor’s planet }, near: $clouds.3, within: 3 }
  - { id: spot4, name: { it: L’eremo, en: The hermitage }, near: $clouds.4, within: 3, only: { minCrews: 4 } }
  - { id: spot5, name: { it: La sonda, en: The probe }, near: $clouds.5, within: 3, only: { minCrews: 5 } }
  - { id: spot6, name: { it: L’arca, en: The ark }, near: $clouds.6, within: 3, only: { minCrews: 6 } }
  - id: legacy
    name: { it: Che cosa lascia il Faro, en: What the Beacon leaves behind }
    oneOf: [{ it: una nube, en: a cloud }, { it: un guardiano, en: a warden }, { it: una riserva, en: a store }]
  - { id: remains, name: { it: Dove lo lascia, en: Where it leaves it }, near: K11, within: 4 }

# The ships are otherwise alike, since any of them may get any role.
ships:
  - id: aurora
    name: Aurora
    at: J10
    facing: NW
    hull: $dented
    energy: 500
    limits: &limits { hull: 13, energy: 600, shields: 4, speed: 5, turrets: 5, radar: 6 }
    power: &power { shields: 1, radar: 6 }
    life: { it: Duecento umani, en: Two hundred humans }
  - id: corvo
    name: Corvo
    at: L10
    facing: NE
    energy: 500
    limits: { hull: $plated, energy: 600, shields: 4, speed: 5, turrets: 5, radar: 6 }
    power: *power
    life: { it: Dodici umani e un gatto, en: Twelve humans and a cat }
  - id: idra
    name: Idra
    at: K12
    facing: S
    energy: 500
    limits: *limits
    power: *power
    life: { it: Sessanta umani, en: Sixty humans }
  - id: lince
    name: Lince
    at: J12
    facing: SW
    energy: 500
    limits: *limits
    power: *power
    life: { it: Trenta umani, en: Thirty humans }
  - id: sirena
    name: Sirena
    at: L12
    facing: SE
    energy: 500
    limits: *limits
    power: *power
    life: { it: Ottanta umani, en: Eighty humans }
  - id: vespa
    name: Vespa
    at: K10
    facing: N
    energy: 500
    limits: *limits
    power: *power
    life: { it: Sette umani, en: Seven humans }

  - id: sciacallo
    name: { it: Lo Sciacallo, en: Sciacallo }
    control: master
    class: cutter
    race: zhaur
    at: $spot1
    power: { shields: 3, turrets: 2, radar: 3 }
    nature: { it: Un predone in agguato, en: A raider lying in wait }
    life: { it: Nove zhaur, en: Nine Zhaur }
    cargo: [{ it: Il bottino di tre convogli, en: The loot of three convoys }]
    voice:
      notes:
        it: Resta nel covo, nega tutto e accusa gli altri.
        en: It keeps to its lair, denies everything and blames the others.
      greeting:
        it: Qui un onesto peschereccio. Qualunque cosa sia, non siamo stati noi.
        en: Honest fishing boat here. Whatever it is, we did not do it.
      answers:
        - about: { it: 'bottino, convogl-, razzi-, predon-, ladr-', en: 'loot, convoy-, raid-, thie-' }
          say:
            it: 'Quella roba? L’abbiamo trovata. Chiedete alla $smugglers, piuttosto: a bordo hanno certe facce.'
            en: 'That stuff? We found it. Ask $smugglers instead: we never liked their faces.'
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
    at: O2
    facing: W
    nature:
      it: Una nave cisterna neutrale, che cede energia in cambio di notizie
      en: A neutral tanker that trades energy for news
    life: { it: Una famiglia di oruvai, en: A family of Oruvai }
    voice:
      notes:
        it: Una famiglia chiacchierona. Cede 100 di energia per ogni notizia vera, e la rivende al primo che passa.
        en: A talkative family. It gives 100 energy for any true news, and sells it to the next ship along.
      greeting:
        it: Qui $provvidenza, buongiorno! Zitti, bambini, c’è gente alla radio. Che novità ci portate?
        en: $provvidenza here, good day! Hush, children, we have callers. What news do you bring?
      answers:
        - about: { it: 'faro, cuore', en: 'beacon, heart' }
          say:
            it: La nonna dice che il Cuore canta. Chi lo prende lo sentono tutti, ovunque vada.
            en: Grandmother says that the Heart sings. Whoever takes it is heard by everyone, wherever they go.
        - about: { it: 'energia, carburante, secco', en: 'energy, fuel, dry' }
          say:
            it: 'Provate a $vesta, ma sbrigatevi: c’è un ormeggio solo, e le cisterne sono agli sgoccioli.'
            en: 'Try $vesta, but hurry: it has one berth, and its tanks are nearly dry.'
        - about: { it: 'sciacallo, predon-', en: 'sciacallo, raider-' }
          say:
            it: Brutta gente. Lo sanno tutti dove si nasconde, tranne la Guardia.
            en: A bad lot. Everybody knows where it hides, except the Guard.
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

roles:
  - id: guard
    name: { it: La Guardia di frontiera, en: The Frontier Guard }
    mission:
      briefing:
        it: |-
          Siete la Guardia di frontiera. Il Cuore del Faro ha registrato ogni razzia: è la prova che vi manca.
          1. Ispezionate $sciacallo, il predone: agganciatevi a lui nella nube in $clouds.1.
          2. Dal giro 7 il Cuore è vicino a K11: prendetelo, o rubatelo.
          Poi restate 3 turni in orbita a $ports.1.
          Nella nube il radar vede una sola casella, ma i rivali sanno il punto esatto. E voi sapete il loro.
        en: |-
          You are the Frontier Guard. The Beacon’s Heart has recorded every raid: it is the proof that you lack.
          1. Inspect $sciacallo, the raider: dock with it in the cloud at $clouds.1.
          2. From round 7 the Heart is near K11: take it, or steal it.
          Then stay 3 turns in orbit of $ports.1.
          In the cloud a radar sees one cell, but your rivals know the very spot. And you know theirs.
      goal:
        sequence:
          - dock: sciacallo
            id: errand
            near: $clouds.1
            within: 3
            text: { it: Agganciarsi a $sciacallo, en: Dock with $sciacallo }
          - carry: &heart { it: Cuore del Faro, en: Heart of the Beacon }
            to: $ports.1
            turns: 3
            near: K11
            within: 2
            announce: true
  - id: smugglers
    name: { it: I contrabbandieri, en: The smugglers }
    mission:
      briefing:
        it: |-
          Siete contrabbandieri. Il Cuore del Faro vale una fortuna, e un vecchio diario di bordo dice chi la pagherà.
          1. Agganciatevi al relitto della $perseveranza, nella nube in $clouds.2.
          2. Dal giro 7 il Cuore è vicino a K11: prendetelo, o rubatelo.
          Poi restate 3 turni in orbita a $ports.2.
          Nella nube il radar vede una sola casella, ma i rivali sanno il punto esatto. E voi sapete il loro.
        en: |-
          You are smugglers. The Beacon’s Heart is worth a fortune, and an old ship’s log says who will pay it.
          1. Dock with the wreck of $perseveranza, in the cloud at $clouds.2.
          2. From round 7 the Heart is near K11: take it, or steal it.
          Then stay 3 turns in orbit of $ports.2.
          In the cloud a radar sees one cell, but your rivals know the very spot. And you know theirs.
      goal:
        sequence:
          - dock: perseveranza
            id: errand
            near: $clouds.2
            within: 3
            text: { it: Agganciarsi al relitto della $perseveranza, en: Dock with the wreck of $perseveranza }
          - carry: *heart
            to: $ports.2
            turns: 3
            near: K11
            within: 2
            announce: true
  - id: doctors
    name: { it: I medici, en: The doctors }
    mission:
      briefing:
        it: |-
          Siete una nave ospedale. Con il Cuore del Faro, una sola dottoressa può guarire una colonia intera.
          1. Imbarcatela in orbita a $nivea, nella nube in $clouds.3.
          2. Dal giro 7 il Cuore è vicino a K11: prendetelo, o rubatelo.
          Poi restate 3 turni in orbita a $ports.3.
          Nella nube il radar vede una sola casella, ma i rivali sanno il punto esatto. E voi sapete il loro.
        en: |-
          You are a hospital ship. With the Beacon’s Heart, one doctor can cure a whole colony.
          1. Pick her up in orbit of $nivea, in the cloud at $clouds.3.
          2. From round 7 the Heart is near K11: take it, or steal it.
          Then stay 3 turns in orbit of $ports.3.
          In the cloud a radar sees one cell, but your rivals know the very spot. And you know theirs.
      goal:
        sequence:
          - orbit: nivea
            id: errand
            near: $clouds.3
            within: 3
            text: { it: Orbitare attorno a $nivea, en: Orbit $nivea }
          - carry: *heart
            to: $ports.3
            turns: 3
            near: K11
            within: 2
            announce: true
  - id: pilgrims
    name: { it: I pellegrini, en: The pilgrims }
    mission:
      briefing:
        it: |-
          Siete pellegrini. Il vostro tempio aspetta il Cuore del Faro da mille anni, e solo un eremita sa come accoglierlo.
          1. Agganciatevi all’eremo di $eremo, nella nube in $clouds.4.
          2. Dal giro 7 il Cuore è vicino a K11: prendetelo, o rubatelo.
          Poi restate 3 turni in orbita a $ports.4.
          Nella nube il radar vede una sola casella, ma i rivali sanno il punto esatto. E voi sapete il loro.
        en: |-
          You are pilgrims. Your temple has awaited the Beacon’s Heart for a thousand years, and only a hermit knows the rite.
          1. Dock with the hermitage of $eremo, in the cloud at $clouds.4.
          2. From round 7 the Heart is near K11: take it, or steal it.
          Then stay 3 turns in orbit of $ports.4.
          In the cloud a radar sees one cell, but your rivals know the very spot. And you know theirs.
      goal:
        sequence:
          - dock: eremo
            id: errand
            near: $clouds.4
            within: 3
            text: { it: Agganciarsi all’eremo di $eremo, en: Dock with the hermitage of $eremo }
          - carry: *heart
            to: $ports.4
            turns: 3
            near: K11
            within: 2
            announce: true
  - id: astronomers
    name: { it: Gli astronomi, en: The astronomers }
    mission:
      briefing:
        it: |-
          Siete astronomi. Il canto del Cuore del Faro è una mappa, e una sonda perduta ne ha la chiave.
          1. Agganciatevi alla sonda $sonda, nella nube in $clouds.5.
          2. Dal giro 7 il Cuore è vicino a K11: prendetelo, o rubatelo.
          Poi restate 3 turni in orbita a $ports.5.
          Nella nube il radar vede una sola casella, ma i rivali sanno il punto esatto. E voi sapete il loro.
        en: |-
          You are astronomers. The song of the Beacon’s Heart is a map, and a lost probe has the key to it.
          1. Dock with the probe $sonda, in the cloud at $clouds.5.
          2. From round 7 the Heart is near K11: take it, or steal it.
          Then stay 3 turns in orbit of $ports.5.
          In the cloud a radar sees one cell, but your rivals know the very spot. And you know theirs.
      goal:
        sequence:
          - dock: sonda
            id: errand
            near: $clouds.5
            within: 3
            text: { it: Agganciarsi alla sonda $sonda, en: Dock with the probe $sonda }
          - carry: *heart
            to: $ports.5
            turns: 3
            near: K11
            within: 2
            announce: true
  - id: exiles
    name: { it: Gli esuli, en: The exiles }
    mission:
      briefing:
        it: |-
          Siete esuli. Il vostro popolo dorme in un’arca alla deriva, e il Cuore del Faro può scaldargli un mondo.
          1. Svegliatelo: agganciatevi all’arca $arca, nella nube in $clouds.6.
          2. Dal giro 7 il Cuore è vicino a K11: prendetelo, o rubatelo.
          Poi restate 3 turni in orbita a $ports.6.
          Nella nube il radar vede una sola casella, ma i rivali sanno il punto esatto. E voi sapete il loro.
        en: |-
          You are exiles. Your people sleep in a drifting ark, and the Beacon’s Heart can warm a world for them.
          1. Wake them: dock with the ark $arca, in the cloud at $clouds.6.
          2. From round 7 the Heart is near K11: take it, or steal it.
          Then stay 3 turns in orbit of $ports.6.
          In the cloud a radar sees one cell, but your rivals know the very spot. And you know theirs.
      goal:
        sequence:
          - dock: arca
            id: errand
            near: $clouds.6
            within: 3
            text: { it: Agganciarsi all’arca $arca, en: Dock with the ark $arca }
          - carry: *heart
            to: $ports.6
            turns: 3
            near: K11
            within: 2
            announce: true

things:
  - id: beacon
    kind: unknown
    name: { it: Il Faro, en: The Beacon }
    at: K11
    nature:
      it: Una guglia aliena, muta da mille anni, che ora registra ogni nave di passaggio
      en: An alien spire, silent for a thousand years, that now records every passing ship
  - id: perseveranza
    kind: wreck
    name: Perseveranza
    at: $spot2
    energy: 40
    nature: { it: La prima nave che esplorò la frontiera, en: The first ship to survey the frontier }
  - id: nivea
    kind: planet
    name: Nivea
    at: $spot3
    richness: 20
    life: { it: Un laboratorio sotto il ghiaccio, en: A laboratory under the ice }
  - id: eremo
    kind: unknown
    name: Tebe
    at: $spot4
    only: { minCrews: 4 }
    nature: { it: Un asteroide con una finestra accesa, en: An asteroid with one lit window }
  - id: sonda
    kind: unknown
    name: Eco
    at: $spot5
    only: { minCrews: 5 }
    nature: { it: Una vecchia sonda con l’antenna rivolta al Faro, en: An old probe with its dish turned to the Beacon }
  - id: arca
    kind: unknown
    name: Speranza
    at: $spot6
    only: { minCrews: 6 }
    life: { it: Diecimila dormienti, en: Ten thousand sleepers }
  - { id: cloud1, kind: nebula, name: Bruma, at: $clouds.1, radius: 3 }
  - { id: cloud2, kind: nebula, name: Caligine, at: $clouds.2, radius: 3 }
  - { id: cloud3, kind: nebula, name: Foschia, at: $clouds.3, radius: 3 }
  - { id: cloud4, kind: nebula, name: Nembo, at: $clouds.4, radius: 3, only: { minCrews: 4 } }
  - { id: cloud5, kind: nebula, name: Cirro, at: $clouds.5, radius: 3, only: { minCrews: 5 } }
  - { id: cloud6, kind: nebula, name: Velaria, at: $clouds.6, radius: 3, only: { minCrews: 6 } }
  - id: vesta
    kind: planet
    name: Vesta
    at: L13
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
    at: C3
    charted: true
    richness: 40
    life: { it: Giudici e doganieri, en: Judges and customs men }
  - id: ambra
    kind: planet
    name: Ambra
    at: S3
    charted: true
    richness: 40
    life: { it: Mercanti che non fanno domande, en: Merchants who ask no questions }
  - id: miraggio
    kind: planet
    name: Miraggio
    at: U11
    charted: true
    richness: 40
    life: { it: Pastori di dune, en: Herders of dunes }
  - id: cenere
    kind: planet
    name: Cenere
    at: S19
    charted: true
    richness: 40
    life: { it: Minatori e fonditori, en: Miners and smelters }
  - id: tramonto
    kind: planet
    name: Tramonto
    at: C19
    charted: true
    richness: 40
    life: { it: Pensionati e poeti, en: Pensioners and poets }
  - id: zaffiro
    kind: planet
    name: Zaffiro
    at: A11
    charted: true
    richness: 40
    life: { it: Pescatori di ghiaccio, en: Ice fishers }
  - id: bazar
    kind: station
    name: Bazar
    at: I10
    charted: true
    nature: { it: Un porto franco che ripara chiunque, en: A free port that will mend anybody }

events:
  # Each crew is shown its own cloud, and every hidden place but its own.
  - when: { round: 1 }
    then:
      - { reveal: cloud1, to: guard }
      - { reveal: perseveranza, to: guard }
      - { reveal: nivea, to: guard }
      - { reveal: eremo, to: guard, only: { minCrews: 4 } }
      - { reveal: sonda, to: guard, only: { minCrews: 5 } }
      - { reveal: arca, to: guard, only: { minCrews: 6 } }
  - when: { round: 1 }
    then:
      - { reveal: cloud2, to: smugglers }
      - { reveal: sciacallo, to: smugglers }
      - { reveal: nivea, to: smugglers }
      - { reveal: eremo, to: smugglers, only: { minCrews: 4 } }
      - { reveal: sonda, to: smugglers, only: { minCrews: 5 } }
      - { reveal: arca, to: smugglers, only: { minCrews: 6 } }
  - when: { round: 1 }
    then:
      - { reveal: cloud3, to: doctors }
      - { reveal: sciacallo, to: doctors }
      - { reveal: perseveranza, to: doctors }
      - { reveal: eremo, to: doctors, only: { minCrews: 4 } }
      - { reveal: sonda, to: doctors, only: { minCrews: 5 } }
      - { reveal: arca, to: doctors, only: { minCrews: 6 } }
  - when: { round: 1 }
    only: { minCrews: 4 }
    then:
      - { reveal: cloud4, to: pilgrims }
      - { reveal: sciacallo, to: pilgrims }
      - { reveal: perseveranza, to: pilgrims }
      - { reveal: nivea, to: pilgrims }
      - { reveal: sonda, to: pilgrims, only: { minCrews: 5 } }
      - { reveal: arca, to: pilgrims, only: { minCrews: 6 } }
  - when: { round: 1 }
    only: { minCrews: 5 }
    then:
      - { reveal: cloud5, to: astronomers }
      - { reveal: sciacallo, to: astronomers }
      - { reveal: perseveranza, to: astronomers }
      - { reveal: nivea, to: astronomers }
      - { reveal: eremo, to: astronomers }
      - { reveal: arca, to: astronomers, only: { minCrews: 6 } }
  - when: { round: 1 }
    only: { minCrews: 6 }
    then:
      - { reveal: cloud6, to: exiles }
      - { reveal: sciacallo, to: exiles }
      - { reveal: perseveranza, to: exiles }
      - { reveal: nivea, to: exiles }
      - { reveal: eremo, to: exiles }
      - { reveal: sonda, to: exiles }
  - when: { round: 1 }
    then:
      - prompt:
          it: Ogni equipaggio conosce i luoghi che gli altri cercano. Dai il Via a tutte le chiamate, e lasciali mercanteggiare.
          en: Each crew knows the places that the others seek. Give every hail the go, and let them haggle.
  - when: { dock: eremo }
    only: { minCrews: 4 }
    times: always
    then:
      message:
        it: Dietro la finestra dell’eremo di $eremo qualcuno scosta una tendina.
        en: Behind the window of the hermitage of $eremo, somebody twitches a curtain.
  - when: { dock: sonda }
    only: { minCrews: 5 }
    times: always
    then:
      message:
        it: La sonda $sonda fa bip, come ogni minuto da ottant’anni.
        en: The probe $sonda beeps, as it has every minute for eighty years.
  - when: { dock: arca }
    only: { minCrews: 6 }
    times: always
    then:
      message:
        it: Lo scafo dell’arca $arca è coperto di brina.
        en: The hull of the ark $arca is white with frost.
  - when: { goal: errand }
    by: guard
    then:
      - message:
          it: Nella stiva di $sciacallo, sotto le reti, ci sono tre convogli interi. Ora vi serve solo la prova.
          en: Under the nets in the hold of $sciacallo lie three whole convoys. All that you need now is proof.
      - beat: { it: La Guardia ispeziona $sciacallo., en: The Guard inspects $sciacallo. }
  - when: { goal: errand }
    by: smugglers
    then:
      - message:
          it: L’ultima pagina del diario ha un nome, un indirizzo su $ports.2 e una cifra con troppi zeri.
          en: The last page of the log has a name, an address on $ports.2 and a figure with too many noughts.
      - beat: { it: I contrabbandieri trovano il nome del compratore., en: The smugglers find their buyer’s name. }
  - when: { goal: errand }
    by: doctors
    then:
      - message:
          it: La dottoressa sale a bordo in pantofole. «Il Cuore. Subito. Le spiegazioni dopo.»
          en: The doctor comes aboard in her slippers. “The Heart. Now. Explanations later.”
      - beat: { it: La dottoressa lascia $nivea., en: The doctor leaves $nivea. }
  - when: { goal: errand }
    by: pilgrims
    then:
      - message:
          it: 'L’eremita rompe quarant’anni di silenzio: «Tenete gli Scudi alzati».'
          en: 'The hermit breaks forty years of silence: “Keep your shields up.”'
      - beat: { it: L’eremita parla ai pellegrini., en: The hermit speaks to the pilgrims. }
  - when: { goal: errand }
    by: astronomers
    then:
      - message:
          it: La sonda $sonda ha ascoltato il Faro per ottant’anni. I nastri sono intatti.
          en: The probe $sonda has listened to the Beacon for eighty years. Its tapes are whole.
      - beat:
          {
            it: Gli astronomi recuperano i nastri della sonda $sonda.,
            en: The astronomers recover the tapes of the probe $sonda.,
          }
  - when: { goal: errand }
    by: exiles
    then:
      - message:
          it: 'Diecimila luci si accendono, una dopo l’altra. Una voce assonnata chiede: «Siamo arrivati?».'
          en: 'Ten thousand lights come on, one after another. A sleepy voice asks: “Are we there yet?”'
      - beat: { it: Gli esuli svegliano l’arca $arca., en: The exiles wake the ark $arca. }
  - when: { dock: beacon }
    times: each
    then:
      - message:
          it: Il Faro vi mostra $crews navi che si contendono una luce, e un punto nel vuoto. È la casella $fall.
          en: The Beacon shows you $crews ships fighting over one light, and a spot in the void. It is cell $fall.
      - beat: { it: Il Faro rivela dove cadrà il Cuore., en: The Beacon reveals where its Heart will fall. }
  - when: { round: 7 }
    then:
      - remove: beacon
      - create: { id: heart, kind: artefact, name: *heart, at: $fall }
      - message:
          it: Il Faro si apre e va in polvere. Il suo Cuore è in $fall, ed è del primo che lo aggancia.
          en: The Beacon opens and crumbles. Its Heart is at $fall, for the first ship that docks with it.
      - reveal: heart
      - beat: { it: Il Faro si apre., en: The Beacon opens. }
  - when: { round: 9 }
    only: { with: a cloud }
    then:
      - create: { id: dust, kind: nebula, name: { it: Polvere del Faro, en: Beacon dust }, at: $remains, radius: 1 }
      - message:
          it: La polvere del Faro si addensa in $remains. Lì dentro non si vede, e non si è visti.
          en: The Beacon’s dust gathers at $remains. In there you neither see nor are seen.
      - reveal: dust
  - when: { round: 9 }
    only: { with: a warden }
    then:
      - create: { id: warden, kind: creature, name: { it: Il Guardiano, en: The Warden }, at: $remains, drain: 30 }
      - message:
          it: In $remains si sveglia il guardiano del Faro. È lento, e beve l’energia di chi si lascia raggiungere.
          en: The Beacon’s warden wakes at $remains. It is slow, and drinks the energy of any ship that it catches.
      - reveal: warden
  - when: { round: 9 }
    only: { with: a store }
    then:
      - create: { id: plinth, kind: wreck, name: { it: Base del Faro, en: Beacon’s base }, at: $remains, energy: 300 }
      - message:
          it: La base del Faro va alla deriva in $remains, con 300 di energia per chi arriva primo.
          en: The Beacon’s base is adrift at $remains, with 300 energy for whoever comes first.
      - reveal: plinth
  - when: { dock: heart }
    then:
      - beat: { it: Il Cuore sale a bordo per la prima volta., en: The Heart is taken aboard for the first time. }
        id: taken
      - prompt:
          it: Il Cuore è stato preso. Avverti chi lo porta che glielo possono rubare.
          en: The Heart has been taken. Warn its bearer that it can be stolen.
        say:
          it: Il Cuore canta, e tutti sanno dove siete. Con Scudi 0, o Danni 5 o meno, possono abbordarvi e portarvelo via.
          en: The Heart sings, and everybody knows where you are. With shields 0, or hull 5 or less, you can be boarded and robbed.
  - when: { round: $quicker }
    then:
      - message:
          it: Il Cuore batte più forte. D’ora in poi, per scaricarlo basta un turno in meno.
          en: The Heart beats harder. From now on it takes one turn less to unload.
      - hasten: 1
  - when: { round: 21 }
    then:
      - message:
          it: Il Cuore si sta spegnendo! Non c’è più tempo per tornare a casa, e va bene qualunque pianeta del bordo.
          en: The Heart is failing! There is no time to get home, and any planet of the rim will do.
      - mission:
          briefing:
            it: |-
              Il Cuore del Faro si sta spegnendo. Al resto penserete dopo.
              Prendetelo a chi ce l’ha.
              Poi restate 2 turni in orbita a uno dei sei pianeti del bordo.
            en: |-
              The Heart of the Beacon is failing. The rest can wait.
              Take it from whoever has it.
              Then stay 2 turns in orbit of one of the six planets of the rim.
          goal:
            any:
              - { carry: *heart, to: portolano, turns: 2, announce: true }
              - { carry: *heart, to: ambra, turns: 2, announce: true }
              - { carry: *heart, to: miraggio, turns: 2, announce: true }
              - { carry: *heart, to: cenere, turns: 2, announce: true }
              - { carry: *heart, to: tramonto, turns: 2, announce: true }
              - { carry: *heart, to: zaffiro, turns: 2, announce: true }
      - beat: { it: Il Cuore comincia a spegnersi., en: The Heart begins to fail. }
        id: long
  - when: { round: 25 }
    then:
      - message:
          it: Il Cuore è agli ultimi battiti. Ormai basta entrare in orbita.
          en: The Heart is on its last beats. Reaching orbit is enough now.
      - hasten: 1
  - when:
      twist: { it: La zia sa tutto, en: Auntie knows everything }
      about:
        it: Mette sulla mappa di ogni equipaggio il luogo che sta cercando. Per chi si è perso.
        en: Puts on each crew’s chart the place that it is looking for. For those who are lost.
      from: 4
    then:
      - message:
          it: Sulla $provvidenza la zia ha lasciato la radio accesa, e sta raccontando i fatti di tutti.
          en: Aboard $provvidenza, Auntie has left the radio on, and is telling everybody’s business.
      - { reveal: sciacallo, to: guard }
      - { reveal: perseveranza, to: smugglers }
      - { reveal: nivea, to: doctors }
      - { reveal: eremo, to: pilgrims, only: { minCrews: 4 } }
      - { reveal: sonda, to: astronomers, only: { minCrews: 5 } }
      - { reveal: arca, to: exiles, only: { minCrews: 6 } }
  - when:
      twist: { it: Il predone esce dal covo, en: The raider leaves its lair }
      about:
        it: $sciacallo attacca chiunque incontri. Usalo solo dopo che la Guardia lo ha ispezionato.
        en: $sciacallo attacks whoever it meets. Use it only after the Guard has inspected it.
      from: 8
    then:
      - { orders: hunt, to: sciacallo }
      - message:
          it: Un onesto peschereccio ha appena armato le torri. $sciacallo non vuole testimoni.
          en: An honest fishing boat has just armed its turrets. $sciacallo wants no witnesses.
  - when:
      twist: { it: Un lampo del Cuore, en: The Heart flares }
      about:
        it: Dà 150 di energia a tutti. Per quando i serbatoi sono vuoti e nessuno insegue più.
        en: Gives everybody 150 energy. For when the tanks are dry and nobody gives chase.
      from: 10
    then:
      - message:
          it: Il Cuore manda un lampo che attraversa la frontiera. I serbatoi ronzano.
          en: The Heart sends a flash across the frontier. Your tanks hum.
      - energy: 150

epilogue:
  - winner: guard
    text:
      it: Nel tribunale di $ports.1 il Cuore canta per tre giorni, e fa nomi e cognomi. Sulla $guard si festeggia; $sciacallo cambia avvocato.
      en: In the court of $ports.1 the Heart sings for three days, and names names. There is a party aboard $guard; $sciacallo changes its lawyer.
  - winner: smugglers
    text:
      it: Su $ports.2 un collezionista paga senza contare. L’equipaggio della $smugglers si compra una luna; lui non dorme più, perché il Cuore canta tutta la notte.
      en: On $ports.2 a collector pays without counting. The crew of $smugglers buys a moon; he never sleeps again, for the Heart sings all night.
  - winner: doctors
    text:
      it: Su $ports.3 la febbre cala in una notte. Quell’anno undici bambine vengono chiamate $doctors, e nessuna ne sarà contenta.
      en: On $ports.3 the fever breaks in a night. That year eleven babies are named $doctors, and not one will be glad of it.
  - winner: pilgrims
    text:
      it: Nel tempio di $ports.4 il Cuore entra nella nicchia come se ne fosse uscito ieri. I pellegrini della $pilgrims, per la prima volta, non sanno dove andare.
      en: In the temple of $ports.4 the Heart fits its niche as if it had left yesterday. For the first time, the pilgrims of $pilgrims have nowhere to go.
  - winner: astronomers
    text:
      it: 'All’osservatorio di $ports.5 il canto diventa una mappa: ci sono altri novecento Fari. Sulla $astronomers stanno già facendo il pieno.'
      en: 'At the observatory of $ports.5 the song becomes a map: there are nine hundred more Beacons. $astronomers is already refuelling.'
  - winner: exiles
    text:
      it: Su $ports.6 il ghiaccio si scioglie, e piove per la prima volta. Diecimila esuli escono a bagnarsi, e la $exiles non decollerà più.
      en: On $ports.6 the ice melts, and it rains for the first time. Ten thousand exiles go out to get wet, and $exiles will never fly again.
  - ending: unfinished
    after: taken
    text:
      it: Sballottato da una stiva all’altra, il Cuore rallenta e tace. Forse fra mille anni ci riproverà, con gente più educata.
      en: Tossed from hold to hold, the Heart slows and falls silent. In a thousand years it may try again, with politer people.
  - ending: unfinished
    unless: taken
    text:
      it: Il Cuore canta ancora, in $fall. Nessuno è andato a prenderlo.
      en: The Heart is still singing at $fall. Nobody came for it.
  - ending: mission
    after: long
    text:
      it: I rottami di quella battaglia girano ancora dov’era il Faro. Sulla $provvidenza li vendono come ricordini.
      en: The scrap from that battle still circles where the Beacon stood. $provvidenza sells it as souvenirs.
  - ending: mission
    unless: long
    text:
      it: È finita così in fretta che sulla $provvidenza, per avere qualcosa da raccontare, hanno dovuto inventarsi il resto.
      en: It was over so soon that aboard $provvidenza, to have a story to tell, they had to make up the rest.
