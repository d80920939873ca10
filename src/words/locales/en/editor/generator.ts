export const generator = {
  checked: 'Checked with {{games}} simulated games: about {{rounds}} rounds, or {{minutes}} minutes.',
  doubtful:
    'No attempt passed the check, so this is the nearest. Look at it with plancia simulate, or try another seed.',
  help: {
    generate: 'print a fresh scenario, checked by simulation',
    crews: 'how many crews',
    minutes: 'about how long it should take',
    seed: 'the same seed gives the same scenario',
  },
} as const;
