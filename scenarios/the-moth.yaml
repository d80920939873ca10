# A duel over one List. Nothing counts under cloak, so the spy must surface at each planet, and the hunter must guess
# which. Once he has the List he still needs its key, and is hunted in his turn.
format: 1
title: { it: La Falena, en: The Moth }
summary:
  it: >-
    Una nave spia che sa sparire, un cacciatore che deve indovinare dove riapparirà, e una lista di nomi che può
    cambiare mano fino all’ultimo. Un duello di nervi e di bugie via radio, per due equipaggi.
  en: >-
    A spy ship that can vanish, a hunter who must guess where she will surface, and a list of names that can change
    hands until the last turn. A duel of nerves and of lies over the radio, for two crews.
minutes: 25
notes:
  it: |-
    SEGRETI. $falena deve restare 2 turni in orbita a tre dei quattro pianeti, poi aspettare con la Lista in A7 o in M7: $segugio non sa dove. $segugio deve rubare la Lista, raccogliere le due metà della chiave in G1 e G13, e restare al Grande Orecchio. Se pensa prima alla chiave, di solito arriva tardi. Chi perde la Lista, o la nave, può ancora riprendersela.

    ABBORDAGGI. Decidi subito, prima che rigiochi l’abbordato: lascia fare ai dadi, o concedi il carico. Chi viene derubato perde anche 5 Danni, e spesso la nave: ricordagli che dopo due turni ne avrà una nuova, col pieno.

    IL POSTALE gira fra i pianeti, e sul radar è una nave come le altre. Il suo pilota è un chiacchierone: dice a chiunque dove ha visto l’altro, sbagliando di una casella o due. Per 30 di energia mente su commissione.

    RITMO. Dai sempre il Via: le provocazioni sono metà del gioco. Poi rigiocatela a stanze invertite.
  en: |-
    SECRETS. $falena must stay 2 turns in orbit of three of the four planets, then wait with the List at A7 or M7: $segugio does not know where. $segugio must steal the List, collect the two halves of its key at G1 and G13, and stay at the Great Ear. If it sees to the key first, it is usually too late. Whoever loses the List, or their ship, can still take it back.

    BOARDINGS. Rule at once, before the boarded crew plays again: leave it to the dice, or grant the cargo. A robbed ship also loses 5 hull, and is often lost: remind its crew that two turns later it has a new one, with a full tank.

    THE MAIL BOAT goes round the planets, and on a radar is a ship like any other. Its pilot is a gossip, who tells anyone where he saw the other, wrong by a cell or two. For 30 energy he lies to order.

    PACE. Always give the go: taunts are half the game. Then swap rooms and play again.
map: { width: 13, height: 13 }
table: { lastRound: 35 }
tuning: { cloakCost: 15, boardableHull: 5, breach: 5, debris: 10, podTurns: 2 }
broadcast: { bulletin: true }

classes:
  - id: spy
    name: { it: Nave spia, en: Spy ship }
    base: scout
    limits: { hull: 13, energy: 300, speed: 5, radar: 6, turrets: 1, phasers: 3 }

