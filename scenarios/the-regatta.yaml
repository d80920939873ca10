# Eight courses, each a rotation or a mirror image of the others, so every mark is crowded from both sides.
# The starting energy makes up for moving later, and for the tolls; a few points either way shift the win shares.
format: 1
title: { it: La Regata dei Quattro Venti, en: The Four Winds Regatta }
summary:
  it: >-
    Otto yacht, otto percorsi segreti, otto trofei nascosti. Ognuno sa dov’è il trofeo di un altro,
    e il regolamento non vieta quasi nulla. Per una grande festa.
  en: >-
    Eight yachts, eight secret courses, eight hidden trophies. Everyone knows where somebody else’s trophy lies,
    and the rules forbid next to nothing. For a big party.
minutes: 80
notes:
  it: |-
    SEGRETI. Un trofeo va a chi lo tocca per primo, anche se non gli serve: ricatti e riscatti fanno parte della gara. Passa di mano solo con un abbordaggio, che l’ospite può accettare.
    I trofei: Alcione G3, Bora S23, Cometa W7, Delfino C19, Estro S3, Folaga G23, Grecale W19, Lucciola C7.
    Le mine sono in G7, S7, G19 e S19. I varchi in C3 e W23 sbucano accanto al traguardo; quelli in W3 e C23 portano l’uno all’altro. Al giro 7 al centro compare un succhiascia, che se ne va al giro 13.

    LA GIURIA è pomposa e corruttibile. Per 50 di energia rivela chi ha a bordo un trofeo. Accoglie il reclamo di un derubato che ha doppiato le quattro boe, le si affianca e le cede 150 di energia: spunta tu l’obiettivo.

    RITMO. Un giro dura parecchi minuti: invita chi aspetta a trattare via radio, e ogni tre giri leggi a tutti una classifica, anche inesatta. Con otto stanze il Via è automatico. Dal giro 13 i turni durano 45 secondi.
  en: |-
    SECRETS. A trophy goes to whoever touches it first, needed or not: blackmail and ransom are part of the race. It changes hands only by boarding, to which the host may agree.
    The trophies: Alcione G3, Bora S23, Cometa W7, Delfino C19, Estro S3, Folaga G23, Grecale W19, Lucciola C7.
    The mines are at G7, S7, G19 and S19. The wormholes at C3 and W23 come out beside the finish; those at W3 and C23 lead to each other. In round 7 a wake leech appears in the middle, and in round 13 it leaves.

    THE JURY is pompous and can be bought. For 50 energy it tells who has a trophy aboard. It upholds the protest of a robbed crew that has rounded its four marks, comes alongside and gives it 150 energy: tick the objective yourself.

    PACE. A round takes several minutes: urge those who wait to bargain by radio, and every third round read everyone the standings, accurate or not. With eight rooms the go is automatic. From round 13 a turn lasts 45 seconds.
map: { width: 25, height: 25 }
table: { lastRound: 28, radio: auto }

classes:
  - id: yacht
    name: Yacht
    base: scout
    limits: { hull: 11, energy: 400, speed: 6, radar: 4, turrets: 3, phasers: 1 }

