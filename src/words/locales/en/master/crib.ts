export const crib = {
  title: 'Its lines: press one to send it',
  notes: 'Character notes',
  greeting: 'Greeting',
  about: 'If they mention: {{about}}',
  otherwise: 'Any time',
  tells: 'Tells of {{name}}, at {{cell}}',
  sells: 'Sells {{name}}, at {{cell}}, for {{price}} energy',
  angry: 'If attacked or cheated',
  farewell: 'Farewell',
} as const;
