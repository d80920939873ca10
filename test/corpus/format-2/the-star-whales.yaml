# A peaceful race, for children and first-timers. No ship has a weapon and nothing does harm. Each step teaches one
# thing: the sensors, a search, an orbit, a gift. Play goes on after the first is home, so that every crew can finish.
format: 1
title: { it: Le balene delle stelle, en: The Star Whales }
summary:
  it: >-
    I cuccioli di Mamma Balena si sono persi fra le stelle. Ogni equipaggio ne cerca uno, gli dà la merenda e lo riporta
    a casa. Niente armi e nessun eliminato: per bambini, e per chi non ha mai giocato.
  en: >-
    Mother Whale’s calves are lost among the stars. Each crew looks for one, feeds it and brings it home. No weapons,
    and nobody is knocked out: for children, and for anyone who has never played.
suits: children
picture: whales
notes:
  it: |-
    LA SERATA. Vince chi riporta a casa per primo il suo cucciolo, ma si gioca finché non sono tornati tutti. Chi ha finito può aiutare gli altri via radio. L’epilogo ha una frase per ogni equipaggio: leggilo ad alta voce, con tutti nella stessa stanza.

    AIUTARSI. Ogni equipaggio ha sulla mappa il cucciolo di chi gioca prima di lui. Per chiamarsi e per passarsi la merenda bisogna vedersi sul radar: se due navi si rincorrono, suggerisci un appuntamento. La merenda conta solo dopo che il cucciolo ha mangiato, e non entra in un serbatoio pieno.

    CON I PIÙ PICCOLI. Leggi tu la missione in ogni stanza, e togli l’orologio dalle impostazioni. Se qualcuno chiede di abbordare, non permetterlo: le balene si spaventano.
  en: |-
    THE EVENING. The first crew to bring its calf home wins, but play goes on until all are back. A crew that has finished can help the others by radio. The epilogue has a sentence for every crew: read it aloud, with everybody in one room.

    HELPING. Each crew has on its chart the calf of the crew that plays before it. To call each other, or to share a snack, ships must be on each other’s radar: if two are chasing each other, suggest a place to meet. A snack counts only once the calf has eaten, and will not fit in a full tank.

    WITH THE YOUNGEST. Read the mission aloud in each room, and turn the clock off in the settings. If anybody asks to board a ship, do not permit it: it frightens the whales.
minutes: $length
crews: { min: 2, usual: 4, max: 8 }
map: { width: 20, height: 11 }
table: { lastRound: 24, playOn: true, radio: auto }
tuning: { transferRange: 2, boardableHull: 0 }
broadcast:
  bulletin: true
  leaders: false
  lines:
    - it: I cuccioli sono scappati verso est. Prima di partire chiamate le altre navi, perché una sa dov’è il vostro.
      en: The calves ran off to the east. Call the other ships before you leave, for one of them knows where yours is.
    - it: Sulla mappa avete anche il cucciolo di un altro equipaggio. Diteglielo via radio!
      en: Your chart also shows another crew’s calf. Tell them by radio!
    - it: Sul radar un cucciolo è un oggetto sconosciuto. I sensori vi dicono come si chiama.
      en: On the radar, a calf is an unknown object. Your sensors will tell you its name.
    - it: Andare forte consuma molta energia. In orbita attorno a un pianeta si fa il pieno.
      en: Flying fast uses a lot of energy. You can fill up in orbit of a planet.

