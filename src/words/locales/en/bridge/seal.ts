/** Sealed orders, and the brisk pace’s clock. */
export const seal = {
  seal: 'Seal the order',
  again: 'Seal again',
  unseal: 'Unseal',
  confirm: 'Confirm the order',
  sealed: 'Sealed',
  always: 'Whatever happens',
  goes: 'It goes at your call, unless there is a surprise.',
  goesAlways: 'It goes at your call, if it is still possible.',
  changed: 'The sealed order is still: {{order}}.',
  disturbed: 'There is news since the seal, so it will not go by itself.',
  illegal: 'As things stand, the sealed order is not possible.',
  atTimeout: 'If time runs out, this order is given.',
  otherAtTimeout: 'If time runs out, the sealed order is given: {{order}}.',
  stopped: 'Something has changed: check the sealed order',
  early: {
    running: 'Your clock is running: {{left}}. At the call you keep at least {{least}}.',
    stopped: 'Your clock is stopped at {{left}}. At the call you keep at least {{least}}.',
    least: 'At the call you will have {{least}}: get the order ready now.',
  },
  reserve: {
    draw: '+{{seconds}} s',
    left: 'reserve {{seconds}} s',
    spent: 'No reserve left',
  },
} as const;
