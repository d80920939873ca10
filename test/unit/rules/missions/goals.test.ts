import { describe, expect, test } from 'vitest';
import { torpedoes } from '../../../support/rules/game.ts';
import { type Script, type Tale, tale } from '../../../support/rules/tale.ts';

const VESTA = '{ id: vesta, kind: planet, name: Vesta, at: G5, landingDamage: 1, cargo: [Ore] }';
const HULK = '{ id: hulk, kind: wreck, at: G5, energy: 100, cargo: [Log] }';
const PORT = '{ id: port, kind: station, name: Port, at: G5 }';
const NEAR = 'at: F5, energy: 100';
const give = (amount: number, contact: string) => ({ action: { type: 'give', contact, amount } }) as const;

type Play = (game: Tale) => unknown;
/** Before; what falls short, and how the goal then reads; what does it. */
const CASES: [Script, Play, string, Play][] = [
  [{ goal: 'scan: vesta', things: VESTA }, (game) => game.turn('a'), 'Scan Vesta', (game) => game.scan('a', 'vesta')],
  [
    { goal: 'land: vesta', things: VESTA },
    (game) => game.turn('a', { speed: 2, orbit: 'vesta' }),
    'Land on Vesta',
    (game) => game.turn('a', { land: 'vesta' }),
  ],
  [
    { goal: 'beam: vesta', things: VESTA },
    (game) => game.turn('a', { speed: 2, orbit: 'vesta' }),
    'Beam a party to Vesta',
    (game) => game.turn('a', { action: { type: 'beam', contact: 'vesta' } }),
  ],
  [
    { goal: 'board: b', b: 'at: E5' },
    (game) => game.turn('a', { action: { type: 'board', contact: 'b' } }).visit('repelled'),
    'Board B',
    (game) => game.turn('a', { action: { type: 'board', contact: 'b' } }).visit(),
  ],
  [
    { goal: 'talk: b', b: NEAR },
    (game) => game.crew('a', { type: 'hail', contact: 'b' }),
    'Talk to B by radio',
    (game) => game.master({ type: 'permit', request: game.request }),
  ],
  [
    { goal: 'carry: log, to: H5', things: HULK },
    (game) => game.turn('a', { speed: 3, to: 'H5' }),
    'Carry “Log” to H5',
    (game) =>
      game
        .turn('a', { speed: 1, to: 'G5', action: { type: 'board', contact: 'hulk' } })
        .turn('a', { speed: 1, to: 'H5' }),
  ],
  [
    { goal: 'carry: Mail, to: port', a: 'cargo: [Mail]', things: PORT },
    (game) => game.turn('a', { speed: 2, to: 'G5' }),
    'Carry “Mail” to Port',
    (game) => game.turn('a', { dock: 'port' }),
  ],
  [
    { goal: 'escort: b, to: K5', b: NEAR },
    (game) => game.turn('b', { speed: 4, to: 'J5' }).turn('a'),
    'Escort B to K5, on your radar',
    (game) => game.turn('a', { speed: 2, to: 'G5' }),
  ],
  [
    { goal: 'escort: b, to: port', b: 'at: D5', things: PORT },
    (game) => game.turn('a').turn('b', { speed: 3, dock: 'port' }),
    'Escort B to Port, on your radar',
    (game) => game.turn('a'),
  ],
  [
    { goal: 'protect: b, turns: 2', b: NEAR },
    (game) => game.turn('a').turn('a', { radar: 0 }),
    'Protect B, close by and on your radar (1/2 turns)',
    (game) => game.turn('a', { radar: 1 }),
  ],
  [
    { goal: 'hold: E5, turns: 2' },
    (game) => game.turn('a').turn('a', { speed: 1, to: 'E6' }).turn('a', { speed: 1, to: 'E5' }),
    'Hold E5 without a break (1/2 turns)',
    (game) => game.turn('a'),
  ],
  [
    { goal: 'gather: 150', a: 'energy: 100', things: VESTA },
    (game) => game.turn('a', { speed: 2, orbit: 'vesta' }),
    'Gather energy (100/150 energy)',
    (game) => game.turn('a'),
  ],
  [
    { goal: 'give: 50, to: b', b: NEAR, ships: '{ id: c, at: E6, energy: 0 }' },
    (game) => game.turn('a', give(30, 'b')).turn('a', give(90, 'c')),
    'Give energy to B (30/50 energy)',
    (game) => game.turn('a', give(20, 'b')),
  ],
  [
    { goal: 'give: 50', b: 'at: F5, energy: 490', ships: '{ id: c, at: E6, energy: 0 }' },
    (game) => game.turn('a', give(50, 'b')),
    'Give energy to any ship (10/50 energy)',
    (game) => game.turn('a', give(40, 'c')),
  ],
  [{ goal: 'survive: 2' }, (game) => game.turn('a'), 'Keep your ship alive (1/2 turns)', (game) => game.turn('a')],
  [
    { goal: 'power: { shields: 3, radar: 2 }' },
    (game) => game.turn('a', { shields: 3, radar: 1 }),
    'End a turn with at least Shields 3, Radar 2',
    (game) => game.turn('a', { shields: 4, radar: 2 }),
  ],
  [
    { goal: 'judge: Sing to the Master' },
    (game) => game.turn('a'),
    'Sing to the Master',
    (game) => game.master({ type: 'tick', ship: 'a', objective: 0, done: true }),
  ],
];

