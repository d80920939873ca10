# Every course is four marks and a fog bank, turned or mirrored, so all are of one length. A trophy takes turns to find
# in the fog, unless a rival tells where it is. The start and the salutes handicap those who move early.
format: 1
title: { it: La Regata dei Quattro Venti, en: The Four Winds Regatta }
summary:
  it: >-
    Percorsi segreti, e per ogni yacht un trofeo perso nella nebbia. I rivali sanno dov’è il vostro, voi sapete dove
    sono i loro, e il regolamento non vieta quasi nulla. Per una grande festa.
  en: >-
    Secret courses, and for every yacht a trophy lost in the fog. Your rivals know where yours is, you know where
    theirs are, and the rules forbid next to nothing. For a big party.
picture: race
suits: newcomers
crews: { min: 5, usual: 8, max: 12 }
minutes: $length
notes:
  it: |-
    SEGRETI. Ogni equipaggio ha sulla mappa i trofei di tutti gli altri, ma non il proprio: deve farselo dire, o cercarlo a tentoni. Un trofeo va a chi lo tocca per primo, anche se non gli serve: ricatti e riscatti fanno parte della gara. Il varco in $gate.at sbuca accanto al traguardo. Al giro 17 la nebbia si alza; al giro 22 la Giuria dà a tutti una copia del trofeo.

    IL TRAGUARDO. Chi ha a bordo il proprio trofeo viene annunciato. Si può abbordare chi ha Scudi 0, o Danni 4 o meno: lascia fare ai dadi, o concedi il carico. Il carico di una nave distrutta resta nel relitto, e dopo due turni l’equipaggio ne ha un’altra.

    RITMO. Al giro $quicker la sosta sul traguardo si accorcia. Con tante stanze il Via è automatico e un giro dura parecchi minuti: invita chi aspetta a trattare via radio e a sigillare l’ordine.
  en: |-
    SECRETS. Each crew has on its chart everybody else’s trophy, but not its own: it must be told, or grope for it. A trophy goes to whoever touches it first, needed or not: blackmail and ransom are part of the race. The wormhole at $gate.at comes out beside the finish. In round 17 the fog lifts; in round 22 the Jury gives everybody a copy of their trophy.

    THE FINISH. A crew with its own trophy aboard is announced. A ship with shields 0, or hull 4 or less, can be boarded: leave it to the dice, or grant the cargo. A destroyed ship’s cargo stays in its wreck, and two turns later its crew has another.

    PACE. In round $quicker the stay on the finish gets shorter. With so many rooms the go is automatic and a round takes several minutes: urge those who wait to bargain by radio, and to seal their orders.
map: { width: 23, height: 23 }
table: { lastRound: 28, radio: auto }
tuning: { boardableHull: 4, breach: 4, debris: 10, cloakCost: 45, torpedoAim: 77, podTurns: 2 }
broadcast:
  bulletin: true
  lines:
    - it: 'Qui Giuria: partiti! Le boe sono i quattro pianeti, e il primo a ognuna riceverà una salva d’onore. Purtroppo è caricata a palla.'
      en: 'Jury here: they’re off! The marks are the four planets, and the first to each gets a gun salute. We regret that the gun is loaded.'
    - it: Nella nebbia il radar vede a una sola casella. Conviene farsi dire via radio dov’è il proprio trofeo.
      en: In the fog a radar sees one cell. It pays to ask by radio where your trophy is.
    - it: Mentire via radio è permesso. Anche chiedere un secondo parere.
      en: Lying on the radio is allowed. So is asking for a second opinion.
    - it: Fra le boe ci sono delle mine, avanzate dall’anno scorso. I sensori le riconoscono.
      en: There are mines between the marks, left over from last year. Your sensors will recognise them.
    - it: Uno yacht senza Scudi, o con Danni 4 o meno, può essere abbordato e derubato. La Giuria guarderà altrove.
      en: A yacht with no shields, or with hull 4 or less, can be boarded and robbed. The Jury will look away.

