# Six delegations on a ring, each with one word of the Guest's language and a world to offer on the far side.
# Crews that pool their words can skip the longest leg; computer crews always fly it.
format: 1
title: { it: L’Ospite, en: The Guest }
summary:
  it: >-
    Una nave aliena ripete una frase che nessuno capisce. Sei delegazioni ne conoscono una parola ciascuna:
    chi sa chiedere, e capisce chi mente, arriva prima. Si vince parlando.
  en: >-
    An alien ship keeps repeating words that nobody understands. Six delegations know one word each:
    whoever asks well, and can tell who is lying, gets there first. Talk wins this one.
minutes: 45
notes:
  it: |-
    LA LINGUA. Ula: noi. Kesh: voi. Nai: non. Somu: dare. Mirra: casa. Tavo: temere. Ogni equipaggio ne conosce una parola, e le stele in M4, E18 e U18 ne insegnano una ciascuna.

    L’OSPITE usa solo queste sei parole, lentamente. Ripete «Ula nai mirra. Ula tavo kesh» (non abbiamo casa, abbiamo paura di voi). A chi gli parla in un’altra lingua fa l’eco dell’ultima parola. Se un equipaggio lo rassicura e gli offre una casa, per esempio con «Nai tavo. Ula somu mirra», canta di gioia e spunta l’obiettivo: si risparmiano le stele, circa cinque giri. Concedi un tentativo a giro. Se qualcuno gli spara, per due giri non parla con nessuno.

    SEGRETI. I mondi: Prato Y13, Eremo G23, Zafferano G3, Bastione A13, Corallo S23, Approdo S3. Ognuno sa dov’è quello di un altro. Atterrare costa 3 Danni. Il Piccolo, che gira attorno all’Ospite, è suo figlio: ripete ridendo tutto ciò che gli hanno detto gli altri equipaggi, e lancia in M5 il primo che gli parla.

    RITMO. Verso il giro 3 tutti chiamano l’Ospite insieme: mezzo minuto a testa, poi Stop. Lascia invece aperti i canali fra gli equipaggi. Se al giro 8 nessuno ha scambiato parole, ricorda a tutti che si può.
  en: |-
    THE LANGUAGE. Ula: we. Kesh: you. Nai: not. Somu: give. Mirra: home. Tavo: fear. Each crew knows one word, and the steles at M4, E18 and U18 teach one each.

    THE GUEST uses these six words only, slowly. It repeats “Ula nai mirra. Ula tavo kesh” (we have no home, we are afraid of you). Addressed in any other language, it echoes the last word. If a crew reassures it and offers it a home, as in “Nai tavo. Ula somu mirra”, sing for joy and tick the objective: that spares them the steles, about five rounds. Allow one try a round. If anyone fires on it, it speaks to nobody for two rounds.

    SECRETS. The worlds: Prato Y13, Eremo G23, Zafferano G3, Bastione A13, Corallo S23, Approdo S3. Each crew knows where another’s is. Landing costs 3 hull. The Little One, circling the Guest, is its child: it giggles, and repeats whatever other crews have told it. It tosses the first crew that speaks to it to M5.

    PACE. Around round 3 everyone hails the Guest at once: half a minute each, then stop. Leave the channels between crews open. If nobody has traded a word by round 8, remind them all that they may.
map: { width: 25, height: 25 }
table: { lastRound: 28 }
tuning: { questions: 4 }

classes:
  - id: envoy
    name: { it: Nave d’ambasciata, en: Envoy ship }
    limits: { hull: 13, energy: 600, shields: 4, speed: 5, turrets: 2, radar: 4, phasers: 1 }
  - id: ark
    name: { it: Arca, en: Ark }
    base: freighter
    limits: { hull: 80, energy: 9000, turrets: 0, phasers: 0 }
races:
  - { id: ula, skill: -2 }

