# Five ships alike, and each has private reasons to leave its post, so the traitor's absence proves nothing.
# If the convoy is lost, every mission changes and the evening ends in a chase.
format: 1
title: { it: Il convoglio, en: The Convoy }
summary:
  it: >-
    Cinque navi scortano il grano di un pianeta affamato. Tutte hanno qualcosa da nascondere,
    ma una sola è pagata perché il carico non arrivi. Sospetti, alibi e accuse.
  en: >-
    Five ships escort the grain of a hungry world. All have something to hide,
    but only one is paid to see that it never arrives. Suspicion, alibis and accusations.
minutes: 40
notes:
  it: |-
    SEGRETI. Il traditore è la Corazza: sorteggia le stanze. Quando si aggancia alla boa in J20 ne ritira una busta, senza la quale non può fuggire, e chiama il predone Nibbio: tutti sanno che qualcuno ha trasmesso. Gli altri hanno solo la coscienza sporca: l’Alabarda va in M1 e U20, la Balestra in L21 e U4, la Daga in P2 e T20, l’Elmo in P20 e W4. Se la Cerere viene distrutta le missioni cambiano: la Corazza fugge verso Z1, e vince chi la abbatte prima.

    LA CERERE avanza di 2 caselle a giro e trasmette a tutti la sua posizione. Il comandante è ansioso e fa l’appello: «Chi manca? Dov’è andato?». Ascolta una sola accusa per equipaggio. Alla prima giusta, purché la Corazza non le abbia ancora sparato, spunta l’obiettivo; una sbagliata costa 100 di energia di multa. Se le sparano, grida a tutti il nome di chi è stato. IL NIBBIO non fa nomi, ma saluta come un vecchio amico chiunque lo chiami. LA DOGANA prende nota e non promette nulla.

    RITMO. Nei primi tre giri sono tutti vicini: fai presentare ogni comandante via radio. Dopo la trasmissione chiedi a ciascuno dov’era, e riferisci le risposte agli altri.
  en: |-
    SECRETS. The traitor is the Corazza: draw lots for the rooms. By docking with the buoy at J20 it collects an envelope, without which it cannot escape, and calls the raider Nibbio: everyone learns that somebody has signalled. The others have only guilty consciences: the Alabarda goes to M1 and U20, the Balestra to L21 and U4, the Daga to P2 and T20, the Elmo to P20 and W4. If the Cerere is destroyed the missions change: the Corazza runs for Z1, and whoever brings it down first wins.

    THE CERERE makes 2 cells a round and tells everyone where she is. Her captain frets and calls the roll: “Who is missing? Where have they gone?” He hears one accusation from each crew. For the first right one, if the Corazza has not yet fired on him, tick the objective; a wrong one is fined 100 energy. If fired on, he shouts the culprit’s name to all. THE NIBBIO names nobody, but greets every caller as an old friend. THE CUSTOMS CUTTER takes notes and promises nothing.

    PACE. For three rounds all are close together: have each commander introduce the ship by radio. After the signal, ask each where it was, and pass the answers on.
map: { width: 26, height: 21 }
table: { lastRound: 30 }

classes:
  - id: escort
    name: { it: Nave di scorta, en: Escort }
    limits: { energy: 800, speed: 5, radar: 4 }
  - id: barge
    name: { it: Nave granaio, en: Grain barge }
    base: freighter
    limits: { hull: 8, energy: 2000, speed: 2, turrets: 1 }

