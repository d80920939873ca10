# The delegations scatter to their worlds, and come back together to trade. Each needs something from two others: their
# words, which are quick and may be lies, or their glyphs, which must change hands. Computer crews deal in glyphs.
format: 1
title: { it: L’Ospite, en: The Guest }
summary:
  it: >-
    Una nave aliena ripete una frase che nessuno capisce. Ogni delegazione conosce una sola parola della sua lingua, e ha
    un mondo da offrirle. Chi sa chiedere, e capisce chi mente, arriva prima.
  en: >-
    An alien ship keeps repeating words that nobody understands. Each delegation knows one word of its language, and has
    a world to offer it. Whoever asks well, and can tell who is lying, gets there first.
picture: stranger
crews: { min: 3, usual: 6, max: 8 }
minutes: $length
notes:
  it: |-
    LA LINGUA cambia a ogni partita: la frase di ogni equipaggio è in «La verità di stasera». Se la scrive all’Ospite, l’obiettivo si spunta da solo; se la dice a voce, spuntalo tu. Vale un tentativo a giro, e solo dopo l’atterraggio. Il computer baratta glifi ma non dice la sua parola: se ti va, rivelala tu a chi gli fa un favore.

    IL FINALE. Chi chiama l’Ospite dal proprio mondo viene annunciato, e si ferma solo a cannonate. Chi perde la nave ne ha un’altra dopo due turni, e ricomincia a chiamare. Al giro $shower piovono glifi per tutti; ai giri 18 e 22 il richiamo si accorcia.
  en: |-
    THE LANGUAGE changes with every game: each crew’s sentence is under “This evening’s truth”. Typed to the Guest, it ticks the objective by itself; spoken aloud, it is for you to tick. A crew has one try a round, and only after its landing. The computer trades glyphs but never tells its word: if you like, tell it yourself to whoever does that ship a favour.

    THE FINISH. A crew that calls the Guest from its world is announced, and only gunfire will stop it. A crew that loses its ship has another two turns later, and starts its call again. In round $shower it rains glyphs for everybody; in rounds 18 and 22 the call gets shorter.
map: { width: 19, height: 19 }
table: { lastRound: 30 }
tuning: { questions: 10, boardableHull: 3, breach: 3, debris: 10, cloakCost: 45, torpedoAim: 77, podTurns: 2 }
broadcast:
  bulletin: true
  lines:
    - it: Chiamatevi finché siete vicini. Un canale aperto resta aperto a qualunque distanza.
      en: Hail one another while you are close. An open channel stays open at any distance.
    - it: Una parola si può dire via radio, vera o falsa. L’Ospite trema solo per quelle che esistono.
      en: A word can be passed by radio, true or false. The Guest trembles only at those that exist.
    - it: Un glifo non mente, ma va consegnato da una casella di distanza. Ne avete tre del vostro.
      en: A glyph cannot lie, but it must be handed over from one cell away. You have three of your own.
    - it: Una nave senza Scudi, o con Danni 3 o meno, può essere abbordata e derubata.
      en: A ship with no shields, or with hull 3 or less, can be boarded and robbed.
    - it: Quando qualcuno chiamerà l’Ospite dal suo mondo, lo saprete. Tenete da parte energia per fermarlo.
      en: When somebody calls the Guest from their world, you will hear of it. Save some energy to stop them.

