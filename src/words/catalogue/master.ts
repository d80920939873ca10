import type { Phrases } from '../phrases.ts';
import { ending } from './master/ending.ts';
import { queue } from './master/queue.ts';
import { rooms } from './master/rooms.ts';
import { wayIn } from './master/way-in.ts';
import { things } from './master/things.ts';

export const master = {
  ...rooms,
  ...wayIn,
  ...queue,
  ...things,
  ...ending,
  console: { en: 'The Master’s console', it: 'La console del Master' },
  locked: { en: 'This page needs the Master’s link', it: 'Serve il link del Master' },
  whereIsTheLink: {
    en: 'Open the game from the host’s page on the laptop, whose link Plancia prints when it starts. For a phone, the console has a QR code under Rooms.',
    it: 'Apri la partita dalla pagina di chi ospita, sul portatile: Plancia ne scrive il link all’avvio. Per il telefono, la console ha un codice QR alla voce Stanze.',
  },
  save: { en: 'Save', it: 'Salva' },
  send: { en: 'Send', it: 'Invia' },
  sent: { en: 'Sent', it: 'Inviato' },
  notes: {
    open: { en: 'Notes', it: 'Note' },
    title: { en: 'Notes, for your eyes only', it: 'Note riservate al Master' },
  },
  tab: {
    queue: { en: 'Queue', it: 'Da fare' },
    ships: { en: 'Ships', it: 'Navi' },
    map: { en: 'Map', it: 'Mappa' },
    radio: { en: 'Radio', it: 'Radio' },
    log: { en: 'Log', it: 'Diario' },
  },
  bar: {
    time: { en: 'of {{lastRound}} · ship’s time {{time}}', it: 'di {{lastRound}} · ora di bordo {{time}}' },
    practice: { en: 'Practice', it: 'Prova' },
    paused: { en: 'Paused', it: 'In pausa' },
    pause: { en: 'Pause', it: 'Pausa' },
    resume: { en: 'Resume', it: 'Riprendi' },
    call: { en: 'Call', it: 'Chiama' },
    addTime: { en: '+{{seconds}} s', it: '+{{seconds}} s' },
    timeAdded: { en: '{{seconds}} more seconds for {{ship}}', it: 'Altri {{seconds}} secondi per {{ship}}' },
    skip: { en: 'Skip', it: 'Salta' },
    undo: { en: 'Undo', it: 'Annulla' },
  },
  skip: {
    question: { en: 'Skip this turn for {{ship}}?', it: 'Saltare questo turno di {{ship}}?' },
    consequence: {
      en: 'The ship stays where it is and does nothing until the next round.',
      it: 'La nave resta dov’è e non fa nulla fino al prossimo giro.',
    },
    confirm: { en: 'Skip the turn', it: 'Salta il turno' },
  },
  order: {
    title: { en: 'Turn order', it: 'Ordine dei turni' },
    change: { en: 'Change the turn order', it: 'Cambia l’ordine dei turni' },
    earlier: { en: 'Move {{ship}} earlier', it: 'Anticipa {{ship}}' },
    later: { en: 'Move {{ship}} later', it: 'Posticipa {{ship}}' },
    fleetLast: { en: 'Your own ships always move last.', it: 'Le tue navi muovono sempre per ultime.' },
    uncalled: { en: 'not called yet', it: 'da chiamare' },
    calledIn: { en: 'call in', it: 'chiamata tra' },
  },
  undo: {
    title: { en: 'Undo a turn', it: 'Annulla un turno' },
    backTo: {
      en: 'The game goes back to the start of {{ship}}’s turn in round {{round}}, and pauses. Undo again to go further back.',
      it: 'La partita torna all’inizio del turno di {{ship}} nel giro {{round}}, in pausa. Annulla di nuovo per tornare più indietro.',
    },
    seenBy: { en: 'Already seen, in part, by: {{crews}}.', it: 'Già visto, almeno in parte, da: {{crews}}.' },
    lost: { en: 'What is taken back', it: 'Che cosa viene annullato' },
    same: { en: 'Undo, same dice', it: 'Annulla, stessi dadi' },
    fresh: { en: 'Undo, fresh dice', it: 'Annulla, dadi nuovi' },
    done: { en: 'Back to {{ship}}’s turn in round {{round}}', it: 'Si torna al turno di {{ship}} nel giro {{round}}' },
  },
  finish: {
    today: { en: 'Finishing at {{time}}', it: 'Chiusura: ore {{time}}' },
    tomorrow: { en: 'Finishing tomorrow at {{time}}', it: 'Chiusura: domani, ore {{time}}' },
    passed: { en: 'The finishing time, {{time}}, has passed.', it: 'L’ora di chiusura ({{time}}) è già passata.' },
    change: { en: 'Set this time', it: 'Usa quest’ora' },
    clear: { en: 'No finishing time', it: 'Togli l’ora di chiusura' },
  },
  settings: {
    open: { en: 'Settings', it: 'Opzioni' },
    title: { en: 'Settings for this game', it: 'Opzioni della partita' },
    calls: { en: 'Who calls the turns', it: 'Chi chiama i turni' },
    radio: { en: 'Who gives go on the radio', it: 'Chi dà il Via alla radio' },
    boarding: { en: 'Who rules on boardings', it: 'Chi decide gli abbordaggi' },
    fleet: { en: 'Who flies the Master’s ships', it: 'Chi guida le navi del Master' },
    hand: {
      master: { en: 'Master', it: 'Master' },
      auto: { en: 'Computer', it: 'Computer' },
    },
    noMaster: {
      en: 'The game now needs no Master, so crews cannot ask the sensors free questions.',
      it: 'Così la partita non ha bisogno del Master, e ai sensori non si fanno domande libere.',
    },
    turnSeconds: { en: 'Seconds a turn', it: 'Secondi per turno' },
    noClock: { en: 'No clock', it: 'Senza limite' },
    lastRound: { en: 'Rounds at most', it: 'Giri al massimo' },
    finishAt: { en: 'Finishing time', it: 'Ora di chiusura' },
    finishHint: {
      en: 'At the finishing time, the round in play becomes the last.',
      it: 'All’ora di chiusura, il giro in corso diventa l’ultimo.',
    },
    realTime: { en: 'Real time: every round lasts ten minutes', it: 'Tempo reale: ogni giro dura dieci minuti' },
    playOn: { en: 'After a win, play on for the other places', it: 'Dopo la vittoria si gioca per gli altri posti' },
  },
  ending: {
    title: { en: 'Game over', it: 'Partita finita' },
    winner: { en: '{{ship}} wins', it: 'Vince {{ship}}' },
    nobody: { en: 'Nobody wins', it: 'Non vince nessuno' },
    reason: {
      mission: {
        en: 'Mission complete. The game ended in round {{round}}.',
        it: 'Missione compiuta. La partita è finita al giro {{round}}.',
      },
      lastRound: { en: 'Round {{round}} was the last.', it: 'Il giro {{round}} era l’ultimo.' },
      master: { en: 'The game was ended in round {{round}}.', it: 'La partita è stata chiusa al giro {{round}}.' },
    },
    standings: { en: 'Standings', it: 'Classifica' },
    objectives: { en: 'Objectives {{done}}/{{of}}', it: 'Obiettivi {{done}}/{{of}}' },
    playOn: { en: 'Play on', it: 'Continua a giocare' },
    revealed: {
      en: 'The secrets are out. Call everyone into one room and show them the map.',
      it: 'Non ci sono più segreti. Raduna tutti in una stanza e mostra la mappa.',
    },
  },
} as const satisfies Phrases;
