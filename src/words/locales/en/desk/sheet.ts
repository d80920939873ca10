/** A radar sheet, as lines to copy. */
export const sheet = {
  place: 'At {{cell}}, facing {{way}}',
  pod_one: 'Escape pod, 1 turn to the rescue',
  pod_other: 'Escape pod, {{count}} turns to the rescue',
  landing: 'landing damage: {{damage}}',
  cloud: 'a cloud of radius {{radius}}',
  progress: 'Objectives done: {{done}} of {{of}}. Now:',
  owed: {
    ours: 'You owe {{peer}} {{what}}, by round {{due}}.',
    theirs: '{{peer}} owes you {{what}}, by round {{due}}.',
  },
  charted: 'For the chart: {{list}}.',
  practice: 'Practice: nothing on this sheet counts.',
  contacts: 'On the radar',
  empty: 'Nothing',
  news: 'News',
  mission: 'Mission',
} as const;
