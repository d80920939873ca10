# Two pairs of rivals, each crew holding the tool that its rival needs. The four quarters of the map mirror each other.
# Energy is short on purpose: the planets are poor, and the wrecks go to whoever comes first.
format: 1
title: { it: Il naufragio dell’Esperia, en: The Wreck of the Esperia }
summary:
  it: >-
    Un transatlantico si spegne in un cimitero di navi. Quattro soccorritori arrivano con i serbatoi quasi vuoti,
    e ognuno ha a bordo l’attrezzo che serve al suo peggior nemico.
  en: >-
    A liner is going dark in a graveyard of ships. Four rescuers come with their tanks nearly dry,
    and each carries the tool that its worst enemy needs.
minutes: 35
notes:
  it: |-
    SEGRETI. Argano e Tenaglia devono scambiarsi gli attrezzi, e così Clemenza e Gazzetta. Consegnare un attrezzo è l’azione del turno, entro 1 casella dall’altra nave. Ogni coppia deve collaborare per battere l’altra, ma vince un equipaggio solo: lascia che scoprano da soli quando smettere di essere gentili. Un abbordaggio riuscito prende tutto il carico.
    La cassaforte è in X18, la scialuppa in B18, la stiva in B8, la scatola nera in X8.
    I pianeti rendono solo 60. I relitti in F9, T9, F17 e T17 hanno 250 di energia; le navi alla deriva in I13 e Q13 ne hanno 300, ma sembrano oggetti sconosciuti. La petroliera in A13 ne ha 600, e l’Avvoltoio spara a chi si avvicina. Il radiofaro in M11 mette i relitti sulla carta.

    L’ESPERIA ha la voce di una comandante esausta: ringrazia per nome chi le dà energia, e dice a chiunque chi non ne ha ancora data. Del guasto non sa nulla: è una truffa dell’armatore, che i quattro ritrovamenti svelano a tutti un pezzo alla volta. L’AVVOLTOIO lascia bere alla petroliera chi gli racconta la missione di un altro: in quel caso ordinagli di restare fermo.

    RITMO. Se al giro 7 una coppia non si è ancora parlata, falla chiamare dall’Esperia. Ritrasmetti ogni richiesta di soccorso: una nave a secco è un’ottima occasione per trattare.
  en: |-
    SECRETS. The Argano and the Tenaglia must swap tools, and so must the Clemenza and the Gazzetta. Handing a tool over is a turn’s action, within 1 cell of the other ship. Each pair must work together to beat the other, yet only one crew wins: let them find out for themselves when to stop being nice. A successful boarding takes the whole cargo.
    The strongbox is at X18, the lifeboat at B18, the cargo hold at B8, the black box at X8.
    The planets yield only 60. The wrecks at F9, T9, F17 and T17 hold 250 energy; the derelicts at I13 and Q13 hold 300, but look like unknown objects. The tanker at A13 holds 600, and the Avvoltoio fires on whoever comes near. The radio beacon at M11 charts the wrecks.

    THE ESPERIA has the voice of an exhausted captain. She thanks by name whoever gives her energy, and tells anyone who has given none. She knows nothing of the breakdown: it is the owner’s fraud, which the four finds tell everyone piece by piece. THE AVVOLTOIO lets a crew drink at the tanker in return for another’s mission: order it to hold if so.

    PACE. If a pair has not spoken by round 7, have the Esperia call them. Relay every distress call: a dry ship is a fine occasion for a bargain.
map: { width: 25, height: 25 }
table: { lastRound: 30 }

classes:
  - id: tug
    name: { it: Rimorchiatore, en: Tug }
    limits: { energy: 450, shields: 4, speed: 5, turrets: 3, radar: 4, phasers: 1 }
  - id: liner
    name: { it: Transatlantico, en: Liner }
    base: freighter
    limits: { hull: 60, energy: 5000, turrets: 0, phasers: 0 }

