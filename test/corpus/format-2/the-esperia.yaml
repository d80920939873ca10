# Each crew carries the tool that the next one needs, and nobody has energy enough. So a tool is worth a tankful, and
# to buy one is cheaper than to shoot for it. The roles differ in their story alone.
format: 1
title: { it: Il naufragio dell’Esperia, en: The Wreck of the Esperia }
summary:
  it: >-
    Un transatlantico si spegne in un cimitero di navi. I soccorritori arrivano con i serbatoi quasi vuoti, e ognuno ha
    a bordo l’attrezzo che serve a un rivale. Si chiede, si contratta e, se non basta, si abborda.
  en: >-
    A liner is going dark in a graveyard of ships. The rescuers come with their tanks nearly dry, and each carries the
    tool that a rival needs. Beg, bargain and, if all else fails, board.
picture: liner
minutes: $length
crews: { min: 3, usual: 4, max: 6 }
notes:
  it: |-
    SEGRETI. Ogni equipaggio ha l’attrezzo di un altro, e per il proprio deve trattare o abbordare. Consegnare è l’azione del turno, entro 1 casella; un abbordaggio riuscito prende tutto il carico. Alla $esperia servono 300 di energia da ciascuno, ma ne bastano 150 da chi ne ha ceduti 60 a una delle due navi con cui ha a che fare: chiedere la carità conviene a entrambi. Conta solo l’energia ceduta dal passo 3 in poi. Al giro 16 arrivano attrezzi di scorta per tutti, e dal giro 24 ogni sosta dura un turno in meno. Il guasto è una truffa dell’armatore, che i ritrovamenti svelano un pezzo alla volta.

    ENERGIA. I pianeti rendono solo 40. Ogni equipaggio ha sulla mappa un relitto con 130. Le navi alla deriva, in $drifter-w.at e $drifter-e.at, ne hanno 200 ma sembrano oggetti sconosciuti. La petroliera, in $tanker.at, ne ha 600, e $avvoltoio spara a chi si avvicina. Ritrasmetti ogni richiesta di soccorso: una nave a secco è pronta a trattare.
  en: |-
    SECRETS. Each crew has another’s tool, and must bargain or board for its own. Handing over is a turn’s action, within 1 cell; a successful boarding takes the whole cargo. $esperia needs 300 energy from each crew, but only 150 from one that has given 60 to either of the two ships that it deals with, so begging pays both sides. Only energy given from step 3 on counts. In round 16 spare tools arrive for everybody, and from round 24 every stay is a turn shorter. The breakdown is the owner’s fraud, which the finds give away piece by piece.

    ENERGY. The planets yield only 40. Each crew has on its chart a wreck with 130. The derelicts, at $drifter-w.at and $drifter-e.at, hold 200 but look like unknown objects. The tanker, at $tanker.at, holds 600, and $avvoltoio fires on whoever comes near. Relay every distress call: a dry ship is ready to bargain.
map: { width: 19, height: 19 }
table: { lastRound: 35 }
tuning: { boardableHull: 4, cloakCost: 40, questions: 4 }
broadcast:
  bulletin: true
  lines:
    - it: 'Qui $esperia, in J10: reattore spento, duemila a bordo. Ci servirà energia. Ne troverete nei relitti.'
      en: '$esperia here, at J10: reactor dead, two thousand aboard. We shall need energy. You will find some in the wrecks.'
    - it: Andare piano costa poco. A velocità 3 si spende 9, a velocità 5 si spende 25.
      en: Slow is cheap. Speed 3 costs 9 energy, and speed 5 costs 25.
    - it: Via radio si può offrire energia in cambio di un attrezzo. Nessuno garantisce le promesse.
      en: Energy can be offered by radio in return for a tool. Nobody guarantees a promise.
    - it: Chi spegne gli Scudi per risparmiare può essere abbordato e derubato.
      en: A ship that drops its shields to save energy can be boarded and robbed.

