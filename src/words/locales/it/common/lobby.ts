import type { Translation } from '../../../phrases.ts';
import type { lobby as english } from '../../en/common/lobby.ts';

export const lobby: Translation<typeof english> = {
  code: {
    title: 'Si sale a bordo',
    lead: 'Inquadra il codice QR della tua stanza, o scrivi il codice che lo accompagna.',
    label: 'Codice della stanza',
    short: 'Un codice ha {{length}} tra lettere e cifre.',
    find: 'Trova la mia nave',
  },
  back: {
    title: 'Hai già un posto',
    go: 'Torna su {{ship}}',
  },
  swap: {
    title: 'Hai cambiato telefono?',
    take: 'Continua come {{seat}}',
    replace: 'Sostituisci il telefono scollegato: {{seats}}',
  },
  seat: {
    pick: 'Scegli uno o più ruoli',
    further: 'Se siete più di tre',
    whole: 'Tutta la plancia',
    job: {
      commander: 'Ha l’ultima parola e dà l’ordine.',
      navigator: 'Legge la mappa e traccia la rotta.',
      engineer: 'Governa energia, scudi e armi.',
      science: 'Interroga i sensori.',
      tactical: 'Valuta le probabilità e prende la mira.',
      strategic: 'Segue le mosse delle altre navi.',
      explorer: 'Guida sbarchi e abbordaggi.',
      whole: 'Tutti i ruoli su questo dispositivo.',
    },
    taken: 'Occupato.',
    takenOffline: 'Occupato, ma scollegato.',
    viewscreen: 'Usa come visore',
    viewscreenHint:
      'Per un portatile o una TV: mappa e avvisi in grande, per tutta la stanza. Non occupa nessun ruolo.',
    viewscreenPost: 'Visore',
    invent: 'Oppure inventa un incarico',
    example: 'Medico di bordo, diplomatico, cuoco…',
    invented: 'Già a bordo: {{jobs}}',
    pickOne: 'Prima scegli un ruolo, o inventa un incarico.',
    sound: 'Prova audio',
    soundHelp:
      'Questo è il suono del turno. Non senti nulla? Alza il volume e togli il silenzioso. Lo schermo diventa comunque rosso.',
    join: 'Sali a bordo',
  },
};