ships:
  - id: argano
    name: Argano
    class: tug
    race: brannik
    at: C3
    facing: SE
    energy: 190
    power: { radar: 4 }
    cargo: [&torch { it: Fiamma da taglio, en: Cutting torch }]
    mission:
      briefing:
        it: >-
          Siete recuperanti. Sulla Tenaglia ci sono i soci che vi hanno truffato, ma hanno il magnete che vi serve.
          Trovatela presso l’Esperia, in M13: consegnatele la fiamma da taglio, o abbordatela.
          Cedete 150 di energia all’Esperia, portate il magnete alla cassaforte, entro 5 caselle da S19,
          e tornate ad affiancare l’Esperia. Solo voi sapete che la scialuppa è in B18.
        en: >-
          You are salvors. The Tenaglia carries the partners who cheated you, but they have the magnet that you need.
          Find her by the Esperia at M13: hand her the cutting torch, or board her.
          Give the Esperia 150 energy, take the magnet to the strongbox, within 5 cells of S19,
          and come back alongside the Esperia. Only you know that the lifeboat is at B18.
      goal:
        sequence:
          - any:
              - carry: *torch
                to: tenaglia
                near: M13
                text: { it: Consegnare la fiamma alla Tenaglia, en: Hand the cutting torch to the Tenaglia }
              - board: tenaglia
                near: M13
                text: { it: Abbordare la Tenaglia, en: Board the Tenaglia }
          - { give: 150, to: esperia, near: M13 }
          - carry: &magnet { it: Magnete, en: Magnet }
            to: strongbox
            near: S19
            id: strongbox-open
            text: { it: Portare il magnete alla cassaforte, en: Take the magnet to the strongbox }
          - dock: esperia

  - id: clemenza
    name: Clemenza
    class: tug
    race: tessil
    at: W3
    facing: SW
    energy: 200
    power: { radar: 4 }
    cargo: [&decoder { it: Decifratore, en: Decoder }]
    mission:
      briefing:
        it: >-
          Siete medici. La Gazzetta vi ha infangati in prima pagina, ma ha la camera stagna che vi serve.
          Trovatela presso l’Esperia, in M13: consegnatele il decifratore, o abbordatela.
          Cedete 150 di energia all’Esperia, portate la camera stagna alla scialuppa, entro 5 caselle da G19,
          e tornate ad affiancare l’Esperia. Solo voi sapete che la stiva è in B8.
        en: >-
          You are doctors. The Gazzetta smeared you on its front page, but it has the airlock that you need.
          Find her by the Esperia at M13: hand her the decoder, or board her.
          Give the Esperia 150 energy, take the airlock to the lifeboat, within 5 cells of G19,
          and come back alongside the Esperia. Only you know that the cargo hold is at B8.
      goal:
        sequence:
          - any:
              - carry: *decoder
                to: gazzetta
                near: M13
                text: { it: Consegnare il decifratore alla Gazzetta, en: Hand the decoder to the Gazzetta }
              - board: gazzetta
                near: M13
                text: { it: Abbordare la Gazzetta, en: Board the Gazzetta }
          - { give: 150, to: esperia, near: M13 }
          - carry: &airlock { it: Camera stagna, en: Airlock }
            to: lifeboat
            near: G19
            id: lifeboat-open
            text: { it: Portare la camera stagna alla scialuppa, en: Take the airlock to the lifeboat }
          - dock: esperia

  - id: tenaglia
    name: Tenaglia
    class: tug
    race: brannik
    at: W23
    facing: NW
    energy: 207
    power: { radar: 4 }
    cargo: [*magnet]
    mission:
      briefing:
        it: >-
          Siete recuperanti. Sull’Argano ci sono i soci che vi hanno calunniato, ma hanno la fiamma da taglio che vi serve.
          Trovatelo presso l’Esperia, in M13: consegnategli il magnete, o abbordatelo.
          Cedete 150 di energia all’Esperia, portate la fiamma alla stiva, entro 5 caselle da G7,
          e tornate ad affiancare l’Esperia. Solo voi sapete che la scatola nera è in X8.
        en: >-
          You are salvors. The Argano carries the partners who slandered you, but they have the torch that you need.
          Find her by the Esperia at M13: hand her the magnet, or board her.
          Give the Esperia 150 energy, take the torch to the cargo hold, within 5 cells of G7,
          and come back alongside the Esperia. Only you know that the black box is at X8.
      goal:
        sequence:
          - any:
              - carry: *magnet
                to: argano
                near: M13
                text: { it: Consegnare il magnete all’Argano, en: Hand the magnet to the Argano }
              - board: argano
                near: M13
                text: { it: Abbordare l’Argano, en: Board the Argano }
          - { give: 150, to: esperia, near: M13 }
          - carry: *torch
            to: hold
            near: G7
            id: hold-open
            text: { it: Portare la fiamma alla stiva, en: Take the cutting torch to the cargo hold }
          - dock: esperia

  - id: gazzetta
    name: Gazzetta
    class: tug
    race: tessil
    at: C23
    facing: NE
    energy: 190
    power: { radar: 4 }
    cargo: [*airlock]
    mission:
      briefing:
        it: >-
          Siete cronisti. I medici della Clemenza vi hanno fatto causa, ma hanno il decifratore che vi serve.
          Trovatela presso l’Esperia, in M13: consegnatele la camera stagna, o abbordatela.
          Cedete 150 di energia all’Esperia, portate il decifratore alla scatola nera, entro 5 caselle da S7,
          e tornate ad affiancare l’Esperia. Solo voi sapete che la cassaforte è in X18.
        en: >-
          You are reporters. The doctors of the Clemenza are suing you, but they have the decoder that you need.
          Find her by the Esperia at M13: hand her the airlock, or board her.
          Give the Esperia 150 energy, take the decoder to the black box, within 5 cells of S7,
          and come back alongside the Esperia. Only you know that the strongbox is at X18.
      goal:
        sequence:
          - any:
              - carry: *airlock
                to: clemenza
                near: M13
                text: { it: Consegnare la camera stagna alla Clemenza, en: Hand the airlock to the Clemenza }
              - board: clemenza
                near: M13
                text: { it: Abbordare la Clemenza, en: Board the Clemenza }
          - { give: 150, to: esperia, near: M13 }
          - carry: *decoder
            to: recorder
            near: S7
            id: recorder-open
            text: { it: Portare il decifratore alla scatola nera, en: Take the decoder to the black box }
          - dock: esperia

  - id: esperia
    name: Esperia
    control: master
    class: liner
    at: M13
    energy: 40
    power: { radar: 1 }
    nature: { it: Un transatlantico con il reattore spento, en: A liner with a dead reactor }
    life: { it: Duemila passeggeri al freddo, en: Two thousand cold passengers }
    voice:
      greeting:
        it: Qui la comandante dell’Esperia. Non dormo da tre giorni. Ditemi che portate energia.
        en: This is the captain of the Esperia. I have not slept for three days. Tell me that you bring energy.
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
            it: A ovest c’è una petroliera ancora piena. Ma qualcuno le fa la guardia.
            en: There is a tanker to the west, still full. But somebody is guarding it.
      angry:
        it: Ci sono duemila persone a bordo. Vergognatevi.
        en: There are two thousand people aboard. Shame on you.
      farewell: { it: 'Devo risparmiare le batterie. Esperia, chiudo.', en: I must spare the batteries. Esperia out. }

  - id: avvoltoio
    name: Avvoltoio
    control: master
    class: cutter
    race: zhaur
    at: A13
    facing: E
    limits: { energy: 400 }
    energy: 300
    orders: { guard: tanker }
    nature: { it: Un ladro di relitti che difende il suo pasto, en: A scavenger standing over its meal }
    voice:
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