draws:
  - id: length
    cases:
      - { use: 25, only: { maxCrews: 3 } }
      - { use: 35, only: { maxCrews: 4 } }
      - { use: 45, only: { maxCrews: 5 } }
      - { use: 55, only: { maxCrews: 6 } }
      - { use: 70, only: { maxCrews: 7 } }
      - { use: 90 }
  # The fewer the rivals, the longer they need to stop a leader.
  - { id: stay, cases: [{ use: 5, only: { maxCrews: 4 } }, { use: 4 }] }
  # The first ship asks first and finishes first. In a larger party it pays for that by drawing everybody’s fire.
  - { id: dented, cases: [{ use: 12, only: { maxCrews: 4 } }, { use: 13 }] }
  # A large party trades for longer. Free glyphs before that is over would reward a crew that talked to nobody.
  - { id: shower, cases: [{ use: 15, only: { maxCrews: 4 } }, { use: 21 }] }
  # 1 to 8 are the crews’ words, 9 is the Little One’s, and 10 to 12 are the Guest’s lament.
  - id: word
    name: { it: 'Le parole, in ordine di turno; la nona è «casa»', en: 'The words, in turn order; the ninth is “home”' }
    shuffle:
      [
        ula,
        kesh,
        nai,
        somu,
        mirra,
        tavo,
        belu,
        dorin,
        eshka,
        falu,
        gomi,
        ilve,
        jalo,
        lumbe,
        noru,
        oshi,
        pelka,
        rindo,
        suvi,
        tumba,
        urmi,
        vesho,
        zabi,
        zelu,
      ]
  - { id: berth, name: { it: Le partenze, en: The starting cells }, shuffle: [J9, K9, K10, K11, J11, I11, I10, I9] }
  - id: sector
    name: { it: Dove cercare i mondi, en: Where to look for the worlds }
    shuffle: [J2, P4, R10, P16, J18, D16, B10, D4]
  - { id: site1, name: Prato, near: $sector.1, within: 2 }
  - { id: site2, name: Eremo, near: $sector.2, within: 2 }
  - { id: site3, name: Zafferano, near: $sector.3, within: 2 }
  - { id: site4, name: Bastione, near: $sector.4, within: 2, only: { with: baluardo } }
  - { id: site5, name: Corallo, near: $sector.5, within: 2, only: { with: lente } }
  - { id: site6, name: Approdo, near: $sector.6, within: 2, only: { with: ramingo } }
  - { id: site7, name: Salvia, near: $sector.7, within: 2, only: { with: panacea } }
  - { id: site8, name: Sipario, near: $sector.8, within: 2, only: { with: ribalta } }
  # A sentence is “home”, the crew’s own word, the next crew’s and the previous crew’s. The last crew’s next is the first.
  - id: sentence1
    name: { it: La frase della $concordia, en: What $concordia must say }
    cases:
      - { use: $word.9 $word.1 $word.2 $word.3, only: { maxCrews: 3 } }
      - { use: $word.9 $word.1 $word.2 $word.4, only: { maxCrews: 4 } }
      - { use: $word.9 $word.1 $word.2 $word.5, only: { maxCrews: 5 } }
      - { use: $word.9 $word.1 $word.2 $word.6, only: { maxCrews: 6 } }
      - { use: $word.9 $word.1 $word.2 $word.7, only: { maxCrews: 7 } }
      - { use: $word.9 $word.1 $word.2 $word.8 }
  - id: sense1
    cases:
      - { use: { it: casa amico pace dono, en: home friend peace gift }, only: { maxCrews: 3 } }
      - { use: { it: casa amico pace riparo, en: home friend peace shelter }, only: { maxCrews: 4 } }
      - { use: { it: casa amico pace luce, en: home friend peace light }, only: { maxCrews: 5 } }
      - { use: { it: casa amico pace pane, en: home friend peace bread }, only: { maxCrews: 6 } }
      - { use: { it: casa amico pace sonno, en: home friend peace sleep }, only: { maxCrews: 7 } }
      - { use: { it: casa amico pace canto, en: home friend peace song } }
  - id: sentence2
    name: { it: La frase della $salmo, en: What $salmo must say }
    cases:
      - { use: $word.9 $word.2 $word.3 $word.1 }
  - id: sense2
    cases:
      - { use: { it: casa pace dono amico, en: home peace gift friend } }
  - id: sentence3
    name: { it: La frase della $bilancia, en: What $bilancia must say }
    cases:
      - { use: $word.9 $word.3 $word.4 $word.2, only: { with: baluardo } }
      - { use: $word.9 $word.3 $word.1 $word.2 }
  - id: sense3
    cases:
      - { use: { it: casa dono riparo pace, en: home gift shelter peace }, only: { with: baluardo } }
      - { use: { it: casa dono amico pace, en: home gift friend peace } }
  - id: sentence4
    name: { it: La frase della $baluardo, en: What $baluardo must say }
    only: { with: baluardo }
    cases:
      - { use: $word.9 $word.4 $word.5 $word.3, only: { with: lente } }
      - { use: $word.9 $word.4 $word.1 $word.3 }
  - id: sense4
    only: { with: baluardo }
    cases:
      - { use: { it: casa riparo luce dono, en: home shelter light gift }, only: { with: lente } }
      - { use: { it: casa riparo amico dono, en: home shelter friend gift } }
  - id: sentence5
    name: { it: La frase della $lente, en: What $lente must say }
    only: { with: lente }
    cases:
      - { use: $word.9 $word.5 $word.6 $word.4, only: { with: ramingo } }
      - { use: $word.9 $word.5 $word.1 $word.4 }
  - id: sense5
    only: { with: lente }
    cases:
      - { use: { it: casa luce pane riparo, en: home light bread shelter }, only: { with: ramingo } }
      - { use: { it: casa luce amico riparo, en: home light friend shelter } }
  - id: sentence6
    name: { it: La frase della $ramingo, en: What $ramingo must say }
    only: { with: ramingo }
    cases:
      - { use: $word.9 $word.6 $word.7 $word.5, only: { with: panacea } }
      - { use: $word.9 $word.6 $word.1 $word.5 }
  - id: sense6
    only: { with: ramingo }
    cases:
      - { use: { it: casa pane sonno luce, en: home bread sleep light }, only: { with: panacea } }
      - { use: { it: casa pane amico luce, en: home bread friend light } }
  - id: sentence7
    name: { it: La frase della $panacea, en: What $panacea must say }
    only: { with: panacea }
    cases:
      - { use: $word.9 $word.7 $word.8 $word.6, only: { with: ribalta } }
      - { use: $word.9 $word.7 $word.1 $word.6 }
  - id: sense7
    only: { with: panacea }
    cases:
      - { use: { it: casa sonno canto pane, en: home sleep song bread }, only: { with: ribalta } }
      - { use: { it: casa sonno amico pane, en: home sleep friend bread } }
  - id: sentence8
    name: { it: La frase della $ribalta, en: What $ribalta must say }
    only: { with: ribalta }
    cases:
      - { use: $word.9 $word.8 $word.1 $word.7 }
  - id: sense8
    only: { with: ribalta }
    cases:
      - { use: { it: casa canto amico sonno, en: home song friend sleep } }