draws:
  - id: length
    cases:
      - { use: 40, only: { maxCrews: 5 } }
      - { use: 45, only: { maxCrews: 6 } }
      - { use: 50, only: { maxCrews: 7 } }
      - { use: 60, only: { maxCrews: 8 } }
      - { use: 65, only: { maxCrews: 9 } }
      - { use: 70, only: { maxCrews: 10 } }
      - { use: 80, only: { maxCrews: 11 } }
      - { use: 85 }
  # The fewer the rivals, the longer they need to stop a leader.
  - { id: stay, cases: [{ use: 3, only: { maxCrews: 6 } }, { use: 2 }] }
  # In a crowd every leader is shot at, so a long race would go to a yacht that keeps out of it all.
  - { id: quicker, cases: [{ use: 19, only: { maxCrews: 9 } }, { use: 14 }] }
  # Moving earlier wins a tie. So each quarter of the turn order starts two turns away from one mark more than the next
  # quarter does: from three marks beside a planet, to none on the line. The far marks are spread round the compass,
  # or the role that begins at one would suffer.
  - { id: grid1, cases: [{ use: J14, only: { maxCrews: 5 } }, { use: N10, only: { maxCrews: 6 } }, { use: R12 }] }
  - { id: grid2, cases: [{ use: N12, only: { maxCrews: 5 } }, { use: J14, only: { maxCrews: 7 } }, { use: F12 }] }
  - id: grid3
    cases:
      - { use: L12, only: { maxCrews: 5 } }
      - { use: L10, only: { maxCrews: 6 } }
      - { use: N14, only: { maxCrews: 11 } }
      - { use: L18 }
  - { id: grid4, cases: [{ use: L12, only: { maxCrews: 5 } }, { use: N12, only: { maxCrews: 7 } }, { use: J10 }] }
  - { id: grid5, cases: [{ use: L12, only: { maxCrews: 6 } }, { use: J12, only: { maxCrews: 9 } }, { use: N10 }] }
  - { id: grid6, cases: [{ use: L12, only: { maxCrews: 7 } }, { use: L10, only: { maxCrews: 11 } }, { use: J14 }] }
  - { id: grid7, cases: [{ use: L12, only: { maxCrews: 9 } }, { use: N12 }] }
  - { id: grid8, cases: [{ use: L12, only: { maxCrews: 10 } }, { use: J12 }] }
  - { id: grid9, cases: [{ use: L12, only: { maxCrews: 11 } }, { use: L14 }] }
  - { id: spot1, name: $bell, near: D4, within: 4 }
  - { id: spot2, name: $book, near: T4, within: 4 }
  - { id: spot3, name: $ring, near: T20, within: 4 }
  - { id: spot4, name: $engine, near: D20, within: 4 }
  - { id: spot5, name: $bottle, near: T20, within: 4 }
  - { id: spot6, name: $cap, near: D20, within: 4, only: { with: heirs } }
  - { id: spot7, name: $egg, near: D4, within: 4, only: { with: scientists } }
  - { id: spot8, name: $cup, near: T4, within: 4, only: { with: thieves } }
  - { id: spot9, name: $recipe, near: D4, within: 4, only: { with: cooks } }
  - { id: spot10, name: $wig, near: T4, within: 4, only: { with: tenor } }
  - { id: spot11, name: $letter, near: T20, within: 4, only: { with: postmen } }
  - { id: spot12, name: $parrot, near: D20, within: 4, only: { with: admiral } }
  - { id: field1, name: { it: Una mina, en: A mine }, from: O10, to: P8 }
  - { id: field2, name: { it: Una mina, en: A mine }, from: O14, to: P16 }
  - { id: field3, name: { it: Una mina, en: A mine }, from: I14, to: H16 }
  - { id: field4, name: { it: Una mina, en: A mine }, from: I10, to: H8 }
  - { id: bank, name: { it: Il banco con il varco, en: The bank with the wormhole }, oneOf: [T4, T20, D20, D4] }
  - { id: mouth, name: { it: Il varco, en: The wormhole }, near: $bank, within: 3 }

classes:
  - id: yacht
    name: Yacht
    base: scout
    limits: { hull: 13, energy: 450, shields: 4, speed: 6, radar: 6, turrets: 3, phasers: 2 }

ships:
  - { id: alcione, name: Alcione, class: yacht, at: $grid1, energy: 330, power: &trim { shields: 1, radar: 6 } }
  - { id: bora, name: Bora, class: yacht, at: $grid2, energy: 330, power: *trim }
  - { id: cometa, name: Cometa, class: yacht, at: $grid3, energy: 330, power: *trim }
  - { id: delfino, name: { it: Il Delfino, en: Delfino }, class: yacht, at: $grid4, energy: 330, power: *trim }
  - { id: estro, name: Estro, class: yacht, at: $grid5, energy: 330, power: *trim }
  - { id: folaga, name: Folaga, class: yacht, at: $grid6, energy: 330, power: *trim }
  - { id: grecale, name: { it: Il Grecale, en: Grecale }, class: yacht, at: $grid7, energy: 330, power: *trim }
  - { id: lucciola, name: Lucciola, class: yacht, at: $grid8, energy: 330, power: *trim }
  - { id: maretta, name: Maretta, class: yacht, at: $grid9, energy: 330, power: *trim }
  - { id: nereide, name: Nereide, class: yacht, at: L12, energy: 330, power: *trim }
  - { id: ondina, name: Ondina, class: yacht, at: L12, energy: 330, power: *trim }
  - { id: procellaria, name: Procellaria, class: yacht, at: L12, energy: 330, power: *trim }
  - id: jury
    name: { it: La Giuria, en: The Jury }
    control: master
    class: freighter
    at: L12
    facing: S
    orders: hold
    limits: { hull: 60, energy: 9000 }
    energy: 1000
    power: { shields: 5, turrets: 2, radar: 3 }
    nature: { it: Una sala da pranzo con un motore, en: A dining room with an engine }
    life: { it: Cinque commodori a tavola, en: Five commodores at lunch }
    voice:
      notes:
        it: Pomposa, corruttibile e a tavola. Per 50 di energia vende il varco; se ti va, vendi anche la verità su un trofeo.
        en: Pompous, open to offers and at lunch. It sells the wormhole for 50 energy; if you like, sell the truth about a trophy too.
      greeting:
        it: 'Qui la Giuria. Siate brevi: è appena arrivato l’arrosto.'
        en: 'The Jury speaking. Be brief: the roast has just come in.'
      answers:
        - about: { it: 'reclam-, rubat-, ladr-, protest-', en: 'protest-, stole-, robbed, thie-' }
          say:
            it: I reclami si esaminano al giro 22. Nel frattempo cercate il ladro con i sensori, e abbordatelo.
            en: Protests are heard in round 22. Meanwhile, find the thief with your sensors, and board them.
        - about: { it: 'trofe-, nebbia', en: 'troph-, fog' }
          say:
            it: Dov’è il vostro trofeo lo sanno tutti, tranne voi. Provate a essere simpatici.
            en: Everybody knows where your trophy is, except you. Try being likeable.
        - about: { it: 'regol-, vietat-, lecito', en: 'rule-, allowed, forbidden' }
          say:
            it: Il regolamento vieta soltanto di disturbare il pranzo.
            en: The rules forbid nothing but disturbing lunch.
      lines:
        - it: La Giuria ne prende atto, e si passa la salsa.
          en: The Jury takes note, and passes the gravy.
        - it: La Giuria è incorruttibile. Chiedeteci pure di una scorciatoia.
          en: The Jury cannot be bought. Do ask us about a shortcut.
      knows:
        - place: gate
          price: 50
          about: { it: 'scorciatoi-, varc-', en: 'shortcut-, wormhole-' }
          say:
            it: Nella nebbia c’è un varco che sbuca accanto al traguardo. Un’offerta ci rinfrescherebbe la memoria.
            en: A wormhole in the fog comes out by the finish. A donation would refresh our memory.
      angry: { it: La Giuria non parla con i teppisti., en: The Jury does not speak to hooligans. }
      farewell: { it: La seduta è tolta. C’è il dolce., en: The hearing is adjourned. There is pudding. }