ships:
  - id: alcione
    name: Alcione
    class: yacht
    at: N11
    facing: N
    energy: 245
    mission:
      briefing:
        it: >-
          Correte per il Museo Navale, e un vostro pezzo è «andato perso» lungo il percorso.
          Entrate in orbita attorno a Tramontana, Levante, Ostro e Ponente, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: la campana di bordo, entro 5 caselle da I8.
          Solo voi sapete che il trofeo dello yacht Folaga è in G23. Chi lo tocca se lo prende.
        en: >-
          You race for the Naval Museum, which has “mislaid” an exhibit along the course.
          Orbit Tramontana, Levante, Ostro and Ponente, in that order.
          Then bring the Jury at M13 your trophy: the ship’s bell, within 5 cells of I8.
          Only you know that the Folaga’s trophy is at G23. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: tramontana
          - orbit: levante
          - orbit: ostro
          - orbit: ponente
          - any:
              - { carry: &bell { it: Campana di bordo, en: Ship’s bell }, to: jury, near: I8 }
              - &protest { judge: { it: Farsi accogliere un reclamo dalla Giuria, en: Have the Jury uphold a protest } }

  - id: bora
    name: Bora
    class: yacht
    at: L15
    facing: S
    energy: 260
    mission:
      briefing:
        it: >-
          Correte per un allibratore: mezza Giuria gli deve dei soldi, e lui vuole ricordarglielo.
          Entrate in orbita attorno a Ostro, Ponente, Tramontana e Levante, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: il libro dei debiti, entro 5 caselle da Q18.
          Solo voi sapete che il trofeo dello yacht Estro è in S3. Chi lo tocca se lo prende.
        en: >-
          You race for a bookmaker. Half the Jury owes him money, and he means to remind them.
          Orbit Ostro, Ponente, Tramontana and Levante, in that order.
          Then bring the Jury at M13 your trophy: the book of debts, within 5 cells of Q18.
          Only you know that the Estro’s trophy is at S3. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: ostro
          - orbit: ponente
          - orbit: tramontana
          - orbit: levante
          - any:
              - { carry: &book { it: Libro dei debiti, en: Book of debts }, to: jury, near: Q18 }
              - *protest

  - id: cometa
    name: Cometa
    class: yacht
    at: O14
    facing: E
    energy: 262
    mission:
      briefing:
        it: >-
          Correte per una duchessa, che ha gettato fuori bordo il pegno di nozze e se n’è pentita.
          Entrate in orbita attorno a Levante, Ostro, Ponente e Tramontana, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: l’anello della duchessa, entro 5 caselle da R9.
          Solo voi sapete che il trofeo dello yacht Lucciola è in C7. Chi lo tocca se lo prende.
        en: >-
          You race for a duchess who threw her engagement overboard and has thought better of it.
          Orbit Levante, Ostro, Ponente and Tramontana, in that order.
          Then bring the Jury at M13 your trophy: the duchess’s ring, within 5 cells of R9.
          Only you know that the Lucciola’s trophy is at C7. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: levante
          - orbit: ostro
          - orbit: ponente
          - orbit: tramontana
          - any:
              - { carry: &ring { it: Anello della duchessa, en: Duchess’s ring }, to: jury, near: R9 }
              - *protest

  - id: delfino
    name: Delfino
    class: yacht
    at: K12
    facing: W
    energy: 273
    mission:
      briefing:
        it: >-
          L’anno scorso vi hanno battuti con l’inganno, e la prova galleggia ancora là fuori.
          Entrate in orbita attorno a Ponente, Tramontana, Levante e Ostro, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: il motore truccato, entro 5 caselle da H17.
          Solo voi sapete che il trofeo dello yacht Grecale è in W19. Chi lo tocca se lo prende.
        en: >-
          Last year you were beaten by a cheat, and the proof is still floating out there.
          Orbit Ponente, Tramontana, Levante and Ostro, in that order.
          Then bring the Jury at M13 your trophy: the rigged engine, within 5 cells of H17.
          Only you know that the Grecale’s trophy is at W19. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: ponente
          - orbit: tramontana
          - orbit: levante
          - orbit: ostro
          - any:
              - { carry: &engine { it: Motore truccato, en: Rigged engine }, to: jury, near: H17 }
              - *protest

  - id: estro
    name: Estro
    class: yacht
    at: L11
    facing: N
    energy: 258
    mission:
      briefing:
        it: >-
          Correte per un vignaiolo: della sua annata migliore resta un solo esemplare.
          Entrate in orbita attorno a Tramontana, Ponente, Ostro e Levante, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: l’ultima bottiglia, entro 5 caselle da Q8.
          Solo voi sapete che il trofeo dello yacht Delfino è in C19. Chi lo tocca se lo prende.
        en: >-
          You race for a winemaker, of whose finest year just one sample survives.
          Orbit Tramontana, Ponente, Ostro and Levante, in that order.
          Then bring the Jury at M13 your trophy: the last bottle, within 5 cells of Q8.
          Only you know that the Delfino’s trophy is at C19. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: tramontana
          - orbit: ponente
          - orbit: ostro
          - orbit: levante
          - any:
              - { carry: &bottle { it: Ultima bottiglia, en: Last bottle }, to: jury, near: Q8 }
              - *protest

  - id: folaga
    name: Folaga
    class: yacht
    at: N15
    facing: S
    energy: 272
    mission:
      briefing:
        it: >-
          Siete i nipoti del primo vincitore, che all’ultima boa perse il suo portafortuna.
          Entrate in orbita attorno a Ostro, Levante, Tramontana e Ponente, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: il berretto del nonno, entro 5 caselle da I18.
          Solo voi sapete che il trofeo dello yacht Cometa è in W7. Chi lo tocca se lo prende.
        en: >-
          Your grandfather won the first regatta, and lost his lucky charm at the last mark.
          Orbit Ostro, Levante, Tramontana and Ponente, in that order.
          Then bring the Jury at M13 your trophy: Grandfather’s cap, within 5 cells of I18.
          Only you know that the Cometa’s trophy is at W7. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: ostro
          - orbit: levante
          - orbit: tramontana
          - orbit: ponente
          - any:
              - { carry: &cap { it: Berretto del nonno, en: Grandfather’s cap }, to: jury, near: I18 }
              - *protest

  - id: grecale
    name: Grecale
    class: yacht
    at: O12
    facing: E
    energy: 282
    mission:
      briefing:
        it: >-
          Siete scienziati travestiti da sportivi: era l’unico modo per farvi pagare il viaggio.
          Entrate in orbita attorno a Levante, Tramontana, Ponente e Ostro, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: l’uovo di cometa, entro 5 caselle da R17.
          Solo voi sapete che il trofeo dello yacht Bora è in S23. Chi lo tocca se lo prende.
        en: >-
          You are scientists dressed as sailors: there was no other way to get the trip paid for.
          Orbit Levante, Tramontana, Ponente and Ostro, in that order.
          Then bring the Jury at M13 your trophy: the comet’s egg, within 5 cells of R17.
          Only you know that the Bora’s trophy is at S23. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: levante
          - orbit: tramontana
          - orbit: ponente
          - orbit: ostro
          - any:
              - { carry: &egg { it: Uovo di cometa, en: Comet’s egg }, to: jury, near: R17 }
              - *protest

  - id: lucciola
    name: Lucciola
    class: yacht
    at: K14
    facing: W
    energy: 286
    mission:
      briefing:
        it: >-
          La coppa in palio è un falso. Lo sapete bene: quella vera l’avete rubata voi, e poi persa.
          Entrate in orbita attorno a Ponente, Ostro, Levante e Tramontana, in quest’ordine.
          Poi portate alla Giuria, in M13, il vostro trofeo: la coppa autentica, entro 5 caselle da H9.
          Solo voi sapete che il trofeo dello yacht Alcione è in G3. Chi lo tocca se lo prende.
        en: >-
          The cup on show is a fake. You should know: you stole the real one, and then lost it.
          Orbit Ponente, Ostro, Levante and Tramontana, in that order.
          Then bring the Jury at M13 your trophy: the real cup, within 5 cells of H9.
          Only you know that the Alcione’s trophy is at G3. Whoever touches it takes it.
      goal:
        sequence:
          - orbit: ponente
          - orbit: ostro
          - orbit: levante
          - orbit: tramontana
          - any:
              - { carry: &cup { it: Coppa autentica, en: Real cup }, to: jury, near: H9 }
              - *protest

  - id: jury
    name: { it: Giuria, en: Jury }
    control: master
    class: freighter
    at: M13
    orders: hold
    limits: { hull: 60, energy: 9000 }
    energy: 1000
    power: { shields: 5, turrets: 2, radar: 3 }
    life: { it: Cinque commodori a tavola, en: Five commodores at lunch }
    voice:
      greeting:
        it: 'Qui la Giuria. Siate brevi: è appena arrivato l’arrosto.'
        en: 'The Jury speaking. Be brief: the roast has just come in.'
      answers:
        - about: { it: 'reclam-, rubat-, ladr-, protest-', en: 'protest-, stole-, robbed, thie-' }
          say:
            it: 'I reclami si presentano di persona: quattro boe doppiate, e 150 di energia per le spese.'
            en: 'Protests are lodged in person: four marks rounded, and 150 energy for costs.'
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
        - place: gate-nw
          price: 50
          about: { it: 'scorciatoi-, varc-', en: 'shortcut-, wormhole-' }
          say:
            it: Un varco sbuca accanto al traguardo. Un’offerta al Circolo ci rinfrescherebbe la memoria.
            en: One wormhole comes out by the finish. A donation to the Club would refresh our memory.
      angry: { it: La Giuria non parla con i teppisti., en: The Jury does not speak to hooligans. }
      farewell: { it: La seduta è tolta. C’è il dolce., en: The hearing is adjourned. There is pudding. }