classes:
  - id: envoy
    name: { it: Nave d’ambasciata, en: Envoy ship }
    limits: { hull: 13, energy: 500, shields: 5, speed: 6, turrets: 3, radar: 6, phasers: 2 }
  - id: ark
    name: { it: Arca, en: Ark }
    base: freighter
    limits: { hull: 200, energy: 9000, turrets: 0, phasers: 0 }

ships:
  - id: concordia
    name: Concordia
    class: envoy
    at: $berth.1
    energy: 450
    hull: $dented
    power: { shields: 1, radar: 6 }
    cargo: [&friend { it: Glifo dell’amico, en: Glyph of friendship }, *friend, *friend]
    mission:
      briefing:
        it: |-
          Siete diplomatici, e volete un alleato. Solo voi sapete che «amico» si dice «$word.1».
          1. Chiamate l’Ospite.
          Atterrate su $prato, entro 2 caselle da $sector.1.
          2. Ditegli nella sua lingua «$sense1» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $prato.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are diplomats, and you want an ally. Only you know that “friend” is “$word.1”.
          1. Hail the Guest.
          Land on $prato, within 2 cells of $sector.1.
          2. Tell it “$sense1” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $prato.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                { land: prato, near: $sector.1, within: 2, text: { it: Atterrare su $prato, en: Land on $prato } },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense1», en: Tell the Guest “$sense1” }
                password: { words: $sentence1, to: guest }
                id: spoken
              - atLeast: 2
                of:
                  - &bring-peace { carry: &peace { it: Glifo della pace, en: Glyph of peace }, to: guest, near: J10 }
                  - &bring-gift { carry: &gift { it: Glifo del dono, en: Glyph of giving }, to: guest, near: J10 }
                  - &bring-shelter {
                      carry: &shelter { it: Glifo del riparo, en: Glyph of shelter },
                      to: guest,
                      near: J10,
                      only: { with: baluardo },
                    }
                  - &bring-light {
                      carry: &light { it: Glifo della luce, en: Glyph of light },
                      to: guest,
                      near: J10,
                      only: { with: lente },
                    }
                  - &bring-bread {
                      carry: &bread { it: Glifo del pane, en: Glyph of bread },
                      to: guest,
                      near: J10,
                      only: { with: ramingo },
                    }
                  - &bring-sleep {
                      carry: &sleep { it: Glifo del sonno, en: Glyph of sleep },
                      to: guest,
                      near: J10,
                      only: { with: panacea },
                    }
                  - &bring-song {
                      carry: &song { it: Glifo del canto, en: Glyph of song },
                      to: guest,
                      near: J10,
                      only: { with: ribalta },
                    }
          - &listen
            all:
              - hold: guest
                turns: 2
                id: trusted
                text: { it: Restare entro una casella dall’Ospite, en: Stay within a cell of the Guest }
              - power: { radar: 6 }
          - { hold: prato, turns: $stay, announce: true }

  - id: salmo
    name: { it: Il Salmo, en: Salmo }
    class: envoy
    at: $berth.2
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*peace, *peace, *peace]
    mission:
      briefing:
        it: |-
          Siete monaci, e aspettate l’Ospite da mille anni. Solo voi sapete che «pace» si dice «$word.2».
          1. Chiamate l’Ospite.
          Atterrate su $eremo, entro 2 caselle da $sector.2.
          2. Ditegli nella sua lingua «$sense2» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $eremo.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are monks, and have awaited the Guest for a thousand years. Only you know that “peace” is “$word.2”.
          1. Hail the Guest.
          Land on $eremo, within 2 cells of $sector.2.
          2. Tell it “$sense2” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $eremo.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                { land: eremo, near: $sector.2, within: 2, text: { it: Atterrare su $eremo, en: Land on $eremo } },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense2», en: Tell the Guest “$sense2” }
                password: { words: $sentence2, to: guest }
                id: spoken
              - atLeast: 2
                of:
                  [
                    &bring-friend { carry: *friend, to: guest, near: J10 },
                    *bring-gift,
                    *bring-shelter,
                    *bring-light,
                    *bring-bread,
                    *bring-sleep,
                    *bring-song,
                  ]
          - *listen
          - { hold: eremo, turns: $stay, announce: true }

  - id: bilancia
    name: Bilancia
    class: envoy
    at: $berth.3
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*gift, *gift, *gift]
    mission:
      briefing:
        it: |-
          Siete mercanti, e volete un cliente. Solo voi sapete che «dono» si dice «$word.3».
          1. Chiamate l’Ospite.
          Atterrate su $zafferano, entro 2 caselle da $sector.3.
          2. Ditegli nella sua lingua «$sense3» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $zafferano.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are merchants, and you want a customer. Only you know that “gift” is “$word.3”.
          1. Hail the Guest.
          Land on $zafferano, within 2 cells of $sector.3.
          2. Tell it “$sense3” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $zafferano.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                {
                  land: zafferano,
                  near: $sector.3,
                  within: 2,
                  text: { it: Atterrare su $zafferano, en: Land on $zafferano },
                },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense3», en: Tell the Guest “$sense3” }
                password: { words: $sentence3, to: guest }
                id: spoken
              - atLeast: 2
                of: [*bring-friend, *bring-peace, *bring-shelter, *bring-light, *bring-bread, *bring-sleep, *bring-song]
          - *listen
          - { hold: zafferano, turns: $stay, announce: true }

  - id: baluardo
    name: { it: Il Baluardo, en: Baluardo }
    class: envoy
    at: $berth.4
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*shelter, *shelter, *shelter]
    mission:
      briefing:
        it: |-
          Siete soldati, e volete tenere d’occhio l’Ospite. Solo voi sapete che «riparo» si dice «$word.4».
          1. Chiamate l’Ospite.
          Atterrate su $bastione, entro 2 caselle da $sector.4.
          2. Ditegli nella sua lingua «$sense4» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $bastione.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are soldiers, and want the Guest where you can watch it. Only you know that “shelter” is “$word.4”.
          1. Hail the Guest.
          Land on $bastione, within 2 cells of $sector.4.
          2. Tell it “$sense4” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $bastione.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                {
                  land: bastione,
                  near: $sector.4,
                  within: 2,
                  text: { it: Atterrare su $bastione, en: Land on $bastione },
                },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense4», en: Tell the Guest “$sense4” }
                password: { words: $sentence4, to: guest }
                id: spoken
              - atLeast: 2
                of: [*bring-friend, *bring-peace, *bring-gift, *bring-light, *bring-bread, *bring-sleep, *bring-song]
          - *listen
          - { hold: bastione, turns: $stay, announce: true }

  - id: lente
    name: Lente
    class: envoy
    at: $berth.5
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*light, *light, *light]
    mission:
      briefing:
        it: |-
          Siete scienziati, e volete studiare l’Ospite. Solo voi sapete che «luce» si dice «$word.5».
          1. Chiamate l’Ospite.
          Atterrate su $corallo, entro 2 caselle da $sector.5.
          2. Ditegli nella sua lingua «$sense5» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $corallo.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are scientists, and want to study the Guest. Only you know that “light” is “$word.5”.
          1. Hail the Guest.
          Land on $corallo, within 2 cells of $sector.5.
          2. Tell it “$sense5” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $corallo.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                {
                  land: corallo,
                  near: $sector.5,
                  within: 2,
                  text: { it: Atterrare su $corallo, en: Land on $corallo },
                },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense5», en: Tell the Guest “$sense5” }
                password: { words: $sentence5, to: guest }
                id: spoken
              - atLeast: 2
                of: [*bring-friend, *bring-peace, *bring-gift, *bring-shelter, *bring-bread, *bring-sleep, *bring-song]
          - *listen
          - { hold: corallo, turns: $stay, announce: true }

  - id: ramingo
    name: { it: Il Ramingo, en: Ramingo }
    class: envoy
    at: $berth.6
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*bread, *bread, *bread]
    mission:
      briefing:
        it: |-
          Siete profughi, e volete un vicino che vi capisca. Solo voi sapete che «pane» si dice «$word.6».
          1. Chiamate l’Ospite.
          Atterrate su $approdo, entro 2 caselle da $sector.6.
          2. Ditegli nella sua lingua «$sense6» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $approdo.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are refugees, and want a neighbour who understands. Only you know that “bread” is “$word.6”.
          1. Hail the Guest.
          Land on $approdo, within 2 cells of $sector.6.
          2. Tell it “$sense6” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $approdo.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                {
                  land: approdo,
                  near: $sector.6,
                  within: 2,
                  text: { it: Atterrare su $approdo, en: Land on $approdo },
                },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense6», en: Tell the Guest “$sense6” }
                password: { words: $sentence6, to: guest }
                id: spoken
              - atLeast: 2
                of: [*bring-friend, *bring-peace, *bring-gift, *bring-shelter, *bring-light, *bring-sleep, *bring-song]
          - *listen
          - { hold: approdo, turns: $stay, announce: true }

  - id: panacea
    name: Panacea
    class: envoy
    at: $berth.7
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*sleep, *sleep, *sleep]
    mission:
      briefing:
        it: |-
          Siete medici, e l’Ospite vi sembra malato. Solo voi sapete che «sonno» si dice «$word.7».
          1. Chiamate l’Ospite.
          Atterrate su $salvia, entro 2 caselle da $sector.7.
          2. Ditegli nella sua lingua «$sense7» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $salvia.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are doctors, and the Guest looks unwell to you. Only you know that “sleep” is “$word.7”.
          1. Hail the Guest.
          Land on $salvia, within 2 cells of $sector.7.
          2. Tell it “$sense7” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $salvia.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                { land: salvia, near: $sector.7, within: 2, text: { it: Atterrare su $salvia, en: Land on $salvia } },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense7», en: Tell the Guest “$sense7” }
                password: { words: $sentence7, to: guest }
                id: spoken
              - atLeast: 2
                of: [*bring-friend, *bring-peace, *bring-gift, *bring-shelter, *bring-light, *bring-bread, *bring-song]
          - *listen
          - { hold: salvia, turns: $stay, announce: true }

  - id: ribalta
    name: Ribalta
    class: envoy
    at: $berth.8
    energy: 450
    power: { shields: 1, radar: 6 }
    cargo: [*song, *song, *song]
    mission:
      briefing:
        it: |-
          Siete teatranti, e vi manca solo il pubblico. Solo voi sapete che «canto» si dice «$word.8».
          1. Chiamate l’Ospite.
          Atterrate su $sipario, entro 2 caselle da $sector.8.
          2. Ditegli nella sua lingua «$sense8» (un tentativo a giro), o portategli i glifi di due rivali.
          3. Restategli accanto 2 turni, col Radar a 6.
          4. Tornate su $sipario.
          Restateci $stay turni: vi seguirà.
          Le altre parole le sanno il Piccolo, la $next e la $previous.
        en: |-
          You are actors, and all you lack is an audience. Only you know that “song” is “$word.8”.
          1. Hail the Guest.
          Land on $sipario, within 2 cells of $sector.8.
          2. Tell it “$sense8” in its language (one try a round), or bring it two rivals’ glyphs.
          3. Stay beside it for 2 turns, with radar 6.
          4. Go back to $sipario.
          Stay $stay turns: it will follow.
          The Little One, $next and $previous know the other words.
      goal:
        sequence:
          - all:
              [
                { talk: guest },
                {
                  land: sipario,
                  near: $sector.8,
                  within: 2,
                  text: { it: Atterrare su $sipario, en: Land on $sipario },
                },
              ]
          - any:
              - judge: { it: Dire all’Ospite «$sense8», en: Tell the Guest “$sense8” }
                password: { words: $sentence8, to: guest }
                id: spoken
              - atLeast: 2
                of: [*bring-friend, *bring-peace, *bring-gift, *bring-shelter, *bring-light, *bring-bread, *bring-sleep]
          - *listen
          - { hold: sipario, turns: $stay, announce: true }

  - id: guest
    name: { it: L’Ospite, en: The Guest }
    control: master
    class: ark
    at: J10
    power: { shields: 3, radar: 3 }
    nature: { it: Una nave cresciuta come una conchiglia, en: A ship that grew like a shell }
    life: { it: Un milione di battiti lentissimi, en: A million very slow heartbeats }
    voice:
      notes:
        it: >-
          Parla lentissimo, e ripete «$word.10 $word.11 $word.12»: noi, lontano, paura. Trema quando sente una parola vera,
          e così smaschera quelle inventate. Non traduce mai. Le frasi giuste sono nelle Note.
        en: >-
          It speaks very slowly, and repeats “$word.10 $word.11 $word.12”: we, far, afraid. It trembles at a real word, and
          so shows up an invented one. It never translates. The right sentences are in the Notes.
      greeting: $word.10… $word.11… $word.12.
      answers:
        - about: $word.1, $word.2, $word.3, $word.4, $word.5, $word.6, $word.7, $word.8, $word.9
          say:
            it: (Il guscio trema. Almeno una parola era vera. Ma ascolta una sola frase intera a giro.)
            en: (The shell trembles. At least one word was real. But it hears only one whole sentence a round.)
        - about: $word.10, $word.11, $word.12
          say: $word.12? $word.10 $word.12… $word.10 $word.11.
      lines:
        - it: (Silenzio. Nella sua lingua non vuol dire niente.)
          en: (Silence. That means nothing in its language.)
        - it: (Non ha capito, e ricomincia.) $word.10… $word.11… $word.12.
          en: (It has not understood, and starts again.) $word.10… $word.11… $word.12.
      angry: $word.12! $word.12! $word.12!
      farewell: $word.11…

  - id: child
    name: { it: Il Piccolo, en: The Little One }
    control: master
    class: cutter
    at: J7
    limits: { energy: 900, turrets: 0, phasers: 0 }
    power: { shields: 2, radar: 3 }
    orders: { patrol: [M10, J13, G10, J7] }
    nature: { it: Una conchiglia minuscola che non sta mai ferma, en: A tiny shell that never keeps still }
    life: { it: Un solo battito velocissimo, en: One very quick heartbeat }
    voice:
      notes:
        it: È il figlio dell’Ospite, e ride di tutto. Insegna «$word.9» (casa) solo a chi gli arriva accanto.
        en: It is the Guest’s child, and laughs at everything. It teaches “$word.9” (home) only to those who get next to it.
      greeting:
        it: Hi hi hi! (Vuole che veniate a prenderlo. Parla solo con chi gli arriva accanto.)
        en: Hee hee hee! (It wants you to come and catch it. It talks only to those who get next to it.)
      lines:
        - it: $word.10 $word.10 $word.10! Hi hi!
          en: $word.10 $word.10 $word.10! Hee hee!
        - it: (Ripete tutto quello che avete detto, con una voce buffa.)
          en: (It repeats all that you said, in a silly voice.)
      angry: $word.12! $word.10 $word.12!
      farewell: $word.11, $word.11, $word.11…