draws:
  - id: length
    name: { it: Minuti previsti, en: Minutes expected }
    cases:
      - { use: 20, only: { maxCrews: 2 } }
      - { use: 30, only: { maxCrews: 3 } }
      - { use: 35, only: { maxCrews: 4 } }
      - { use: 45, only: { maxCrews: 5 } }
      - { use: 55, only: { maxCrews: 6 } }
      - { use: 60, only: { maxCrews: 7 } }
      - { use: 70 }
  # Half a cell ahead of the first ship, on average. In a crowd, moving second is head start enough.
  - { id: ahead, from: B7, to: C7 }
  - { id: second, cases: [{ use: $ahead, only: { maxCrews: 5 } }, { use: B7 }] }
  - id: names
    name: { it: 'I cuccioli, in ordine di turno', en: 'The calves, in turn order' }
    shuffle: [Momo, Lulu, Bibi, Nino, Kiki, Tito, Mimi, Pepe, Coco, Gigi]
  - id: games
    name: { it: Che cosa stanno facendo, en: What they are up to }
    shuffle:
      - it: gioca a nascondino dietro un sasso troppo piccolo
        en: is playing hide-and-seek behind a rock that is much too small
      - it: rincorre la propria coda
        en: is chasing its own tail
      - it: dorme a pancia in su, e russa
        en: is asleep upside down, and snoring
      - it: fa le bolle con la polvere di stelle
        en: is blowing bubbles of stardust
      - it: conta le stelle, e ricomincia sempre da tre
        en: is counting the stars, and always starts again at three
      - it: tiene una cometa in equilibrio sul naso
        en: is balancing a comet on its nose
      - it: canta una ninna nanna a un asteroide
        en: is singing a lullaby to an asteroid
      - it: fa le boccacce a una luna
        en: is pulling faces at a moon
  - { id: spot1, name: { it: Cucciolo 1, en: Calf 1 }, from: R2, to: T10 }
  - { id: hint1, name: { it: Indizio 1, en: Hint 1 }, near: $spot1, within: 3 }
  - { id: spot2, name: { it: Cucciolo 2, en: Calf 2 }, from: R2, to: T10 }
  - { id: hint2, name: { it: Indizio 2, en: Hint 2 }, near: $spot2, within: 3 }
  - { id: spot3, name: { it: Cucciolo 3, en: Calf 3 }, from: R2, to: T10, only: { minCrews: 3 } }
  - { id: hint3, name: { it: Indizio 3, en: Hint 3 }, near: $spot3, within: 3, only: { minCrews: 3 } }
  - { id: spot4, name: { it: Cucciolo 4, en: Calf 4 }, from: R2, to: T10, only: { minCrews: 4 } }
  - { id: hint4, name: { it: Indizio 4, en: Hint 4 }, near: $spot4, within: 3, only: { minCrews: 4 } }
  - { id: spot5, name: { it: Cucciolo 5, en: Calf 5 }, from: R2, to: T10, only: { minCrews: 5 } }
  - { id: hint5, name: { it: Indizio 5, en: Hint 5 }, near: $spot5, within: 3, only: { minCrews: 5 } }
  - { id: spot6, name: { it: Cucciolo 6, en: Calf 6 }, from: R2, to: T10, only: { minCrews: 6 } }
  - { id: hint6, name: { it: Indizio 6, en: Hint 6 }, near: $spot6, within: 3, only: { minCrews: 6 } }
  - { id: spot7, name: { it: Cucciolo 7, en: Calf 7 }, from: R2, to: T10, only: { minCrews: 7 } }
  - { id: hint7, name: { it: Indizio 7, en: Hint 7 }, near: $spot7, within: 3, only: { minCrews: 7 } }
  - { id: spot8, name: { it: Cucciolo 8, en: Calf 8 }, from: R2, to: T10, only: { minCrews: 8 } }
  - { id: hint8, name: { it: Indizio 8, en: Hint 8 }, near: $spot8, within: 3, only: { minCrews: 8 } }
  - { id: menu, name: { it: I pianeti della merenda, en: The snack planets }, shuffle: [fragola, menta, cacao] }
  - { id: north, name: { it: Dov’è Fragola, en: Where Strawberry is }, from: J2, to: L3 }
  - { id: middle, name: { it: Dov’è Menta, en: Where Mint is }, from: J5, to: L7 }
  - { id: south, name: { it: Dov’è Cacao, en: Where Cocoa is }, from: J9, to: L10 }
  - { id: cove, name: { it: Dove aspetta la mamma, en: Where the mother waits }, from: A2, to: A10 }
  - id: surprise
    name: { it: La sorpresa, en: The surprise }
    oneOf: [{ it: uno scivolo, en: a slide }, { it: una nuvola, en: a cloud }, { it: un cestino, en: a hamper }]
  - { id: corner, name: { it: Dov’è la sorpresa, en: Where the surprise is }, from: N2, to: O10 }

classes:
  - id: nanny
    name: { it: Nave balia, en: Nursery ship }
    limits: { hull: 20, energy: 600, shields: 1, speed: 4, turrets: 0, radar: 5, phasers: 0 }
  - id: whale
    name: { it: Balena delle stelle, en: Star whale }
    limits: { hull: 99, shields: 1, speed: 0, turrets: 0, phasers: 0 }

