# A duel of guesses. The cloak is cheap here, but a cloaked ship gains no energy and the spy's tank is small,
# so she must surface; and each visit to a planet tells the hunter where she is.
format: 1
title: { it: La Falena, en: The Moth }
summary:
  it: >-
    Una nave spia che sa sparire, un cacciatore che deve indovinare dove riapparirà.
    Un duello di nervi e di bugie via radio, per due equipaggi.
  en: >-
    A spy ship that can vanish, and a hunter who must guess where she will surface.
    A duel of nerves and of lies over the radio, for two crews.
minutes: 25
notes:
  it: |-
    SEGRETI. La Falena deve entrare in orbita attorno a tre dei quattro pianeti e uscire da A11 o da U11: il Segugio non sa da dove. Ogni prima visita a un pianeta, e ogni sosta entro 2 caselle dal Grande Orecchio, la segnala al Segugio anche se è occultata. Occultata non può essere colpita, ma non si rifornisce: a velocità 4 un serbatoio le dura cinque o sei turni. Il Segugio ha una seconda via che lei ignora: se ne rileva la firma con i sensori, può chiudere la frontiera.

    IL POSTALE gira fra i pianeti, e sul radar è una nave come le altre. Il suo pilota è un chiacchierone: dice a chiunque dove ha visto l’altro, sbagliando di una casella o due. Per 30 di energia mente su commissione.

    RITMO. Dai sempre il Via: le provocazioni sono metà del gioco. Se il Segugio insegue da tre giri senza vedere nulla, chiamalo come Ammiragliato e suggeriscigli di aspettare a un pianeta non ancora visitato. Poi rigiocatela a stanze invertite.
  en: |-
    SECRETS. The Falena must orbit three of the four planets and leave by A11 or U11: the Segugio does not know where. Her first visit to each planet, and any stop within 2 cells of the Great Ear, shows her to the Segugio, cloaked or not. Cloaked, she cannot be hit, but she cannot refuel: at speed 4 a tank lasts her five or six turns. The Segugio has a second way that she does not know of: once its sensors have her signature, it can close the border.

    THE MAIL BOAT goes round the planets, and on a radar is a ship like any other. Its pilot is a gossip, who tells anyone where he saw the other, wrong by a cell or two. For 30 energy he lies to order.

    PACE. Always give the go: taunts are half the game. If the Segugio has chased nothing for three rounds, call it as the Admiralty and suggest waiting at a planet not yet visited. Then swap rooms and play again.
map: { width: 21, height: 21 }
table: { lastRound: 25, turnSeconds: 90 }
tuning: { cloakCost: 10 }

classes:
  - id: spy
    name: { it: Nave spia, en: Spy ship }
    base: scout
    limits: { hull: 10, energy: 300, speed: 5, radar: 5, turrets: 2 }

