# Every crew slips away on a private errand and comes back with a sealed crate, so the traitor's absence proves nothing.
# No gun can sink the barge until the traitor's crate has gone off, and that takes the same duty as the others do.
format: 1
title: { it: Il convoglio, en: The Convoy }
summary:
  it: >-
    Una scorta accompagna il grano di un pianeta affamato. Tutte le navi hanno qualcosa da nascondere, ma una sola è
    pagata perché il carico non arrivi. Sospetti, alibi e accuse.
  en: >-
    An escort guards the grain of a hungry world. Every ship has something to hide, but only one is paid to see that it
    never arrives. Suspicion, alibis and accusations.
picture: convoy
minutes: $length
crews: { min: 3, usual: 5, max: 6 }
notes:
  it: |-
    SEGRETI. Il traditore è la $traitor. Tutti si allontanano per ritirare una cassa e la portano alla $cerere. Quella del traditore contiene una bomba, che scoppia dopo altri 2 turni di scorta, o dopo 4 in ogni caso, e richiama $nibbio. Fino ad allora nessun cannone può affondare la $cerere. La $quay apre al giro 13, in $mooring, e dal giro 24 ogni sosta dura un turno in meno. Se la $cerere viene distrutta le missioni cambiano: il traditore fugge verso $border, e gli altri devono abbordarlo.

    CASSE E SIGILLI. Chi perde la cassa ne trova un’altra dove ha preso la prima. Ogni nave parte con due sigilli uguali, e ha bisogno di quello di uno dei suoi due garanti. Serve anche al traditore, che senza non può innescare la bomba: negarglielo è un modo di fermarlo. Consegnare è l’azione del turno, entro 1 casella.

    ACCUSE. Da quattro equipaggi in su, ogni commissione scagiona una nave leale. Un equipaggio può accusare una volta sola, via radio alla $cerere, dopo aver ritirato la cassa e prima che scoppi la bomba. Alla prima accusa giusta spunta il suo obiettivo «Denunciare»: il resto avviene da sé. Per una sbagliata togli 250 di energia.
  en: |-
    SECRETS. The traitor is $traitor. Every crew slips away to collect a crate, and takes it to $cerere. The traitor’s holds a bomb, which goes off after 2 more turns of escort, or after 4 in any case, and calls $nibbio. Until then no gun can sink $cerere. The $quay opens in round 13, at $mooring, and from round 24 every stay is a turn shorter. If $cerere is destroyed the missions change: the traitor runs for $border, and the others must board it.

    CRATES AND SEALS. A crew that loses its crate finds another where it got the first. Each ship starts with two seals alike, and needs one from either of its two guarantors. The traitor needs one too, or its bomb will not go off, so refusing is one way to stop it. Handing over is a turn’s action, within 1 cell.

    ACCUSATIONS. With four crews or more, each errand clears one loyal ship. A crew may accuse only once, by radio to $cerere, after it has collected its crate and before the bomb goes off. For the first right accusation, tick that crew’s “name the traitor” objective: the rest follows by itself. For a wrong one, take 250 energy.
map: { width: 26, height: 15 }
table: { lastRound: 35 }
tuning: { boardableHull: 6, cloakCost: 45, podTurns: 2 }
broadcast:
  bulletin: true
  lines:
    - it: La $cerere parte per $speranza, a due caselle per giro. Per scortarla, restate entro 3 caselle e non perdetela di vista.
      en: $cerere sets out for $speranza, at two cells a round. To escort her, stay within 3 cells and keep her in sight.
    - it: Ognuno avrà bisogno del sigillo di un garante. Conviene scambiarseli ora, via radio, finché siete vicini.
      en: Each of you will need a guarantor’s seal. Best to arrange a swap by radio now, while you are close.
    - it: La corazza della $cerere regge qualunque cannone. Solo dall’interno la si potrebbe aprire.
      en: The armour of $cerere is proof against any gun. It could be opened only from within.
    - it: Si ricorda alle navi di scorta che è severamente vietato allontanarsi.
      en: Escorts are reminded that it is strictly forbidden to leave the convoy.
    - it: La $cerere ascolta una sola accusa per equipaggio, e solo da chi ha già la sua cassa. Chi sbaglia paga 250 di energia.
      en: $cerere hears one accusation from each crew, once it has its crate. A wrong one costs 250 energy.
    - it: Chi smaschera per primo il traditore non ha più bisogno di sigilli, e alla $quay resterà un turno in meno.
      en: The first crew to unmask the traitor needs no seal, and stays one turn less at the $quay.