# As on a running track, whoever plays later starts a little further on.
ships:
  - id: lucciola
    name: Lucciola
    class: nanny
    at: B5
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: &briefing
        it: |-
          Un cucciolo di balena si è perso. Riportatelo a casa!
          1. Cercatelo, e puntategli i sensori. Sulla $next sanno dov’è.
          2. Agganciatevi a lui, piano piano.
          3. Ha fame! Restate 2 turni in orbita al suo pianeta preferito.
          4. Dividete la merenda: cedete 30 di energia alla $next.
          5. Tornate da Mamma Balena, e agganciatevi.
        en: |-
          A baby whale is lost. Bring it home!
          1. Look for it, and point your sensors at it. $next knows where it is.
          2. Dock with it, very gently.
          3. It is hungry! Stay 2 turns in orbit of its favourite planet.
          4. Share the snack: give 30 energy to $next.
          5. Go back to Mother Whale, and dock with her.
      goal:
        sequence:
          - scan: calf1
            near: $hint1
            within: 3
            text: { it: Trovare $calf1 con i sensori, en: Find $calf1 with the sensors }
          - { dock: calf1, id: find, text: { it: Agganciarsi a $calf1, en: Dock with $calf1 } }
          - hold: $menu.1
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.1, en: Have a snack in orbit of $menu.1 }
          - &share { give: 30, to: $next, id: share, text: { it: Cedere energia alla $next, en: Give energy to $next } }
          - &home { dock: mother, id: home, text: { it: Agganciarsi a $mother, en: Dock with $mother } }
  - id: rondine
    name: Rondine
    class: nanny
    at: $second
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf2
            near: $hint2
            within: 3
            text: { it: Trovare $calf2 con i sensori, en: Find $calf2 with the sensors }
          - { dock: calf2, id: find, text: { it: Agganciarsi a $calf2, en: Dock with $calf2 } }
          - hold: $menu.2
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.2, en: Have a snack in orbit of $menu.2 }
          - *share
          - *home
  - id: coccinella
    name: Coccinella
    class: nanny
    at: C4
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf3
            near: $hint3
            within: 3
            text: { it: Trovare $calf3 con i sensori, en: Find $calf3 with the sensors }
          - { dock: calf3, id: find, text: { it: Agganciarsi a $calf3, en: Dock with $calf3 } }
          - hold: $menu.3
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.3, en: Have a snack in orbit of $menu.3 }
          - *share
          - *home
  - id: libellula
    name: Libellula
    class: nanny
    at: C6
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf4
            near: $hint4
            within: 3
            text: { it: Trovare $calf4 con i sensori, en: Find $calf4 with the sensors }
          - { dock: calf4, id: find, text: { it: Agganciarsi a $calf4, en: Dock with $calf4 } }
          - hold: $menu.1
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.1, en: Have a snack in orbit of $menu.1 }
          - *share
          - *home
  - id: farfalla
    name: Farfalla
    class: nanny
    at: C5
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf5
            near: $hint5
            within: 3
            text: { it: Trovare $calf5 con i sensori, en: Find $calf5 with the sensors }
          - { dock: calf5, id: find, text: { it: Agganciarsi a $calf5, en: Dock with $calf5 } }
          - hold: $menu.2
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.2, en: Have a snack in orbit of $menu.2 }
          - *share
          - *home
  - id: allodola
    name: Allodola
    class: nanny
    at: C8
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf6
            near: $hint6
            within: 3
            text: { it: Trovare $calf6 con i sensori, en: Find $calf6 with the sensors }
          - { dock: calf6, id: find, text: { it: Agganciarsi a $calf6, en: Dock with $calf6 } }
          - hold: $menu.3
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.3, en: Have a snack in orbit of $menu.3 }
          - *share
          - *home
  - id: cicala
    name: Cicala
    class: nanny
    at: E5
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf7
            near: $hint7
            within: 3
            text: { it: Trovare $calf7 con i sensori, en: Find $calf7 with the sensors }
          - { dock: calf7, id: find, text: { it: Agganciarsi a $calf7, en: Dock with $calf7 } }
          - hold: $menu.1
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.1, en: Have a snack in orbit of $menu.1 }
          - *share
          - *home
  - id: stellina
    name: Stellina
    class: nanny
    at: E7
    facing: E
    energy: 400
    power: { shields: 1, radar: 5 }
    mission:
      briefing: *briefing
      goal:
        sequence:
          - scan: calf8
            near: $hint8
            within: 3
            text: { it: Trovare $calf8 con i sensori, en: Find $calf8 with the sensors }
          - { dock: calf8, id: find, text: { it: Agganciarsi a $calf8, en: Dock with $calf8 } }
          - hold: $menu.2
            id: feed
            turns: 2
            text: { it: Fare merenda in orbita a $menu.2, en: Have a snack in orbit of $menu.2 }
          - *share
          - *home

  - id: mother
    name: { it: Mamma Balena, en: Mother Whale }
    control: master
    class: whale
    at: A6
    facing: E
    power: { shields: 1, radar: 3 }
    nature:
      { it: 'Una balena lunga come una città, molto preoccupata', en: 'A whale as long as a town, and very worried' }
    life: { it: 'Una sola, ma enorme', en: 'Only one, but huge' }
    voice:
      notes:
        it: Parla piaaano, con la voce profonda. Ringrazia sempre, e a chi è in difficoltà dice dove andare.
        en: She speaks slooowly, in a deep voice. She always says thank you, and tells a crew in trouble where to go.
      greeting:
        it: Uuuuh! Ciao, piccola nave. Ho chiuso gli occhi un momento, e i miei cuccioli non c’erano più.
        en: Ooooh! Hello, little ship. I shut my eyes for one moment, and my calves were gone.
      answers:
        - about: { it: 'dove, cucciol-', en: 'where, calf, calves, baby' }
          say:
            it: Sono andati verso est, dietro a una cometa. Chiedete alle altre navi, che hanno orecchie fini.
            en: They went east, after a comet. Ask the other ships, who have sharp ears.
        - about: { it: 'fame, merenda, mangia-', en: 'hungry, snack, eat-' }
          say:
            it: Mangiano la polvere dolce che gira attorno ai pianeti. Ognuno ha il suo gusto preferito.
            en: They eat the sweet dust that circles the planets. Each has its favourite flavour.
        - about: { it: 'anni, vecchia, grande', en: 'old, age, big' }
          say:
            it: Ho novemila anni, e sto ancora crescendo.
            en: I am nine thousand years old, and still growing.
      lines:
        - { it: Che bella voce avete. Sapete anche cantare?, en: What nice voices you have. Can you sing too? }
        - { it: Uuuuh! Vuol dire «grazie»., en: Ooooh! That means “thank you”. }
      angry: { it: Non si fa. Però vi voglio bene lo stesso., en: That was naughty. But I am fond of you all the same. }
      farewell: { it: Vi aspetto qui. Uuuuh!, en: I shall be waiting. Ooooh! }