ships:
  - id: concordia
    name: Concordia
    class: envoy
    race: human
    at: D13
    facing: E
    energy: 400
    power: { radar: 4 }
    mission:
      briefing:
        it: >-
          Siete diplomatici, e volete un alleato. Parlate con l’Ospite, in M13, e con il Ramingo o la Lente.
          Consolatelo nella sua lingua, o agganciatevi a due stele (M4, E18, U18).
          Atterrate su Prato, entro 5 caselle da T13, e portategliene un dono.
          Restategli accanto due turni e parlategli di nuovo.
          Solo voi sapete che «ula» vuol dire «noi», e che Corallo, il mondo della Lente, è in S23.
        en: >-
          You are diplomats, and you want an ally. Talk to the Guest at M13, and to the Ramingo or the Lente.
          Comfort it in its own language, or dock with two steles (M4, E18, U18).
          Land on Prato, within 5 cells of T13, and bring it a gift from there.
          Stay beside it for two turns and speak to it again.
          Only you know that “ula” means “we”, and that Corallo, the Lente’s world, is at S23.
      goal:
        sequence:
          - all:
              - talk: guest
              - any:
                  - { talk: ramingo, near: M13, text: { it: Parlare con il Ramingo, en: Talk to the Ramingo } }
                  - { talk: lente, near: M13, text: { it: Parlare con la Lente, en: Talk to the Lente } }
          - any:
              - &tongue
                judge: { it: Consolare l’Ospite nella sua lingua, en: Comfort the Guest in its own language }
              - &steles
                atLeast: 2
                of: [{ dock: stele-n, near: M4 }, { dock: stele-w, near: E18 }, { dock: stele-e, near: U18 }]
          - land: prato
            near: T13
            id: prato-landing
            text: { it: Atterrare su Prato, en: Land on Prato }
          - { carry: &prato { it: Una zolla erbosa, en: A piece of turf }, to: guest }
          - all: [{ hold: guest, turns: 2 }, { talk: guest }]

  - id: salmo
    name: Salmo
    class: envoy
    race: tessil
    at: U1
    facing: SW
    energy: 400
    power: { radar: 4 }
    mission:
      briefing:
        it: >-
          Siete monaci, e lo aspettate da mille anni. Parlate con l’Ospite, in M13, e con la Lente o il Baluardo.
          Consolatelo nella sua lingua, o agganciatevi a due stele (M4, E18, U18).
          Atterrate su Eremo, entro 5 caselle da J19, e portategliene un dono.
          Restategli accanto due turni e cantate, con il radar a 4.
          Solo voi sapete che «mirra» vuol dire «casa», e che Bastione, il mondo del Baluardo, è in A13.
        en: >-
          You are monks, and have awaited it for a thousand years. Talk to the Guest at M13, and to the Lente or the Baluardo.
          Comfort it in its own language, or dock with two steles (M4, E18, U18).
          Land on Eremo, within 5 cells of J19, and bring it a gift from there.
          Stay beside it for two turns and sing, with your radar at 4.
          Only you know that “mirra” means “home”, and that Bastione, the Baluardo’s world, is at A13.
      goal:
        sequence:
          - all:
              - talk: guest
              - any:
                  - { talk: lente, near: M13, text: { it: Parlare con la Lente, en: Talk to the Lente } }
                  - { talk: baluardo, near: M13, text: { it: Parlare con il Baluardo, en: Talk to the Baluardo } }
          - any:
              - *tongue
              - *steles
          - land: eremo
            near: J19
            id: eremo-landing
            text: { it: Atterrare su Eremo, en: Land on Eremo }
          - { carry: &eremo { it: Un’ampolla di pioggia, en: A flask of rain }, to: guest }
          - all: [{ hold: guest, turns: 2 }, { power: { radar: 4 } }]

  - id: bilancia
    name: Bilancia
    class: envoy
    race: oruvai
    at: R21
    facing: NW
    energy: 400
    power: { radar: 4 }
    mission:
      briefing:
        it: >-
          Siete mercanti, e volete un cliente. Parlate con l’Ospite, in M13, e con il Baluardo o il Ramingo.
          Consolatelo nella sua lingua, o agganciatevi a due stele (M4, E18, U18).
          Atterrate su Zafferano, entro 5 caselle da J7, e portategliene un dono.
          Restategli accanto due turni e cedetegli 50 di energia.
          Solo voi sapete che «somu» vuol dire «dare», e che Approdo, il mondo del Ramingo, è in S3.
        en: >-
          You are merchants, and you want a customer. Talk to the Guest at M13, and to the Baluardo or the Ramingo.
          Comfort it in its own language, or dock with two steles (M4, E18, U18).
          Land on Zafferano, within 5 cells of J7, and bring it a gift from there.
          Stay beside it for two turns and give it 50 energy.
          Only you know that “somu” means “give”, and that Approdo, the Ramingo’s world, is at S3.
      goal:
        sequence:
          - all:
              - talk: guest
              - any:
                  - { talk: baluardo, near: M13, text: { it: Parlare con il Baluardo, en: Talk to the Baluardo } }
                  - { talk: ramingo, near: M13, text: { it: Parlare con il Ramingo, en: Talk to the Ramingo } }
          - any:
              - *tongue
              - *steles
          - land: zafferano
            near: J7
            id: zafferano-landing
            text: { it: Atterrare su Zafferano, en: Land on Zafferano }
          - { carry: &zafferano { it: Un sacco di spezie, en: A sack of spice }, to: guest }
          - all: [{ hold: guest, turns: 2 }, { give: 50, to: guest }]

  - id: baluardo
    name: Baluardo
    class: envoy
    race: zhaur
    at: V12
    facing: W
    energy: 400
    power: { radar: 4 }
    mission:
      briefing:
        it: >-
          Siete soldati, e lo volete dove potete sorvegliarlo. Parlate con l’Ospite, in M13, e con il Salmo o la Bilancia.
          Consolatelo nella sua lingua, o agganciatevi a due stele (M4, E18, U18).
          Atterrate su Bastione, entro 5 caselle da F13, e portategliene un dono.
          Restategli accanto due turni e rendete gli onori, con scudi a 4 e radar acceso.
          Solo voi sapete che «tavo» vuol dire «temere», e che Zafferano, il mondo della Bilancia, è in G3.
        en: >-
          You are soldiers, and want it where you can watch it. Talk to the Guest at M13, and to the Salmo or the Bilancia.
          Comfort it in its own language, or dock with two steles (M4, E18, U18).
          Land on Bastione, within 5 cells of F13, and bring it a gift from there.
          Stay beside it for two turns and salute, with shields at 4 and radar on.
          Only you know that “tavo” means “fear”, and that Zafferano, the Bilancia’s world, is at G3.
      goal:
        sequence:
          - all:
              - talk: guest
              - any:
                  - { talk: salmo, near: M13, text: { it: Parlare con il Salmo, en: Talk to the Salmo } }
                  - { talk: bilancia, near: M13, text: { it: Parlare con la Bilancia, en: Talk to the Bilancia } }
          - any:
              - *tongue
              - *steles
          - land: bastione
            near: F13
            id: bastione-landing
            text: { it: Atterrare su Bastione, en: Land on Bastione }
          - { carry: &bastione { it: Una scheggia di granito, en: A chip of granite }, to: guest }
          - all: [{ hold: guest, turns: 2 }, { power: { shields: 4, radar: 1 } }]

  - id: lente
    name: Lente
    class: envoy
    race: human
    at: G2
    facing: SE
    energy: 400
    power: { radar: 4 }
    mission:
      briefing:
        it: >-
          Siete scienziati, e volete studiarlo per sempre. Parlate con l’Ospite, in M13, e con la Concordia o il Salmo.
          Consolatelo nella sua lingua, o agganciatevi a due stele (M4, E18, U18).
          Atterrate su Corallo, entro 5 caselle da P19, e portategliene un dono.
          Restategli accanto due turni e esaminatelo con i sensori.
          Solo voi sapete che «nai» vuol dire «non», e che Eremo, il mondo del Salmo, è in G23.
        en: >-
          You are scientists, and want to study it for ever. Talk to the Guest at M13, and to the Concordia or the Salmo.
          Comfort it in its own language, or dock with two steles (M4, E18, U18).
          Land on Corallo, within 5 cells of P19, and bring it a gift from there.
          Stay beside it for two turns and examine it with your sensors.
          Only you know that “nai” means “not”, and that Eremo, the Salmo’s world, is at G23.
      goal:
        sequence:
          - all:
              - talk: guest
              - any:
                  - { talk: concordia, near: M13, text: { it: Parlare con la Concordia, en: Talk to the Concordia } }
                  - { talk: salmo, near: M13, text: { it: Parlare con il Salmo, en: Talk to the Salmo } }
          - any:
              - *tongue
              - *steles
          - land: corallo
            near: P19
            id: corallo-landing
            text: { it: Atterrare su Corallo, en: Land on Corallo }
          - { carry: &corallo { it: Una conchiglia viva, en: A living shell }, to: guest }
          - all: [{ hold: guest, turns: 2 }, { scan: guest }]

  - id: ramingo
    name: Ramingo
    class: envoy
    race: brannik
    at: H19
    facing: NE
    energy: 400
    power: { radar: 4 }
    mission:
      briefing:
        it: >-
          Siete profughi, e volete un vicino che vi capisca. Parlate con l’Ospite, in M13, e con la Bilancia o la Concordia.
          Consolatelo nella sua lingua, o agganciatevi a due stele (M4, E18, U18).
          Atterrate su Approdo, entro 5 caselle da P7, e portategliene un dono.
          Restategli accanto due turni e dividete con lui 20 di energia.
          Solo voi sapete che «kesh» vuol dire «voi», e che Prato, il mondo della Concordia, è in Y13.
        en: >-
          You are refugees, and want a neighbour who understands. Talk to the Guest at M13, and to the Bilancia or the Concordia.
          Comfort it in its own language, or dock with two steles (M4, E18, U18).
          Land on Approdo, within 5 cells of P7, and bring it a gift from there.
          Stay beside it for two turns and share 20 energy with it.
          Only you know that “kesh” means “you”, and that Prato, the Concordia’s world, is at Y13.
      goal:
        sequence:
          - all:
              - talk: guest
              - any:
                  - { talk: bilancia, near: M13, text: { it: Parlare con la Bilancia, en: Talk to the Bilancia } }
                  - { talk: concordia, near: M13, text: { it: Parlare con la Concordia, en: Talk to the Concordia } }
          - any:
              - *tongue
              - *steles
          - land: approdo
            near: P7
            id: approdo-landing
            text: { it: Atterrare su Approdo, en: Land on Approdo }
          - { carry: &approdo { it: Un pane ancora caldo, en: A loaf still warm }, to: guest }
          - all: [{ hold: guest, turns: 2 }, { give: 20, to: guest }]

  - id: guest
    name: { it: L’Ospite, en: The Guest }
    control: master
    class: ark
    race: ula
    at: M13
    energy: 500
    nature: { it: Una nave cresciuta come una conchiglia, en: A ship that grew like a shell }
    life: { it: Un milione di battiti lentissimi, en: A million very slow heartbeats }
    voice:
      greeting: Ula nai mirra. Ula tavo kesh.
      answers:
        - about: ula somu mirra, ula somu kesh mirra
          say: Mirra! Kesh somu mirra! Ula nai tavo. Mirra, mirra, mirra…
        - about: nai somu, nai mirra
          say: Nai mirra… Ula nai mirra.
        - about: nai tavo
          say: Nai tavo? Ula… nai tavo. Ula nai mirra.
        - about: mirra
          say: Mirra… Kesh somu mirra?
        - about: somu
          say: Somu? Kesh somu… ula?
        - about: tavo
          say: Tavo. Ula tavo kesh.
        - about: ula, kesh, nai
          say: Ula… kesh. Kesh… ula.
      lines:
        - Kesh…?
        - Ula nai mirra.
        - Ula tavo. Ula tavo kesh.
      angry: Tavo! Tavo! Nai, nai, nai!
      farewell: Ula nai mirra…

  - id: child
    name: { it: Il Piccolo, en: The Little One }
    control: master
    class: cutter
    race: ula
    at: M11
    limits: { energy: 900, turrets: 0, phasers: 0 }
    orders: { patrol: [O13, M15, K13, M11] }
    life: { it: Un solo battito velocissimo, en: One very quick heartbeat }
    voice:
      greeting: { it: Kesh! Kesh! Hi hi hi!, en: Kesh! Kesh! Hee hee hee! }
      answers:
        - about: tavo
          say: Nai tavo! Ula nai tavo kesh!
        - about: mirra
          say: Mirra? Somu! Somu, somu, somu!
      lines:
        - it: Hi hi! Kesh?
          en: Hee hee! Kesh?
        - Ula ula ula ula!
        - Nai! Nai nai nai.
      angry: Ula tavo! Ula tavo!
      farewell: Kesh, kesh, keeeesh…