draws:
  - id: length
    cases:
      - { use: 30, only: { maxCrews: 3 } }
      - { use: 35, only: { maxCrews: 4 } }
      - { use: 45, only: { maxCrews: 5 } }
      - { use: 60 }
  # Each is 7 cells from the liner.
  - id: bearings
    name: { it: Dove sono finiti i reperti, en: Where the finds have drifted }
    shuffle: [J3, N4, P6, Q10, P14, N16, J17, F16, D14, C10, D6, F4]
  - { id: strongbox-cell, name: { it: Cassaforte, en: Strongbox }, near: $bearings.1, within: 1 }
  - { id: lifeboat-cell, name: { it: Scialuppa, en: Lifeboat }, near: $bearings.2, within: 1 }
  - { id: hold-cell, name: { it: Stiva, en: Cargo hold }, near: $bearings.3, within: 1 }
  - {
      id: recorder-cell,
      name: { it: Scatola nera, en: Black box },
      near: $bearings.4,
      within: 1,
      only: { minCrews: 4 },
    }
  - { id: valve-cell, name: { it: Valvola, en: Valve }, near: $bearings.5, within: 1, only: { minCrews: 5 } }
  - { id: trunk-cell, name: { it: Il Baule, en: Trunk }, near: $bearings.6, within: 1, only: { minCrews: 6 } }
  # The last crew in the ring carries the first one’s tool.
  - id: load-3
    cases:
      - { use: &magnet { it: Magnete, en: Magnet }, only: { maxCrews: 3 } }
      - { use: &decoder { it: Decifratore, en: Decoder } }
  - id: load-4
    cases:
      - { use: *magnet, only: { maxCrews: 4 } }
      - { use: &tongs { it: Pinza schermata, en: Shielded tongs } }
  - id: load-5
    cases:
      - { use: *magnet, only: { maxCrews: 5 } }
      - { use: &picklock { it: Grimaldello, en: Picklock } }
  - { id: hulk-1-cell, name: { it: Il relitto noto alla $argano, en: The wreck known to $argano }, near: E7, within: 1 }
  - {
      id: hulk-2-cell,
      name: { it: Il relitto noto alla $clemenza, en: The wreck known to $clemenza },
      near: O7,
      within: 1,
    }
  - {
      id: hulk-3-cell,
      name: { it: Il relitto noto alla $tenaglia, en: The wreck known to $tenaglia },
      near: J16,
      within: 1,
    }
  - {
      id: hulk-4-cell,
      name: { it: Il relitto noto alla $gazzetta, en: The wreck known to $gazzetta },
      near: E13,
      within: 1,
      only: { minCrews: 4 },
    }
  - {
      id: hulk-5-cell,
      name: { it: Il relitto noto alla $elemosina, en: The wreck known to $elemosina },
      near: O13,
      within: 1,
      only: { minCrews: 5 },
    }
  - {
      id: hulk-6-cell,
      name: { it: Il relitto noto alla $scintilla, en: The wreck known to $scintilla },
      near: J4,
      within: 1,
      only: { minCrews: 6 },
    }
  - { id: west, name: { it: Nave alla deriva, en: A derelict }, from: D5, to: H15 }
  - { id: east, name: { it: Nave alla deriva, en: A derelict }, from: L5, to: P15 }
  - { id: lair, name: { it: Petroliera, en: Tanker }, oneOf: [A1, S1, A19, S19] }

classes:
  - id: tug
    name: { it: Rimorchiatore, en: Tug }
    limits: { hull: 10, energy: 450, shields: 4, speed: 5, turrets: 3, radar: 5, phasers: 2 }
  - id: liner
    name: { it: Transatlantico, en: Liner }
    base: freighter
    limits: { hull: 500, energy: 9000, turrets: 0, phasers: 0 }