ships:
  - id: falena
    name: Falena
    class: spy
    race: tessil
    at: G12
    power: { shields: 1, radar: 5 }
    nature: { it: Uno scafo nero senza matricola, en: A black hull with no markings }
    life: { it: Cinque tessil che parlano sottovoce, en: Five whispering Tessil }
    cargo: [&list { it: Lista degli agenti, en: List of agents }]
    mission:
      briefing:
        it: >-
          La vostra rete di spie è scoperta. Recuperate gli agenti restando 2 turni in orbita a tre dei quattro pianeti,
          poi aspettate 4 turni il traghetto in A7 o in M7, con la Lista a bordo. La Lista ha una cimice: la radio dice
          più o meno dove siete. Occultati siete intoccabili, ma nulla conta; allo scoperto, usate scudi e phaser.
          Se $segugio vi ruba la Lista, riprendetela prima che la decifri in G7.
        en: >-
          Your spy ring is blown. Pick up its agents by staying 2 turns in orbit of three of the four planets, then wait
          4 turns for the ferry at A7 or M7, with the List aboard. The List is bugged, so the radio tells roughly where
          you are. Cloaked, you cannot be touched, but nothing counts; in the open, use shields and phasers.
          If $segugio steals the List, get it back before it is decoded at G7.
      goal:
        sequence:
          - atLeast: 3
            of:
              - { hold: brina, turns: 2, text: { it: Restare in orbita a Brina, en: Stay in orbit of Brina } }
              - { hold: ruggine, turns: 2, text: { it: Restare in orbita a Ruggine, en: Stay in orbit of Ruggine } }
              - { hold: salina, turns: 2, text: { it: Restare in orbita a Salina, en: Stay in orbit of Salina } }
              - { hold: torba, turns: 2, text: { it: Restare in orbita a Torba, en: Stay in orbit of Torba } }
          - any:
              - { carry: *list, to: A7, turns: 4, announce: true }
              - { carry: *list, to: M7, turns: 4, announce: true }

  - id: segugio
    name: Segugio
    class: cruiser
    race: human
    at: G7
    facing: S
    limits: { shields: 4, turrets: 5, radar: 8 }
    power: { shields: 1, radar: 7 }
    nature: { it: Un incrociatore del controspionaggio, en: A counter-intelligence cruiser }
    life: { it: Novanta umani senza sonno, en: Ninety sleepless humans }
    mission:
      briefing:
        it: >-
          $falena, una nave spia che sa occultarsi, ha la Lista dei suoi agenti e deve riapparire sui pianeti per
          imbarcarli. Fermatela subito: la radio dice più o meno dov’è. Abbordatela quando ha Scudi 0 o Danni 5 o meno,
          o abbordatene il relitto. Per leggere la Lista vi servono poi le due boe, in G1 e G13, e 4 turni agganciati al
          Grande Orecchio, in G7. Lei tornerà a riprendersela.
        en: >-
          $falena, a spy ship with a cloak, has the List of her agents, and must surface at the planets to fetch them.
          Stop her first: the radio tells roughly where she is. Board her when she has shields 0, or hull 5 or less, or
          board her wreck. To read the List you then need both buoys, at G1 and G13, and 4 turns docked with the Great
          Ear at G7. She will come back for it.
      goal:
        sequence:
          - all: [{ dock: north }, { dock: south }]
          - { carry: *list, to: ear, turns: 4, announce: true }

  - id: postale
    name: { it: Postale, en: Mail boat }
    control: master
    class: cutter
    race: oruvai
    at: J4
    orders: { trade: [torba, salina, brina, ruggine] }
    life: { it: Un oruvai che ha voglia di parlare, en: One Oruvai who would love a chat }
    voice:
      greeting:
        it: 'Posta! Finalmente qualcuno: sono tre pianeti che parlo da solo.'
        en: 'Mail boat! Somebody at last: I have been talking to myself for three planets.'
      answers:
        - about: { it: 'falena, lista', en: 'falena, list' }
          say:
            it: Una nave che c’è e poi non c’è? In orbita deve farsi vedere per forza. Io l’aspetterei lì.
            en: A ship that is there and then is not? It has to show itself in orbit. That is where I would wait.
        - about: { it: 'segugio, orecchio', en: 'segugio, ear' }
          say:
            it: Quello annusa dappertutto. Ma anche lui, prima o poi, deve fermarsi a fare il pieno.
            en: That one sniffs everywhere. But even he must stop for fuel some time.
      lines:
        - it: Io le lettere non le leggo, eh. Solo le cartoline.
          en: I never read the letters, mind. Only the postcards.
        - it: A Torba piove da undici anni, lo sapevate?
          en: It has been raining on Torba for eleven years, did you know?
      angry:
        it: Avete sparato alla posta! Scordatevi i vostri pacchi.
        en: You fired on the mail! You can forget about your parcels.
      farewell: { it: 'Scappo, che sono in ritardo di due giorni.', en: 'Must dash, I am two days late.' }

things:
  - { id: brina, kind: planet, name: Brina, at: D4, richness: 50, charted: true }
  - { id: ruggine, kind: planet, name: Ruggine, at: J4, richness: 50, charted: true }
  - { id: salina, kind: planet, name: Salina, at: D10, richness: 50, charted: true }
  - { id: torba, kind: planet, name: Torba, at: J10, richness: 50, charted: true }
  - { id: dogana, kind: station, name: { it: Dogana, en: Customs House }, at: G3, charted: true }
  - id: ear
    kind: unknown
    name: { it: Il Grande Orecchio, en: The Great Ear }
    at: G7
    nature: { it: Un’antenna che sa decifrare qualunque cosa, en: An aerial that can decode anything }
  - id: north
    kind: unknown
    name: { it: Boa Nord, en: North Buoy }
    at: G1
    nature: &buoy { it: Custodisce metà di una chiave di cifra, en: It holds half of a cipher key }
  - { id: south, kind: unknown, name: { it: Boa Sud, en: South Buoy }, at: G13, nature: *buoy }
  - { id: west-veil, kind: nebula, name: { it: Velo di Ponente, en: West Veil }, at: A12, radius: 1 }
  - { id: east-veil, kind: nebula, name: { it: Velo di Levante, en: East Veil }, at: M2, radius: 1 }

events:
  - when: { round: 1 }
    then: [{ reveal: ear }, { reveal: north, to: segugio }, { reveal: south, to: segugio }]
  - when: { dock: north }
    by: segugio
    then: &key
      message: { it: Avete copiato metà della chiave., en: You have copied half of the key. }
  - { when: { dock: south }, by: segugio, then: *key }
  - when: { dock: ear }
    times: each
    then:
      message: { it: L’antenna ronza e si mette in ascolto., en: The aerial hums and begins to listen. }
  - when: { round: 22 }
    then:
      - message:
          it: La frontiera sta per chiudere, e tutti si affrettano. D’ora in poi l’attesa con la Lista dura due turni in meno.
          en: The border is about to close, and everybody hurries. From now on the wait with the List is two turns shorter.
      - hasten: 2
