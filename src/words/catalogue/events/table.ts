import type { Phrases } from '../../phrases.ts';

/** The running of the game: its seats, turns and ending, and the Master’s edits. */
export const table = {
  ourShip: { en: 'Our ship', it: 'La nostra nave' },
  theMaster: { en: 'the Master', it: 'il Master' },
  started: { en: 'The game begins.', it: 'La partita comincia.' },
  practice: {
    en: 'The practice round begins, in a sector of its own. Nothing here counts.',
    it: 'Comincia il giro di prova, in un settore a parte. Qui nulla conta.',
  },
  resumed: { en: 'The game goes on.', it: 'La partita riprende.' },
  reset: {
    en: 'Practice is over. Nothing that was played in it counts.',
    it: 'La prova è finita. Nulla di ciò che si è giocato conta.',
  },
  revealed: { en: 'The whole game is revealed.', it: 'Tutta la partita è svelata.' },
  playingOn: { en: 'Play goes on.', it: 'Si continua a giocare.' },
  lastRound: { en: 'Round {{last}} is the last.', it: 'Il giro {{last}} è l’ultimo.' },
  finished: {
    en: '{{crew}} completes its mission, in place {{place}}.',
    it: '{{crew}} compie la sua missione: {{place}}º posto.',
  },
  over: {
    won: { en: 'The game is over: {{winner}} wins.', it: 'La partita è finita: vince {{winner}}.' },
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
    en: '{{ship}}: a seat is revoked ({{post}}).',
    it: '{{ship}}: viene revocato un posto ({{post}}).',
  },
  codeChanged: { en: '{{ship}} has a new join code.', it: '{{ship}} ha un nuovo codice d’ingresso.' },
  sheet: { en: '{{colour}} at {{at}}: {{contacts}}.', it: '{{colour}} in {{at}}: {{contacts}}.' },
  sighting: { en: '{{name}} at {{at}}', it: '{{name}} in {{at}}' },
  emptySheet: { en: 'nothing on the radar', it: 'niente sul radar' },
  called: { en: '{{ship}} gets its red sheet.', it: '{{ship}} riceve il foglio rosso.' },
  timedOut: { en: 'Time is up: {{ship}} repeats its last move.', it: 'Tempo scaduto: {{ship}} ripete l’ultima mossa.' },
  notReady: {
    en: 'The order that its commander had ready was not given.',
    it: 'L’ordine che il Comandante aveva pronto non è partito.',
  },
  unused: {
    en: 'Only drafted, and so not in force: {{parts}}.',
    it: 'Solo in bozza, e quindi senza effetto: {{parts}}.',
  },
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
  autopilot: {
    on: { en: 'The computer takes the helm of {{ship}}.', it: 'Il computer prende il timone di {{ship}}.' },
    off: { en: 'The crew of {{ship}} takes the helm.', it: 'L’equipaggio di {{ship}} prende il timone.' },
  },
  paper: {
    on: { en: '{{ship}} now plays on paper.', it: '{{ship}} ora gioca su carta.' },
    off: { en: '{{ship}} now plays on its devices.', it: '{{ship}} ora gioca con i dispositivi.' },
  },
  shipEdited: {
    en: 'The Master has changed something aboard {{ship}}.',
    it: 'Il Master ha cambiato qualcosa a bordo di {{ship}}.',
  },
  withdrawn: { en: 'The Master takes {{ship}} out of the game.', it: 'Il Master ritira {{ship}} dalla partita.' },
  reordered: { en: 'The Master changes the turn order.', it: 'Il Master cambia l’ordine dei turni.' },
  created: { en: 'The Master creates {{target}}.', it: 'Il Master crea {{target}}.' },
  edited: { en: 'The Master edits {{target}}.', it: 'Il Master modifica {{target}}.' },
  removed: { en: 'The Master removes {{target}}.', it: 'Il Master toglie {{target}}.' },
} as const satisfies Phrases;
