# A duel over one List. Nothing counts under cloak, so the spy must surface at each planet, and the hunter must guess
# which. Once he has the List he must fetch its key and have it read, and is hunted in his turn.
format: 1
title: { it: La Falena, en: The Moth }
summary:
  it: >-
    Una nave spia che sa sparire, un cacciatore che deve indovinare dove riapparirà, e una lista di nomi che può
    cambiare mano fino all’ultimo. Un duello di nervi e di bugie via radio, per due equipaggi.
  en: >-
    A spy ship that can vanish, a hunter who must guess where she will surface, and a list of names that can change
    hands until the last turn. A duel of nerves and of lies over the radio, for two crews.
suits: newcomers
picture: duel
minutes: 20
notes:
  it: |-
    SEGRETI. La spia ($falena) deve restare 2 turni in orbita a tre dei quattro pianeti, poi aspettare con la Lista in $west o in $east. Il cacciatore ($segugio) deve rubare la Lista, portarla alla boa in $mooring e poi al Grande Orecchio. Nessuno dei due conosce le mete segrete dell’altro. Chi perde la Lista, o la nave, può ancora riprendersela.

    ABBORDAGGI. Decidi subito, prima che rigiochi l’abbordato: lascia fare ai dadi, o concedi il carico. Chi viene derubato perde anche 5 Danni, e spesso la nave: ricordagli che dopo due turni ne avrà una nuova, col pieno.

    RITMO. Dai sempre il Via: le provocazioni sono metà del gioco. Poi rigiocatela a stanze invertite: pianeti, boa e traghetto saranno altrove.
  en: |-
    SECRETS. The spy ($falena) must stay 2 turns in orbit of three of the four planets, then wait with the List at $west or $east. The hunter ($segugio) must steal the List, and take it to the buoy at $mooring and then to the Great Ear. Neither knows the other’s secret places. Whoever loses the List, or their ship, can still take it back.

    BOARDINGS. Rule at once, before the boarded crew plays again: leave it to the dice, or grant the cargo. A robbed ship also loses 5 hull, and is often lost: remind its crew that two turns later it has a new one, with a full tank.

    PACE. Always give the go: taunts are half the game. Then swap rooms and play again: the planets, the buoy and the ferry will be elsewhere.
map: { width: 13, height: 13 }
table: { lastRound: 35 }
tuning: { cloakCost: 10, boardableHull: 5, breach: 5, debris: 10, podTurns: 2 }
broadcast:
  bulletin: true
  lines:
    - it: La Lista ha una cimice. Questa radio dirà sempre, più o meno, dov’è chi la porta.
      en: The List is bugged. This radio will always tell roughly where its bearer is.
    - it: Una nave senza Scudi, o con Danni 5 o meno, può essere abbordata e derubata. Un relitto anche.
      en: A ship with no shields, or with hull 5 or less, can be boarded and robbed. So can a wreck.
    - it: Attenti ai detriti, se volate più lontano di quanto vedete.
      en: Beware of debris if you fly farther than you can see.

