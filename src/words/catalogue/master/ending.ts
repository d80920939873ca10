import type { Phrases } from '../../phrases.ts';

/** Ending a game and revealing it, which a crew with no Master does for itself. */
export const ending = {
  end: {
    lastRound: { en: 'Last round', it: 'Ultimo giro' },
    lastRoundQuestion: { en: 'Make round {{round}} the last?', it: 'Il giro {{round}} sarà l’ultimo?' },
    lastRoundConsequence: {
      en: 'Every crew is told. When the round is over, the crews are ranked by how much of their mission they have done.',
      it: 'Tutti gli equipaggi vengono avvisati. Alla fine del giro conta quanta parte della missione ha compiuto ciascuno.',
    },
    lastRoundConfirm: { en: 'Announce it', it: 'Annuncialo' },
    now: { en: 'End now', it: 'Termina ora' },
    question: { en: 'End the game now?', it: 'Terminare ora la partita?' },
    consequence: {
      en: 'Play stops at once, and the crews are ranked by how much of their mission they have done.',
      it: 'Il gioco si ferma subito e conta quanta parte della missione ha compiuto ciascuno.',
    },
    confirm: { en: 'End the game', it: 'Termina la partita' },
  },
  standing: {
    retired: { en: 'Taken out of the game', it: 'Ritirata dalla partita' },
    hull: { en: 'Tie-break: hull {{hull}}', it: 'Spareggio: scafo {{hull}}' },
    energy: { en: 'Tie-break: hull {{hull}}, energy {{energy}}', it: 'Spareggio: scafo {{hull}}, energia {{energy}}' },
  },
  reveal: {
    open: { en: 'Reveal everything', it: 'Svela tutto' },
    question: { en: 'Reveal everything?', it: 'Svelare tutto?' },
    consequence: {
      en: 'The whole true history is opened to every crew. What they learn cannot be taken back.',
      it: 'Tutti potranno vedere che cosa è successo davvero. Non si torna indietro.',
    },
    confirm: { en: 'Reveal', it: 'Svela' },
  },
} as const satisfies Phrases;