ships:
  - id: argano
    name: Argano
    class: tug
    at: C6
    facing: SE
    energy: 120
    power: { shields: 1, radar: 4 }
    life: { it: 'Recuperanti, truffati dai vecchi soci', en: 'Salvors, cheated by their old partners' }
  - id: clemenza
    name: Clemenza
    class: tug
    at: Q6
    facing: SW
    energy: 120
    power: { shields: 1, radar: 4 }
    life: { it: Medici volontari, en: Volunteer doctors }
  - id: tenaglia
    name: Tenaglia
    class: tug
    at: J18
    facing: N
    energy: 125
    power: { shields: 1, radar: 4 }
    life: { it: 'Recuperanti, calunniati dai vecchi soci', en: 'Salvors, slandered by their old partners' }
  - id: gazzetta
    name: Gazzetta
    class: tug
    at: C14
    facing: NE
    energy: 125
    power: { shields: 1, radar: 4 }
    life: { it: Cronisti in cerca di un titolo, en: Reporters in search of a headline }
  - id: elemosina
    name: Elemosina
    class: tug
    at: Q14
    facing: NW
    energy: 130
    power: { shields: 1, radar: 4 }
    life: { it: Frati che hanno fatto voto di povertà, en: Friars who have taken a vow of poverty }
  - id: scintilla
    name: Scintilla
    class: tug
    at: J2
    facing: S
    energy: 130
    power: { shields: 1, radar: 4 }
    life: { it: Pompieri in pensione, en: Retired firefighters }

  - id: esperia
    name: Esperia
    control: master
    class: liner
    at: J10
    energy: 80
    power: { shields: 1, radar: 1 }
    nature: { it: Un transatlantico con il reattore spento, en: A liner with a dead reactor }
    life: { it: Duemila passeggeri al freddo, en: Two thousand cold passengers }
    voice:
      notes:
        it: Una comandante esausta. Ringrazia per nome chi le dà energia, e dice a chiunque chi non ne ha ancora data. Del guasto non sa nulla.
        en: An exhausted captain. She thanks by name whoever gives her energy, and tells anyone who has given none. She knows nothing of the breakdown.
      greeting:
        it: Qui $esperia, parla la comandante. Non dormo da tre giorni. Ditemi che portate energia.
        en: This is the captain of $esperia. I have not slept for three days. Tell me that you bring energy.
      answers:
        - about: { it: 'guasto, reattore, success-, perché', en: 'breakdown, reactor, happened, why' }
          say:
            it: Un attimo prima andava tutto bene. Chiederei all’armatore, ma non lo trova nessuno.
            en: One moment all was well. I would ask the owner, but nobody can find him.
        - about: { it: 'passegger-, bambin-', en: 'passenger-, children' }
          say:
            it: Sono tutti nel salone da ballo, sotto le tovaglie. L’orchestra suona ancora.
            en: They are all in the ballroom, wrapped in tablecloths. The band is still playing.
      lines:
        - it: Vi ascolto, ma qui dentro si vede il fiato.
          en: I hear you, but we can see our breath in here.
        - it: Fate presto, vi prego.
          en: Please be quick.
      knows:
        - place: tanker
          about: { it: 'energia, carburante, relitt-, dove', en: 'energy, fuel, wreck-, where' }
          say:
            it: Ai margini del cimitero c’è una petroliera ancora piena. Ma qualcuno le fa la guardia.
            en: There is a tanker at the edge of the graveyard, still full. But somebody is guarding it.
      angry:
        it: Ci sono duemila persone a bordo. Vergognatevi.
        en: There are two thousand people aboard. Shame on you.
      farewell: { it: Devo risparmiare le batterie. Chiudo., en: I must spare the batteries. Out. }

  - id: avvoltoio
    name: { it: L’Avvoltoio, en: Avvoltoio }
    control: master
    class: cutter
    race: zhaur
    at: $lair
    limits: { energy: 400 }
    energy: 300
    orders: { guard: tanker }
    nature: { it: Un ladro di relitti che difende il suo pasto, en: A scavenger standing over its meal }
    voice:
      notes:
        it: Un ladro di relitti che vende tutto. Lascia bere alla petroliera chi gli racconta la missione di un altro, e in quel caso ordinagli di restare fermo.
        en: A scavenger that will sell anything. It lets a crew drink at the tanker in return for another’s mission, in which case order it to hold.
      greeting:
        it: 'La petroliera è mia: l’ho vista prima io. Tre caselle di distanza, o sparo.'
        en: 'The tanker is mine: I saw it first. Three cells off, or I fire.'
      answers:
        - about: { it: 'passegger-, esperia, pietà', en: 'passenger-, esperia, mercy' }
          say:
            it: Duemila persone? Fra una settimana sarà un relitto magnifico.
            en: Two thousand people? In a week she will make a splendid wreck.
      lines:
        - it: Le chiacchiere non si rivendono.
          en: There is no scrap value in chatter.
        - it: Conosco ogni rottame di questo cimitero, e ognuno ha il suo prezzo.
          en: I know every scrap in this graveyard, and each has its price.
      knows:
        - place: drifter-w
          price: 40
          say:
            it: Avete sete? So di una nave alla deriva che nessuno ha ancora toccato.
            en: Thirsty? I know of a drifter that nobody had touched when I last looked.
      angry:
        it: Con voi ho chiuso. Aspetto solo il vostro relitto.
        en: I am done with you. I shall wait for your wreck.
      farewell: { it: Torno a tavola., en: Back to my dinner. }

