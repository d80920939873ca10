const MEGABYTE = 1_000_000;
const HEAD = 'format: 1\ntitle: T\nmap: { width: 200, height: 200 }\n';
const SHIP = 'ships:\n  - { id: a, at: A1 }\n';

const times = (count: number, line: (n: number) => string) => Array.from({ length: count }, (_, n) => line(n)).join('');
const longId = (n: number) => `${n}`.padEnd(100, 'x');
const hundred = (item: string) => `[${times(100, () => `${item},`)}]`;

/** As full as a real scenario gets: 24 crews, 2,000 things with texts in both languages, and 200 events. */
export const FULLEST = `${HEAD}ships:
${times(24, (n) => `  - { id: s${n}, at: A1, mission: { goal: { all: [{ orbit: t${n} }, { reach: K9 }] } } }\n`)}things:
${times(
  2000,
  (n) => `  - id: t${n}
    kind: planet
    name: { it: Pianeta ${n}, en: Planet ${n} }
    at: GR200
    richness: 40
    charted: true
    nature: { it: Un mondo di ghiaccio, en: A world of ice }
`,
)}events:
${times(200, (n) => `  - { when: { orbit: t${n} }, then: [{ message: Welcome. }, { energy: 5 }] }\n`)}`;

/** What a flood repeats. */
const FLOODS = {
  'tiny values': ['[', 'a,'],
  'empty lists': ['[', '[],'],
  'empty entries': ['', '-\n'],
  'empty keys': ['', '?\n'],
  'one key': ['', 'a:\n'],
  'pairs in a list': ['[', ':,'],
  commas: ['[', ','],
  'closing brackets': ['', ']'],
  'bad lines': ['', '@: @\n'],
  'bad escapes': ['a: "', '\\q'],
  tabs: ['a:\n', '\tb: c\n'],
  anchors: ['[', '&a ,'],
  aliases: ['[&a a,', '*a,'],
  tags: ['[', '!a ,'],
  documents: ['', '---\n'],
  directives: ['', '%A\n'],
  comments: ['', '#\n'],
  'blank lines': ['', '\n'],
  'unreadable lines': ['a: |\n', ' \uFFFD\n'],
  'lines of one text': ['a: |\n', ' b\n'],
  'one long line': ['title: ', 'a '],
  'open brackets': ['', '['],
  'nested lists': ['', '- '],
};

/** Each flood fills the megabyte, and comes again in smaller sizes that may slip under a limit. */
export function hostileFiles(): [string, string][] {
  const floods = Object.entries(FLOODS).flatMap(([name, [start, unit]]) =>
    [Math.floor(MEGABYTE / Buffer.byteLength(unit)), 20_000, 3000].map((count): [string, string] => {
      const end = start.startsWith('[') ? ']' : '';
      return [`${name} × ${count}`, start + unit.repeat(count) + end];
    }),
  );
  const goals = (first: string) =>
    `ships:\n  - { id: a, at: A1, mission: { goal: { all: [&b { all: [&a { all: ${hundred(first)} },${'*a,'.repeat(99)}] },${'*b,'.repeat(first === '{}' ? 2 : 0)}] } } }\n`;
  const named = `things:\n${times(2000, (n) => `  - { id: ${longId(n)}, kind: wreck, at: A1 }\n`)}`;
  return [
    ...floods,
    ...['a', '{}', '[]', '@', '&a ', 'a: b'].map((unit): [string, string] => [
      `short lists of ${unit}`,
      `${HEAD}ships: [${times(unit === 'a' ? 38 : 24, () => `[${`${unit},`.repeat(1000)}],`)}]`,
    ]),
    ['an alias bomb', `a0: &a0 x\n${times(30, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`],
    [
      'unknown keys',
      HEAD + SHIP + `things:\n${times(10, (n) => `  - kind: mine\n${times(3000, (k) => `    key${n}${k}: 1\n`)}`)}`,
    ],
    [
      'unknown keys, spread out',
      `${HEAD}${SHIP}things:\n${times(500, (n) => `  - kind: mine\n${times(60, (k) => `    key${n}x${k}: 1\n`)}`)}`,
    ],
    ['empty ships', `${HEAD}ships: [${'{},'.repeat(2000)}]\nthings: [${'{kind: mine},'.repeat(2000)}]`],
    ['empty goals, by aliases', HEAD + goals('{}')],
    ['faulty goals, by aliases', HEAD + goals('{ orbit: b }')],
    ['faulty cargo, by aliases', `${HEAD}ships: [&s { id: a, at: A1, cargo: ${hundred('{}')} },${'*s,'.repeat(370)}]`],
    [
      'mistyped ids among long ones',
      `${HEAD}${SHIP}${named}events:\n${times(50, (e) => `  - { when: { round: 1 }, then: [${times(100, (n) => `{ remove: ${longId(e * 100 + n).replace('x', 'y')} },`)}] }\n`)}`,
    ],
    [
      'mistyped classes among long ones',
      `${HEAD}classes:\n${times(2000, (n) => `  - { id: ${longId(n)} }\n`)}ships:\n${times(2000, (n) => `  - { id: s${n}, at: A1, class: c${n} }\n`)}`,
    ],
  ];
}