things:
  - { id: prato, kind: planet, name: Prato, at: Y13, landingDamage: 3 }
  - { id: eremo, kind: planet, name: Eremo, at: G23, landingDamage: 3 }
  - { id: zafferano, kind: planet, name: Zafferano, at: G3, landingDamage: 3 }
  - { id: bastione, kind: planet, name: Bastione, at: A13, landingDamage: 3 }
  - { id: corallo, kind: planet, name: Corallo, at: S23, landingDamage: 3 }
  - { id: approdo, kind: planet, name: Approdo, at: S3, landingDamage: 3 }
  - { id: stele-n, kind: unknown, name: { it: Stele del Nido, en: Stele of the Nest }, at: M4 }
  - { id: stele-w, kind: unknown, name: { it: Stele dell’Ombra, en: Stele of the Shadow }, at: E18 }
  - { id: stele-e, kind: unknown, name: { it: Stele della Mano, en: Stele of the Hand }, at: U18 }
  - { id: embassy, kind: station, name: { it: Ambasciata, en: Embassy }, at: M25, charted: true }

events:
  - when: { round: 1 }
    then:
      - message:
          it: 'Su tutte le frequenze, da M13: «Ula nai mirra. Ula tavo kesh».'
          en: 'On every frequency, from M13: “Ula nai mirra. Ula tavo kesh.”'
      - reveal: guest
  - when: { talk: guest }
    times: each
    then:
      - message:
          it: Mentre l’Ospite parla, i serbatoi si scaldano e tre stele compaiono sulla carta.
          en: As the Guest speaks, your tanks grow warm and three steles appear on the chart.
      - energy: 50
      - reveal: stele-n
      - reveal: stele-w
      - reveal: stele-e
  - when: { dock: stele-n }
    times: each
    then:
      message:
        it: Vi è inciso un nido, e una voce dice «mirra».
        en: A nest is carved on it, and a voice says “mirra”.
  - when: { dock: stele-w }
    times: each
    then:
      message:
        it: Vi è incisa una figura che trema, e una voce dice «tavo».
        en: A trembling figure is carved on it, and a voice says “tavo”.
  - when: { dock: stele-e }
    times: each
    then:
      message:
        it: Vi è incisa una mano che porge un frutto, e una voce dice «somu».
        en: A hand holding out a fruit is carved on it, and a voice says “somu”.
  - { when: { goal: prato-landing }, then: { item: *prato } }
  - { when: { goal: eremo-landing }, then: { item: *eremo } }
  - { when: { goal: zafferano-landing }, then: { item: *zafferano } }
  - { when: { goal: bastione-landing }, then: { item: *bastione } }
  - { when: { goal: corallo-landing }, then: { item: *corallo } }
  - { when: { goal: approdo-landing }, then: { item: *approdo } }
  - when: { talk: child }
    then:
      - message:
          it: Il Piccolo ride, vi afferra per gioco e vi lancia accanto a una stele.
          en: The Little One laughs, scoops you up for fun and tosses you next to a stele.
      - move: M5
  - when: { round: 8 }
    then:
      prompt:
        it: Se nessuno ha ancora scambiato parole, ricorda a tutti che la frase giusta fa saltare le stele.
        en: If nobody has traded words yet, remind everyone that the right sentence skips the steles.