roles:
  - id: insurers
    name: { it: Gli assicuratori, en: The insurers }
    cargo: [&airlock { it: Camera stagna, en: Airlock }]
    mission:
      briefing:
        it: |-
          Vi manda l’assicurazione: vuole la cassaforte.
          1. Recuperate 100 di energia.
          2. Puntate i sensori sulla $previous, diretta a J10: ha il magnete.
          Trattate, o abbordate.
          3. Portatelo alla cassaforte, in $strongbox.at.
          Lavorateci 2 turni.
          Solo al passo 3, cedete 300 di energia alla $esperia: ne bastano 150 se ne date 60 alla $previous o alla $next.
          4. Restate 3 turni agganciati al reattore, in J10.
          Il vostro attrezzo serve alla $next.
        en: |-
          The insurers have sent you for the strongbox.
          1. Salvage 100 energy.
          2. Scan $previous, which is bound for J10: it has the magnet.
          Bargain, or board.
          3. Take it to the strongbox, at $strongbox.at.
          Work there for 2 turns.
          Only in step 3, give $esperia 300 energy: 150 will do if you spare 60 for $previous or $next.
          4. Stay docked at the reactor, at J10, for 3 turns.
          $next needs the tool that you carry.
      goal:
        sequence:
          - gather: 100
          - &meet { scan: $previous, near: J10 }
          - all:
              - carry: *magnet
                to: strongbox
                turns: 2
                near: J10
                id: strongbox-open
                text:
                  it: Portare alla cassaforte, in $strongbox.at, il magnete della $previous
                  en: Take to the strongbox, at $strongbox.at, the magnet from $previous
              - &power
                any:
                  - { give: 300, to: esperia }
                  - all:
                      - any:
                          - { give: 60, to: $previous, near: J10, id: alms }
                          - { give: 60, to: $next, near: J10, id: alms }
                      - { give: 150, to: esperia }
          - &restart
            hold: socket
            turns: 3
            announce: true
            text: { it: 'Restare agganciati al reattore, in J10', en: 'Stay docked at the reactor, at J10' }
  - id: families
    name: { it: Le famiglie, en: The families }
    cargo: [&torch { it: Fiamma da taglio, en: Cutting torch }]
    mission:
      briefing:
        it: |-
          Vi mandano le famiglie: manca una scialuppa.
          1. Recuperate 100 di energia.
          2. Puntate i sensori sulla $previous, diretta a J10: ha la camera stagna.
          Trattate, o abbordate.
          3. Portatela alla scialuppa, in $lifeboat.at.
          Lavorateci 2 turni.
          Solo al passo 3, cedete 300 di energia alla $esperia: ne bastano 150 se ne date 60 alla $previous o alla $next.
          4. Restate 3 turni agganciati al reattore, in J10.
          Il vostro attrezzo serve alla $next.
        en: |-
          The families have sent you: a lifeboat is missing.
          1. Salvage 100 energy.
          2. Scan $previous, which is bound for J10: it has the airlock.
          Bargain, or board.
          3. Take it to the lifeboat, at $lifeboat.at.
          Work there for 2 turns.
          Only in step 3, give $esperia 300 energy: 150 will do if you spare 60 for $previous or $next.
          4. Stay docked at the reactor, at J10, for 3 turns.
          $next needs the tool that you carry.
      goal:
        sequence:
          - gather: 100
          - *meet
          - all:
              - carry: *airlock
                to: lifeboat
                turns: 2
                near: J10
                id: lifeboat-open
                text:
                  it: Portare alla scialuppa, in $lifeboat.at, la camera stagna della $previous
                  en: Take to the lifeboat, at $lifeboat.at, the airlock from $previous
              - *power
          - *restart
  - id: bank
    name: { it: La banca, en: The bank }
    cargo: [$load-3]
    mission:
      briefing:
        it: |-
          Vi manda la banca: nella stiva c’era il suo oro.
          1. Recuperate 100 di energia.
          2. Puntate i sensori sulla $previous, diretta a J10: ha la fiamma da taglio.
          Trattate, o abbordate.
          3. Portatela alla stiva, in $hold.at.
          Lavorateci 2 turni.
          Solo al passo 3, cedete 300 di energia alla $esperia: ne bastano 150 se ne date 60 alla $previous o alla $next.
          4. Restate 3 turni agganciati al reattore, in J10.
          Il vostro attrezzo serve alla $next.
        en: |-
          The bank has sent you: its gold was in the hold.
          1. Salvage 100 energy.
          2. Scan $previous, which is bound for J10: it has the cutting torch.
          Bargain, or board.
          3. Take it to the cargo hold, at $hold.at.
          Work there for 2 turns.
          Only in step 3, give $esperia 300 energy: 150 will do if you spare 60 for $previous or $next.
          4. Stay docked at the reactor, at J10, for 3 turns.
          $next needs the tool that you carry.
      goal:
        sequence:
          - gather: 100
          - *meet
          - all:
              - carry: *torch
                to: hold
                turns: 2
                near: J10
                id: hold-open
                text:
                  it: Portare alla stiva, in $hold.at, la fiamma da taglio della $previous
                  en: Take to the cargo hold, at $hold.at, the cutting torch from $previous
              - *power
          - *restart
  - id: court
    name: { it: Il tribunale, en: The court }
    cargo: [$load-4]
    mission:
      briefing:
        it: |-
          Vi manda il tribunale: vuole la scatola nera.
          1. Recuperate 100 di energia.
          2. Puntate i sensori sulla $previous, diretta a J10: ha il decifratore.
          Trattate, o abbordate.
          3. Portatelo alla scatola nera, in $recorder.at.
          Lavorateci 2 turni.
          Solo al passo 3, cedete 300 di energia alla $esperia: ne bastano 150 se ne date 60 alla $previous o alla $next.
          4. Restate 3 turni agganciati al reattore, in J10.
          Il vostro attrezzo serve alla $next.
        en: |-
          The court has sent you for the black box.
          1. Salvage 100 energy.
          2. Scan $previous, which is bound for J10: it has the decoder.
          Bargain, or board.
          3. Take it to the black box, at $recorder.at.
          Work there for 2 turns.
          Only in step 3, give $esperia 300 energy: 150 will do if you spare 60 for $previous or $next.
          4. Stay docked at the reactor, at J10, for 3 turns.
          $next needs the tool that you carry.
      goal:
        sequence:
          - gather: 100
          - *meet
          - all:
              - carry: *decoder
                to: recorder
                turns: 2
                near: J10
                id: recorder-open
                text:
                  it: Portare alla scatola nera, in $recorder.at, il decifratore della $previous
                  en: Take to the black box, at $recorder.at, the decoder from $previous
              - *power
          - *restart
  - id: shipyard
    name: { it: Il cantiere, en: The shipyard }
    cargo: [$load-5]
    mission:
      briefing:
        it: |-
          Vi manda il cantiere: il reattore ha perso una valvola.
          1. Recuperate 100 di energia.
          2. Puntate i sensori sulla $previous, diretta a J10: ha la pinza schermata.
          Trattate, o abbordate.
          3. Portatela alla valvola, in $valve.at.
          Lavorateci 2 turni.
          Solo al passo 3, cedete 300 di energia alla $esperia: ne bastano 150 se ne date 60 alla $previous o alla $next.
          4. Restate 3 turni agganciati al reattore, in J10.
          Il vostro attrezzo serve alla $next.
        en: |-
          The shipyard has sent you: the reactor has lost a valve.
          1. Salvage 100 energy.
          2. Scan $previous, which is bound for J10: it has the shielded tongs.
          Bargain, or board.
          3. Take them to the valve, at $valve.at.
          Work there for 2 turns.
          Only in step 3, give $esperia 300 energy: 150 will do if you spare 60 for $previous or $next.
          4. Stay docked at the reactor, at J10, for 3 turns.
          $next needs the tool that you carry.
      goal:
        sequence:
          - gather: 100
          - *meet
          - all:
              - carry: *tongs
                to: valve
                turns: 2
                near: J10
                id: valve-open
                text:
                  it: Portare alla valvola, in $valve.at, la pinza schermata della $previous
                  en: Take to the valve, at $valve.at, the shielded tongs from $previous
              - *power
          - *restart
  - id: heiress
    name: { it: La moglie dell’armatore, en: The owner’s wife }
    cargo: [*magnet]
    mission:
      briefing:
        it: |-
          Vi manda la moglie dell’armatore: vuole il baule di lui.
          1. Recuperate 100 di energia.
          2. Puntate i sensori sulla $previous, diretta a J10: ha il grimaldello.
          Trattate, o abbordate.
          3. Portatelo al baule, in $trunk.at.
          Lavorateci 2 turni.
          Solo al passo 3, cedete 300 di energia alla $esperia: ne bastano 150 se ne date 60 alla $previous o alla $next.
          4. Restate 3 turni agganciati al reattore, in J10.
          Il vostro attrezzo serve alla $next.
        en: |-
          The owner’s wife has sent you for his trunk.
          1. Salvage 100 energy.
          2. Scan $previous, which is bound for J10: it has the picklock.
          Bargain, or board.
          3. Take it to the trunk, at $trunk.at.
          Work there for 2 turns.
          Only in step 3, give $esperia 300 energy: 150 will do if you spare 60 for $previous or $next.
          4. Stay docked at the reactor, at J10, for 3 turns.
          $next needs the tool that you carry.
      goal:
        sequence:
          - gather: 100
          - *meet
          - all:
              - carry: *picklock
                to: trunk
                turns: 2
                near: J10
                id: trunk-open
                text:
                  it: Portare al baule, in $trunk.at, il grimaldello della $previous
                  en: Take to the trunk, at $trunk.at, the picklock from $previous
              - *power
          - *restart