things:
  - id: fragola
    kind: planet
    name: { it: Fragola, en: Strawberry }
    at: $north
    charted: true
    richness: 60
    landingDamage: 0
    nature: { it: 'Un pianeta rosa, che profuma di fragola', en: A pink planet that smells of strawberries }
  - id: menta
    kind: planet
    name: { it: Menta, en: Mint }
    at: $middle
    charted: true
    richness: 60
    landingDamage: 0
    nature: { it: 'Un pianeta verde, che pizzica il naso', en: A green planet that tickles the nose }
  - id: cacao
    kind: planet
    name: { it: Cacao, en: Cocoa }
    at: $south
    charted: true
    richness: 60
    landingDamage: 0
    nature: { it: 'Un pianeta marrone, sempre tiepido', en: A brown planet that is always warm }
  - {
      id: calf1,
      kind: unknown,
      name: $names.1,
      at: $spot1,
      nature: &calf { it: Un cucciolo di balena, en: A baby whale },
    }
  - { id: calf2, kind: unknown, name: $names.2, at: $spot2, nature: *calf }
  - { id: calf3, kind: unknown, name: $names.3, at: $spot3, nature: *calf, only: { minCrews: 3 } }
  - { id: calf4, kind: unknown, name: $names.4, at: $spot4, nature: *calf, only: { minCrews: 4 } }
  - { id: calf5, kind: unknown, name: $names.5, at: $spot5, nature: *calf, only: { minCrews: 5 } }
  - { id: calf6, kind: unknown, name: $names.6, at: $spot6, nature: *calf, only: { minCrews: 6 } }
  - { id: calf7, kind: unknown, name: $names.7, at: $spot7, nature: *calf, only: { minCrews: 7 } }
  - { id: calf8, kind: unknown, name: $names.8, at: $spot8, nature: *calf, only: { minCrews: 8 } }
  - id: slide
    kind: wormhole
    name: { it: Lo Scivolo, en: The Slide }
    at: $corner
    exit: H6
    only: { with: a slide }
    nature: { it: Uno scivolo che porta in H6, en: A slide that leads to H6 }
  - id: candyfloss
    kind: nebula
    name: { it: Zucchero filato, en: Candyfloss }
    at: $corner
    radius: 1
    only: { with: a cloud }
    nature: { it: Una nuvola appiccicosa in cui non si vede niente, en: A sticky cloud in which nothing can be seen }
  - id: hamper
    kind: derelict
    name: { it: Il Cestino, en: The Hamper }
    at: $corner
    energy: 200
    only: { with: a hamper }
    nature: { it: Un cestino da picnic pieno di energia, en: A picnic hamper full of energy }