ships:
  - id: daga
    name: Daga
    class: escort
    at: C10
    facing: E
    power: { radar: 2 }
    mission:
      briefing:
        it: >-
          Scortate la Cerere fino a Speranza, in Z11: tre turni al suo fianco subito, altri quattro fra le vostre commissioni.
          Siete ispettori in incognito: agganciatevi alla sonda spia, entro 5 caselle da M5,
          poi fate rapporto via radio alla Dogana, in T20.
          Fra voi c’è un traditore: denunciarlo per primi vi risparmia la seconda commissione.
          L’Elmo mente sui suoi consumi.
        en: >-
          Escort the Cerere to Speranza at Z11: three turns at her side now, and four more between your errands.
          You are inspectors under cover: dock with the spy probe, within 5 cells of M5,
          then report by radio to the customs cutter at T20.
          One of you is a traitor: naming it first spares you the second errand.
          The Elmo lies about its fuel.
      goal:
        sequence:
          - { protect: cerere, turns: 3 }
          - { dock: probe, near: M5, text: { it: Agganciarsi alla sonda, en: Dock with the probe } }
          - { protect: cerere, turns: 4 }
          - any:
              - { talk: customs, near: T20, text: { it: Parlare con la Dogana, en: Talk to the customs cutter } }
              - &accuse
                judge:
                  it: Denunciare per primi il traditore alla Cerere, prima che le spari
                  en: Be the first to name the traitor to the Cerere, before it fires on her
          - { escort: cerere, to: speranza }

  - id: alabarda
    name: Alabarda
    class: escort
    at: B9
    facing: E
    power: { radar: 2 }
    mission:
      briefing:
        it: >-
          Scortate la Cerere fino a Speranza, in Z11: tre turni al suo fianco subito, altri quattro fra le vostre commissioni.
          Vostro fratello ha disertato: teletrasportatelo da Ocra, entro 5 caselle da J5,
          poi lasciatelo al Rifugio, in U20.
          Fra voi c’è un traditore: denunciarlo per primi vi risparmia la seconda commissione.
          La Balestra ha molti debiti.
        en: >-
          Escort the Cerere to Speranza at Z11: three turns at her side now, and four more between your errands.
          Your brother has deserted: beam him off Ocra, within 5 cells of J5,
          then leave him at the Refuge at U20.
          One of you is a traitor: naming it first spares you the second errand.
          The Balestra is deep in debt.
      goal:
        sequence:
          - { protect: cerere, turns: 3 }
          - { beam: ocra, near: J5, text: { it: Teletrasportare una squadra su Ocra, en: Beam down to Ocra } }
          - { protect: cerere, turns: 4 }
          - any:
              - dock: refuge
              - *accuse
          - { escort: cerere, to: speranza }

  - id: balestra
    name: Balestra
    class: escort
    at: B13
    facing: E
    power: { radar: 2 }
    mission:
      briefing:
        it: >-
          Scortate la Cerere fino a Speranza, in Z11: tre turni al suo fianco subito, altri quattro fra le vostre commissioni.
          Avete dei debiti: abbordate il relitto della nave paga, entro 5 caselle da J17,
          poi passate al Banco dei Pegni, in U4.
          Fra voi c’è un traditore: denunciarlo per primi vi risparmia la seconda commissione.
          La Corazza ha cambiato comandante ieri.
        en: >-
          Escort the Cerere to Speranza at Z11: three turns at her side now, and four more between your errands.
          You are in debt: board the wreck of the pay ship, within 5 cells of J17,
          then call at the Pawnshop at U4.
          One of you is a traitor: naming it first spares you the second errand.
          The Corazza changed captains yesterday.
      goal:
        sequence:
          - { protect: cerere, turns: 3 }
          - { board: paymaster, near: J17, text: { it: Abbordare la nave paga, en: Board the pay ship } }
          - { protect: cerere, turns: 4 }
          - any:
              - dock: pawnshop
              - *accuse
          - { escort: cerere, to: speranza }

  - id: corazza
    name: Corazza
    class: escort
    at: A11
    facing: E
    power: { radar: 2 }
    mission:
      briefing:
        it: >-
          Il traditore siete voi. Restate tre turni al fianco della Cerere, come gli altri.
          Poi agganciatevi alla boa, entro 5 caselle da H16, per chiamare il predone Nibbio e ritirare il lasciapassare.
          Distruggete la Cerere e fuggite in Z1.
          Tutti si allontaneranno per affari loro: colpite quando è sola. Gli altri hanno ciascuno due commissioni
          segrete: inventate le vostre. L’Alabarda nasconde un disertore.
        en: >-
          You are the traitor. Stay three turns at the Cerere’s side, like the others.
          Then dock with the buoy, within 5 cells of H16, to call the raider Nibbio and collect your safe conduct.
          Destroy the Cerere and run for Z1.
          Everyone will slip away on private business: strike when she is alone. The others have two secret errands each,
          so make up your own. The Alabarda is hiding a deserter.
      goal:
        sequence:
          - { protect: cerere, turns: 3 }
          - { dock: buoy, near: H16, id: signal, text: { it: Agganciarsi alla boa, en: Dock with the buoy } }
          - destroy: cerere
          - all: [{ reach: Z1 }, { survive: 3 }]

  - id: elmo
    name: Elmo
    class: escort
    at: C12
    facing: E
    power: { radar: 2 }
    mission:
      briefing:
        it: >-
          Scortate la Cerere fino a Speranza, in Z11: tre turni al suo fianco subito, altri quattro fra le vostre commissioni.
          Rivendete carburante: caricate 50 di energia in orbita attorno a Fonte, entro 5 caselle da M17,
          poi atterrate su Vigna, in W4.
          Fra voi c’è un traditore: denunciarlo per primi vi risparmia la seconda commissione.
          La Daga ha documenti falsi.
        en: >-
          Escort the Cerere to Speranza at Z11: three turns at her side now, and four more between your errands.
          You sell fuel on the side: take in 50 energy in orbit of Fonte, within 5 cells of M17,
          then land on Vigna at W4.
          One of you is a traitor: naming it first spares you the second errand.
          The Daga’s papers are forged.
      goal:
        sequence:
          - { protect: cerere, turns: 3 }
          - all:
              - { orbit: fonte, near: M17, text: { it: Entrare in orbita attorno a Fonte, en: Orbit Fonte } }
              - gather: 50
          - { protect: cerere, turns: 4 }
          - any:
              - land: vigna
              - *accuse
          - { escort: cerere, to: speranza }

  - id: cerere
    name: Cerere
    control: master
    class: barge
    race: oruvai
    at: B11
    facing: E
    orders: { trade: [speranza] }
    cargo: [{ it: Il grano di un anno, en: A year’s grain }]
    voice:
      greeting:
        it: Qui Cerere. Ci siete tutti? Chi manca? Non allontanatevi, per carità.
        en: Cerere here. Is everyone there? Who is missing? Do stay close, I beg you.
      answers:
        - about: { it: 'traditor-, spia, accus-, sospett-', en: 'traitor-, spy, accus-, suspect-' }
          say:
            it: Un traditore, nella mia scorta! Guardate chi si allontana, e chiedetegli dove va.
            en: A traitor, in my own escort! Watch who slips away, and ask where they are going.
        - about: { it: 'grano, carico', en: 'grain, cargo' }
          say:
            it: È il raccolto di un anno. Senza, Speranza non passa l’inverno.
            en: It is a whole year’s harvest. Without it, Speranza will not see the spring.
        - about: { it: 'veloc-, rotta, accelera-', en: 'faster, speed, course, hurry' }
          say:
            it: Dritti a est, due caselle a giro. Di più questa chiatta non fa.
            en: Due east, two cells a round. This barge can do no more.
      lines:
        - it: Sì, sì, ma intanto chi ci guarda le spalle?
          en: Yes, yes, but who is watching our backs meanwhile?
        - it: Avete sentito anche voi quel rumore?
          en: Did you hear that noise too?
      knows:
        - place: buoy
          about: { it: 'boa, segnal-, trasmiss-, predon-', en: 'buoy, signal-, transmi-, raider-' }
          say:
            it: C’è una boa che non è sulle carte. Non mi piace per niente.
            en: There is a buoy that is on no chart. I do not like it one bit.
      angry:
        it: Siete voi! Siete voi i traditori! Aiuto, scorta, aiuto!
        en: It is you! You are the traitors! Help, escort, help!
      farewell: { it: Torno a contare le navi. Restate vicini., en: I must count the ships again. Stay close. }

  - id: customs
    name: { it: Dogana, en: Customs cutter }
    control: master
    class: cutter
    at: T20
    voice:
      greeting:
        it: Dogana. Nome, carico e motivo del viaggio, in quest’ordine.
        en: Customs. Name, cargo and purpose of voyage, in that order.
      answers:
        - about: { it: 'traditor-, predon-, aiut-', en: 'traitor-, raider-, help' }
          say:
            it: Per le denunce serve il modulo 12. Li abbiamo finiti.
            en: Complaints go on form 12. We have run out.
      lines:
        - it: Prendo nota.
          en: I am making a note of that.
        - it: Non prometto niente.
          en: I promise nothing.
        - it: Potete ripetere, più piano? Sto scrivendo.
          en: Again, more slowly? I am writing.
      angry:
        it: Fuoco su un pubblico ufficiale. Anche questo va a verbale.
        en: Firing on a public official. That goes in the report too.
      farewell: { it: Lo sportello chiude. Circolare., en: This desk is closed. Move along. }