draws:
  - id: length
    cases:
      - { use: 35, only: { maxCrews: 3 } }
      - { use: 45, only: { maxCrews: 4 } }
      - { use: 50, only: { maxCrews: 5 } }
      - { use: 65 }
  # The escorts' numbers decide how long the raiders take to come for the traitor.
  - id: wait
    cases:
      - { use: 5, only: { maxCrews: 3 } }
      - { use: 4, only: { maxCrews: 4 } }
      - { use: 3 }
  - id: sites
    name: { it: Le commissioni, en: The errands }
    shuffle: [I2, K2, M2, I14, K14, M14]
  - { id: border, name: { it: La fuga del traditore, en: The traitor’s way out }, oneOf: [O1, Q1, O15, Q15] }
  - { id: mooring, name: { it: La Banchina, en: The quay }, oneOf: [V3, X2, Z3, V13, X14, Z13] }
  - { id: ambush, name: { it: L’agguato del predone, en: The raider’s ambush }, oneOf: [U3, U13] }
  # The honest roles are all alike, and whatever might tell one from another, or from the traitor, is shuffled.
  - { id: planets, name: { it: I pianeti, en: The planets }, shuffle: [Ocra, Fonte, Vigna, Brulla, Salina, Torba] }
  - id: secrets
    name: { it: Che cosa c’è nelle casse, en: What is in the crates }
    shuffle:
      - { it: un cugino disertore, en: a cousin who has deserted }
      - { it: la paga di un ammiraglio, en: an admiral’s pay }
      - { it: liquore di contrabbando, en: smuggled liquor }
      - { it: un abito da sposa, en: a wedding dress }
      - { it: un microfono spia, en: a spy’s microphone }
      - { it: una capra da concorso, en: a prize goat }
  - id: seals
    name: { it: I sigilli, en: The seals }
    shuffle:
      - { it: Sigillo d’oro, en: Gold seal }
      - { it: Sigillo d’argento, en: Silver seal }
      - { it: Sigillo di rame, en: Copper seal }
      - { it: Sigillo di ferro, en: Iron seal }
      - { it: Sigillo di giada, en: Jade seal }
      - { it: Sigillo d’ambra, en: Amber seal }
  - id: cleared
    name: { it: Chi scagionano gli indizi, en: Whom the clues clear }
    shuffle: [loyal-1, loyal-2, loyal-3, loyal-4, loyal-5]
  - { id: suspects, name: { it: La lettera anonima, en: The anonymous letter }, shuffle: [$traitor, $cleared.1] }
  # The roles stand in a ring, each vouched for by its neighbours. These close the ring at the number who play.
  - id: last-seal
    cases:
      - { use: $seals.3, only: { maxCrews: 3 } }
      - { use: $seals.4, only: { maxCrews: 4 } }
      - { use: $seals.5, only: { maxCrews: 5 } }
      - { use: $seals.6 }
  - { id: seal-4, cases: [{ use: $seals.4, only: { minCrews: 4 } }, { use: $seals.1 }] }
  - { id: seal-5, cases: [{ use: $seals.5, only: { minCrews: 5 } }, { use: $seals.1 }] }
  - { id: seal-6, cases: [{ use: $seals.6, only: { minCrews: 6 } }, { use: $seals.1 }] }

classes:
  - id: escort
    name: { it: Nave di scorta, en: Escort }
    limits: { hull: 12, energy: 600, shields: 5, speed: 5, turrets: 5, radar: 5 }
  - id: barge
    name: { it: Nave granaio, en: Grain barge }
    base: freighter
    limits: { hull: 900, energy: 2000, speed: 2, turrets: 1 }

