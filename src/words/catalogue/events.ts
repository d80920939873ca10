import type { Phrases } from '../phrases.ts';

/** A ship’s log speaks of the ship by name, so one sentence serves its crew and the Master. */
export const events = {
  ourShip: { en: 'Our ship', it: 'La nostra nave' },
  theMaster: { en: 'the Master', it: 'il Master' },
  started: { en: 'The game begins.', it: 'La partita comincia.' },
  practice: {
    en: 'The practice round begins, in a sector of its own. Nothing here counts.',
    it: 'Comincia il giro di prova, in un settore a parte. Qui nulla conta.',
  },
  resumed: { en: 'The game goes on.', it: 'La partita riprende.' },
  reset: { en: 'Practice is over. Everything is as it was.', it: 'La prova è finita. Tutto torna com’era.' },
  revealed: { en: 'The whole game is revealed.', it: 'Tutta la partita è svelata.' },
  playingOn: { en: 'Play goes on.', it: 'Si continua a giocare.' },
  lastRound: { en: 'Round {{last}} is the last.', it: 'Il giro {{last}} è l’ultimo.' },
  finished: {
    en: '{{crew}} completes its mission, in place {{place}}.',
    it: '{{crew}} compie la sua missione: {{place}}º posto.',
  },
  over: {
    mission: { en: 'The game is over: {{winner}} wins.', it: 'La partita è finita: vince {{winner}}.' },
    ranked: {
      en: 'The game is over: {{winner}} came nearest to its goal, and wins.',
      it: 'La partita è finita: vince {{winner}}, che più si è avvicinata alla meta.',
    },
    nobody: { en: 'The game is over, and nobody wins.', it: 'La partita è finita, e non vince nessuno.' },
  },
  undone: {
    en: 'The Master takes a turn back, to round {{toRound}}.',
    it: 'Il Master annulla un turno: si torna al giro {{toRound}}.',
  },
  message: { en: 'From the Master: “{{said}}”', it: 'Dal Master: «{{said}}»' },
  messageTo: { en: 'From the Master to {{ship}}: “{{said}}”', it: 'Dal Master a {{ship}}: «{{said}}»' },
  joined: { en: '{{ship}}: a device joins as {{post}}.', it: '{{ship}}: entra un dispositivo come {{post}}.' },
  seatChanged: { en: '{{ship}}: a device now serves as {{post}}.', it: '{{ship}}: un dispositivo passa a {{post}}.' },
  seatRevoked: {
    en: '{{ship}}: the Master revokes a seat ({{post}}).',
    it: '{{ship}}: il Master revoca un posto ({{post}}).',
  },
  codeChanged: { en: '{{ship}} has a new join code.', it: '{{ship}} ha un nuovo codice d’ingresso.' },
  sheet: { en: '{{colour}} at {{at}}: {{contacts}}.', it: '{{colour}} in {{at}}: {{contacts}}.' },
  sighting: { en: '{{name}} at {{at}}', it: '{{name}} in {{at}}' },
  emptySheet: { en: 'nothing on the radar', it: 'niente sul radar' },
  called: { en: '{{ship}} gets its red sheet.', it: '{{ship}} riceve il foglio rosso.' },
  timedOut: { en: 'Time is up: {{ship}} repeats its last move.', it: 'Tempo scaduto: {{ship}} ripete l’ultima mossa.' },
  readyOrderGiven: {
    en: 'Time is up: {{ship}} carries out the order that its commander had ready.',
    it: 'Tempo scaduto: {{ship}} esegue l’ordine che il Comandante aveva pronto.',
  },
  masterOrdered: { en: 'The Master gives the order for {{ship}}.', it: 'Il Master dà l’ordine per {{ship}}.' },
  skipped: {
    en: '{{ship}} misses this turn, by the Master’s word.',
    it: '{{ship}} salta il turno, per decisione del Master.',
  },
  stoppedAtEdge: { en: '{{ship}} stops at the edge of the map.', it: '{{ship}} si ferma al bordo della mappa.' },
  timeAdded: { en: '{{ship}} gets {{seconds}} more seconds.', it: '{{ship}} ha {{seconds}} secondi in più.' },
  moved: {
    en: '{{ship}} flies from {{from}} to {{to}} at {{drive}} {{speed}}, for {{upkeep}} energy.',
    it: '{{ship}} va da {{from}} a {{to}} a {{drive}} {{speed}}, spendendo {{upkeep}} di energia.',
  },
  stayed: {
    en: '{{ship}} stays at {{to}}, for {{upkeep}} energy.',
    it: '{{ship}} resta in {{to}}, spendendo {{upkeep}} di energia.',
  },
  cloak: {
    on: { en: '{{ship}} cloaks.', it: '{{ship}} si occulta.' },
    off: { en: '{{ship}} drops its cloak.', it: '{{ship}} esce dall’occultamento.' },
  },
  autopilot: {
    on: { en: 'The computer takes the helm of {{ship}}.', it: 'Il computer prende il timone di {{ship}}.' },
    off: { en: 'The crew of {{ship}} takes the helm.', it: 'L’equipaggio di {{ship}} prende il timone.' },
  },
  paper: {
    on: { en: '{{ship}} now plays on paper.', it: '{{ship}} ora gioca su carta.' },
    off: { en: '{{ship}} now plays on its devices.', it: '{{ship}} ora gioca con i dispositivi.' },
  },
  shed: {
    en: '{{ship}} sheds power: shields {{shields}}, speed {{speed}}, turrets {{turrets}}, radar {{radar}}.',
    it: '{{ship}} perde potenza: Scudi {{shields}}, Velocità {{speed}}, Torri {{turrets}}, Radar {{radar}}.',
  },
  moored: {
    orbit: { en: '{{ship}} enters orbit around {{target}}.', it: '{{ship}} entra in orbita attorno a {{target}}.' },
    landed: { en: '{{ship}} lands on {{target}}.', it: '{{ship}} atterra su {{target}}.' },
    docked: {
      en: '{{ship}} docks inside {{target}}, out of every radar’s sight.',
      it: '{{ship}} entra in {{target}}, invisibile a ogni radar.',
    },
    alongside: { en: '{{ship}} comes alongside {{target}}.', it: '{{ship}} si aggancia a {{target}}.' },
  },
  castOff: {
    en: '{{ship}} is in open space again: what it was moored to has gone.',
    it: '{{ship}} è di nuovo nello spazio aperto: l’ormeggio non c’è più.',
  },
  hardLanding: {
    en: 'The landing costs {{ship}} {{damage}} hull.',
    it: 'L’atterraggio toglie {{damage}} ai Danni di {{ship}}.',
  },
  failed: {
    manoeuvre: {
      en: '{{ship}} arrives, and finds nothing there to moor to.',
      it: '{{ship}} arriva, ma non trova nulla a cui ormeggiarsi.',
    },
    action: {
      en: '{{ship}} cannot carry out its action, which costs nothing.',
      it: '{{ship}} non riesce a compiere l’azione, che non costa nulla.',
    },
  },
  feePaid: { en: '{{ship}} pays a docking fee of {{fee}}.', it: '{{ship}} paga {{fee}} di tassa di posteggio.' },
  putOut: {
    en: '{{ship}} cannot pay the docking fee of {{fee}}, and is put out.',
    it: '{{ship}} non può pagare {{fee}} di tassa di posteggio e deve uscire.',
  },
  bought: {
    en: '{{ship}} buys {{goods}}, for {{cost}} energy.',
    it: '{{ship}} compra {{goods}}, per {{cost}} di energia.',
  },
  boughtNothing: {
    en: '{{ship}} buys nothing: it needs nothing, or cannot pay.',
    it: '{{ship}} non compra nulla: non serve, o non può pagare.',
  },
  refuelled: {
    en: '{{ship}} takes {{amount}} energy from the planet.',
    it: '{{ship}} ricava {{amount}} di energia dal pianeta.',
  },
  gave: {
    en: '{{ship}} gives {{amount}} energy to {{target}}.',
    it: '{{ship}} cede {{amount}} di energia a {{target}}.',
  },
  received: {
    en: '{{ship}} receives {{amount}} energy from {{from}}.',
    it: '{{ship}} riceve {{amount}} di energia da {{from}}.',
  },
  salvaged: {
    en: '{{ship}} salvages {{amount}} energy from {{target}}.',
    it: '{{ship}} recupera {{amount}} di energia da {{target}}.',
  },
  objectiveDone: {
    en: '{{ship}} completes an objective: {{done}} of {{of}}.',
    it: '{{ship}} raggiunge un obiettivo: {{done}} su {{of}}.',
  },
  unseen: { en: 'an unseen ship', it: 'una nave non rilevata' },
  unseenAt: { en: 'an unseen ship at {{at}}', it: 'una nave non rilevata in {{at}}' },
  fired: {
    en: '{{ship}} fires {{shots}} at {{target}}: {{hits}} on target, of which {{damage}} through the shields.',
    it: '{{ship}} fa fuoco su {{target}} con {{shots}}: {{hits}} a segno, di cui {{damage}} oltre gli scudi.',
  },
  firedBack: {
    en: '{{ship}} fires back {{shots}} at {{target}}: {{hits}} on target, of which {{damage}} through the shields.',
    it: '{{ship}} risponde a {{target}} con {{shots}}: {{hits}} a segno, di cui {{damage}} oltre gli scudi.',
  },
  aim: {
    en: 'Aim {{aim}}% (distance {{distance}}, relative speed {{relativeSpeed}}, target {{side}}, combat skill {{skill}}). Energy spent: {{cost}}.',
    it: 'Mira {{aim}}% (distanza {{distance}}, velocità relativa {{relativeSpeed}}, bersaglio {{side}}, capacità di combattimento {{skill}}). Energia spesa: {{cost}}.',
  },
  struck: {
    en: '{{ship}} is attacked by {{by}} with {{shots}}: {{hits}} on target, {{damage}} hull lost.',
    it: '{{ship}} subisce {{shots}} da {{by}}: {{hits}} a segno, di cui {{damage}} sullo scafo.',
  },
  struckBack: {
    en: '{{by}} fires back {{shots}}: {{hits}} on target, {{damage}} hull lost.',
    it: '{{by}} risponde con {{shots}}: {{hits}} a segno, di cui {{damage}} sullo scafo.',
  },
  defence: {
    en: 'Shields {{shields}}, struck {{side}}, stop {{stop}}% of hits. Energy spent: {{cost}}.',
    it: 'Scudi {{shields}}, colpi {{side}}: ne fermano il {{stop}}%. Energia spesa: {{cost}}.',
  },
  targetDestroyed: { en: '{{target}} explodes.', it: '{{target}} esplode.' },
  shipLost: { en: '{{ship}} is destroyed.', it: '{{ship}} esplode.' },
  abandoned: {
    en: '{{ship}} is abandoned, and blows itself up.',
    it: '{{ship}} viene abbandonata e si autodistrugge.',
  },
  inPod: { en: 'The crew is safe in the escape pod.', it: 'L’equipaggio è in salvo sulla escape pod.' },
  rescued: {
    en: 'The crew of {{ship}} is given a cutter with half a tank.',
    it: 'L’equipaggio di {{ship}} riceve una lancia con metà energia.',
  },
  scanned: {
    en: '{{ship}} scans {{target}}. {{reading}}.',
    it: '{{ship}} punta i sensori su {{target}}. {{reading}}.',
  },
  contactLost: {
    en: '{{target}} is no longer on the radar. The question is not spent.',
    it: '{{target}} non è più sul radar. La domanda non è consumata.',
  },
  asked: {
    en: '{{ship}} asks the sensors about {{target}}: “{{question}}”',
    it: '{{ship}} interroga i sensori su {{target}}: «{{question}}»',
  },
  answered: {
    en: 'The sensors on {{target}}, asked “{{question}}”: {{answer}}',
    it: 'I sensori su {{target}}, alla domanda «{{question}}»: {{answer}}',
  },
  hailed: { en: '{{ship}} hails {{target}}.', it: '{{ship}} chiama {{target}} via radio.' },
  noAnswer: { en: '{{ship}} gets no answer from {{target}}.', it: '{{ship}} non ha risposta da {{target}}.' },
  go: { en: 'Go: {{ship}} and {{peer}} may talk.', it: 'Via: {{ship}} e {{peer}} possono parlare.' },
  stop: {
    en: 'Stop: {{ship}} and {{peer}} may talk no more.',
    it: 'Stop: {{ship}} e {{peer}} chiudono la comunicazione.',
  },
  said: { en: '{{from}} to {{to}}: “{{said}}”', it: '{{from}} → {{to}}: «{{said}}»' },
  quoted: { en: '“{{said}}”', it: '«{{said}}»' },
  distressSent: { en: '{{ship}} sends a distress call.', it: '{{ship}} lancia una richiesta di soccorso.' },
  distressRelayed: {
    en: 'The distress call of {{ship}} reaches every crew, with its position.',
    it: 'La richiesta di soccorso di {{ship}} arriva a tutti gli equipaggi, con la posizione.',
  },
  distressUnheard: {
    en: 'Nobody hears the distress call of {{ship}}.',
    it: 'Nessuno sente la richiesta di soccorso di {{ship}}.',
  },
  distress: { en: 'A distress call from {{from}}, at {{at}}.', it: 'Richiesta di soccorso da {{from}}, in {{at}}.' },
  partyReady: {
    board: {
      en: '{{ship}} is ready to board {{target}}. Nobody leaves the room without permission.',
      it: '{{ship}} è pronta ad abbordare {{target}}. Nessuno esce dalla stanza senza permesso.',
    },
    beam: {
      en: '{{ship}} is ready to beam a party to {{target}}. Nobody leaves the room without permission.',
      it: '{{ship}} è pronta a teletrasportare una squadra su {{target}}. Nessuno esce dalla stanza senza permesso.',
    },
  },
  agreed: { en: '{{target}} agrees.', it: '{{target}} acconsente.' },
  consentSought: {
    en: '{{ship}} cannot force its way aboard {{target}}, and asks for consent.',
    it: '{{ship}} non può salire con la forza su {{target}}, e chiede il consenso.',
  },
  partyRefused: {
    en: 'The party from {{ship}} does not get to {{target}}.',
    it: 'La squadra di {{ship}} non raggiunge {{target}}.',
  },
  partyLeft: {
    en: 'From {{ship}} to {{target}}, with the Master’s leave: {{officers}}.',
    it: 'Da {{ship}} a {{target}}, col permesso del Master: {{officers}}.',
  },
  partyBack: {
    nothing: {
      en: 'The party from {{ship}} is back from {{target}}.',
      it: 'La squadra di {{ship}} rientra da {{target}}.',
    },
    repelled: {
      en: 'The party from {{ship}} is driven back from {{target}}.',
      it: 'La squadra di {{ship}} viene respinta da {{target}}.',
    },
    cargo: {
      en: 'The party from {{ship}} is back from {{target}} with: {{cargo}}.',
      it: 'La squadra di {{ship}} rientra da {{target}} con: {{cargo}}.',
    },
    energy: {
      en: 'The party from {{ship}} is back from {{target}} with {{amount}} energy.',
      it: 'La squadra di {{ship}} rientra da {{target}} con {{amount}} di energia.',
    },
    sabotage: {
      en: 'The party from {{ship}} is back, having sabotaged {{target}} for {{amount}} hull.',
      it: 'La squadra di {{ship}} rientra dopo aver sabotato {{target}}: {{amount}} in meno ai suoi Danni.',
    },
  },
  consentAsked: { en: '{{from}} asks to come aboard.', it: '{{from}} chiede di salire a bordo.' },
  boarded: {
    en: 'Boarders from {{from}} are coming ({{officers}}). Hide the mission!',
    it: 'Abbordaggio da {{from}} ({{officers}}). Nascondete la missione!',
  },
  boardersLeft: {
    nothing: { en: 'The boarders from {{from}} leave.', it: 'La squadra di {{from}} lascia la nave.' },
    repelled: { en: 'The boarders from {{from}} are driven off.', it: 'La squadra di {{from}} viene respinta.' },
    cargo: {
      en: 'The boarders from {{from}} leave with: {{cargo}}.',
      it: 'La squadra di {{from}} se ne va con: {{cargo}}.',
    },
    energy: {
      en: 'The boarders from {{from}} leave with {{amount}} energy.',
      it: 'La squadra di {{from}} se ne va con {{amount}} di energia.',
    },
    sabotage: {
      en: 'The boarders from {{from}} leave, and their sabotage costs {{amount}} hull.',
      it: 'La squadra di {{from}} se ne va: il sabotaggio toglie {{amount}} ai Danni.',
    },
  },
  touched: { en: '{{ship}} makes contact with {{target}}.', it: '{{ship}} entra in contatto con {{target}}.' },
  encounter: {
    nothing: { en: '{{target}} does nothing to {{ship}}.', it: '{{target}} non ha effetti su {{ship}}.' },
    damage: {
      en: '{{target}} costs {{ship}} {{amount}} hull.',
      it: '{{target}} toglie {{amount}} ai Danni di {{ship}}.',
    },
    drain: {
      en: '{{target}} drains {{amount}} energy from {{ship}}.',
      it: '{{target}} sottrae {{amount}} di energia a {{ship}}.',
    },
    charge: {
      en: '{{target}} gives {{ship}} {{amount}} energy.',
      it: '{{target}} dà {{amount}} di energia a {{ship}}.',
    },
  },
  quirk: {
    mine: {
      en: '{{target}} is a mine! It blows up, and costs {{ship}} {{amount}} hull.',
      it: '{{target}} è una mina! Esplode, e toglie {{amount}} ai Danni di {{ship}}.',
    },
    wormhole: {
      en: '{{target}} is a wormhole, and throws {{ship}} across the map.',
      it: '{{target}} è un tunnel spaziale, e scaglia {{ship}} lontano.',
    },
    nebula: {
      en: '{{ship}} is inside a nebula ({{target}}): radar reaches one cell, in or out.',
      it: '{{ship}} è dentro una nebulosa ({{target}}): i radar arrivano a una sola casella, da dentro e da fuori.',
    },
    derelict: {
      en: '{{ship}} finds that {{target}} is a derelict, which can be salvaged and boarded.',
      it: '{{ship}} scopre che {{target}} è una nave alla deriva, da cui recuperare energia e carico.',
    },
    artefact: {
      en: '{{ship}} takes an artefact aboard: {{target}}.',
      it: '{{ship}} porta a bordo un manufatto: {{target}}.',
    },
    beacon: {
      en: '{{target}} is a beacon. New places on the chart of {{ship}}: {{amount}}.',
      it: '{{target}} è un radiofaro. Nuovi luoghi sulla mappa di {{ship}}: {{amount}}.',
    },
    creature: {
      en: '{{target}} is alive, and drains {{amount}} energy from {{ship}}.',
      it: '{{target}} è una creatura viva, e sottrae {{amount}} di energia a {{ship}}.',
    },
  },
  located: {
    en: '{{ship}} learns that {{target}} is at {{at}}.',
    it: '{{ship}} viene a sapere che {{target}} è in {{at}}.',
  },
  displaced: { en: '{{ship}} finds itself at {{at}}.', it: '{{ship}} si ritrova in {{at}}.' },
  affected: {
    damage: { en: '{{ship}} loses {{amount}} hull.', it: '{{ship}} incassa colpi sullo scafo: {{amount}}.' },
    drain: { en: '{{ship}} loses {{amount}} energy.', it: '{{ship}} perde {{amount}} di energia.' },
    charge: { en: '{{ship}} gains {{amount}} energy.', it: '{{ship}} riceve {{amount}} di energia.' },
  },
  itemGained: { en: '{{ship}} takes aboard: {{item}}.', it: '{{ship}} imbarca: {{item}}.' },
  delivered: { en: '{{ship}} delivers: {{item}}.', it: '{{ship}} consegna: {{item}}.' },
  newMission: {
    en: '{{ship}} has new orders: see its mission.',
    it: '{{ship}} ha nuovi ordini: la missione è cambiata.',
  },
  twist: { en: 'The scenario’s event {{event}} takes place.', it: 'Scatta l’evento {{event}} dello scenario.' },
  runaway: {
    en: 'The scenario’s event {{event}} kept setting itself off, and has been stopped.',
    it: 'L’evento {{event}} dello scenario continuava a ripetersi da solo, ed è stato fermato.',
  },
  storyTo: { en: 'To {{ship}}: {{said}}', it: 'A {{ship}}: {{said}}' },
  shipEdited: {
    en: 'The Master has changed something aboard {{ship}}.',
    it: 'Il Master ha cambiato qualcosa a bordo di {{ship}}.',
  },
  withdrawn: { en: 'The Master takes {{ship}} out of the game.', it: 'Il Master ritira {{ship}} dalla partita.' },
  reordered: { en: 'The Master changes the turn order.', it: 'Il Master cambia l’ordine dei turni.' },
  created: { en: 'The Master creates {{target}}.', it: 'Il Master crea {{target}}.' },
  edited: { en: 'The Master edits {{target}}.', it: 'Il Master modifica {{target}}.' },
  removed: { en: 'The Master removes {{target}}.', it: 'Il Master toglie {{target}}.' },
  impossible: {
    en: '{{target}} is gone, so an objective of {{ship}} has become impossible.',
    it: '{{target}} non c’è più: un obiettivo di {{ship}} è diventato impossibile.',
  },
} as const satisfies Phrases;