things:
  - id: embassy
    kind: station
    name: { it: Ambasciata, en: Embassy }
    at: J13
    charted: true
    nature: { it: Territorio neutrale con officina, en: Neutral ground with a repair yard }
  - id: prato
    kind: planet
    name: Prato
    at: $site1
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo d’erba alta e di vento', en: 'A world of tall grass and wind' }
  - id: eremo
    kind: planet
    name: Eremo
    at: $site2
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di pioggia e di campane', en: 'A world of rain and bells' }
  - id: zafferano
    kind: planet
    name: Zafferano
    at: $site3
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di dune gialle e di spezie', en: 'A world of yellow dunes and spice' }
  - id: bastione
    kind: planet
    name: Bastione
    at: $site4
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di granito, con una sola porta', en: 'A world of granite, with a single gate' }
    only: { with: baluardo }
  - id: corallo
    kind: planet
    name: Corallo
    at: $site5
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di mari caldi e bassi', en: 'A world of warm, shallow seas' }
    only: { with: lente }
  - id: approdo
    kind: planet
    name: Approdo
    at: $site6
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di tende e di forni accesi', en: 'A world of tents and lighted ovens' }
    only: { with: ramingo }
  - id: salvia
    kind: planet
    name: Salvia
    at: $site7
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di orti e di sorgenti', en: 'A world of herb gardens and springs' }
    only: { with: panacea }
  - id: sipario
    kind: planet
    name: Sipario
    at: $site8
    richness: 60
    landingDamage: 2
    nature: { it: 'Un mondo di crateri dall’acustica perfetta', en: 'A world of craters with perfect acoustics' }
    only: { with: ribalta }