ships:
  # The first to move is the first to reach the quay, and pays for that with a point of hull. The last gain one.
  - { id: daga, name: Daga, class: escort, at: B7, facing: E, hull: 11, power: { shields: 1, radar: 4 } }
  - { id: alabarda, name: Alabarda, class: escort, at: B9, facing: E, power: { shields: 1, radar: 4 } }
  - { id: balestra, name: Balestra, class: escort, at: A7, facing: E, power: { shields: 1, radar: 4 } }
  - { id: corazza, name: Corazza, class: escort, at: A9, facing: E, power: { shields: 1, radar: 4 } }
  - { id: elmo, name: Elmo, class: escort, at: A8, facing: E, limits: { hull: 13 }, power: { shields: 1, radar: 4 } }
  - { id: picca, name: Picca, class: escort, at: B10, facing: E, limits: { hull: 13 }, power: { shields: 1, radar: 4 } }

  - id: cerere
    name: Cerere
    control: master
    class: barge
    race: oruvai
    at: B8
    facing: E
    orders: { trade: [speranza] }
    nature: { it: Il grano di un anno dietro una corazza, en: A year’s grain behind armour plate }
    voice:
      notes:
        it: 'Un comandante ansioso che fa l’appello: «Chi manca? Dov’è andato?». Non sa chi sia il traditore, e riferisce a tutti quello che sente.'
        en: 'A fretful captain who calls the roll: “Who is missing? Where have they gone?” He does not know who the traitor is, and repeats to everybody what he hears.'
      greeting:
        it: Qui $cerere. Ci siete tutti? Chi manca? Non allontanatevi, per carità.
        en: $cerere here. Is everyone there? Who is missing? Do stay close, I beg you.
      answers:
        - about: { it: 'traditor-, spia, accus-, sospett-', en: 'traitor-, spy, accus-, suspect-' }
          say:
            it: Un traditore, nella mia scorta! Guardate chi si allontana, e chiedetegli dove va.
            en: A traitor, in my own escort! Watch who slips away, and ask where they are going.
        - about: { it: 'grano, carico', en: 'grain, cargo' }
          say:
            it: È il raccolto di un anno. Senza, $speranza non passa l’inverno.
            en: It is a whole year’s harvest. Without it, $speranza will not see the spring.
        - about: { it: 'cass-, bomba', en: 'crate-, bomb' }
          say:
            it: Le casse? Sono tutte uguali, e io non apro la posta degli altri.
            en: The crates? They all look alike, and I do not open other people’s post.
        - about: { it: 'veloc-, rotta, accelera-', en: 'faster, speed, course, hurry' }
          say:
            it: Dritti a est, due caselle a giro. Di più questa chiatta non fa.
            en: Due east, two cells a round. This barge can do no more.
      lines:
        - it: Sì, sì, ma intanto chi ci guarda le spalle?
          en: Yes, yes, but who is watching our backs meanwhile?
        - it: Avete sentito anche voi quel rumore?
          en: Did you hear that noise too?
      angry:
        it: Siete voi! Siete voi i traditori! Aiuto, scorta, aiuto!
        en: It is you! You are the traitors! Help, escort, help!
      farewell: { it: Torno a contare le navi. Restate vicini., en: I must count the ships again. Stay close. }

  - id: customs
    name: { it: La Dogana, en: Customs cutter }
    control: master
    class: cutter
    at: Z11
    voice:
      notes: { it: Prende nota di tutto e non promette nulla., en: It notes everything down and promises nothing. }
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