things:
  - { id: scoria, kind: planet, name: Scoria, at: M6, richness: 60, charted: true }
  - { id: pomice, kind: planet, name: Pomice, at: M20, richness: 60, charted: true }
  - { id: elmo, kind: station, name: Sant’Elmo, at: Y13, charted: true }
  - { id: hulk-nw, kind: wreck, at: F9, energy: 250 }
  - { id: hulk-ne, kind: wreck, at: T9, energy: 250 }
  - { id: hulk-sw, kind: wreck, at: F17, energy: 250 }
  - { id: hulk-se, kind: wreck, at: T17, energy: 250 }
  - { id: tanker, kind: derelict, name: { it: Petroliera, en: Tanker }, at: A13, energy: 600 }
  - { id: drifter-w, kind: derelict, at: I13, energy: 300 }
  - { id: drifter-e, kind: derelict, at: Q13, energy: 300 }
  - { id: radio, kind: beacon, name: { it: Radiofaro, en: Radio beacon }, at: M11, radius: 12 }
  - { id: strongbox, kind: unknown, name: { it: Cassaforte, en: Strongbox }, at: X18 }
  - { id: lifeboat, kind: unknown, name: { it: Scialuppa, en: Lifeboat }, at: B18 }
  - { id: hold, kind: unknown, name: { it: Stiva, en: Cargo hold }, at: B8 }
  - { id: recorder, kind: unknown, name: { it: Scatola nera, en: Black box }, at: X8 }

