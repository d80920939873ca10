export const generator = {
  checked:
    'Built to last about {{rounds}} rounds, or {{minutes}} minutes. Trial games finished by computer crews: {{games}}.',
  nearest: 'With this many crews, that is as near to {{wished}} minutes as a generated game can come.',
  doubtful:
    'Computer crews did not finish a trial game of this one. Look at it with plancia simulate, or try another seed.',
  help: {
    generate: 'print a fresh scenario, checked by simulation',
    crews: 'how many crews',
    minutes: 'about how long it should take',
    seed: 'the same seed gives the same scenario',
  },
} as const;
