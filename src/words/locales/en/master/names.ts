export const names = {
  open: 'Names and emblem: {{label}}',
  title: 'Crew {{number}}: names and emblem',
  hint: 'It replaces the old one in every mission. For a crew on paper, print its pages again afterwards.',
  namesake: 'Something else in this game has the same name. The crew may not know of it yet.',
  lock: 'The crew may not change this name',
  overrule: 'This device will not be able to change it back.',
  listed: 'Players with no device',
  listedHint: 'With commas between them.',
} as const;
