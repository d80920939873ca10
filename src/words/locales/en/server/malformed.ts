/** What is wrong with a value that was sent. Each follows its label and a colon. */
export const malformed = {
  whole: 'The request',
  key: '“{{key}}”',
  entry: '{{label}}, entry {{number}}',
  /** Those that the editor has no label for, or another one. */
  field: {
    id: '“id”',
    text: 'Text',
    title: 'Name',
    code: 'Room code',
    roles: 'Roles',
    player: 'Player’s name',
    players: 'Players',
    seconds: 'Seconds',
    amount: 'Amount',
  },
  empty: 'it cannot be empty',
  most: { text: 'at most {{limit}} characters', list: 'at most {{limit}} entries', number: 'at most {{limit}}' },
  least: { text: 'at least {{limit}} characters', list: 'at least {{limit}} entries', number: 'at least {{limit}}' },
  needs: {
    string: 'it needs a text',
    number: 'it needs a number',
    int: 'it needs a whole number',
    boolean: 'it needs true or false',
    array: 'it needs a list',
    object: 'it needs an object, with keys and values',
  },
  unknown: 'there is no such field as {{keys}}',
  unfit: 'it is missing, or not one that Plancia allows',
} as const;