things:
  - { id: tramontana, kind: planet, name: Tramontana, at: M2, richness: 80, charted: true }
  - { id: levante, kind: planet, name: Levante, at: X13, richness: 80, charted: true }
  - { id: ostro, kind: planet, name: Ostro, at: M24, richness: 80, charted: true }
  - { id: ponente, kind: planet, name: Ponente, at: B13, richness: 80, charted: true }
  - id: club
    kind: station
    name: { it: Circolo Velico, en: Yacht Club }
    at: M13
    charted: true
    upgradePrice: 50
  - { id: bell, kind: artefact, name: *bell, at: G3 }
  - { id: book, kind: artefact, name: *book, at: S23 }
  - { id: ring, kind: artefact, name: *ring, at: W7 }
  - { id: engine, kind: artefact, name: *engine, at: C19 }
  - { id: bottle, kind: artefact, name: *bottle, at: S3 }
  - { id: cap, kind: artefact, name: *cap, at: G23 }
  - { id: egg, kind: artefact, name: *egg, at: W19 }
  - { id: cup, kind: artefact, name: *cup, at: C7 }
  - { id: mine-nw, kind: mine, at: G7, damage: 2 }
  - { id: mine-ne, kind: mine, at: S7, damage: 2 }
  - { id: mine-sw, kind: mine, at: G19, damage: 2 }
  - { id: mine-se, kind: mine, at: S19, damage: 2 }
  - { id: gate-nw, kind: wormhole, at: C3, exit: K11 }
  - { id: gate-ne, kind: wormhole, at: W3, exit: C23 }
  - { id: gate-sw, kind: wormhole, at: C23, exit: W3 }
  - { id: gate-se, kind: wormhole, at: W23, exit: O15 }