roles:
  - id: museum
    name: { it: Il museo, en: The museum }
    mission:
      briefing:
        it: |-
          Correte per il Museo Navale, che ha «smarrito» un pezzo lungo il percorso.
          1. Orbitate attorno a $tramontana.
          2. Poi attorno a $levante.
          3. Poi attorno a $ostro.
          4. Poi attorno a $ponente.
          5. Ripescate «$bell» nella nebbia, entro 4 caselle da D4.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You race for the Naval Museum, which has “mislaid” an exhibit along the course.
          1. Orbit $tramontana.
          2. Then $levante.
          3. Then $ostro.
          4. Then $ponente.
          5. Fish “$bell” out of the fog, within 4 cells of D4.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: tramontana
          - orbit: levante
          - orbit: ostro
          - orbit: ponente
          - carry: &bell { it: Campana di bordo, en: Ship’s bell }
            to: L12
            turns: $stay
            near: D4
            within: 4
            announce: true

  - id: bookmaker
    name: { it: L’allibratore, en: The bookmaker }
    mission:
      briefing:
        it: |-
          Correte per un allibratore: mezza Giuria gli deve dei soldi, e lui vuole ricordarglielo.
          1. Orbitate attorno a $levante.
          2. Poi attorno a $ostro.
          3. Poi attorno a $ponente.
          4. Poi attorno a $tramontana.
          5. Ripescate «$book» nella nebbia, entro 4 caselle da T4.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You race for a bookmaker. Half the Jury owes him money, and he means to remind them.
          1. Orbit $levante.
          2. Then $ostro.
          3. Then $ponente.
          4. Then $tramontana.
          5. Fish “$book” out of the fog, within 4 cells of T4.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: levante
          - orbit: ostro
          - orbit: ponente
          - orbit: tramontana
          - carry: &book { it: Libro dei debiti, en: Book of debts }
            to: L12
            turns: $stay
            near: T4
            within: 4
            announce: true

  - id: duchess
    name: { it: La duchessa, en: The duchess }
    mission:
      briefing:
        it: |-
          Correte per una duchessa, che ha gettato l’anello fuori bordo e se n’è pentita.
          1. Orbitate attorno a $ostro.
          2. Poi attorno a $ponente.
          3. Poi attorno a $tramontana.
          4. Poi attorno a $levante.
          5. Ripescate «$ring» nella nebbia, entro 4 caselle da T20.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You race for a duchess who threw her ring overboard, and has thought better of it.
          1. Orbit $ostro.
          2. Then $ponente.
          3. Then $tramontana.
          4. Then $levante.
          5. Fish “$ring” out of the fog, within 4 cells of T20.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: ostro
          - orbit: ponente
          - orbit: tramontana
          - orbit: levante
          - carry: &ring { it: Anello della duchessa, en: Duchess’s ring }
            to: L12
            turns: $stay
            near: T20
            within: 4
            announce: true

  - id: avengers
    name: { it: I secondi arrivati, en: The runners-up }
    mission:
      briefing:
        it: |-
          L’anno scorso vi hanno battuti con l’inganno, e la prova galleggia ancora là fuori.
          1. Orbitate attorno a $ponente.
          2. Poi attorno a $tramontana.
          3. Poi attorno a $levante.
          4. Poi attorno a $ostro.
          5. Ripescate «$engine» nella nebbia, entro 4 caselle da D20.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          Last year you were beaten by a cheat, and the proof is still floating out there.
          1. Orbit $ponente.
          2. Then $tramontana.
          3. Then $levante.
          4. Then $ostro.
          5. Fish “$engine” out of the fog, within 4 cells of D20.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: ponente
          - orbit: tramontana
          - orbit: levante
          - orbit: ostro
          - carry: &engine { it: Motore truccato, en: Rigged engine }
            to: L12
            turns: $stay
            near: D20
            within: 4
            announce: true

  - id: winemaker
    name: { it: Il vignaiolo, en: The winemaker }
    mission:
      briefing:
        it: |-
          Correte per un vignaiolo: della sua annata migliore resta un solo esemplare.
          1. Orbitate attorno a $levante.
          2. Poi attorno a $tramontana.
          3. Poi attorno a $ponente.
          4. Poi attorno a $ostro.
          5. Ripescate «$bottle» nella nebbia, entro 4 caselle da T20.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You race for a winemaker, of whose finest year just one sample survives.
          1. Orbit $levante.
          2. Then $tramontana.
          3. Then $ponente.
          4. Then $ostro.
          5. Fish “$bottle” out of the fog, within 4 cells of T20.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: levante
          - orbit: tramontana
          - orbit: ponente
          - orbit: ostro
          - carry: &bottle { it: Ultima bottiglia, en: Last bottle }
            to: L12
            turns: $stay
            near: T20
            within: 4
            announce: true

  - id: heirs
    name: { it: I nipoti, en: The grandchildren }
    mission:
      briefing:
        it: |-
          Siete i nipoti del primo vincitore, che all’ultima boa perse il suo portafortuna.
          1. Orbitate attorno a $ostro.
          2. Poi attorno a $levante.
          3. Poi attorno a $tramontana.
          4. Poi attorno a $ponente.
          5. Ripescate «$cap» nella nebbia, entro 4 caselle da D20.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          Your grandfather won the first regatta, and lost his lucky charm at the last mark.
          1. Orbit $ostro.
          2. Then $levante.
          3. Then $tramontana.
          4. Then $ponente.
          5. Fish “$cap” out of the fog, within 4 cells of D20.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: ostro
          - orbit: levante
          - orbit: tramontana
          - orbit: ponente
          - carry: &cap { it: Berretto del nonno, en: Grandfather’s cap }
            to: L12
            turns: $stay
            near: D20
            within: 4
            announce: true

  - id: scientists
    name: { it: Gli scienziati, en: The scientists }
    mission:
      briefing:
        it: |-
          Siete scienziati travestiti da sportivi: era l’unico modo per farvi pagare il viaggio.
          1. Orbitate attorno a $ponente.
          2. Poi attorno a $ostro.
          3. Poi attorno a $levante.
          4. Poi attorno a $tramontana.
          5. Ripescate «$egg» nella nebbia, entro 4 caselle da D4.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You are scientists dressed as sailors: there was no other way to get the trip paid for.
          1. Orbit $ponente.
          2. Then $ostro.
          3. Then $levante.
          4. Then $tramontana.
          5. Fish “$egg” out of the fog, within 4 cells of D4.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: ponente
          - orbit: ostro
          - orbit: levante
          - orbit: tramontana
          - carry: &egg { it: Uovo di cometa, en: Comet’s egg }
            to: L12
            turns: $stay
            near: D4
            within: 4
            announce: true

  - id: thieves
    name: { it: I ladri, en: The thieves }
    mission:
      briefing:
        it: |-
          La coppa in palio è un falso. Lo sapete bene: quella vera l’avete rubata voi, e poi persa.
          1. Orbitate attorno a $tramontana.
          2. Poi attorno a $ponente.
          3. Poi attorno a $ostro.
          4. Poi attorno a $levante.
          5. Ripescate «$cup» nella nebbia, entro 4 caselle da T4.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          The cup on show is a fake. You should know: you stole the real one, and then lost it.
          1. Orbit $tramontana.
          2. Then $ponente.
          3. Then $ostro.
          4. Then $levante.
          5. Fish “$cup” out of the fog, within 4 cells of T4.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: tramontana
          - orbit: ponente
          - orbit: ostro
          - orbit: levante
          - carry: &cup { it: Coppa autentica, en: Real cup }
            to: L12
            turns: $stay
            near: T4
            within: 4
            announce: true

  - id: cooks
    name: { it: I cuochi, en: The cooks }
    mission:
      briefing:
        it: |-
          Siete i cuochi del Circolo. Il vento vi ha portato via un foglio, e la Giuria non deve saperlo.
          1. Orbitate attorno a $tramontana.
          2. Poi attorno a $levante.
          3. Poi attorno a $ostro.
          4. Poi attorno a $ponente.
          5. Ripescate «$recipe» nella nebbia, entro 4 caselle da D4.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You are the Club’s cooks. The wind has carried off a page, and the Jury must not find out.
          1. Orbit $tramontana.
          2. Then $levante.
          3. Then $ostro.
          4. Then $ponente.
          5. Fish “$recipe” out of the fog, within 4 cells of D4.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: tramontana
          - orbit: levante
          - orbit: ostro
          - orbit: ponente
          - carry: &recipe { it: Ricetta dell’arrosto, en: Recipe for the roast }
            to: L12
            turns: $stay
            near: D4
            within: 4
            announce: true

  - id: tenor
    name: { it: Il tenore, en: The tenor }
    mission:
      briefing:
        it: |-
          Correte per un celebre tenore, che dall’ultima raffica non esce più di cabina.
          1. Orbitate attorno a $levante.
          2. Poi attorno a $ostro.
          3. Poi attorno a $ponente.
          4. Poi attorno a $tramontana.
          5. Ripescate «$wig» nella nebbia, entro 4 caselle da T4.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You race for a famous tenor, who has not left his cabin since the last gust.
          1. Orbit $levante.
          2. Then $ostro.
          3. Then $ponente.
          4. Then $tramontana.
          5. Fish “$wig” out of the fog, within 4 cells of T4.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: levante
          - orbit: ostro
          - orbit: ponente
          - orbit: tramontana
          - carry: &wig { it: Parrucca del tenore, en: Tenor’s wig }
            to: L12
            turns: $stay
            near: T4
            within: 4
            announce: true

  - id: postmen
    name: { it: I postini, en: The postmen }
    mission:
      briefing:
        it: |-
          Siete postini. Una lettera per la Giuria è in viaggio da quarant’anni, ed è ora di consegnarla.
          1. Orbitate attorno a $ostro.
          2. Poi attorno a $ponente.
          3. Poi attorno a $tramontana.
          4. Poi attorno a $levante.
          5. Ripescate «$letter» nella nebbia, entro 4 caselle da T20.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You are postmen. A letter to the Jury has been on its way for forty years, and is due.
          1. Orbit $ostro.
          2. Then $ponente.
          3. Then $tramontana.
          4. Then $levante.
          5. Fish “$letter” out of the fog, within 4 cells of T20.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: ostro
          - orbit: ponente
          - orbit: tramontana
          - orbit: levante
          - carry: &letter { it: Lettera in ritardo, en: Overdue letter }
            to: L12
            turns: $stay
            near: T20
            within: 4
            announce: true

  - id: admiral
    name: { it: L’ammiraglia, en: The admiral }
    mission:
      briefing:
        it: |-
          Correte per un’ammiraglia, il cui pappagallo è scappato con tutti i segreti della flotta.
          1. Orbitate attorno a $ponente.
          2. Poi attorno a $tramontana.
          3. Poi attorno a $levante.
          4. Poi attorno a $ostro.
          5. Ripescate «$parrot» nella nebbia, entro 4 caselle da D20.
          Poi restate $stay turni sul traguardo, in L12.
          Il punto esatto lo sanno i rivali. Voi sapete dove sono i loro trofei: chi li tocca se li prende.
        en: |-
          You race for an admiral whose parrot has flown off with all the fleet’s secrets.
          1. Orbit $ponente.
          2. Then $tramontana.
          3. Then $levante.
          4. Then $ostro.
          5. Fish “$parrot” out of the fog, within 4 cells of D20.
          Then stay $stay turns on the finish, at L12.
          Your rivals know the very spot. You know where their trophies are: whoever touches one takes it.
      goal:
        sequence:
          - orbit: ponente
          - orbit: tramontana
          - orbit: levante
          - orbit: ostro
          - carry: &parrot { it: Pappagallo dell’ammiraglia, en: Admiral’s parrot }
            to: L12
            turns: $stay
            near: D20
            within: 4
            announce: true