draws:
  - { id: orbit1, name: { it: Dov’è Brina, en: Where Brina is }, from: C3, to: E5 }
  - { id: orbit2, name: { it: Dov’è Ruggine, en: Where Ruggine is }, from: I3, to: K5 }
  - { id: orbit3, name: { it: Dov’è Salina, en: Where Salina is }, from: C9, to: E11 }
  - { id: orbit4, name: { it: Dov’è Torba, en: Where Torba is }, from: I9, to: K11 }
  - { id: entry, name: { it: Da dove entra la spia, en: Where the spy comes in }, oneOf: [G12, G2, B7, L7] }
  - { id: west, name: { it: Il traghetto di ponente, en: The western ferry }, from: A3, to: A11 }
  - { id: east, name: { it: Il traghetto di levante, en: The eastern ferry }, from: M3, to: M11 }
  - { id: mooring, name: { it: La boa della chiave, en: The buoy with the key }, oneOf: [C1, G1, K1, C13, G13, K13] }
  - { id: veil1, name: { it: Il velo a nord, en: The veil to the north }, oneOf: [A1, M1] }
  - { id: veil2, name: { it: Il velo a sud, en: The veil to the south }, oneOf: [A13, M13] }
  - id: agents
    name: { it: 'Gli agenti di Brina, Ruggine, Salina e Torba', en: 'The agents on Brina, Ruggine, Salina and Torba' }
    shuffle:
      - { it: un’accordatrice di pianoforti, en: a piano tuner }
      - { it: un vescovo in pensione, en: a retired bishop }
      - { it: una guida turistica, en: a tourist guide }
      - { it: un venditore di ombrelli, en: an umbrella seller }
      - { it: una maestra di ballo, en: a dancing teacher }
      - { it: un cuoco della mensa ufficiali, en: a cook from the officers’ mess }
  - id: truth
    name: { it: Che cosa c’è davvero nella Lista, en: What is really in the List }
    oneOf:
      - it: il primo nome è quello del capo del controspionaggio
        en: the first name is that of the head of counter-intelligence
      - it: metà degli agenti è inventata, e qualcuno ne incassa lo stipendio da vent’anni
        en: half of the agents are made up, and somebody has been drawing their pay for twenty years
      - it: c’è un nome solo, ripetuto cento volte, ed è quello del postino
        en: there is only one name, a hundred times over, and it is the postman’s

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
    at: $entry
    power: { shields: 1, radar: 5 }
    nature: { it: Uno scafo nero senza matricola, en: A black hull with no markings }
    life: { it: Cinque tessil che parlano sottovoce, en: Five whispering Tessil }
    cargo: [&list { it: Lista degli agenti, en: List of agents }]
    mission:
      briefing:
        it: |-
          La vostra rete di spie è scoperta, e $segugio vi dà la caccia.
          1. Recuperate gli agenti: scegliete tre pianeti.
          Restate 2 turni in orbita a ciascuno.
          2. Aspettate 5 turni il traghetto in $west o in $east, con la Lista a bordo.
          Occultati siete intoccabili, ma nulla conta; allo scoperto, usate scudi e phaser.
          Se vi rubano la Lista, riprendetela prima che la decifrino in G7.
        en: |-
          Your spy ring is blown, and $segugio is after you.
          1. Pick up the agents: choose three planets.
          Stay 2 turns in orbit of each.
          2. Wait 5 turns for the ferry at $west or $east, with the List aboard.
          Cloaked, you cannot be touched, but nothing counts; in the open, use shields and phasers.
          If the List is stolen, get it back before it is decoded at G7.
      goal:
        sequence:
          - atLeast: 3
            of:
              - hold: brina
                id: agent1
                turns: 2
                text: { it: Restare in orbita a $brina, en: Stay in orbit of $brina }
              - hold: ruggine
                id: agent2
                turns: 2
                text: { it: Restare in orbita a $ruggine, en: Stay in orbit of $ruggine }
              - hold: salina
                id: agent3
                turns: 2
                text: { it: Restare in orbita a $salina, en: Stay in orbit of $salina }
              - hold: torba
                id: agent4
                turns: 2
                text: { it: Restare in orbita a $torba, en: Stay in orbit of $torba }
          - any:
              - { carry: *list, to: $west, turns: 5, announce: true }
              - { carry: *list, to: $east, turns: 5, announce: true }

  - id: segugio
    name: { it: Il Segugio, en: Segugio }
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
        it: |-
          La $falena, una nave spia, ha la Lista dei suoi agenti. Sa occultarsi, ma sui pianeti deve riapparire.
          1. Rubatele la Lista, e portatela alla boa della chiave, in $mooring: agganciatevi.
          2. Fatela decifrare: 3 turni agganciati al Grande Orecchio, in G7.
          Per rubarla, abbordate la nave quando ha Scudi 0 o Danni 5 o meno, oppure il suo relitto.
          Le spie torneranno a riprendersela.
        en: |-
          $falena, a spy ship, has the List of her agents. She can cloak, but must surface at the planets.
          1. Steal the List, and dock with the buoy that has its key, at $mooring.
          2. Have it decoded: 3 turns docked with the Great Ear at G7.
          To steal it, board her when she has shields 0, or hull 5 or less, or board her wreck.
          The spies will come back for it.
      goal:
        sequence:
          - carry: *list
            to: buoy
            id: key
            announce: true
            text: { it: Rubare la Lista e portarla alla boa, en: Steal the List and take it to the buoy }
          - { carry: *list, to: ear, turns: 3, announce: true }

  - id: postale
    name: { it: Il Postale, en: Mail boat }
    control: master
    class: cutter
    race: oruvai
    at: $orbit2
    energy: 220
    orders: { trade: [torba, salina, brina, ruggine] }
    life: { it: Un oruvai che ha voglia di parlare, en: One Oruvai who would love a chat }
    voice:
      notes:
        it: >-
          Un chiacchierone. Dice a chiunque dove ha visto l’altra nave, sbagliando di una casella o due. Per 30 di
          energia mente su commissione, o rivela dov’è la boa.
        en: >-
          A gossip. He tells anyone where he saw the other ship, wrong by a cell or two. For 30 energy he lies to order,
          or gives away where the buoy is.
      greeting:
        it: 'Posta! Finalmente qualcuno: sono tre pianeti che parlo da solo.'
        en: 'Mail boat! Somebody at last: I have been talking to myself for three planets.'
      answers:
        - about: { it: 'falena, spia, lista', en: 'falena, spy, list' }
          say:
            it: Una nave che c’è e poi non c’è? In orbita deve farsi vedere per forza. Io l’aspetterei lì.
            en: A ship that is there and then is not? It has to show itself in orbit. That is where I would wait.
        - about: { it: 'segugio, cacciatore, orecchio', en: 'segugio, hunter, ear' }
          say:
            it: Quelli annusano dappertutto. Ma senza la chiave la Lista non la leggono. Chiedetemi della boa.
            en: That lot sniff everywhere. But they cannot read the List without its key. Ask me about the buoy.
      knows:
        - place: buoy
          price: 30
          about: { it: 'boa, chiave', en: 'buoy, key' }
          say: { it: Ci porto i cataloghi ogni martedì., en: I take it the catalogues every Tuesday. }
      lines:
        - it: Io le lettere non le leggo, eh. Solo le cartoline.
          en: I never read the letters, mind. Only the postcards.
        - it: A $torba piove da undici anni, lo sapevate?
          en: It has been raining on $torba for eleven years, did you know?
      angry:
        it: Avete sparato alla posta! Scordatevi i vostri pacchi.
        en: You fired on the mail! You can forget about your parcels.
      farewell: { it: 'Scappo, che sono in ritardo di due giorni.', en: 'Must dash, I am two days late.' }

