# Three crews are drawn to the middle of the map, and meet there by the fourth round.
# Each knows the exact place of something that another must search for, which gives them reason to talk:
# Corvo knows where Aurora's quarry hides, Aurora where Idra's second colony is, Idra where Corvo's contact waits.
format: 1
title: { it: Il Faro, en: The Beacon }
summary:
  it: >-
    Un faro alieno si è riacceso sulla frontiera, e tre navi accorrono per tre motivi diversi.
    Ognuna sa qualcosa che serve a un’altra. Adatto a una prima partita.
  en: >-
    An alien beacon has woken on the frontier, and three ships hurry there for three different reasons.
    Each knows something that another needs. A good first game.
notes:
  it: >-
    I tre equipaggi si incontrano al centro verso il terzo giro. Ognuno conosce un luogo che serve a un altro: Corvo il
    covo dello Sciacallo (T21), Aurora la colonia di Nivea (P3), Idra quella di Cenere (D20). Se nessuno usa la radio,
    chiama tu come Provvidenza: è una famiglia chiacchierona, che cede 100 di energia per ogni notizia vera e la rivende
    al primo che passa. Lo Sciacallo resta nel covo e risponde al fuoco; via radio nega tutto e accusa il Corvo. Se
    Aurora gira a vuoto, mandalo a caccia. Il Faro si racconta da sé; alle domande libere su di lui rispondi che è
    antico, innocuo e in ascolto.
  en: >-
    The three crews meet in the middle by about round 3. Each knows a place that another needs: Corvo the Sciacallo’s
    lair (T21), Aurora the colony of Nivea (P3), Idra that of Cenere (D20). If nobody uses the radio, call as the
    Provvidenza: a talkative family that gives 100 energy for any true news, and sells it to the next ship along. The
    Sciacallo keeps to its lair and returns fire; on the radio it denies everything and blames the Corvo. If Aurora
    flounders, send it hunting. The Beacon speaks for itself; to free questions about it, say that it is ancient,
    harmless and listening.
minutes: 25
map: { width: 26, height: 26 }
table: { lastRound: 25 }

ships:
  - id: aurora
    name: Aurora
    class: cruiser
    race: human
    at: C4
    facing: SE
    power: { radar: 5 }
    nature: { it: Incrociatore della Guardia di frontiera, en: A cruiser of the Frontier Guard }
    life: { it: Duecento umani, en: Two hundred humans }
    mission:
      briefing:
        it: >-
          Siete la Guardia di frontiera. Agganciatevi al Faro, in N12: ha visto chi assalta i convogli.
          Poi distruggete il predone Sciacallo, nascosto a sud-est entro 4 caselle da V19,
          oppure il suo complice, il Corvo. Infine rientrate a Portolano, in B3.
          Solo voi sapete che la colonia di Nivea è in P3.
        en: >-
          You are the Frontier Guard. Dock with the Beacon at N12: it has seen who raids the convoys.
          Then destroy the raider Sciacallo, hiding in the south-east within 4 cells of V19,
          or its accomplice, the Corvo. Last, report to Portolano at B3.
          Only you know that the colony of Nivea is at P3.
      goal:
        sequence:
          - { dock: beacon, near: N12, text: { it: Agganciarsi al Faro, en: Dock with the Beacon } }
          - any:
              - { destroy: sciacallo, near: V19, text: { it: Distruggere lo Sciacallo, en: Destroy the Sciacallo } }
              - { destroy: corvo, text: { it: Distruggere il Corvo, en: Destroy the Corvo } }
          - dock: portolano

  - id: corvo
    name: Corvo
    class: scout
    race: brannik
    at: X3
    facing: SW
    power: { radar: 5 }
    nature: { it: Ricognitore senza bandiera, en: A scout that flies no flag }
    life: { it: Dodici brannik, en: Twelve Brannik }
    cargo: [{ it: Casse senza etichetta, en: Unmarked crates }]
    mission:
      briefing:
        it: >-
          Siete contrabbandieri. Agganciatevi al relitto in O14 e copiatene le carte stellari.
          Fatele decifrare in orbita attorno a Cenere, entro 4 caselle da F22. Vendetele al Bazar, in X18,
          poi sparite in H1. La Guardia dà la caccia a voi e allo Sciacallo, ma una preda le basta:
          solo voi sapete che il suo covo è in T21.
        en: >-
          You are smugglers. Dock with the wreck at O14 and copy its star charts.
          Have them decoded in orbit of Cenere, within 4 cells of F22. Sell them at the Bazar at X18,
          then vanish at H1. The Guard hunts both you and the Sciacallo, but one catch will do:
          only you know that its lair is at T21.
      goal:
        sequence:
          - { dock: perseveranza, near: O14, text: { it: Agganciarsi al relitto, en: Dock with the wreck } }
          - { orbit: cenere, near: F22, text: { it: Orbitare attorno a Cenere, en: Orbit Cenere } }
          - dock: bazar
          - reach: H1

  - id: idra
    name: Idra
    class: freighter
    race: tessil
    at: M25
    facing: N
    power: { radar: 5 }
    nature: { it: Mercantile trasformato in ospedale, en: A freighter refitted as a hospital }
    life: { it: Sessanta tessil, en: Sixty Tessil }
    cargo: [{ it: Celle frigorifere, en: Cold stores }]
    mission:
      briefing:
        it: >-
          Siete una nave ospedale. Caricate il vaccino in orbita attorno a Vesta, in L14.
          Portatelo in orbita a due colonie, nell’ordine che volete: Cenere, che solo voi sapete essere in D20,
          e Nivea, entro 4 caselle da S2. Poi attraccate a Portolano, in B3, o al Bazar, in X18.
          Avete poche armi e molta energia: usatela per farvi degli amici.
        en: >-
          You are a hospital ship. Load the vaccine in orbit of Vesta at L14.
          Take it into orbit of two colonies, in either order: Cenere, which only you know to be at D20,
          and Nivea, within 4 cells of S2. Then dock at Portolano at B3, or the Bazar at X18.
          You have few weapons and plenty of energy: use it to make friends.
      goal:
        sequence:
          - orbit: vesta
          - all:
              - { orbit: cenere, near: D20, text: { it: Orbitare attorno a Cenere, en: Orbit Cenere } }
              - { orbit: nivea, near: S2, text: { it: Orbitare attorno a Nivea, en: Orbit Nivea } }
          - any: [{ dock: portolano }, { dock: bazar }]

  - id: sciacallo
    name: Sciacallo
    control: master
    class: cutter
    race: zhaur
    at: T21
    facing: NW
    power: { shields: 3, turrets: 2, radar: 3 }
    limits: { energy: 400 }
    nature: { it: Un predone in agguato, en: A raider lying in wait }
    life: { it: Nove zhaur, en: Nine Zhaur }
    cargo: [{ it: Il bottino di tre convogli, en: The loot of three convoys }]

  - id: provvidenza
    name: Provvidenza
    control: master
    class: freighter
    race: oruvai
    at: R7
    facing: W
    nature:
      it: Una nave cisterna neutrale, che cede energia in cambio di notizie
      en: A neutral tanker that trades energy for news
    life: { it: Una famiglia di oruvai, en: A family of Oruvai }