events:
  - when: { round: 1 }
    then:
      - message:
          it: 'Su tutte le frequenze, da J10: «$word.10… $word.11… $word.12».'
          en: 'On every frequency, from J10: “$word.10… $word.11… $word.12.”'
      - reveal: guest
      - prompt:
          it: Tutti stanno per chiamare l’Ospite. Dai il Via, ripeti le sue tre parole, e dopo mezzo minuto dai lo Stop.
          en: Everybody is about to hail the Guest. Give the go, say its three words, and give stop after half a minute.
  - when: { approach: child, within: 1 }
    times: each
    then:
      message:
        it: Il Piccolo disegna un nido con la scia, ci si accuccia e strilla «$word.9!». Vuol dire «casa».
        en: The Little One draws a nest with its wake, curls up in it and squeals “$word.9!” It means “home”.
  - when: { round: 4 }
    then:
      prompt:
        it: Se nessuno si scambia parole, ricorda a tutti che la frase è più rapida dei glifi.
        en: If nobody is trading words, remind everybody that the sentence is quicker than the glyphs.
      say:
        it: Quattro parole giuste valgono due glifi, e per dirle basta avere l’Ospite sul radar.
        en: Four right words are worth two glyphs, and to say them you need only have the Guest on your radar.
  - when: { goal: spoken }
    times: each
    then:
      - message:
          it: L’Ospite ripete piano la vostra frase. Poi, per la prima volta, canta.
          en: The Guest slowly repeats your sentence. Then, for the first time, it sings.
      - beat: { it: Qualcuno parla all’Ospite nella sua lingua., en: Somebody speaks to the Guest in its own language. }
        id: understood
  - when: { goal: trusted }
    times: each
    then:
      message:
        it: L’Ospite vi annusa a lungo, e sente l’odore del vostro mondo. Se lo chiamate da là, verrà.
        en: The Guest sniffs you over, and catches the scent of your world. If you call from there, it will come.
  - when: { goal: trusted }
    then:
      beat: { it: L’Ospite si fida di qualcuno per la prima volta., en: The Guest trusts somebody for the first time. }
  - when: { destroyed: child }
    then:
      - message:
          it: Il battito del Piccolo si è fermato. L’Ospite urla «$word.9!» su tutte le frequenze. Vuol dire «casa».
          en: The Little One’s heartbeat has stopped. The Guest howls “$word.9!” on every frequency. It means “home”.
      - beat: { it: Qualcuno ha sparato al Piccolo., en: Somebody has shot the Little One. }
        id: bereft
  - when: { round: $shower }
    then: &shower
      - message:
          it: Il guscio dell’Ospite si sfoglia, e piovono glifi. Ora ne avete abbastanza da portargli.
          en: The Guest’s shell flakes, and it rains glyphs. You now have enough to bring it.
      - item: *friend
      - item: *peace
      - item: *gift
  - when: { round: 18 }
    then: &weary
      - message:
          it: L’Ospite è stanco di aspettare. D’ora in poi, per chiamarlo basta un turno in meno.
          en: The Guest is tired of waiting. From now on, calling it takes one turn less.
      - hasten: 1
  - { when: { round: 22 }, then: *weary }
  - when:
      twist: { it: Il Piccolo fa la spia, en: The Little One blabs }
      about:
        it: Insegna a tutti come si dice «casa», e torna dal genitore. Usalo se nessuno tenta la frase.
        en: Teaches everybody the word for “home”, and sends it back to its parent. Use it if nobody tries a sentence.
      from: 3
    then:
      - move: child
        to: guest
      - message:
          it: Il Piccolo corre a rannicchiarsi nel guscio, e strilla a tutti «$word.9!». Vuol dire «casa».
          en: The Little One runs to curl up in the shell, and squeals “$word.9!” at everybody. It means “home”.
  - when:
      twist: { it: Pioggia di glifi, en: A shower of glyphs }
      about:
        it: Dà a tutti i glifi che servono. Usalo se nessuno si fida più di nessuno.
        en: Gives everybody the glyphs that they need. Use it if nobody trusts anybody any more.
      from: 7
    then: *shower
  - when:
      twist: { it: L’Ospite sospira, en: The Guest sighs }
      about:
        it: Dà 150 di energia a tutti. Usalo se nessuno ha più la forza di fermare chi è in testa.
        en: Gives everybody 150 energy. Use it if nobody has the strength left to stop the leader.
      from: 8
    then:
      - message:
          {
            it: 'L’Ospite sospira, e un vento caldo riempie i serbatoi.',
            en: 'The Guest sighs, and a warm wind fills your tanks.',
          }
      - energy: 150