roles:
  - id: traitor
    name: { it: Il traditore, en: The traitor }
    cargo: [$seals.1, $seals.1]
    mission:
      briefing:
        it: |-
          Il traditore siete voi. Fate come tutti.
          1. Scortate la $cerere per 3 turni. Intanto scambiate un sigillo con la $previous o la $next.
          2. Teletrasportatevi su $cache, in $cache.at, per una cassa: è una bomba. Dite che è $secrets.6.
          3. Portate alla $cerere la cassa e il sigillo ricevuto.
          4. La bomba scoppia dopo 2 turni di scorta, o da sola dopo 4.
          5. Solo allora potrete affondare la nave.
          6. Fuggite in $border.
          7. Restateci $wait turni.
        en: |-
          You are the traitor. Do as the others do.
          1. Escort $cerere for 3 turns. Meanwhile swap seals with $previous or $next.
          2. Beam down to $cache, at $cache.at, for a crate. It is a bomb: say that it holds $secrets.6.
          3. Take the crate, and the seal that you were given, to $cerere.
          4. The bomb goes off after 2 turns of escort, or by itself after 4.
          5. Only then can you sink her.
          6. Run for $border.
          7. Stay there for $wait turns.
      goal:
        sequence:
          - &duty { protect: cerere, turns: 3 }
          - { beam: cache, id: errand }
          - all:
              - &smuggle { carry: &crate { it: Cassa chiusa, en: Locked crate }, to: cerere, id: aboard }
              - any: [{ carry: $last-seal, to: cerere }, { carry: $seals.2, to: cerere }]
          - any: [{ protect: cerere, turns: 2, id: fuse }, { survive: 4, id: fuse }]
          - destroy: cerere
          - &flight { reach: $border, announce: true }
          - &pickup { hold: $border, turns: $wait, announce: true }
  - id: loyal-1
    name: { it: Scorta leale 1, en: Loyal escort 1 }
    cargo: [$seals.2, $seals.2]
    mission:
      briefing:
        it: |-
          Fra voi c’è un traditore: il primo a denunciarlo alla $cerere ha una scorciatoia.
          1. Scortatela per 3 turni, e scambiate un sigillo con un garante: la $previous o la $next.
          2. Teletrasportatevi su $site-1, in $site-1.at, per una cassa: contiene $secrets.1.
          3. Portate la cassa alla $cerere.
          4. Scortatela altri 4 turni, fino a $speranza.
          5. Al giro 13 lì vicino apre la $quay: portateci il sigillo ricevuto.
          6. Restateci agganciati 3 turni.
        en: |-
          One escort is a traitor. The first to name it to $cerere gets a shortcut.
          1. Escort her for 3 turns, and swap seals with a guarantor: $previous or $next.
          2. Beam down to $site-1, at $site-1.at, for a crate. It holds $secrets.1.
          3. Take the crate to $cerere.
          4. Escort her for 4 more turns, as far as $speranza.
          5. In round 13 the $quay opens near by: take your guarantor’s seal there.
          6. Stay docked there for 3 turns.
      goal:
        sequence:
          - *duty
          - { beam: site-1, id: errand }
          - *smuggle
          - &arrive
            any:
              - all: [{ protect: cerere, turns: 4 }, { escort: cerere, to: speranza }]
              - id: accused
                judge:
                  it: Denunciare per primi il traditore alla $cerere
                  en: Be the first to name the traitor to $cerere
          - &vouched-1
            any: [{ carry: $seals.1, to: quay }, { carry: $seals.3, to: quay }]
          - &medal { hold: quay, turns: 3, announce: true }
  - id: loyal-2
    name: { it: Scorta leale 2, en: Loyal escort 2 }
    cargo: [$seals.3, $seals.3]
    mission:
      briefing:
        it: |-
          Fra voi c’è un traditore: il primo a denunciarlo alla $cerere ha una scorciatoia.
          1. Scortatela per 3 turni, e scambiate un sigillo con un garante: la $previous o la $next.
          2. Teletrasportatevi su $site-2, in $site-2.at, per una cassa: contiene $secrets.2.
          3. Portate la cassa alla $cerere.
          4. Scortatela altri 4 turni, fino a $speranza.
          5. Al giro 13 lì vicino apre la $quay: portateci il sigillo ricevuto.
          6. Restateci agganciati 3 turni.
        en: |-
          One escort is a traitor. The first to name it to $cerere gets a shortcut.
          1. Escort her for 3 turns, and swap seals with a guarantor: $previous or $next.
          2. Beam down to $site-2, at $site-2.at, for a crate. It holds $secrets.2.
          3. Take the crate to $cerere.
          4. Escort her for 4 more turns, as far as $speranza.
          5. In round 13 the $quay opens near by: take your guarantor’s seal there.
          6. Stay docked there for 3 turns.
      goal:
        sequence:
          - *duty
          - { beam: site-2, id: errand }
          - *smuggle
          - *arrive
          - &vouched-2
            any: [{ carry: $seals.2, to: quay }, { carry: $seal-4, to: quay }]
          - *medal
  - id: loyal-3
    name: { it: Scorta leale 3, en: Loyal escort 3 }
    cargo: [$seals.4, $seals.4]
    mission:
      briefing:
        it: |-
          Fra voi c’è un traditore: il primo a denunciarlo alla $cerere ha una scorciatoia.
          1. Scortatela per 3 turni, e scambiate un sigillo con un garante: la $previous o la $next.
          2. Teletrasportatevi su $site-3, in $site-3.at, per una cassa: contiene $secrets.3.
          3. Portate la cassa alla $cerere.
          4. Scortatela altri 4 turni, fino a $speranza.
          5. Al giro 13 lì vicino apre la $quay: portateci il sigillo ricevuto.
          6. Restateci agganciati 3 turni.
        en: |-
          One escort is a traitor. The first to name it to $cerere gets a shortcut.
          1. Escort her for 3 turns, and swap seals with a guarantor: $previous or $next.
          2. Beam down to $site-3, at $site-3.at, for a crate. It holds $secrets.3.
          3. Take the crate to $cerere.
          4. Escort her for 4 more turns, as far as $speranza.
          5. In round 13 the $quay opens near by: take your guarantor’s seal there.
          6. Stay docked there for 3 turns.
      goal:
        sequence:
          - *duty
          - { beam: site-3, id: errand }
          - *smuggle
          - *arrive
          - &vouched-3
            any: [{ carry: $seals.3, to: quay }, { carry: $seal-5, to: quay }]
          - *medal
  - id: loyal-4
    name: { it: Scorta leale 4, en: Loyal escort 4 }
    cargo: [$seals.5, $seals.5]
    mission:
      briefing:
        it: |-
          Fra voi c’è un traditore: il primo a denunciarlo alla $cerere ha una scorciatoia.
          1. Scortatela per 3 turni, e scambiate un sigillo con un garante: la $previous o la $next.
          2. Teletrasportatevi su $site-4, in $site-4.at, per una cassa: contiene $secrets.4.
          3. Portate la cassa alla $cerere.
          4. Scortatela altri 4 turni, fino a $speranza.
          5. Al giro 13 lì vicino apre la $quay: portateci il sigillo ricevuto.
          6. Restateci agganciati 3 turni.
        en: |-
          One escort is a traitor. The first to name it to $cerere gets a shortcut.
          1. Escort her for 3 turns, and swap seals with a guarantor: $previous or $next.
          2. Beam down to $site-4, at $site-4.at, for a crate. It holds $secrets.4.
          3. Take the crate to $cerere.
          4. Escort her for 4 more turns, as far as $speranza.
          5. In round 13 the $quay opens near by: take your guarantor’s seal there.
          6. Stay docked there for 3 turns.
      goal:
        sequence:
          - *duty
          - { beam: site-4, id: errand }
          - *smuggle
          - *arrive
          - &vouched-4
            any: [{ carry: $seals.4, to: quay }, { carry: $seal-6, to: quay }]
          - *medal
  - id: loyal-5
    name: { it: Scorta leale 5, en: Loyal escort 5 }
    cargo: [$seals.6, $seals.6]
    mission:
      briefing:
        it: |-
          Fra voi c’è un traditore: il primo a denunciarlo alla $cerere ha una scorciatoia.
          1. Scortatela per 3 turni, e scambiate un sigillo con un garante: la $previous o la $next.
          2. Teletrasportatevi su $site-5, in $site-5.at, per una cassa: contiene $secrets.5.
          3. Portate la cassa alla $cerere.
          4. Scortatela altri 4 turni, fino a $speranza.
          5. Al giro 13 lì vicino apre la $quay: portateci il sigillo ricevuto.
          6. Restateci agganciati 3 turni.
        en: |-
          One escort is a traitor. The first to name it to $cerere gets a shortcut.
          1. Escort her for 3 turns, and swap seals with a guarantor: $previous or $next.
          2. Beam down to $site-5, at $site-5.at, for a crate. It holds $secrets.5.
          3. Take the crate to $cerere.
          4. Escort her for 4 more turns, as far as $speranza.
          5. In round 13 the $quay opens near by: take your guarantor’s seal there.
          6. Stay docked there for 3 turns.
      goal:
        sequence:
          - *duty
          - { beam: site-5, id: errand }
          - *smuggle
          - *arrive
          - &vouched-5
            any: [{ carry: $seals.5, to: quay }, { carry: $seals.1, to: quay }]
          - *medal