things:
  - id: beacon
    kind: unknown
    name: { it: Faro, en: The Beacon }
    at: N12
    nature:
      it: Una guglia aliena, muta da mille anni, che ora registra ogni nave di passaggio
      en: An alien spire, silent for a thousand years, that now records every passing ship
  - id: perseveranza
    kind: wreck
    name: Perseveranza
    at: O14
    energy: 150
    nature: { it: La prima nave che esplorò la frontiera, en: The first ship to survey the frontier }
    cargo: [{ it: Carte stellari cifrate, en: Coded star charts }]
  - id: vesta
    kind: planet
    name: Vesta
    at: L14
    charted: true
    richness: 100
    life: { it: Una città di laboratori, en: A city of laboratories }
  - id: cenere
    kind: planet
    name: Cenere
    at: D20
    richness: 40
    life: { it: Minatori con la febbre, en: Miners with a fever }
  - id: nivea
    kind: planet
    name: Nivea
    at: P3
    richness: 40
    life: { it: Coloni malati sotto il ghiaccio, en: Sick settlers under the ice }
  - id: ambra
    kind: planet
    name: Ambra
    at: Q18
    richness: 160
    landingDamage: 9
    nature: { it: Un gigante gassoso ricco di combustibile, en: A gas giant rich in fuel }
  - id: portolano
    kind: station
    name: Portolano
    at: B3
    charted: true
    nature: { it: La base della Guardia di frontiera, en: The Frontier Guard’s base }
  - id: bazar
    kind: station
    name: Bazar
    at: X18
    charted: true
    fee: 25
    repairPrice: 30
    upgradePrice: 50
    nature: { it: Un porto franco dove nessuno fa domande, en: A free port where nobody asks questions }

events:
  - when: { dock: beacon }
    times: each
    then:
      message:
        it: >-
          Il Faro mostra ciò che ha visto: una lancia zhaur, lo Sciacallo, che assalta tre convogli e fugge a sud-est,
          e un ricognitore senza bandiera che ne carica il bottino.
        en: >-
          The Beacon shows what it has seen: a Zhaur cutter, the Sciacallo, raiding three convoys and fleeing
          south-east, and a scout with no flag loading the loot.