things:
  - { id: tramontana, kind: planet, name: Tramontana, at: L7, richness: 60, charted: true }
  - { id: levante, kind: planet, name: Levante, at: Q12, richness: 60, charted: true }
  - { id: ostro, kind: planet, name: Ostro, at: L17, richness: 60, charted: true }
  - { id: ponente, kind: planet, name: Ponente, at: G12, richness: 60, charted: true }
  - { id: club, kind: station, name: { it: Circolo Velico, en: Yacht Club }, at: L14, charted: true, upgradePrice: 50 }
  - { id: bankne, kind: nebula, name: { it: La Nebbia di Greco, en: The North-east Fog }, at: T4, radius: 4 }
  - { id: bankse, kind: nebula, name: { it: La Nebbia di Scirocco, en: The South-east Fog }, at: T20, radius: 4 }
  - { id: banksw, kind: nebula, name: { it: La Nebbia di Libeccio, en: The South-west Fog }, at: D20, radius: 4 }
  - { id: banknw, kind: nebula, name: { it: La Nebbia di Maestro, en: The North-west Fog }, at: D4, radius: 4 }
  - { id: bell, kind: artefact, name: *bell, at: $spot1 }
  - { id: book, kind: artefact, name: *book, at: $spot2 }
  - { id: ring, kind: artefact, name: *ring, at: $spot3 }
  - { id: engine, kind: artefact, name: *engine, at: $spot4 }
  - { id: bottle, kind: artefact, name: *bottle, at: $spot5 }
  - { id: cap, kind: artefact, name: *cap, at: $spot6, only: { with: heirs } }
  - { id: egg, kind: artefact, name: *egg, at: $spot7, only: { with: scientists } }
  - { id: cup, kind: artefact, name: *cup, at: $spot8, only: { with: thieves } }
  - { id: recipe, kind: artefact, name: *recipe, at: $spot9, only: { with: cooks } }
  - { id: wig, kind: artefact, name: *wig, at: $spot10, only: { with: tenor } }
  - { id: letter, kind: artefact, name: *letter, at: $spot11, only: { with: postmen } }
  - { id: parrot, kind: artefact, name: *parrot, at: $spot12, only: { with: admiral } }
  - { id: mine1, kind: mine, name: &mine { it: Mina dell’anno scorso, en: Last year’s mine }, at: $field1, damage: 2 }
  - { id: mine2, kind: mine, name: *mine, at: $field2, damage: 2 }
  - { id: mine3, kind: mine, name: *mine, at: $field3, damage: 2 }
  - { id: mine4, kind: mine, name: *mine, at: $field4, damage: 2 }
  - { id: gate, kind: wormhole, name: { it: La Scorciatoia, en: The Shortcut }, at: $mouth, exit: M12 }