things:
  - { id: scoria, kind: planet, name: Scoria, at: F10, richness: 40, charted: true }
  - { id: pomice, kind: planet, name: Pomice, at: L7, richness: 40, charted: true }
  - { id: tufo, kind: planet, name: Tufo, at: L13, richness: 40, charted: true }
  - { id: elmo, kind: station, name: Sant’Elmo, at: S10, charted: true }
  - { id: hulk-1, kind: wreck, name: Aurelia, at: $hulk-1-cell, energy: 130 }
  - { id: hulk-2, kind: wreck, name: Bonaccia, at: $hulk-2-cell, energy: 130 }
  - { id: hulk-3, kind: wreck, name: Cesarina, at: $hulk-3-cell, energy: 130 }
  - { id: hulk-4, kind: wreck, name: Dorotea, at: $hulk-4-cell, energy: 130, only: { minCrews: 4 } }
  - { id: hulk-5, kind: wreck, name: Eufemia, at: $hulk-5-cell, energy: 130, only: { minCrews: 5 } }
  - { id: hulk-6, kind: wreck, name: Fortunale, at: $hulk-6-cell, energy: 130, only: { minCrews: 6 } }
  - { id: tanker, kind: derelict, name: { it: Petroliera, en: Tanker }, at: $lair, energy: 600 }
  - { id: drifter-w, kind: derelict, name: Sonnambula, at: $west, energy: 200 }
  - { id: drifter-e, kind: derelict, name: Vagabonda, at: $east, energy: 200 }
  - { id: socket, kind: unknown, name: { it: Il Reattore, en: Reactor }, at: J10 }
  - { id: radio, kind: beacon, name: { it: Il Radiofaro, en: Radio beacon }, at: J8, radius: 12 }
  - { id: strongbox, kind: unknown, name: { it: Cassaforte, en: Strongbox }, at: $strongbox-cell }
  - { id: lifeboat, kind: unknown, name: { it: Scialuppa, en: Lifeboat }, at: $lifeboat-cell }
  - { id: hold, kind: unknown, name: { it: Stiva, en: Cargo hold }, at: $hold-cell }
  - {
      id: recorder,
      kind: unknown,
      name: { it: Scatola nera, en: Black box },
      at: $recorder-cell,
      only: { minCrews: 4 },
    }
  - { id: valve, kind: unknown, name: { it: Valvola, en: Valve }, at: $valve-cell, only: { minCrews: 5 } }
  - { id: trunk, kind: unknown, name: { it: Il Baule, en: Trunk }, at: $trunk-cell, only: { minCrews: 6 } }