describe.each(CASES)('R1: %j', (script, fallShort, sentence, finish) => {
  test(`reads “${sentence}” until it is done, and then wins`, () => {
    const game = tale(script);
    fallShort(game);
    expect([game.done, game.words()]).toEqual([[false], [sentence]]);
    expect(game.words('it')[0]).toMatch(/^[^{]+$/);
    finish(game);
    expect([game.done, game.world.finishers]).toEqual([[true], ['a']]);
  });
});

test('R1: N of these is won by any N, and counts no further ones', () => {
  const game = tale({ goal: 'atLeast: 2, of: [{ reach: E6 }, { reach: E7 }, { reach: E8 }]' });
  game.turn('a', { speed: 3, to: 'E8' });
  expect(game.words()[0]).toBe('Any 2 of these');
  expect([game.view('a').mission, game.world.finishers]).toMatchObject([{ done: 1, of: 2 }, []]);
  expect(game.turn('a', { speed: 2, to: 'E6' }).world.finishers).toEqual(['a']);
});

test('R1: what is done before its place in a sequence does not count', () => {
  const game = tale({ goal: 'sequence: [{ reach: E6 }, { scan: vesta }]', things: VESTA });
  expect(game.scan('a', 'vesta').turn('a', { speed: 1, to: 'E6' }).done).toEqual([true, false]);
  expect(game.scan('a', 'vesta').done).toEqual([true, true]);
});

test('R1: a delivery moves one item into the other ship’s hold, and tells both crews', () => {
  const ships = '{ id: m, name: M, at: F5, control: master }';
  const game = tale({ goal: 'carry: Mail, to: m', a: 'cargo: [Mail, Mail]', ships }).turn('a');
  expect([game.ship('a').cargo, game.ship('m').cargo]).toEqual([['Mail'], ['Mail']]);
  expect([...game.told('a', 'delivered'), ...game.told('m', 'itemGained')]).toHaveLength(2);
});

test('R12: a pod takes no delivery', () => {
  const game = tale({ goal: 'carry: Mail, to: b', a: 'cargo: [Mail]', b: NEAR });
  game.turn('b', { action: { type: 'abandon' } }).turn('a');
  expect([game.done, game.ship('a').cargo]).toEqual([[false], ['Mail']]);
});

test('R12: losing the ship starts `survive` again, and a pod neither counts turns nor scans for the mission', () => {
  const game = tale({ goal: 'all: [{ survive: 3 }, { scan: vesta }]', things: VESTA });
  game
    .turn('a')
    .turn('a', { action: { type: 'abandon' } })
    .turn('a')
    .scan('a', 'vesta');
  expect([game.done, game.words()[1]]).toEqual([[false, false], 'Keep your ship alive (0/3 turns)']);
});

test('R1: `protect` starts again when the crew sees its ward’s pod', () => {
  const game = tale({ goal: 'protect: b, turns: 3', b: `${NEAR}, hull: 1` });
  game.turn('a').turn('a', { turrets: 1, action: torpedoes(1, 'b') });
  expect(game.words()[0]).toContain('(0/3 turns)');
});

describe('a crew reads of what it has not found', () => {
  const FAR = '{ id: vesta, kind: planet, name: Vesta, at: K5 }';

  test('only its kind, until the radar shows it', () => {
    const game = tale({ goal: 'escort: b, to: vesta', things: FAR });
    expect(game.words()).toEqual(['Escort a ship to a planet, on your radar (yet to be found)']);
    expect(game.known('a')).not.toMatch(/vesta|"B"/i);
    expect(game.turn('a', { speed: 3, to: 'H5' }).words()[0]).toContain('a ship to Vesta');
  });

  test('where to look, and the author’s own words in its language', () => {
    const game = tale({ goal: 'orbit: vesta, near: L6, text: { it: Trovate casa, en: Find home }', things: FAR });
    expect([game.words(), game.words('it')]).toEqual([
      ['Find home (look near L6)'],
      ['Trovate casa (cercare attorno a L6)'],
    ]);
    expect(game.turn('a', { speed: 3, to: 'H5' }).words()).toEqual(['Find home']);
  });

  test('where to look for an item, though it knows where to take it', () => {
    expect(tale({ goal: 'carry: Log, to: A1, near: H6', things: HULK }).words()).toEqual([
      'Carry “Log” to A1 (look near H6)',
    ]);
  });
});