events:
  - when: { round: 1 }
    then:
      - message:
          it: 'Qui Esperia, in M13: reattore spento, duemila a bordo. Portate energia. Ne troverete nei relitti.'
          en: 'Esperia here, at M13: reactor dead, two thousand aboard. Bring energy. You will find some in the wrecks.'
      - reveal: esperia
  - when: { approach: esperia }
    times: each
    then:
      - message: { it: Una lamiera vagante vi apre una falla., en: A stray hull plate tears into you. }
      - damage: 1
  - when: { dock: strongbox }
    times: each
    then:
      message:
        it: Gira su se stessa, troppo liscia per afferrarla senza un magnete.
        en: It spins, too smooth to grip without a magnet.
  - when: { dock: lifeboat }
    times: each
    then:
      message:
        it: Bussano da dentro. Senza una camera stagna non si può aprire.
        en: Someone is knocking inside. It cannot be opened without an airlock.
  - when: { dock: hold }
    times: each
    then:
      message:
        it: Il portello è saldato. Ci vuole una fiamma da taglio.
        en: The hatch is welded shut. It will take a cutting torch.
  - when: { dock: recorder }
    times: each
    then:
      message:
        it: Trasmette in codice. Ci vuole un decifratore.
        en: It is sending in code. It will take a decoder.
  - when: { goal: strongbox-open }
    then:
      message:
        it: 'Nella cassaforte c’è una polizza, firmata il giorno prima della partenza.'
        en: 'In the strongbox lies an insurance policy, signed the day before she sailed.'
      to: all
  - when: { goal: lifeboat-open }
    then:
      message:
        it: 'Nella scialuppa c’è l’armatore, da solo. Era sceso un’ora prima del guasto.'
        en: 'In the lifeboat sits the owner, alone. He left an hour before the breakdown.'
      to: all
  - when: { goal: hold-open }
    then:
      message:
        it: 'Le casse d’oro della stiva sono piene di sassi.'
        en: 'The crates of gold in the hold are full of stones.'
      to: all
  - when: { goal: recorder-open }
    then:
      message:
        it: 'La scatola nera non ha dubbi: il reattore è stato spento a mano.'
        en: 'The black box leaves no doubt: the reactor was switched off by hand.'
      to: all
  - when: { goal: strongbox-open }
    then:
      id: policy
      beat:
        it: 'La cassaforte si apre: dentro c’è una polizza firmata la vigilia della partenza.'
        en: 'The strongbox opens on an insurance policy, signed the day before she sailed.'
  - when: { goal: lifeboat-open }
    then:
      id: owner
      beat:
        it: 'Nella scialuppa c’è l’armatore, partito un’ora prima del guasto.'
        en: 'In the lifeboat sits the owner, who left an hour before the breakdown.'
  - when: { goal: hold-open }
    then:
      id: stones
      beat:
        it: 'L’oro della stiva è un carico di sassi.'
        en: 'The gold in the hold turns out to be stones.'
  - when: { goal: recorder-open }
    then:
      id: sabotage
      beat:
        it: 'La scatola nera parla: il reattore è stato spento a mano.'
        en: 'The black box speaks: the reactor was switched off by hand.'

epilogue:
  - ending: mission
    text:
      it: 'Sull’Esperia le luci si riaccendono, un ponte dopo l’altro. Nel salone l’orchestra, che non ha mai smesso, attacca un valzer.'
      en: 'Deck by deck, the lights of the Esperia come on again. In the ballroom the band, which never stopped, strikes up a waltz.'
  - winner: argano
    text:
      it: 'Quelli dell’Argano incassano il premio di recupero, e ne mandano una fotografia agli ex soci.'
      en: 'The Argano’s salvors collect the reward, and send their old partners a photograph of it.'
  - winner: clemenza
    text:
      it: 'I medici della Clemenza sbarcano da eroi. La Gazzetta pubblica una rettifica, a pagina trentuno.'
      en: 'The Clemenza’s doctors land as heroes. The Gazzetta prints a correction, on page thirty-one.'
  - winner: tenaglia
    text:
      it: 'Quelli della Tenaglia incassano il premio di recupero, e nessuno osa più calunniarli.'
      en: 'The Tenaglia’s salvors collect the reward, and nobody dares to slander them again.'
  - winner: gazzetta
    text:
      it: 'La Gazzetta esce in edizione straordinaria, e per una volta è tutto vero.'
      en: 'The Gazzetta runs a special edition, and for once every word is true.'
  - ending: unfinished
    text:
      it: 'La flotta arriva all’ultimo momento e porta via i passeggeri, avvolti nelle tovaglie. L’Esperia resta al cimitero.'
      en: 'The fleet comes at the last moment and takes off the passengers, still wrapped in tablecloths. The Esperia stays in the graveyard.'
  - after: owner
    text:
      it: 'L’armatore aveva spento la sua nave per incassare l’assicurazione. Lo spiegherà a un giudice, e prima a duemila passeggeri.'
      en: 'The owner had killed his own ship for the insurance. He will explain it to a judge, and first to two thousand passengers.'
  - unless: owner
    text:
      it: 'L’armatore aveva spento la sua nave per incassare l’assicurazione. È ancora là fuori, in una scialuppa, e bussa.'
      en: 'The owner had killed his own ship for the insurance. He is still out there in a lifeboat, knocking.'