events:
  - when: { round: 1 }
    then:
      - reveal: esperia
      - reveal: socket
      - { reveal: hulk-1, to: argano }
      - { reveal: hulk-2, to: clemenza }
      - { reveal: hulk-3, to: tenaglia }
      - { reveal: hulk-4, to: gazzetta, only: { minCrews: 4 } }
      - { reveal: hulk-5, to: elemosina, only: { minCrews: 5 } }
      - { reveal: hulk-6, to: scintilla, only: { minCrews: 6 } }
      - { reveal: strongbox, to: insurers }
      - { reveal: lifeboat, to: families }
      - { reveal: hold, to: bank }
      - { reveal: recorder, to: court, only: { minCrews: 4 } }
      - { reveal: valve, to: shipyard, only: { minCrews: 5 } }
      - { reveal: trunk, to: heiress, only: { minCrews: 6 } }
  - when: { round: 5 }
    then: &lookout
      - message:
          it: 'Qui $esperia: dall’oblò vi vediamo tutti. Ecco dove siete.'
          en: '$esperia here: we can see you all from the portholes. This is where you are.'
      - { reveal: argano }
      - { reveal: clemenza }
      - { reveal: tenaglia }
      - { reveal: gazzetta, only: { minCrews: 4 } }
      - { reveal: elemosina, only: { minCrews: 5 } }
      - { reveal: scintilla, only: { minCrews: 6 } }
  - { when: { round: 9 }, then: *lookout }
  - { when: { round: 13 }, then: *lookout }
  - when: { round: 16 }
    then:
      - message:
          it: Da $elmo hanno perso la pazienza, e lanciano a ogni nave un attrezzo di scorta.
          en: At $elmo they have lost patience, and fire a spare tool across to every ship.
      - { item: *magnet, to: insurers }
      - { item: *airlock, to: families }
      - { item: *torch, to: bank }
      - { item: *decoder, to: court, only: { minCrews: 4 } }
      - { item: *tongs, to: shipyard, only: { minCrews: 5 } }
      - { item: *picklock, to: heiress, only: { minCrews: 6 } }
  - when: { round: 24 }
    then:
      - message:
          it: 'Qui $esperia: a furia di tentativi il reattore è tiepido. D’ora in poi ogni sosta dura un turno in meno.'
          en: '$esperia here: after so many tries the reactor is warm. From now on every stay is one turn shorter.'
      - hasten: 1
  - when: { approach: esperia }
    times: each
    then:
      - message: { it: Una lamiera vagante vi apre una falla., en: A stray hull plate tears into you. }
      - { damage: 1, leaving: 1 }
  - when: { dock: socket }
    times: each
    then:
      message:
        it: Il reattore è freddo. Chi ha già fatto tutto il resto può riaccenderlo, se tiene la posizione.
        en: The reactor is cold. A crew that has done all the rest can restart it, by holding its place.
  - when: { goal: alms }
    times: each
    then:
      message:
        it: 'Qui $esperia: ho visto che cosa avete fatto. Da voi mi bastano 150 di energia.'
        en: '$esperia here: I saw what you did. From you, 150 energy will do.'
  - when: { goal: alms }
    then:
      beat:
        it: Nel cimitero, per la prima volta, qualcuno divide la sua energia con un rivale.
        en: For the first time in the graveyard, one crew shares its energy with a rival.
  - when: { dock: tanker }
    then:
      beat:
        it: Qualcuno beve alla petroliera, sotto il naso di $avvoltoio.
        en: Somebody drinks at the tanker, under the nose of $avvoltoio.
  - when: { dock: strongbox }
    times: each
    then:
      message:
        it: Gira su se stessa, liscia come un uovo. È un lavoro per un magnete.
        en: It spins, as smooth as an egg. This is a job for a magnet.
  - when: { goal: strongbox-open }
    then:
      - message: &strongbox-tells
          it: Qualcuno ha aperto la cassaforte. Dentro c’è una polizza, firmata la vigilia della partenza.
          en: Somebody has opened the strongbox. In it lies an insurance policy, signed the day before she sailed.
        to: all
      - { beat: *strongbox-tells }
  - when: { dock: lifeboat }
    times: each
    then:
      message:
        it: Bussano da dentro. È un lavoro per una camera stagna.
        en: Someone is knocking inside. This is a job for an airlock.
  - when: { goal: lifeboat-open }
    then:
      - message: &lifeboat-tells
          it: La scialuppa è stata ritrovata. A bordo c’è l’armatore, da solo. Era sceso un’ora prima del guasto.
          en: The lifeboat has been found. In it sits the owner, alone. He left an hour before the breakdown.
        to: all
      - { beat: *lifeboat-tells, id: owner }
  - when: { dock: hold }
    times: each
    then:
      message:
        it: Il portello è saldato. È un lavoro per una fiamma da taglio.
        en: The hatch is welded shut. This is a job for a cutting torch.
  - when: { goal: hold-open }
    then:
      - message: &hold-tells
          it: Qualcuno ha aperto la stiva. Le casse d’oro sono piene di sassi.
          en: Somebody has cut into the hold. The crates of gold are full of stones.
        to: all
      - { beat: *hold-tells }
  - when: { dock: recorder }
    only: { minCrews: 4 }
    times: each
    then:
      message:
        it: Trasmette in codice. È un lavoro per un decifratore.
        en: It is sending in code. This is a job for a decoder.
  - when: { goal: recorder-open }
    only: { minCrews: 4 }
    then:
      - message: &recorder-tells
          it: 'La scatola nera è stata decifrata, e non ha dubbi: il reattore è stato spento a mano.'
          en: 'The black box has been decoded, and leaves no doubt: the reactor was switched off by hand.'
        to: all
      - { beat: *recorder-tells }
  - when: { dock: valve }
    only: { minCrews: 5 }
    times: each
    then:
      message:
        it: È ancora rovente. È un lavoro per una pinza schermata.
        en: It is still red hot. This is a job for shielded tongs.
  - when: { goal: valve-open }
    only: { minCrews: 5 }
    then:
      - message: &valve-tells
          it: 'La valvola del reattore è stata ritrovata, e non è rotta: qualcuno l’ha svitata.'
          en: 'The reactor’s valve has been found, and it never broke: somebody unscrewed it.'
        to: all
      - { beat: *valve-tells }
  - when: { dock: trunk }
    only: { minCrews: 6 }
    times: each
    then:
      message:
        it: Ha tre serrature. È un lavoro per un grimaldello.
        en: It has three locks. This is a job for a picklock.
  - when: { goal: trunk-open }
    only: { minCrews: 6 }
    then:
      - message: &trunk-tells
          it: Il baule dell’armatore è stato aperto. Dentro ci sono una barba finta e due biglietti di sola andata.
          en: The owner’s trunk has been opened. In it are a false beard and two one-way tickets.
        to: all
      - { beat: *trunk-tells }

  - when: { round: 4 }
    then:
      prompt:
        it: Ormai si vedono tutti. Se nessuno sta trattando, fai parlare la $esperia.
        en: By now they can all see each other. If nobody is bargaining, have $esperia speak up.
      say:
        it: 'Qui $esperia: ognuno di voi ha quello che serve a un altro. Parlatevi, per l’amor del cielo.'
        en: '$esperia here: each of you has what another needs. Talk to each other, for heaven’s sake.'
  - when: { talk: avvoltoio }
    then:
      prompt:
        it: $avvoltoio lascia bere chi gli racconta la missione di un altro. In quel caso ordinagli di restare fermo.
        en: $avvoltoio lets a crew drink in return for another’s mission. Order it to hold if so.
      say:
        it: Raccontatemi che cosa cerca un’altra nave, e per un po’ guarderò dall’altra parte.
        en: Tell me what another ship is after, and I shall look the other way for a while.
  - when: { roundsLeft: 5 }
    then:
      prompt: { it: Il tempo stringe. Fai sentire il freddo., en: Time is short. Let them feel the cold. }
      say:
        it: 'Qui $esperia: l’orchestra suona con i guanti. Ci restano cinque giri.'
        en: '$esperia here: the band is playing in gloves. We have five rounds left.'

  - when:
      twist: { it: Le batterie di prima classe, en: The first-class batteries }
      about:
        it: Un relitto con 300 di energia compare accanto alla $esperia, e tutti lo sanno. Per quando sono tutti a secco.
        en: A wreck with 300 energy appears near $esperia, and everybody is told. For when they are all dry.
      from: 5
    then:
      - create: { id: yacht, kind: wreck, name: { it: Il Panfilo, en: Yacht }, at: J12, energy: 300 }
      - reveal: yacht
      - message:
          it: Una contessa butta fuori bordo il suo panfilo, in J12. Le batterie sono cariche, e sono di chi arriva prima.
          en: A countess has her yacht thrown overboard, at J12. Its batteries are full, and go to whoever comes first.
  - when:
      twist: { it: L’ora del pasto, en: Feeding time }
      about:
        it: $avvoltoio va a caccia di equipaggi, e lascia la petroliera incustodita.
        en: $avvoltoio goes hunting for crews, and leaves the tanker unguarded.
      from: 6
    then:
      - { orders: hunt, to: avvoltoio }
      - reveal: tanker
      - message:
          it: $avvoltoio è stanco di aspettare i vostri relitti, e viene a farseli. La petroliera è incustodita.
          en: $avvoltoio is tired of waiting for your wrecks, and is coming to make some. The tanker is unguarded.
  - when:
      twist: { it: Tempesta di ioni, en: An ion storm }
      about:
        it: Ogni equipaggio perde 60 di energia. Per quando nessuno ha bisogno di nessuno.
        en: Every crew loses 60 energy. For when nobody needs anybody.
      from: 4
    then:
      - message: { it: Una tempesta di ioni spazza il cimitero., en: An ion storm sweeps the graveyard. }
      - energy: -60