events:
  - when: { round: 1 }
    then: [{ reveal: jury }, { reveal: bankne }, { reveal: bankse }, { reveal: banksw }, { reveal: banknw }]
  - when: { orbit: tramontana }
    then: &salute
      - message:
          it: Siete i primi a questa boa! La Giuria vi onora con una salva, e fa centro.
          en: You are first to this mark! The Jury honours you with a salute, and scores a hit.
      - damage: 1
  - { when: { orbit: levante }, then: *salute }
  - { when: { orbit: ostro }, then: *salute }
  - { when: { orbit: ponente }, then: *salute }
  - when: { round: 5 }
    then:
      prompt:
        it: Fra poco si entra nella nebbia. Se la radio tace, ricorda a tutti di chiedere dov’è il proprio trofeo.
        en: The fog is not far off. If the radio is quiet, remind everybody to ask where their trophy is.
      say:
        it: 'Qui Giuria: chi entra nella nebbia senza aver chiesto la strada di solito ne esce per cena.'
        en: 'Jury here: whoever enters the fog without asking the way is usually out by dinner.'
  - when: { dock: gate }
    then:
      beat:
        {
          it: Uno yacht sparisce nella nebbia e ricompare al traguardo.,
          en: A yacht vanishes in the fog and turns up at the finish.,
        }
  - when: { round: 8 }
    then:
      - create: { id: leech, kind: creature, name: { it: Il Succhiascia, en: The Wake Leech }, at: L12, drain: 30 }
      - message:
          it: 'Qui Giuria: c’è una bestia sul traguardo, e beve energia. La gara continua.'
          en: 'Jury here: there is an animal on the finish line, and it drinks energy. The race goes on.'
  - when: { round: 14 }
    then:
      - remove: leech
      - message:
          it: 'Qui Giuria: la bestia è stata squalificata.'
          en: 'Jury here: the animal has been disqualified.'
  - when: { round: 17 }
    then: &clearing
      - message:
          it: 'Qui Giuria: la nebbia si alza. Ora il radar vede anche i trofei.'
          en: 'Jury here: the fog is lifting. A radar can now see the trophies.'
      - remove: bankne
      - remove: bankse
      - remove: banksw
      - remove: banknw
  - when: { round: $quicker }
    then:
      - message:
          it: 'Qui Giuria: si è fatto tardi. D’ora in poi sul traguardo basta un turno in meno.'
          en: 'Jury here: it is getting late. From now on, one turn less on the finish will do.'
      - hasten: 1
  - when: { round: 22 }
    then: &copies
      - message:
          it: 'Qui Giuria: tutti i reclami sono accolti. Ogni yacht riceve una copia del suo trofeo, e varrà quanto l’originale.'
          en: 'Jury here: all protests are upheld. Every yacht gets a copy of its trophy, which is as good as the original.'
      - beat: { it: La Giuria distribuisce trofei falsi a tutti., en: The Jury hands out fake trophies to everybody. }
        id: faked
      - { item: *bell, to: museum }
      - { item: *book, to: bookmaker }
      - { item: *ring, to: duchess }
      - { item: *engine, to: avengers }
      - { item: *bottle, to: winemaker }
      - { item: *cap, to: heirs, only: { with: heirs } }
      - { item: *egg, to: scientists, only: { with: scientists } }
      - { item: *cup, to: thieves, only: { with: thieves } }
      - { item: *recipe, to: cooks, only: { with: cooks } }
      - { item: *wig, to: tenor, only: { with: tenor } }
      - { item: *letter, to: postmen, only: { with: postmen } }
      - { item: *parrot, to: admiral, only: { with: admiral } }
  - when:
      twist: { it: La nebbia si alza, en: The fog lifts }
      about:
        it: Toglie i quattro banchi. Usalo se tutti hanno mentito, e nessuno trova più niente.
        en: Takes away the four banks. Use it if everybody has lied, and nobody can find anything.
      from: 8
    then: *clearing
  - when:
      twist: { it: Reclami accolti, en: Protests upheld }
      about:
        it: Dà a ogni yacht una copia del suo trofeo. Usalo se i furti hanno bloccato la gara.
        en: Gives every yacht a copy of its trophy. Use it if thefts have brought the race to a halt.
      from: 10
    then: *copies
  - when:
      twist: { it: La cena si fredda, en: Dinner is getting cold }
      about:
        it: Porta i turni a 45 secondi. Usalo se i giri durano troppo.
        en: Sets the turns to 45 seconds. Use it if the rounds take too long.
      from: 4
    then:
      - clock: 45
      - message:
          it: 'Qui Giuria: la cena si fredda. D’ora in poi, 45 secondi a turno.'
          en: 'Jury here: dinner is getting cold. From now on, 45 seconds a turn.'
  # Each crew is shown every trophy but its own.
  - when: { round: 1 }
    then:
      - { reveal: book, to: museum }
      - { reveal: ring, to: museum }
      - { reveal: engine, to: museum }
      - { reveal: bottle, to: museum }
      - { reveal: cap, to: museum, only: { with: heirs } }
      - { reveal: egg, to: museum, only: { with: scientists } }
      - { reveal: cup, to: museum, only: { with: thieves } }
      - { reveal: recipe, to: museum, only: { with: cooks } }
      - { reveal: wig, to: museum, only: { with: tenor } }
      - { reveal: letter, to: museum, only: { with: postmen } }
      - { reveal: parrot, to: museum, only: { with: admiral } }
  - when: { round: 1 }
    then:
      - { reveal: bell, to: bookmaker }
      - { reveal: ring, to: bookmaker }
      - { reveal: engine, to: bookmaker }
      - { reveal: bottle, to: bookmaker }
      - { reveal: cap, to: bookmaker, only: { with: heirs } }
      - { reveal: egg, to: bookmaker, only: { with: scientists } }
      - { reveal: cup, to: bookmaker, only: { with: thieves } }
      - { reveal: recipe, to: bookmaker, only: { with: cooks } }
      - { reveal: wig, to: bookmaker, only: { with: tenor } }
      - { reveal: letter, to: bookmaker, only: { with: postmen } }
      - { reveal: parrot, to: bookmaker, only: { with: admiral } }
  - when: { round: 1 }
    then:
      - { reveal: bell, to: duchess }
      - { reveal: book, to: duchess }
      - { reveal: engine, to: duchess }
      - { reveal: bottle, to: duchess }
      - { reveal: cap, to: duchess, only: { with: heirs } }
      - { reveal: egg, to: duchess, only: { with: scientists } }
      - { reveal: cup, to: duchess, only: { with: thieves } }
      - { reveal: recipe, to: duchess, only: { with: cooks } }
      - { reveal: wig, to: duchess, only: { with: tenor } }
      - { reveal: letter, to: duchess, only: { with: postmen } }
      - { reveal: parrot, to: duchess, only: { with: admiral } }
  - when: { round: 1 }
    then:
      - { reveal: bell, to: avengers }
      - { reveal: book, to: avengers }
      - { reveal: ring, to: avengers }
      - { reveal: bottle, to: avengers }
      - { reveal: cap, to: avengers, only: { with: heirs } }
      - { reveal: egg, to: avengers, only: { with: scientists } }
      - { reveal: cup, to: avengers, only: { with: thieves } }
      - { reveal: recipe, to: avengers, only: { with: cooks } }
      - { reveal: wig, to: avengers, only: { with: tenor } }
      - { reveal: letter, to: avengers, only: { with: postmen } }
      - { reveal: parrot, to: avengers, only: { with: admiral } }
  - when: { round: 1 }
    then:
      - { reveal: bell, to: winemaker }
      - { reveal: book, to: winemaker }
      - { reveal: ring, to: winemaker }
      - { reveal: engine, to: winemaker }
      - { reveal: cap, to: winemaker, only: { with: heirs } }
      - { reveal: egg, to: winemaker, only: { with: scientists } }
      - { reveal: cup, to: winemaker, only: { with: thieves } }
      - { reveal: recipe, to: winemaker, only: { with: cooks } }
      - { reveal: wig, to: winemaker, only: { with: tenor } }
      - { reveal: letter, to: winemaker, only: { with: postmen } }
      - { reveal: parrot, to: winemaker, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: heirs }
    then:
      - { reveal: bell, to: heirs }
      - { reveal: book, to: heirs }
      - { reveal: ring, to: heirs }
      - { reveal: engine, to: heirs }
      - { reveal: bottle, to: heirs }
      - { reveal: egg, to: heirs, only: { with: scientists } }
      - { reveal: cup, to: heirs, only: { with: thieves } }
      - { reveal: recipe, to: heirs, only: { with: cooks } }
      - { reveal: wig, to: heirs, only: { with: tenor } }
      - { reveal: letter, to: heirs, only: { with: postmen } }
      - { reveal: parrot, to: heirs, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: scientists }
    then:
      - { reveal: bell, to: scientists }
      - { reveal: book, to: scientists }
      - { reveal: ring, to: scientists }
      - { reveal: engine, to: scientists }
      - { reveal: bottle, to: scientists }
      - { reveal: cap, to: scientists }
      - { reveal: cup, to: scientists, only: { with: thieves } }
      - { reveal: recipe, to: scientists, only: { with: cooks } }
      - { reveal: wig, to: scientists, only: { with: tenor } }
      - { reveal: letter, to: scientists, only: { with: postmen } }
      - { reveal: parrot, to: scientists, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: thieves }
    then:
      - { reveal: bell, to: thieves }
      - { reveal: book, to: thieves }
      - { reveal: ring, to: thieves }
      - { reveal: engine, to: thieves }
      - { reveal: bottle, to: thieves }
      - { reveal: cap, to: thieves }
      - { reveal: egg, to: thieves }
      - { reveal: recipe, to: thieves, only: { with: cooks } }
      - { reveal: wig, to: thieves, only: { with: tenor } }
      - { reveal: letter, to: thieves, only: { with: postmen } }
      - { reveal: parrot, to: thieves, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: cooks }
    then:
      - { reveal: bell, to: cooks }
      - { reveal: book, to: cooks }
      - { reveal: ring, to: cooks }
      - { reveal: engine, to: cooks }
      - { reveal: bottle, to: cooks }
      - { reveal: cap, to: cooks }
      - { reveal: egg, to: cooks }
      - { reveal: cup, to: cooks }
      - { reveal: wig, to: cooks, only: { with: tenor } }
      - { reveal: letter, to: cooks, only: { with: postmen } }
      - { reveal: parrot, to: cooks, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: tenor }
    then:
      - { reveal: bell, to: tenor }
      - { reveal: book, to: tenor }
      - { reveal: ring, to: tenor }
      - { reveal: engine, to: tenor }
      - { reveal: bottle, to: tenor }
      - { reveal: cap, to: tenor }
      - { reveal: egg, to: tenor }
      - { reveal: cup, to: tenor }
      - { reveal: recipe, to: tenor }
      - { reveal: letter, to: tenor, only: { with: postmen } }
      - { reveal: parrot, to: tenor, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: postmen }
    then:
      - { reveal: bell, to: postmen }
      - { reveal: book, to: postmen }
      - { reveal: ring, to: postmen }
      - { reveal: engine, to: postmen }
      - { reveal: bottle, to: postmen }
      - { reveal: cap, to: postmen }
      - { reveal: egg, to: postmen }
      - { reveal: cup, to: postmen }
      - { reveal: recipe, to: postmen }
      - { reveal: wig, to: postmen }
      - { reveal: parrot, to: postmen, only: { with: admiral } }
  - when: { round: 1 }
    only: { with: admiral }
    then:
      - { reveal: bell, to: admiral }
      - { reveal: book, to: admiral }
      - { reveal: ring, to: admiral }
      - { reveal: engine, to: admiral }
      - { reveal: bottle, to: admiral }
      - { reveal: cap, to: admiral }
      - { reveal: egg, to: admiral }
      - { reveal: cup, to: admiral }
      - { reveal: recipe, to: admiral }
      - { reveal: wig, to: admiral }
      - { reveal: letter, to: admiral }