things:
  - { id: speranza, kind: planet, name: Speranza, at: Z11, richness: 40, charted: true }
  - { id: ocra, kind: planet, name: Ocra, at: M1, life: { it: Un uomo solo in una grotta, en: One man in a cave } }
  - { id: fonte, kind: planet, name: Fonte, at: P20 }
  - { id: vigna, kind: planet, name: Vigna, at: W4, landingDamage: 2, charted: true }
  - { id: refuge, kind: station, name: { it: Rifugio, en: Refuge }, at: U20, charted: true }
  - { id: pawnshop, kind: station, name: { it: Banco dei Pegni, en: Pawnshop }, at: U4, charted: true }
  - id: paymaster
    kind: wreck
    name: { it: Nave paga, en: Pay ship }
    at: L21
    cargo: [{ it: Una cassa senza scritte, en: An unmarked chest }]
  - { id: probe, kind: unknown, name: { it: Sonda, en: Probe }, at: P2 }
  - { id: buoy, kind: unknown, name: { it: Boa, en: Buoy }, at: J20 }

events:
  - { when: { round: 2 }, times: always, then: { reveal: cerere } }
  - when: { beam: ocra }
    by: alabarda
    then: { item: { it: Un passeggero senza nome, en: A nameless passenger } }
  - when: { dock: probe }
    times: each
    then:
      message:
        it: La sonda ha sentito il traditore. Non è l’Alabarda.
        en: The probe has overheard the traitor. It is not the Alabarda.
  - when: { dock: buoy }
    times: each
    then: { message: { it: È un trasmettitore dei predoni., en: It is a raiders’ transmitter. } }
  - when: { dock: buoy }
    by: corazza
    then: { item: &pass { it: Una busta sigillata, en: A sealed envelope } }
  - when: { goal: signal }
    then:
      - create:
          id: nibbio
          kind: ship
          name: Nibbio
          class: cutter
          race: zhaur
          at: N14
          orders: { hunt: cerere }
          voice:
            greeting:
              it: Vecchi amici! Che piacere risentirvi. Tutto come d’accordo, vero?
              en: Old friends! How good to hear you again. All as we agreed, yes?
            lines:
              - it: Piano, che qualcuno potrebbe sentirci.
                en: Hush, somebody might hear us.
              - it: Nomi? Fra amici non si fanno nomi.
                en: Names? Friends never name names.
            farewell: { it: La vostra parte è al solito posto., en: Your share is in the usual place. }
      - message:
          it: 'Qui Cerere: qualcuno ha appena trasmesso la nostra rotta ai predoni. Dove siete, tutti quanti?'
          en: 'Cerere here: somebody has just sent our course to the raiders. Where are you all?'
        to: all
      - prompt:
          it: Chiedi a ogni equipaggio dov’era, e riferisci le risposte agli altri.
          en: Ask each crew where it was, and pass the answers on.
  - when: { destroyed: cerere }
    then:
      - mission:
          briefing:
            it: La Cerere è perduta, e l’ha venduta la Corazza. Distruggetela prima che fugga in Z1.
            en: The Cerere is lost, and it was the Corazza that sold her. Destroy it before it gets away at Z1.
          goal: { destroy: corazza, near: Z1 }
      - mission:
          briefing:
            it: È fatta, e ora lo sanno tutti. Fuggite in Z1 con la busta della boa, il vostro lasciapassare.
            en: It is done, and now they all know. Run for Z1 with the envelope from the buoy, your safe conduct.
          goal: { carry: *pass, to: Z1 }
        to: corazza
      - reveal: corazza
      - { orders: flee, to: nibbio }
  - when: { goal: signal }
    then:
      id: signal
      beat:
        it: 'Dalla boa parte un segnale: i predoni ora conoscono la rotta del convoglio.'
        en: 'A signal goes out from the buoy: the raiders now know the convoy’s course.'
  - when: { destroyed: cerere }
    then:
      id: lost
      beat:
        it: 'La Cerere si spezza, e il grano di un anno si sparge nel vuoto.'
        en: 'The Cerere breaks in two, and a year’s grain spills into the void.'
  - when: { destroyed: corazza }
    then:
      id: paid
      beat:
        it: 'La nave del traditore salta in aria.'
        en: 'The traitor’s ship goes up in flames.'