events:
  - when: { round: 1 }
    then:
      - { reveal: calf1, to: rondine }
      - { reveal: calf2, to: coccinella, only: { minCrews: 3 } }
      - { reveal: calf2, to: lucciola, only: { maxCrews: 2 } }
      - { reveal: calf3, to: libellula, only: { minCrews: 4 } }
      - { reveal: calf3, to: lucciola, only: { minCrews: 3, maxCrews: 3 } }
      - { reveal: calf4, to: farfalla, only: { minCrews: 5 } }
      - { reveal: calf4, to: lucciola, only: { minCrews: 4, maxCrews: 4 } }
      - { reveal: calf5, to: allodola, only: { minCrews: 6 } }
      - { reveal: calf5, to: lucciola, only: { minCrews: 5, maxCrews: 5 } }
      - { reveal: calf6, to: cicala, only: { minCrews: 7 } }
      - { reveal: calf6, to: lucciola, only: { minCrews: 6, maxCrews: 6 } }
      - { reveal: calf7, to: stellina, only: { minCrews: 8 } }
      - { reveal: calf7, to: lucciola, only: { minCrews: 7, maxCrews: 7 } }
      - { reveal: calf8, to: lucciola, only: { minCrews: 8 } }
  - when: { scan: mother }
    times: each
    then:
      message:
        it: Mamma Balena canta piano. «I miei piccoli sono corsi dietro a una cometa. Mi aiutate a ritrovarli?»
        en: Mother Whale sings softly. “My little ones ran off after a comet. Will you help me to find them?”
  - {
      when: { dock: calf1 },
      times: always,
      then: &sniff { message: { it: Un musetto curioso vi annusa lo scafo., en: A curious nose sniffs your hull. } },
    }
  - when: { goal: find }
    by: lucciola
    then:
      - message:
          it: Ecco $calf1, che $games.1. Poi vi vede, e vi segue.
          en: There is $calf1, who $games.1! It sees you, and follows your ship.
      - remove: calf1
      - { beat: { it: Ecco $calf1!, en: $calf1 is found! } }
  - when: { goal: home }
    by: lucciola
    then: { beat: { it: $calf1 è di nuovo con la mamma., en: $calf1 is back with its mother. }, id: home1 }
  - { when: { dock: calf2 }, times: always, then: *sniff }
  - when: { goal: find }
    by: rondine
    then:
      - message:
          it: Ecco $calf2, che $games.2. Poi vi vede, e vi segue.
          en: There is $calf2, who $games.2! It sees you, and follows your ship.
      - remove: calf2
      - { beat: { it: Ecco $calf2!, en: $calf2 is found! } }
  - when: { goal: home }
    by: rondine
    then: { beat: { it: $calf2 è di nuovo con la mamma., en: $calf2 is back with its mother. }, id: home2 }
  - { when: { dock: calf3 }, times: always, then: *sniff, only: { minCrews: 3 } }
  - when: { goal: find }
    by: coccinella
    then:
      - message:
          it: Ecco $calf3, che $games.3. Poi vi vede, e vi segue.
          en: There is $calf3, who $games.3! It sees you, and follows your ship.
      - remove: calf3
      - { beat: { it: Ecco $calf3!, en: $calf3 is found! } }
  - when: { goal: home }
    by: coccinella
    then: { beat: { it: $calf3 è di nuovo con la mamma., en: $calf3 is back with its mother. }, id: home3 }
  - { when: { dock: calf4 }, times: always, then: *sniff, only: { minCrews: 4 } }
  - when: { goal: find }
    by: libellula
    then:
      - message:
          it: Ecco $calf4, che $games.4. Poi vi vede, e vi segue.
          en: There is $calf4, who $games.4! It sees you, and follows your ship.
      - remove: calf4
      - { beat: { it: Ecco $calf4!, en: $calf4 is found! } }
  - when: { goal: home }
    by: libellula
    then: { beat: { it: $calf4 è di nuovo con la mamma., en: $calf4 is back with its mother. }, id: home4 }
  - { when: { dock: calf5 }, times: always, then: *sniff, only: { minCrews: 5 } }
  - when: { goal: find }
    by: farfalla
    then:
      - message:
          it: Ecco $calf5, che $games.5. Poi vi vede, e vi segue.
          en: There is $calf5, who $games.5! It sees you, and follows your ship.
      - remove: calf5
      - { beat: { it: Ecco $calf5!, en: $calf5 is found! } }
  - when: { goal: home }
    by: farfalla
    then: { beat: { it: $calf5 è di nuovo con la mamma., en: $calf5 is back with its mother. }, id: home5 }
  - { when: { dock: calf6 }, times: always, then: *sniff, only: { minCrews: 6 } }
  - when: { goal: find }
    by: allodola
    then:
      - message:
          it: Ecco $calf6, che $games.6. Poi vi vede, e vi segue.
          en: There is $calf6, who $games.6! It sees you, and follows your ship.
      - remove: calf6
      - { beat: { it: Ecco $calf6!, en: $calf6 is found! } }
  - when: { goal: home }
    by: allodola
    then: { beat: { it: $calf6 è di nuovo con la mamma., en: $calf6 is back with its mother. }, id: home6 }
  - { when: { dock: calf7 }, times: always, then: *sniff, only: { minCrews: 7 } }
  - when: { goal: find }
    by: cicala
    then:
      - message:
          it: Ecco $calf7, che $games.7. Poi vi vede, e vi segue.
          en: There is $calf7, who $games.7! It sees you, and follows your ship.
      - remove: calf7
      - { beat: { it: Ecco $calf7!, en: $calf7 is found! } }
  - when: { goal: home }
    by: cicala
    then: { beat: { it: $calf7 è di nuovo con la mamma., en: $calf7 is back with its mother. }, id: home7 }
  - { when: { dock: calf8 }, times: always, then: *sniff, only: { minCrews: 8 } }
  - when: { goal: find }
    by: stellina
    then:
      - message:
          it: Ecco $calf8, che $games.8. Poi vi vede, e vi segue.
          en: There is $calf8, who $games.8! It sees you, and follows your ship.
      - remove: calf8
      - { beat: { it: Ecco $calf8!, en: $calf8 is found! } }
  - when: { goal: home }
    by: stellina
    then: { beat: { it: $calf8 è di nuovo con la mamma., en: $calf8 is back with its mother. }, id: home8 }
  - when: { goal: feed }
    times: each
    then:
      message:
        it: Il cucciolo ha mangiato tanto da farsi venire il singhiozzo. È avanzata un po’ di merenda, da dividere con gli amici.
        en: The calf has eaten so much that it has hiccups. There is some snack left over, to share with your friends.
  - when: { goal: feed }
    then:
      prompt:
        it: Un equipaggio deve ora raggiungerne un altro. Aiutalo a darsi un appuntamento.
        en: A crew must now catch up with another. Help it to arrange a meeting.
      say:
        it: Per cedere energia bisogna essere a 2 caselle o meno. Chiamate i vostri amici via radio, e decidete dove incontrarvi.
        en: To give energy you must be 2 cells away or less. Call your friends by radio, and agree where to meet.
  - when: { goal: share }
    times: each
    then:
      message:
        it: Che gentili! Il cucciolo fa una capriola di gioia. Ora a casa, dalla mamma.
        en: How kind! The calf turns a somersault for joy. Now home to its mother.
  - when: { goal: share }
    then: { beat: { it: La prima merenda divisa con gli amici., en: The first snack shared with friends. } }
  - when: { goal: home }
    times: each
    then:
      message:
        it: Mamma Balena stringe il suo cucciolo, e canta il nome della vostra nave. Ce l’avete fatta!
        en: Mother Whale hugs her calf, and sings the name of your ship. You did it!
  - when: { round: 7 }
    then:
      - { move: mother, to: $cove }
      - message:
          it: Mamma Balena è andata a preparare i lettini. Vi aspetta in $cove.
          en: Mother Whale has gone to make the beds. She is waiting for you at $cove.
      - reveal: mother
  # Nobody should spend the evening searching.
  - when: { round: 9 }
    then: &calling
      - message:
          it: Mamma Balena chiama forte, e i cuccioli ancora in giro le rispondono.
          en: Mother Whale calls loudly, and any calves that are still lost call back.
      - { reveal: calf1, to: lucciola }
      - { reveal: calf2, to: rondine }
      - { reveal: calf3, to: coccinella, only: { minCrews: 3 } }
      - { reveal: calf4, to: libellula, only: { minCrews: 4 } }
      - { reveal: calf5, to: farfalla, only: { minCrews: 5 } }
      - { reveal: calf6, to: allodola, only: { minCrews: 6 } }
      - { reveal: calf7, to: cicala, only: { minCrews: 7 } }
      - { reveal: calf8, to: stellina, only: { minCrews: 8 } }
  - when: { roundsLeft: 4 }
    then:
      prompt:
        it: Restano quattro giri. Passa nelle stanze di chi non ha finito, e dai una mano.
        en: Four rounds are left. Look in on the crews that have not finished, and lend a hand.
      say: { it: È quasi ora della nanna. Tutti a casa!, en: It is nearly bedtime. Everybody home! }
  - when:
      twist: { it: La mamma chiama, en: Mother calls }
      about:
        it: Mostra a ogni equipaggio dov’è il suo cucciolo. Al giro 9 succede da sé.
        en: Shows each crew where its calf is. In round 9 it happens by itself.
      from: 3
    then: *calling
  - when:
      twist: { it: Pioggia di stelline, en: A shower of stars }
      about: { it: Dà 150 di energia a tutti., en: Gives everybody 150 energy. }
    times: always
    then:
      - message: { it: Piovono stelline! I serbatoi si riempiono., en: It is raining little stars! Your tanks fill up. }
      - energy: 150
  - when:
      twist: { it: Tutti a salutare, en: Everybody wave }
      about:
        it: Mette ogni nave sulla mappa di tutti. Per chi non trova i suoi amici.
        en: Puts every ship on everybody’s chart. For crews that cannot find their friends.
      from: 5
    times: always
    then:
      - message: { it: Tutte le navi accendono le luci e salutano., en: All the ships turn on their lights and wave. }
      - { reveal: lucciola }
      - { reveal: rondine }
      - { reveal: coccinella, only: { minCrews: 3 } }
      - { reveal: libellula, only: { minCrews: 4 } }
      - { reveal: farfalla, only: { minCrews: 5 } }
      - { reveal: allodola, only: { minCrews: 6 } }
      - { reveal: cicala, only: { minCrews: 7 } }
      - { reveal: stellina, only: { minCrews: 8 } }

