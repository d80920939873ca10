import type { Translation } from '../../../phrases.ts';
import type { ending as english } from '../../en/game/ending.ts';

export const ending: Translation<typeof english> = {
  end: {
    lastRound: 'Ultimo giro',
    lastRoundQuestion: 'Il giro {{round}} sarà l’ultimo?',
    lastRoundConsequence:
      'Tutti gli equipaggi vengono avvisati. Alla fine del giro conta quanta parte della missione ha compiuto ciascuno.',
    lastRoundConfirm: 'Annuncialo',
    now: 'Termina ora',
    question: 'Terminare ora la partita?',
    consequence: 'Il gioco si ferma subito e conta quanta parte della missione ha compiuto ciascuno.',
    confirm: 'Termina la partita',
  },
  standing: {
    retired: 'Ritirata dalla partita',
    hull: 'Spareggio: Danni sopportabili {{hull}}',
    energy: 'Spareggio: Danni sopportabili {{hull}}, energia {{energy}}',
  },
  reveal: {
    open: 'Svela tutto',
    question: 'Svelare tutto?',
    consequence: 'Tutti potranno vedere che cosa è successo davvero. Non si torna indietro.',
    confirm: 'Svela',
  },
};