epilogue:
  - winner: concordia
    ending: mission
    text:
      it: 'L’Ospite si posa su $prato. Il trattato di alleanza è lungo quattro parole, e nessuno lo violerà mai.'
      en: 'The Guest settles on $prato. The treaty of alliance is four words long, and nobody will ever break it.'
  - winner: salmo
    ending: mission
    text:
      it: 'L’Ospite si posa su $eremo. Dopo mille anni, i monaci scoprono che anche lui aspettava qualcuno.'
      en: 'The Guest settles on $eremo. After a thousand years, the monks find that it too had been waiting for somebody.'
  - winner: bilancia
    ending: mission
    text:
      it: 'L’Ospite si posa su $zafferano. Non capirà mai che cosa sia un prezzo, e i mercanti finiscono per fargli credito.'
      en: 'The Guest settles on $zafferano. It never grasps what a price is, and the merchants end by giving it credit.'
  - winner: baluardo
    ending: mission
    text:
      it: 'L’Ospite si posa su $bastione. Entro l’inverno le sentinelle gli cantano la ninna nanna.'
      en: 'The Guest settles on $bastione. By winter the sentries are singing it to sleep.'
  - winner: lente
    ending: mission
    text:
      it: 'L’Ospite si posa su $corallo. Passano anni prima che gli scienziati capiscano chi sta studiando chi.'
      en: 'The Guest settles on $corallo. It is years before the scientists see who is studying whom.'
  - winner: ramingo
    ending: mission
    text:
      it: 'L’Ospite si posa su $approdo. Qui tutti sanno che cosa vuol dire non avere casa, e non servono altre parole.'
      en: 'The Guest settles on $approdo. Everybody here knows what it is to have no home, and no more words are needed.'
  - winner: panacea
    ending: mission
    text:
      it: 'L’Ospite si posa su $salvia. La diagnosi richiede tre anni ed è di una parola sola: nostalgia.'
      en: 'The Guest settles on $salvia. The diagnosis takes three years, and is one word long: homesickness.'
  - winner: ribalta
    ending: mission
    text:
      it: 'L’Ospite si posa su $sipario. Un milione di spettatori a ogni replica, e nessuno che capisca quando si sbaglia una battuta.'
      en: 'The Guest settles on $sipario. A million spectators every night, and not one can tell when a line is fluffed.'
  - ending: mission
    text:
      it: 'Ripeteva «$word.10 $word.11 $word.12»: noi, lontano, paura. Quella notte la frase cambia: «$word.10 $word.9». Noi, casa.'
      en: 'It used to say “$word.10 $word.11 $word.12”: we, far, afraid. That night the words change: “$word.10 $word.9.” We, home.'
  - ending: unfinished
    text:
      it: 'L’Ospite riparte. Per anni lo si sente ancora, sempre più debole: «$word.10 $word.11 $word.12». Noi, lontano, paura.'
      en: 'The Guest moves on. For years it can still be heard, ever fainter: “$word.10 $word.11 $word.12.” We, far, afraid.'
  - after: understood
    text:
      it: Dei vostri litigi non parlerà mai. Racconterà soltanto che qualcuno, una volta, gli ha rivolto la parola.
      en: It will never speak of your quarrels. It will only tell how somebody, once, spoke to it.
  - after: bereft
    text:
      it: Ogni sera lascia aperto uno spiraglio nel guscio, della misura del Piccolo.
      en: Every evening it leaves a gap open in its shell, just the size of the Little One.