events:
  - when: { round: 1 }
    then:
      message:
        it: 'Qui Giuria: partiti! Il primo a ogni boa paga 20 di energia di pedaggio. Il Circolo vende velocità e radar.'
        en: 'Jury here: they’re off! The first to each mark pays a toll of 20 energy. The Club sells speed and radar.'
  - when: { orbit: tramontana }
    then: &toll
      - message:
          { it: Siete i primi a questa boa. Complimenti e pedaggio., en: First to this mark. Congratulations; pay up. }
      - energy: -20
  - { when: { orbit: levante }, then: *toll }
  - { when: { orbit: ostro }, then: *toll }
  - { when: { orbit: ponente }, then: *toll }
  - when: { round: 7 }
    then:
      - create: { id: leech, kind: creature, name: { it: Succhiascia, en: Wake leech }, at: M13, drain: 30 }
      - message:
          it: 'Qui Giuria: c’è una bestia sul campo di regata. La gara continua.'
          en: 'Jury here: there is an animal on the course. The race goes on.'
  - when: { round: 13 }
    then:
      - remove: leech
      - clock: 45
      - message:
          it: 'Qui Giuria: la bestia se n’è andata e la cena si fredda. D’ora in poi, 45 secondi a turno.'
          en: 'Jury here: the animal has left and dinner is getting cold. From now on, 45 seconds a turn.'

epilogue:
  - ending: mission
    text:
      it: 'Un colpo di cannone saluta il vincitore. La Giuria respinge i reclami di tutti gli altri, dopo averne incassato la tassa.'
      en: 'A gun salutes the winner. The Jury dismisses everybody else’s protests, having first collected the fee.'
  - winner: grecale
    text:
      it: 'Gli scienziati del Grecale mettono il trofeo in nota spese, alla voce «strumenti».'
      en: 'The Grecale’s scientists put the trophy on their expenses, under “instruments”.'
  - ending: points
    text:
      it: 'Nessuno completa il percorso. La Giuria assegna la coppa ai punti, in base a un articolo che ha appena finito di scrivere.'
      en: 'Nobody finishes the course. The Jury awards the cup on points, under a rule that it has just finished writing.'
  - ending: nobody
    text:
      it: 'Nessuno completa il percorso. Dopo attenta riflessione, la Giuria assegna la coppa alla Giuria.'
      en: 'Nobody finishes the course. After careful thought, the Jury awards the cup to the Jury.'
  - text:
      it: Al Circolo la cena è fredda. A tavola tutti giurano che non correranno mai più, e si iscrivono per l’anno prossimo.
      en: At the Club, dinner is cold. Over it they all swear never to race again, and sign up for next year.