epilogue:
  - ending: mission
    text:
      it: Scende la sera, e Mamma Balena conta i suoi cuccioli.
      en: Evening falls, and Mother Whale counts her calves.
  - ending: unfinished
    text:
      it: Si è fatto tardi. Allora Mamma Balena parte, e segue le luci delle vostre navi.
      en: It has grown late. So Mother Whale sets out, and follows the lights of your ships.
  - after: home1
    text:
      it: Equipaggio della $lucciola, avete riportato a casa $calf1, che da grande vuole fare la nave.
      en: Crew of $lucciola, you brought home $calf1, who wants to be a ship when it grows up.
  - unless: home1
    text:
      it: Equipaggio della $lucciola, grazie alle vostre luci la mamma ritrova $calf1, che da grande vuole fare la nave.
      en: Crew of $lucciola, thanks to your lights the mother finds $calf1, who wants to be a ship when it grows up.
  - after: home2
    text:
      it: Equipaggio della $rondine, avete riportato a casa $calf2, che ha imparato a fare il rumore dei vostri motori.
      en: Crew of $rondine, you brought home $calf2, who has learnt to make the noise of your engines.
  - unless: home2
    text:
      it: Equipaggio della $rondine, grazie alle vostre luci la mamma ritrova $calf2, che ha imparato a fare il rumore dei vostri motori.
      en: Crew of $rondine, thanks to your lights the mother finds $calf2, who has learnt to make the noise of your engines.
  - after: home3
    only: { minCrews: 3 }
    text:
      it: Equipaggio della $coccinella, avete riportato a casa $calf3, che darà il vostro nome a una stella.
      en: Crew of $coccinella, you brought home $calf3, who is going to name a star after you.
  - unless: home3
    only: { minCrews: 3 }
    text:
      it: Equipaggio della $coccinella, grazie alle vostre luci la mamma ritrova $calf3, che darà il vostro nome a una stella.
      en: Crew of $coccinella, thanks to your lights the mother finds $calf3, who is going to name a star after you.
  - after: home4
    only: { minCrews: 4 }
    text:
      it: Equipaggio della $libellula, avete riportato a casa $calf4, che racconta a tutti che siete i più coraggiosi.
      en: Crew of $libellula, you brought home $calf4, who tells everybody that you are the bravest.
  - unless: home4
    only: { minCrews: 4 }
    text:
      it: Equipaggio della $libellula, grazie alle vostre luci la mamma ritrova $calf4, che racconta a tutti che siete i più coraggiosi.
      en: Crew of $libellula, thanks to your lights the mother finds $calf4, who tells everybody that you are the bravest.
  - after: home5
    only: { minCrews: 5 }
    text:
      it: Equipaggio della $farfalla, avete riportato a casa $calf5, che vi ha tenuto da parte un pezzo di cometa.
      en: Crew of $farfalla, you brought home $calf5, who has saved a piece of comet for you.
  - unless: home5
    only: { minCrews: 5 }
    text:
      it: Equipaggio della $farfalla, grazie alle vostre luci la mamma ritrova $calf5, che vi ha tenuto da parte un pezzo di cometa.
      en: Crew of $farfalla, thanks to your lights the mother finds $calf5, who has saved a piece of comet for you.
  - after: home6
    only: { minCrews: 6 }
    text:
      it: Equipaggio della $allodola, avete riportato a casa $calf6, che ha inventato una canzone su di voi.
      en: Crew of $allodola, you brought home $calf6, who has made up a song about you.
  - unless: home6
    only: { minCrews: 6 }
    text:
      it: Equipaggio della $allodola, grazie alle vostre luci la mamma ritrova $calf6, che ha inventato una canzone su di voi.
      en: Crew of $allodola, thanks to your lights the mother finds $calf6, who has made up a song about you.
  - after: home7
    only: { minCrews: 7 }
    text:
      it: Equipaggio della $cicala, avete riportato a casa $calf7, che chiede già quando tornate a giocare.
      en: Crew of $cicala, you brought home $calf7, who is already asking when you will come and play again.
  - unless: home7
    only: { minCrews: 7 }
    text:
      it: Equipaggio della $cicala, grazie alle vostre luci la mamma ritrova $calf7, che chiede già quando tornate a giocare.
      en: Crew of $cicala, thanks to your lights the mother finds $calf7, who is already asking when you will come and play again.
  - after: home8
    only: { minCrews: 8 }
    text:
      it: Equipaggio della $stellina, avete riportato a casa $calf8, che stanotte sognerà di volare con voi.
      en: Crew of $stellina, you brought home $calf8, who will dream tonight of flying with you.
  - unless: home8
    only: { minCrews: 8 }
    text:
      it: Equipaggio della $stellina, grazie alle vostre luci la mamma ritrova $calf8, che stanotte sognerà di volare con voi.
      en: Crew of $stellina, thanks to your lights the mother finds $calf8, who will dream tonight of flying with you.
  - text:
      it: Ci sono tutti. Le balene ripartono cantando, e se stanotte fate silenzio le sentirete anche voi.
      en: They are all there. The whales swim off singing, and if you are very quiet tonight you will hear them too.