epilogue:
  - ending: mission
    text:
      it: Un colpo di cannone saluta il vincitore, e per una volta lo manca.
      en: A gun salutes the winner, and for once it misses.
  - winner: museum
    ending: mission
    text:
      it: La campana torna al museo, che l’indomani la smarrisce di nuovo.
      en: The bell goes back to the museum, which mislays it again next morning.
  - winner: bookmaker
    ending: mission
    text:
      it: Il libro dei debiti viene letto ad alta voce. Tre commodori lasciano il settore prima del caffè.
      en: The book of debts is read aloud. Three commodores leave the sector before coffee.
  - winner: duchess
    ending: mission
    text:
      it: La duchessa si tiene l’anello. Sul fidanzato non ha cambiato idea.
      en: The duchess keeps the ring. About the fiancé she has not changed her mind.
  - winner: avengers
    ending: mission
    text:
      it: La Giuria esamina il motore truccato, si indigna, e lo fa montare sulla propria barca.
      en: The Jury examines the rigged engine, is outraged, and has it fitted to its own boat.
  - winner: winemaker
    ending: mission
    text:
      it: L’ultima bottiglia viene stappata sul podio. Sa di tappo.
      en: The last bottle is opened on the podium. It is corked.
  - winner: heirs
    ending: mission
    text:
      it: Nella fodera del berretto c’è ancora la ricevuta con cui il nonno pagò la Giuria.
      en: In the lining of the cap is the receipt for what Grandfather paid the Jury.
  - winner: scientists
    ending: mission
    text:
      it: L’uovo si schiude durante la premiazione. Gli scienziati mettono i danni in nota spese.
      en: The egg hatches during the prize-giving. The scientists put the damage on their expenses.
  - winner: thieves
    ending: mission
    text:
      it: I ladri consegnano la coppa autentica, e ricevono in premio quella falsa.
      en: The thieves hand in the real cup, and are awarded the fake.
  - winner: cooks
    ending: mission
    text:
      it: Ritrovata la ricetta, i cuochi scoprono di aver servito per anni la cera da ponte.
      en: With the recipe found, the cooks see that for years they have been serving deck polish.
  - winner: tenor
    ending: mission
    text:
      it: Il tenore, di nuovo presentabile, canta per tre ore. Molti rimpiangono la nebbia.
      en: Presentable again, the tenor sings for three hours. Many miss the fog.
  - winner: postmen
    ending: mission
    text:
      it: La Giuria apre la lettera. Dice che la regata è annullata.
      en: The Jury opens the letter. It says that the regatta is cancelled.
  - winner: admiral
    ending: mission
    text:
      it: Sul podio il pappagallo ripete tutto quello che ha sentito alla radio. Nessuno guarda nessuno.
      en: On the podium the parrot repeats all that it heard on the radio. Nobody meets anybody’s eye.
  - ending: points
    text:
      it: Nessuno taglia il traguardo. La Giuria assegna la coppa ai punti, in base a un articolo che ha appena finito di scrivere.
      en: Nobody finishes. The Jury awards the cup on points, under a rule that it has just finished writing.
  - ending: nobody
    text:
      it: Nessuno taglia il traguardo. Dopo attenta riflessione, la Giuria assegna la coppa alla Giuria.
      en: Nobody finishes. After careful thought, the Jury awards the cup to the Jury.
  - after: faked
    text:
      it: Quali trofei fossero veri non si saprà mai. Gli antiquari del settore ringraziano.
      en: Nobody will ever know which trophies were real. The sector’s antique dealers are grateful.
  - text:
      it: Al Circolo la cena è fredda. A tavola tutti giurano che non correranno mai più, e si iscrivono per l’anno prossimo.
      en: At the Club, dinner is cold. Over it they all swear never to race again, and sign up for next year.
