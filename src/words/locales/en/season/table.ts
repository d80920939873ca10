export const table = {
  title: 'Season table',
  place: 'Place',
  crew: 'Crew',
  firsts: 'First places',
  points: 'Points',
  byGame: 'Points by game',
  game: 'Game {{number}}: {{title}}',
  after_one: 'After one game',
  after_other: 'After {{count}} games',
  empty: 'No points yet. A game counts once it is over and revealed.',
  rule: '{{first}} points for first place, {{second}} for second, {{third}} for third, and {{others}} for every other crew that stays to the end. First places settle a tie.',
} as const;
