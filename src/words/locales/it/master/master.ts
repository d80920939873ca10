import type { Translation } from '../../../phrases.ts';
import type { master as english } from '../../en/master/master.ts';
import { queue } from './queue.ts';
import { rooms } from './rooms.ts';
import { things } from './things.ts';

export const master: Translation<typeof english> = {
  ...rooms,
  ...queue,
  ...things,
  console: 'La console del Master',
  locked: 'Serve il link del Master',
  whereIsTheLink:
    'Apri la partita dalla pagina di chi ospita, sul portatile: Plancia ne scrive il link all’avvio. Per il telefono, la console ha un codice QR alla voce Stanze.',
  save: 'Salva',
  send: 'Invia',
  sent: 'Inviato',
  notes: {
    open: 'Note',
    title: 'Note riservate al Master',
    drawn: 'La verità di stasera',
  },
  tab: {
    queue: 'Da fare',
    ships: 'Navi',
    map: 'Mappa',
    radio: 'Radio',
    log: 'Diario',
  },
  bar: {
    time: 'di {{lastRound}} · ora di bordo {{time}}',
    practice: 'Prova',
    paused: 'In pausa',
    pause: 'Pausa',
    resume: 'Riprendi',
    call: 'Chiama',
    addTime: '+{{seconds}} s',
    timeAdded: 'Altri {{seconds}} secondi per {{ship}}',
    skip: 'Salta',
    undo: 'Annulla',
  },
  skip: {
    question: 'Saltare questo turno di {{ship}}?',
    consequence: 'La nave resta dov’è e non fa nulla fino al prossimo giro.',
    confirm: 'Salta il turno',
  },
  order: {
    title: 'Ordine dei turni',
    change: 'Cambia l’ordine dei turni',
    earlier: 'Anticipa {{ship}}',
    later: 'Posticipa {{ship}}',
    fleetLast: 'Le tue navi muovono sempre per ultime.',
    uncalled: 'da chiamare',
    calledIn: 'chiamata tra',
  },
  undo: {
    title: 'Annulla un turno',
    backTo:
      'La partita torna all’inizio del turno di {{ship}} nel giro {{round}}, in pausa. Annulla di nuovo per tornare più indietro.',
    seenBy: 'Già visto, almeno in parte, da: {{crews}}.',
    lost: 'Che cosa viene annullato',
    same: 'Annulla, stessi dadi',
    fresh: 'Annulla, dadi nuovi',
    done: 'Si torna al turno di {{ship}} nel giro {{round}}',
  },
  finish: {
    today: 'Chiusura: ore {{time}}',
    tomorrow: 'Chiusura: domani, ore {{time}}',
    passed: 'L’ora di chiusura ({{time}}) è già passata.',
    change: 'Usa quest’ora',
    clear: 'Togli l’ora di chiusura',
  },
  settings: {
    open: 'Opzioni',
    title: 'Opzioni della partita',
    calls: 'Chi chiama i turni',
    radio: 'Chi dà il Via alla radio',
    boarding: 'Chi decide gli abbordaggi',
    fleet: 'Chi guida le navi del Master',
    hand: {
      master: 'Master',
      auto: 'Computer',
    },
    noMaster: 'Così la partita non ha bisogno del Master, e ai sensori non si fanno domande libere.',
    turnSeconds: 'Secondi per turno',
    noClock: 'Senza limite',
    lastRound: 'Giri al massimo',
    finishAt: 'Ora di chiusura',
    finishHint: 'All’ora di chiusura, il giro in corso diventa l’ultimo.',
    realTime: 'Tempo reale: ogni giro dura dieci minuti',
    playOn: 'Dopo la vittoria si gioca per gli altri posti',
  },
  ending: {
    title: 'Partita finita',
    winner: 'Vince {{ship}}',
    nobody: 'Non vince nessuno',
    reason: {
      mission: 'Missione compiuta. La partita è finita al giro {{round}}.',
      lastRound: 'Il giro {{round}} era l’ultimo.',
      master: 'La partita è stata chiusa al giro {{round}}.',
    },
    standings: 'Classifica',
    objectives: 'Obiettivi {{done}}/{{of}}',
    playOn: 'Continua a giocare',
    revealed: 'Non ci sono più segreti. Raduna tutti in una stanza e mostra la mappa.',
  },
};