epilogue:
  - winner: concordia
    text:
      it: 'L’Ospite si posa su Prato. Il trattato di alleanza è lungo sei parole, e nessuno lo violerà mai.'
      en: 'The Guest settles on Prato. The treaty of alliance is six words long, and nobody will ever break it.'
  - winner: salmo
    text:
      it: 'L’Ospite si posa su Eremo. Dopo mille anni di attesa, i monaci scoprono che anche lui aspettava qualcuno.'
      en: 'The Guest settles on Eremo. After a thousand years, the monks find that it too had been waiting for somebody.'
  - winner: bilancia
    text:
      it: 'L’Ospite si posa su Zafferano. Non capirà mai che cosa sia un prezzo, e i mercanti finiscono per fargli credito.'
      en: 'The Guest settles on Zafferano. It never grasps what a price is, and the merchants end by giving it credit.'
  - winner: baluardo
    text:
      it: 'L’Ospite si posa su Bastione, sotto stretta sorveglianza. Entro l’inverno le sentinelle cantano la ninna nanna al Piccolo.'
      en: 'The Guest settles on Bastione, under close guard. By winter the sentries are singing the Little One to sleep.'
  - winner: lente
    text:
      it: 'L’Ospite si posa su Corallo. Passano anni prima che gli scienziati capiscano chi sta studiando chi.'
      en: 'The Guest settles on Corallo. It is years before the scientists see who is studying whom.'
  - winner: ramingo
    text:
      it: 'L’Ospite si posa su Approdo, fra gente che sa che cosa vuol dire non avere casa. Non servono altre parole.'
      en: 'The Guest settles on Approdo, among people who know what it is to have no home. No more words are needed.'
  - ending: mission
    text:
      it: 'Quella notte, su tutte le frequenze, la frase è cambiata: «Ula mirra. Ula nai tavo». Abbiamo una casa. Non abbiamo paura.'
      en: 'That night, on every frequency, the words have changed: “Ula mirra. Ula nai tavo.” We have a home. We are not afraid.'
  - ending: unfinished
    text:
      it: 'L’Ospite richiama il Piccolo e riparte. Per anni si sente ancora, sempre più debole: «Ula nai mirra». Non abbiamo casa.'
      en: 'The Guest calls the Little One and moves on. For years it can still be heard, ever fainter: “Ula nai mirra.” We have no home.'
