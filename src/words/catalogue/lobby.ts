import type { Phrases } from '../phrases.ts';

/** The way aboard. */
export const lobby = {
  code: {
    title: { en: 'Come aboard', it: 'Si sale a bordo' },
    lead: {
      en: 'Scan your room’s QR code, or type the code that is shown with it.',
      it: 'Inquadra il codice QR della tua stanza, o scrivi il codice che lo accompagna.',
    },
    label: { en: 'Room code', it: 'Codice della stanza' },
    short: { en: 'A code has {{length}} letters and digits.', it: 'Un codice ha {{length}} tra lettere e cifre.' },
    find: { en: 'Find my ship', it: 'Trova la mia nave' },
  },
  back: {
    title: { en: 'You already have a seat', it: 'Hai già un posto' },
    go: { en: 'Back to {{ship}}', it: 'Torna su {{ship}}' },
  },
  seat: {
    pick: { en: 'Pick one role or more', it: 'Scegli uno o più ruoli' },
    further: { en: 'For a larger crew', it: 'Se siete più di tre' },
    whole: { en: 'The whole bridge', it: 'Tutta la plancia' },
    job: {
      commander: { en: 'Has the last word, and gives the order.', it: 'Ha l’ultima parola e dà l’ordine.' },
      navigator: { en: 'Reads the chart and sets the course.', it: 'Legge la mappa e traccia la rotta.' },
      engineer: { en: 'Runs power, shields and weapons.', it: 'Governa energia, scudi e armi.' },
      science: { en: 'Questions the sensors.', it: 'Interroga i sensori.' },
      tactical: { en: 'Weighs the odds and aims.', it: 'Valuta le probabilità e prende la mira.' },
      strategic: { en: 'Tracks the other ships.', it: 'Segue le mosse delle altre navi.' },
      explorer: { en: 'Leads landings and boardings.', it: 'Guida sbarchi e abbordaggi.' },
      whole: { en: 'Every role on this one device.', it: 'Tutti i ruoli su questo dispositivo.' },
    },
    taken: { en: 'Taken.', it: 'Occupato.' },
    takenOffline: { en: 'Taken, but offline.', it: 'Occupato, ma scollegato.' },
    viewscreen: { en: 'Use as the viewscreen', it: 'Usa come visore' },
    viewscreenHint: {
      en: 'For a laptop or a TV: the chart and the alerts, large, for the whole room. It takes no role.',
      it: 'Per un portatile o una TV: mappa e avvisi in grande, per tutta la stanza. Non occupa nessun ruolo.',
    },
    viewscreenPost: { en: 'Viewscreen', it: 'Visore' },
    invent: { en: 'Or invent a job', it: 'Oppure inventa un incarico' },
    example: { en: 'Ship’s doctor, diplomat, cook…', it: 'Medico di bordo, diplomatico, cuoco…' },
    invented: { en: 'Already aboard: {{jobs}}', it: 'Già a bordo: {{jobs}}' },
    pickOne: { en: 'First pick a role, or invent a job.', it: 'Prima scegli un ruolo, o inventa un incarico.' },
    sound: { en: 'Sound check', it: 'Prova audio' },
    soundHelp: {
      en: 'That is the sound of your turn. Heard nothing? Turn the volume up and silent mode off. The screen turns red either way.',
      it: 'Questo è il suono del turno. Non senti nulla? Alza il volume e togli il silenzioso. Lo schermo diventa comunque rosso.',
    },
    join: { en: 'Go aboard', it: 'Sali a bordo' },
  },
} as const satisfies Phrases;