epilogue:
  - ending: mission
    unless: lost
    text:
      it: 'La Cerere entra in orbita, e su Speranza si accendono i forni. Il comandante conta le navi un’ultima volta, poi finalmente dorme.'
      en: 'The Cerere makes orbit, and on Speranza they light the ovens. Her captain counts the ships one last time, and at last he sleeps.'
  - ending: unfinished
    unless: lost
    text:
      it: 'Il grano si salva, ma la scorta no: fra sospetti e commissioni private, nessuno merita la medaglia.'
      en: 'The grain is safe, no thanks to its escort: what with suspicions and private errands, nobody has earned the medal.'
  - after: lost
    text:
      it: 'Su Speranza guardano il cielo per tutto l’inverno. Il grano non arriva.'
      en: 'On Speranza they watch the sky all winter. The grain does not come.'
  - winner: corazza
    text:
      it: 'La Corazza passa il confine e viene pagata fino all’ultimo soldo. In nessun porto, però, le vendono più il pane.'
      en: 'The Corazza crosses the border, and is paid in full. But no port will ever sell it bread again.'
  - after: paid
    text:
      it: 'Il traditore era la Corazza. Il suo compenso è ancora là che aspetta.'
      en: 'The traitor was the Corazza. Its pay is still waiting to be collected.'
  - ending: unfinished
    unless: paid
    text:
      it: 'Il traditore era la Corazza, ed è ancora in circolazione.'
      en: 'The traitor was the Corazza, and it is still at large.'