ships:
  - id: falena
    name: Falena
    class: spy
    race: tessil
    at: K21
    nature: { it: Uno scafo nero senza matricola, en: A black hull with no markings }
    life: { it: Cinque tessil che parlano sottovoce, en: Five whispering Tessil }
    mission:
      briefing:
        it: >-
          La vostra rete di spie è stata scoperta. Recuperate gli agenti entrando in orbita attorno a tre dei quattro
          pianeti, poi restate vivi per tre turni e raggiungete la frontiera, in A11 o in U11.
          Il Segugio vi cerca, e ogni recupero fa scattare un allarme. L’occultamento vi costa poco e vi rende
          intoccabili, ma finché è acceso non vi rifornite.
        en: >-
          Your spy ring is blown. Pick up its agents by orbiting three of the four planets,
          then stay alive for three turns and reach the border at A11 or U11.
          The Segugio is after you, and every pick-up sets off an alarm. Your cloak is cheap and nothing can touch you
          under it, but while it is on you cannot refuel.
      goal:
        sequence:
          - atLeast: 3
            of: [{ orbit: brina }, { orbit: ruggine }, { orbit: salina }, { orbit: torba }]
          - all:
              - any: [{ reach: A11 }, { reach: U11 }]
              - survive: 3

  - id: segugio
    name: Segugio
    class: cruiser
    race: human
    at: K1
    facing: S
    power: { radar: 6 }
    nature: { it: Un incrociatore del controspionaggio, en: A counter-intelligence cruiser }
    life: { it: Novanta umani senza sonno, en: Ninety sleepless humans }
    mission:
      briefing:
        it: >-
          La Falena, una nave spia che sa occultarsi, è entrata da sud per recuperare i suoi agenti dai pianeti.
          Distruggetela prima che fugga. Oppure rilevatene la firma con i sensori, agganciatevi al Grande Orecchio
          in K11 e restateci otto turni di fila, per chiudere la frontiera.
          Gli allarmi vi diranno dov’è; voi indovinate dove andrà. Prima o poi deve riapparire per rifornirsi.
        en: >-
          The Falena, a spy ship with a cloak, has come in from the south to pick up her agents from the planets.
          Destroy her before she gets away. Or take her signature with your sensors, dock with the Great Ear
          at K11 and stay there eight turns running, to close the border.
          Alarms will tell you where she is; guess where she goes next. Sooner or later she must surface to refuel.
      goal:
        any:
          - destroy: falena
            near: K15
            text: { it: Distruggere la Falena, en: Destroy the Falena }
          - sequence:
              - scan: falena
                near: K15
                id: signature
                text: { it: Puntare i sensori sulla Falena, en: Scan the Falena }
              - hold: ear
                turns: 8
                near: K11
                text: { it: Restare agganciati al Grande Orecchio, en: Stay docked with the Great Ear }

  - id: postale
    name: { it: Postale, en: Mail boat }
    control: master
    class: cutter
    race: oruvai
    at: R4
    orders: { trade: [torba, salina, brina, ruggine] }
    life: { it: Un oruvai che ha voglia di parlare, en: One Oruvai who would love a chat }

things:
  - { id: brina, kind: planet, name: Brina, at: D4, richness: 60, charted: true }
  - { id: ruggine, kind: planet, name: Ruggine, at: R4, richness: 60, charted: true }
  - { id: salina, kind: planet, name: Salina, at: D18, richness: 60, charted: true }
  - { id: torba, kind: planet, name: Torba, at: R18, richness: 60, charted: true }
  - { id: dogana, kind: station, name: { it: Dogana, en: Customs House }, at: K2, charted: true }
  - id: ear
    kind: unknown
    name: { it: Il Grande Orecchio, en: The Great Ear }
    at: K11
    nature:
      it: Un’antenna che sente anche le navi occultate, entro 2 caselle
      en: An aerial that hears even cloaked ships, within 2 cells
  - { id: west-veil, kind: nebula, name: { it: Velo di Ponente, en: West Veil }, at: B11, radius: 1 }
  - { id: east-veil, kind: nebula, name: { it: Velo di Levante, en: East Veil }, at: T11, radius: 1 }

events:
  - when: { orbit: brina }
    by: falena
    then: &alarm
      - message: { it: L’agente è a bordo. A terra suonano le sirene., en: The agent is aboard. Sirens sound below. }
      - { message: { it: Allarme! Un agente è fuggito., en: Alarm! An agent has escaped. }, to: segugio }
      - { reveal: falena, to: segugio }
  - { when: { orbit: ruggine }, by: falena, then: *alarm }
  - { when: { orbit: salina }, by: falena, then: *alarm }
  - { when: { orbit: torba }, by: falena, then: *alarm }
  - when: { approach: ear, within: 2 }
    by: falena
    times: always
    then:
      - message: { it: Qualcosa qui vicino vi sta ascoltando., en: Something close by is listening to you. }
      - { reveal: falena, to: segugio }
  - when: { goal: signature }
    then:
      - { reveal: ear }
      - message:
          it: Hanno rilevato la vostra firma. Se raggiungono l’antenna in K11, in otto turni chiudono la frontiera.
          en: They have your signature. If they reach the aerial at K11, they can close the border in eight turns.
        to: falena