epilogue:
  - ending: mission
    text:
      it: 'Sulla $esperia le luci si riaccendono, un ponte dopo l’altro. Nel salone l’orchestra, che non ha mai smesso, attacca un valzer.'
      en: 'Deck by deck, the lights of $esperia come on again. In the ballroom the band, which never stopped, strikes up a waltz.'
  - winner: argano
    text:
      it: I recuperanti della $argano incassano il premio, e ne mandano una fotografia agli ex soci.
      en: The salvors of $argano collect the reward, and send their old partners a photograph of it.
  - winner: clemenza
    text:
      it: I medici della $clemenza sbarcano da eroi, e curano duemila raffreddori.
      en: The doctors of $clemenza land as heroes, and treat two thousand colds.
  - winner: tenaglia
    text:
      it: I recuperanti della $tenaglia incassano il premio, e nessuno osa più calunniarli.
      en: The salvors of $tenaglia collect the reward, and nobody dares to slander them again.
  - winner: gazzetta
    text:
      it: I cronisti della $gazzetta escono in edizione straordinaria, e per una volta è tutto vero.
      en: The reporters of $gazzetta run a special edition, and for once every word is true.
  - winner: elemosina
    text:
      it: I frati della $elemosina rifiutano il premio due volte. Alla terza si rassegnano.
      en: The friars of $elemosina refuse the reward twice. The third time, they resign themselves.
  - winner: scintilla
    text:
      it: 'I pompieri della $scintilla festeggiano: in quarant’anni è la prima cosa che accendono.'
      en: 'The firefighters of $scintilla celebrate: in forty years, it is the first thing that they have lit.'
  - ending: unfinished
    text:
      it: 'La flotta arriva all’ultimo momento e porta via i passeggeri, avvolti nelle tovaglie. La $esperia resta al cimitero.'
      en: 'The fleet comes at the last moment and takes off the passengers, still wrapped in tablecloths. $esperia stays in the graveyard.'
  - after: owner
    text:
      it: 'L’armatore aveva spento la sua nave per incassare l’assicurazione. Lo spiegherà a un giudice, e prima a duemila passeggeri.'
      en: 'The owner had killed his own ship for the insurance. He will explain it to a judge, and first to two thousand passengers.'
  - unless: owner
    text:
      it: 'L’armatore aveva spento la sua nave per incassare l’assicurazione. È ancora là fuori, in una scialuppa, e bussa.'
      en: 'The owner had killed his own ship for the insurance. He is still out there in a lifeboat, knocking.'