things:
  - { id: speranza, kind: planet, name: Speranza, at: Z8, richness: 40, charted: true }
  - { id: refuge, kind: station, name: { it: Il Rifugio, en: Refuge }, at: T8, charted: true }
  - { id: cache, kind: planet, name: $planets.6, at: $sites.6, richness: 30 }
  - { id: site-1, kind: planet, name: $planets.1, at: $sites.1, richness: 30 }
  - { id: site-2, kind: planet, name: $planets.2, at: $sites.2, richness: 30 }
  - { id: site-3, kind: planet, name: $planets.3, at: $sites.3, richness: 30, only: { minCrews: 4 } }
  - { id: site-4, kind: planet, name: $planets.4, at: $sites.4, richness: 30, only: { minCrews: 5 } }
  - { id: site-5, kind: planet, name: $planets.5, at: $sites.5, richness: 30, only: { minCrews: 6 } }

events:
  - when: { round: 1 }
    then:
      - { reveal: cache, to: traitor }
      - { reveal: site-1, to: loyal-1 }
      - { reveal: site-2, to: loyal-2 }
      - { reveal: site-3, to: loyal-3, only: { minCrews: 4 } }
      - { reveal: site-4, to: loyal-4, only: { minCrews: 5 } }
      - { reveal: site-5, to: loyal-5, only: { minCrews: 6 } }
  - { when: { round: 5 }, times: always, then: { reveal: cerere } }
  # Were the quay there from the start, a crew could leave the convoy and sit in its one berth.
  - when: { round: 13 }
    then:
      - create: { id: quay, kind: unknown, name: { it: Banchina, en: Quay }, at: $mooring, berths: 1 }
      - reveal: quay
      - message:
          it: 'Qui $speranza: apriamo la $quay, in $mooring. C’è un solo ormeggio.'
          en: '$speranza here: the $quay is open, at $mooring. It has one berth.'
  - when: { round: 24 }
    then:
      - message:
          it: 'Qui $speranza: basta cerimonie. D’ora in poi ogni sosta dura un turno in meno.'
          en: '$speranza here: enough ceremony. From now on every stay is one turn shorter.'
      - hasten: 1
  - when: { dock: quay }
    times: each
    then:
      message:
        it: Qui si firma la consegna del grano. Firma chi ha finito il suo dovere, e resta all’ormeggio fino in fondo.
        en: This is where the grain is signed for, by a crew that has done its duty and keeps the berth to the end.

  # A crew that has lost its crate can go back for another.
  - { when: { beam: cache }, by: traitor, times: always, then: { item: *crate } }
  - { when: { beam: site-1 }, by: loyal-1, times: always, then: { item: *crate } }
  - { when: { beam: site-2 }, by: loyal-2, times: always, then: { item: *crate } }
  - { when: { beam: site-3 }, by: loyal-3, times: always, then: { item: *crate } }
  - { when: { beam: site-4 }, by: loyal-4, times: always, then: { item: *crate } }
  - { when: { beam: site-5 }, by: loyal-5, times: always, then: { item: *crate } }

  # A clue may clear the very ship that finds it. With three crews, any other would name the traitor.
  - when: { goal: errand }
    by: loyal-1
    only: { minCrews: 4 }
    then:
      message:
        it: 'Su $site-1 conoscono i predoni, e su una cosa giurano: la $cleared.1 non è dei loro.'
        en: 'On $site-1 they know the raiders, and will swear to one thing: $cleared.1 is not one of theirs.'
  - when: { goal: errand }
    by: loyal-2
    only: { minCrews: 4 }
    then:
      message:
        it: 'Su $site-2 conoscono i predoni, e su una cosa giurano: la $cleared.2 non è dei loro.'
        en: 'On $site-2 they know the raiders, and will swear to one thing: $cleared.2 is not one of theirs.'
  - when: { goal: errand }
    by: loyal-3
    only: { minCrews: 4 }
    then:
      message:
        it: 'Su $site-3 conoscono i predoni, e su una cosa giurano: la $cleared.3 non è dei loro.'
        en: 'On $site-3 they know the raiders, and will swear to one thing: $cleared.3 is not one of theirs.'
  - when: { goal: errand }
    by: loyal-4
    only: { minCrews: 4 }
    then:
      message:
        it: 'Su $site-4 conoscono i predoni, e su una cosa giurano: la $cleared.4 non è dei loro.'
        en: 'On $site-4 they know the raiders, and will swear to one thing: $cleared.4 is not one of theirs.'
  - when: { goal: errand }
    by: loyal-5
    only: { minCrews: 4 }
    then:
      message:
        it: 'Su $site-5 conoscono i predoni, e su una cosa giurano: la $cleared.5 non è dei loro.'
        en: 'On $site-5 they know the raiders, and will swear to one thing: $cleared.5 is not one of theirs.'
  - when: { goal: errand }
    by: traitor
    only: { minCrews: 4 }
    then:
      message:
        it: Ogni altra nave sta scoprendo il nome di un innocente. Se ve lo chiedono, inventatene uno anche voi.
        en: Each of the other ships is learning the name of an innocent one. If they ask you, make one up.
  - when: { goal: errand }
    by: traitor
    then:
      beat:
        it: Su $cache, il traditore ritira una cassa che fa tic tac.
        en: At $cache, the traitor collects a crate that ticks.
  - when: { goal: aboard }
    by: traitor
    then:
      id: planted
      beat:
        it: La bomba sale a bordo della $cerere, e il comandante ringrazia.
        en: The bomb goes aboard $cerere, and her captain says thank you.
  - when: { goal: accused }
    then:
      - mission:
          briefing:
            it: |-
              Avete smascherato il traditore, e la $cerere si fida solo di voi.
              1. Accompagnatela a $speranza, in $speranza.at.
              2. Restate agganciati 2 turni alla $quay, che apre lì vicino al giro 13.
            en: |-
              You have unmasked the traitor, and $cerere trusts you alone.
              1. See her to $speranza, at $speranza.at.
              2. Stay docked for 2 turns at the $quay, which opens near by in round 13.
          goal: { sequence: [{ escort: cerere, to: speranza }, { hold: quay, turns: 2, announce: true }] }
      - message:
          it: 'Qui $cerere: il traditore è la $traitor! Tenetemi lontana quella nave!'
          en: '$cerere here: the traitor is $traitor! Keep that ship away from me!'
        to: all
      - id: unmasked
        beat:
          it: 'Un’accusa coglie nel segno: il traditore è la $traitor.'
          en: 'An accusation hits home: the traitor is $traitor.'
  - when: { goal: fuse }
    then:
      - { damage: 900, leaving: 8, to: cerere }
      - create:
          id: nibbio
          kind: ship
          name: { it: Il Nibbio, en: Nibbio }
          class: cutter
          race: zhaur
          at: $ambush
          orders: { hunt: cerere }
          voice:
            notes:
              it: Saluta come un vecchio amico chiunque lo chiami, e non fa mai nomi.
              en: It greets every caller as an old friend, and never names names.
            greeting:
              it: Vecchi amici! Che piacere risentirvi. Tutto come d’accordo, vero?
              en: Old friends! How good to hear you again. All as we agreed, yes?
            lines:
              - it: Piano, che qualcuno potrebbe sentirci.
                en: Hush, somebody might hear us.
              - it: Nomi? Fra amici non si fanno nomi.
                en: Names? Friends never name names.
            farewell: { it: La vostra parte è al solito posto., en: Your share is in the usual place. }
      - { reveal: cerere, to: nibbio }
      # With five escorts after it, the traitor needs its pay in advance.
      - { energy: 200, to: traitor, only: { minCrews: 6 } }
      - message:
          it: 'Qui $cerere: è scoppiata una delle vostre casse! Siamo senza corazza, e arriva un predone. Aiuto!'
          en: '$cerere here: one of your crates has blown up! Our armour is gone, and a raider is coming. Help!'
        to: all
      - id: bomb
        beat:
          it: La bomba scoppia, e la corazza della $cerere si apre come una scatola di sardine.
          en: The bomb goes off, and the armour of $cerere peels back like a sardine tin.
      - prompt:
          it: Da ora non valgono più accuse. Se sparano alla $cerere, grida a tutti chi è stato.
          en: No accusation counts from now on. If $cerere is fired on, shout the culprit’s name to all.
  - when: { destroyed: cerere }
    then:
      - to: loyal-1
        mission:
          briefing: &manhunt
            it: |-
              La $cerere è perduta, e l’ha venduta la $traitor, che ora fugge verso $border.
              1. Abbordate il traditore, appena ha Danni 6 o meno, o Scudi 0.
              2. Portate il sigillo di un vostro garante alla $quay, che dal giro 13 è aperta presso $speranza.
              3. Restateci agganciati 3 turni, per deporre.
            en: |-
              $cerere is lost. She was sold by $traitor, which is running for $border.
              1. Board the traitor, once it has hull 6 or less, or no shields.
              2. Take a guarantor’s seal to the $quay, which is open near $speranza from round 13.
              3. Stay docked there for 3 turns, to give evidence.
          goal: { sequence: [&arrest { board: traitor, near: $border, id: arrest }, *vouched-1, *medal] }
      - to: loyal-2
        mission:
          briefing: *manhunt
          goal: { sequence: [*arrest, *vouched-2, *medal] }
      - to: loyal-3
        only: { minCrews: 4 }
        mission:
          briefing: *manhunt
          goal: { sequence: [*arrest, *vouched-3, *medal] }
      - to: loyal-4
        only: { minCrews: 5 }
        mission:
          briefing: *manhunt
          goal: { sequence: [*arrest, *vouched-4, *medal] }
      - to: loyal-5
        only: { minCrews: 6 }
        mission:
          briefing: *manhunt
          goal: { sequence: [*arrest, *vouched-5, *medal] }
      - to: traitor
        mission:
          briefing:
            it: |-
              È fatta, e ora lo sanno tutti.
              1. Fuggite in $border.
              2. Restateci $wait turni, finché i predoni non vengono a prendervi.
            en: |-
              It is done, and now they all know.
              1. Run for $border.
              2. Stay there $wait turns, until the raiders come for you.
          goal: { sequence: [*flight, *pickup] }
      - reveal: traitor
      - { orders: flee, to: nibbio }
      - id: lost
        beat:
          it: La $cerere si spezza, e il grano di un anno si sparge nel vuoto.
          en: $cerere breaks in two, and a year’s grain spills into the void.
  - when: { goal: arrest }
    then:
      id: caught
      beat:
        it: Una squadra sfonda il portello della $traitor, e il traditore confessa.
        en: A boarding party breaks into $traitor, and the traitor confesses.

  - when: { round: 2 }
    then:
      prompt:
        it: Sono ancora tutti vicini. Fai l’appello, e fai presentare ogni comandante.
        en: They are all still close. Call the roll, and have each commander say a word.
      say:
        it: 'Qui $cerere: appello! Ditemi chi siete, e perché dovrei fidarmi di voi.'
        en: '$cerere here: roll call! Tell me who you are, and why I should trust you.'
  - when: { round: 7 }
    then:
      prompt:
        it: Stanno tornando. Chiedi a ciascuno dov’era, e riferisci le risposte agli altri.
        en: They are coming back. Ask each crew where it was, and pass the answers on.
      say:
        it: 'Qui $cerere: mi avete lasciato solo! Dove eravate? E che cosa c’è in quelle casse?'
        en: '$cerere here: you left me all alone! Where were you? And what is in those crates?'

  - when:
      twist: { it: Una lettera anonima, en: An anonymous letter }
      about:
        it: Nomina due navi, una delle quali è il traditore. Per quando nessuno sospetta di nessuno.
        en: Names two ships, one of which is the traitor. For when nobody suspects anybody.
      from: 5
    only: { minCrews: 4 }
    then:
      message:
        it: 'Una lettera anonima, a tutte le navi: «Tenete d’occhio la $suspects.1 e la $suspects.2».'
        en: 'An anonymous letter, to all ships: “Keep an eye on $suspects.1 and $suspects.2.”'
  - when:
      twist: { it: Una calunnia, en: A slander }
      about:
        it: Accusa davanti a tutti una nave innocente. Per quando il traditore è alle strette.
        en: Accuses an innocent ship in front of everybody. For when the traitor is cornered.
      from: 4
    then:
      message:
        it: 'Una lettera anonima, a tutte le navi: «Chiedete alla $cleared.2 perché la sua cassa fa rumore».'
        en: 'An anonymous letter, to all ships: “Ask $cleared.2 why its crate makes a noise.”'
  - when:
      twist: { it: Un altro predone, en: Another raider }
      about:
        it: Un predone compare davanti al convoglio, e attacca le navi di scorta.
        en: A raider appears ahead of the convoy, and attacks the escorts.
      from: 3
    then:
      - create: { id: poiana, kind: ship, name: Poiana, class: cutter, race: zhaur, at: R8, orders: hunt }
      - reveal: poiana
      - message: { it: 'Qui $cerere: predone di prua!', en: '$cerere here: raider dead ahead!' }