things:
  - { id: brina, kind: planet, name: Brina, at: $orbit1, richness: 50, charted: true }
  - { id: ruggine, kind: planet, name: Ruggine, at: $orbit2, richness: 50, charted: true }
  - { id: salina, kind: planet, name: Salina, at: $orbit3, richness: 50, charted: true }
  - { id: torba, kind: planet, name: Torba, at: $orbit4, richness: 50, charted: true }
  - { id: dogana, kind: station, name: { it: Dogana, en: Customs House }, at: G3, charted: true }
  - id: ear
    kind: unknown
    name: { it: Il Grande Orecchio, en: The Great Ear }
    at: G7
    nature: { it: Un’antenna che sa decifrare qualunque cosa, en: An aerial that can decode anything }
  - id: buoy
    kind: unknown
    name: { it: La Boa, en: The Buoy }
    at: $mooring
    nature: { it: Custodisce una chiave di cifra, en: It holds a cipher key }
  - { id: north-veil, kind: nebula, name: { it: Velo Nord, en: North Veil }, at: $veil1, radius: 1 }
  - { id: south-veil, kind: nebula, name: { it: Velo Sud, en: South Veil }, at: $veil2, radius: 1 }

events:
  - when: { round: 1 }
    then: [{ reveal: ear }, { reveal: buoy, to: segugio }]
  - when: { goal: agent1 }
    then:
      - message:
          it: Da $brina sale a bordo $agents.1, con una valigia sola.
          en: From $brina, $agents.1 comes aboard with a single suitcase.
      - beat: { it: Da $brina sparisce $agents.1., en: 'On $brina, $agents.1 goes missing.' }
        id: rescued
  - when: { goal: agent2 }
    then:
      - message:
          it: Da $ruggine sale a bordo $agents.2, con una valigia sola.
          en: From $ruggine, $agents.2 comes aboard with a single suitcase.
      - beat: { it: Da $ruggine sparisce $agents.2., en: 'On $ruggine, $agents.2 goes missing.' }
        id: rescued
  - when: { goal: agent3 }
    then:
      - message:
          it: Da $salina sale a bordo $agents.3, con una valigia sola.
          en: From $salina, $agents.3 comes aboard with a single suitcase.
      - beat: { it: Da $salina sparisce $agents.3., en: 'On $salina, $agents.3 goes missing.' }
        id: rescued
  - when: { goal: agent4 }
    then:
      - message:
          it: Da $torba sale a bordo $agents.4, con una valigia sola.
          en: From $torba, $agents.4 comes aboard with a single suitcase.
      - beat: { it: Da $torba sparisce $agents.4., en: 'On $torba, $agents.4 goes missing.' }
        id: rescued
  - when: { dock: buoy }
    times: always
    then:
      message:
        it: Sulla boa c’è una fessura, e una targhetta. «Inserire la Lista. Riservato al controspionaggio.»
        en: The buoy has a slot, and a small plate. “Insert List. Counter-intelligence only.”
  - when: { goal: key }
    then:
      - item: *list
      - message:
          it: La boa inghiotte la Lista, ci stampa sopra la chiave e ve la restituisce. Ora al Grande Orecchio!
          en: The buoy swallows the List, stamps the key on it and hands it back. Now for the Great Ear!
      - message:
          it: La cimice ha sentito un timbro. Hanno la chiave, e ora punteranno al Grande Orecchio, in G7.
          en: The bug has heard a stamp come down. They have the key, and will now make for the Great Ear at G7.
        to: falena
      - beat: { it: La Lista riceve la sua chiave., en: The List is given its key. }
        id: keyed
  - when: { dock: ear }
    times: each
    then:
      message: { it: L’antenna ronza e si mette in ascolto., en: The aerial hums and begins to listen. }
  - when: { destroyed: falena }
    then:
      prompt:
        it: La spia ha perso la nave. Fa’ sapere a tutti e due che non è finita.
        en: The spy has lost her ship. Let both crews know that it is not over.
      say:
        it: Il carico resta nel relitto, per chi lo abborda. Chi perde la nave ne ha una nuova dopo due turni.
        en: Cargo stays in a wreck, for whoever boards it. A crew that loses its ship has a new one two turns later.
  - when: { round: 22 }
    then:
      - message:
          it: La frontiera sta per chiudere, e tutti si affrettano. D’ora in poi l’attesa con la Lista dura due turni in meno.
          en: The border is about to close, and everybody hurries. From now on the wait with the List is two turns shorter.
      - hasten: 2
  - when:
      twist: { it: Una cartolina, en: A postcard }
      about:
        it: Dice al cacciatore dove passano i traghetti, e alla spia dov’è la boa.
        en: Tells the hunter where the ferries call, and the spy where the buoy is.
      from: 5
    then:
      - message:
          it: 'Il postino ha sbagliato indirizzo. La cartolina dice: «Ti aspetto in $west, o se piove in $east».'
          en: 'The postman has the wrong address. The card says: “Meet me at $west or, if it rains, at $east.”'
        to: segugio
      - message:
          it: Il postino ha sbagliato indirizzo. È la bolletta di una certa boa, con tanto di posizione.
          en: The postman has the wrong address. It is the bill for a certain buoy, with its position.
        to: falena
      - { reveal: buoy, to: falena }
  - when:
      twist: { it: Tempesta di ioni, en: Ion storm }
      about:
        it: Mostra a ogni nave dov’è l’altra, anche se occultata. Per quando non si trovano.
        en: Shows each ship where the other is, cloaked or not. For when they cannot find each other.
      from: 3
    times: always
    then:
      - message:
          it: Una tempesta di ioni accende ogni scafo come un’insegna.
          en: An ion storm lights up every hull like a shop sign.
      - { reveal: falena, to: segugio }
      - { reveal: segugio, to: falena }
  - when:
      twist: { it: Fondi riservati, en: Secret funds }
      about:
        it: Dà 120 di energia a tutti e due. Per quando sono a secco.
        en: Gives both crews 120 energy. For when they have run dry.
      from: 8
    then:
      - message:
          it: La vostra centrale manda energia, e chiede di conservare gli scontrini.
          en: Your head office sends energy, and asks you to keep the receipts.
      - energy: 120

