/** Ending a game and revealing it, which a crew with no Master does for itself. */
export const ending = {
  end: {
    lastRound: 'Last round',
    lastRoundQuestion: 'Make round {{round}} the last?',
    lastRoundConsequence:
      'Every crew is told. When the round is over, the crews are ranked by how much of their mission they have done.',
    lastRoundConfirm: 'Announce it',
    now: 'End now',
    question: 'End the game now?',
    consequence: 'Play stops at once, and the crews are ranked by how much of their mission they have done.',
    confirm: 'End the game',
  },
  standing: {
    retired: 'Taken out of the game',
    hull: 'Tie-break: hull {{hull}}',
    energy: 'Tie-break: hull {{hull}}, energy {{energy}}',
  },
  reveal: {
    open: 'Reveal everything',
    question: 'Reveal everything?',
    consequence: 'The whole true history is opened to every crew. What they learn cannot be taken back.',
    confirm: 'Reveal',
  },
} as const;