epilogue:
  - ending: mission
    unless: lost
    text:
      it: Il grano scende su $speranza, e si accendono i forni. Il comandante della $cerere conta le navi un’ultima volta, poi finalmente dorme.
      en: The grain goes down to $speranza, and they light the ovens. The captain of $cerere counts the ships one last time, and at last he sleeps.
  - ending: unfinished
    unless: lost
    text:
      it: 'Il grano si salva, ma la scorta no: fra sospetti e commissioni private, nessuno merita la medaglia.'
      en: 'The grain is safe, no thanks to its escort: what with suspicions and private errands, nobody has earned the medal.'
  - after: lost
    text:
      it: Su $speranza guardano il cielo per tutto l’inverno. Il grano non arriva.
      en: On $speranza they watch the sky all winter. The grain does not come.
  - after: caught
    text:
      it: Resta agli atti la confessione firmata a bordo della $traitor.
      en: The confession that was signed aboard $traitor stays on file.
  - unless: lost
    text:
      it: Il traditore era la $traitor. Il suo compenso è ancora là che aspetta.
      en: The traitor was $traitor. Its pay is still waiting to be collected.
  - after: planted
    unless: bomb
    text:
      it: In fondo alla stiva, una cassa che nessuno reclama fa ancora tic tac.
      en: At the back of the hold, a crate that nobody claims is still ticking.
  - winner: traitor
    text:
      it: La $traitor passa il confine e incassa fino all’ultimo soldo. In nessun porto, però, le vendono più il pane.
      en: $traitor crosses the border, and is paid in full. But no port will ever sell it bread again.
  - ending: unfinished
    after: lost
    text:
      it: Il traditore era la $traitor, ed è ancora in circolazione.
      en: The traitor was $traitor, and it is still at large.
  - winner: loyal-1
    text:
      it: La medaglia va alla $loyal-1, e nessuno chiede della sua cassa. Dentro c’era $secrets.1.
      en: The medal goes to $loyal-1, and nobody asks about its crate. It held $secrets.1.
  - winner: loyal-2
    text:
      it: La medaglia va alla $loyal-2, e nessuno chiede della sua cassa. Dentro c’era $secrets.2.
      en: The medal goes to $loyal-2, and nobody asks about its crate. It held $secrets.2.
  - winner: loyal-3
    text:
      it: La medaglia va alla $loyal-3, e nessuno chiede della sua cassa. Dentro c’era $secrets.3.
      en: The medal goes to $loyal-3, and nobody asks about its crate. It held $secrets.3.
  - winner: loyal-4
    text:
      it: La medaglia va alla $loyal-4, e nessuno chiede della sua cassa. Dentro c’era $secrets.4.
      en: The medal goes to $loyal-4, and nobody asks about its crate. It held $secrets.4.
  - winner: loyal-5
    text:
      it: La medaglia va alla $loyal-5, e nessuno chiede della sua cassa. Dentro c’era $secrets.5.
      en: The medal goes to $loyal-5, and nobody asks about its crate. It held $secrets.5.