epilogue:
  - winner: falena
    text:
      it: Il traghetto spegne le luci e passa la frontiera. Della $falena, nei rapporti, resta una pagina bianca.
      en: The ferry puts out its lights and slips over the border. Of $falena, the reports keep one blank page.
  - winner: falena
    after: keyed
    text:
      it: Sulla Lista c’è ancora il timbro della boa. Le spie la fanno incorniciare.
      en: The List still bears the buoy’s stamp. The spies have it framed.
  - winner: falena
    text:
      it: Nessuno saprà mai che nella Lista $truth.
      en: Nobody will ever know that in the List $truth.
  - winner: segugio
    text:
      it: 'Il Grande Orecchio stampa per tutta la notte. A bordo della $segugio leggono, e rileggono: $truth.'
      en: 'The Great Ear prints all night. Aboard $segugio they read it, and read it again: $truth.'
  - winner: segugio
    after: rescued
    text:
      it: Qualcuno, però, era già partito con una valigia sola. Ogni anno manda una cartolina.
      en: Somebody, though, had already left with a single suitcase. A postcard comes every year.
  - ending: unfinished
    text:
      it: La frontiera chiude. Le due navi si girano ancora attorno, e ormai si fanno gli auguri a Capodanno.
      en: The border closes. The two ships are circling still, and by now they wish each other a happy New Year.
