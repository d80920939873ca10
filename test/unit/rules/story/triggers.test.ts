import { describe, expect, test } from 'vitest';
import { undo } from '../../../../src/rules/turns/undo.ts';
import { cell } from '../../../support/rules/game.ts';
import { type Script, type Tale, tale } from '../../../support/rules/tale.ts';

const THINGS = `{ id: vesta, kind: planet, name: Vesta, at: G5, landingDamage: 1, cargo: [Ore] },
  { id: hulk, kind: wreck, at: E7, cargo: [Log] }`;
const abandon = { action: { type: 'abandon' } } as const;

type Play = (game: Tale) => unknown;
/** A cue; what does not set it off; what does; whether the other crew hears too. */
const CUES: [string, Play, Play, boolean][] = [
  ['round: 2', (game) => game.turn('a'), (game) => game.turn('b'), true],
  [
    'approach: vesta, within: 1',
    (game) => game.turn('a', { speed: 1, to: 'E4' }),
    (game) => game.turn('a', { speed: 1, to: 'F5' }),
    false,
  ],
  ['scan: vesta', (game) => game.scan('a', 'hulk'), (game) => game.scan('a', 'vesta'), false],
  [
    'orbit: vesta',
    (game) => game.turn('a', { speed: 2, land: 'vesta' }),
    (game) => game.turn('a', { orbit: 'vesta' }),
    false,
  ],
  [
    'land: vesta',
    (game) => game.turn('a', { speed: 2, orbit: 'vesta' }),
    (game) => game.turn('a', { land: 'vesta' }),
    false,
  ],
  ['dock: hulk', (game) => game.turn('a', { speed: 2, to: 'E7' }), (game) => game.turn('a', { dock: 'hulk' }), false],
  [
    'beam: vesta',
    (game) => game.turn('a', { speed: 2, orbit: 'vesta' }),
    (game) => game.turn('a', { action: { type: 'beam', contact: 'vesta' } }),
    false,
  ],
  [
    'board: hulk',
    (game) => game.turn('a', { speed: 2, dock: 'hulk' }),
    (game) => game.turn('a', { action: { type: 'board', contact: 'hulk' } }),
    false,
  ],
  ['talk: m', (game) => game.scan('a', 'm'), (game) => game.talk('a', 'm'), false],
  ['destroyed: b', (game) => game.turn('a', abandon), (game) => game.turn('b', abandon), true],
  [
    'goal: Second',
    (game) => game.turn('a', { speed: 1, to: 'D5' }),
    (game) => game.turn('a', { speed: 1, to: 'C5' }),
    false,
  ],
];

test.each(CUES)('the cue { %s } waits for its moment', (cue, miss, hit, toAll) => {
  const game = tale({
    goal: 'all: [{ reach: D5, id: first }, { reach: C5, id: second }, { reach: A1 }]',
    ships: cue === 'talk: m' ? '{ id: m, control: master, at: E6 }' : '',
    things: THINGS,
    events: `{ when: { ${cue} }, then: { message: Now } }`,
  });
  miss(game);
  expect(game.messages('a')).toEqual([]);
  hit(game);
  expect([game.messages('a'), game.messages('b')]).toEqual([['Now'], toAll ? ['Now'] : []]);
});

describe('who sets an event off, and how often', () => {
  function heard(keys: string) {
    const game = tale({
      b: 'at: F5',
      things: THINGS,
      events: `{ when: { scan: vesta }, ${keys}, then: { message: Hi } }`,
    });
    game.scan('a', 'vesta').scan('a', 'vesta').skipTo('b').scan('b', 'vesta');
    return [game.messages('a').length, game.messages('b').length];
  }

  test.each([
    ['times: once', [1, 0]],
    ['times: each', [1, 1]],
    ['times: always', [2, 1]],
    ['by: b', [0, 1]],
  ])('%s', (keys, counts) => {
    expect(heard(keys)).toEqual(counts);
  });

  test('a round with `always` fires in each round from that one on', () => {
    const game = tale({ events: '{ when: { round: 2 }, times: always, then: { energy: -10 } }' });
    expect(game.turn('b').turn('b').ship('a').energy).toBe(480);
  });

  test.each([
    ['', 0],
    ['by: m,', 1],
  ])('a ship of the Master’s sets off only an event that names it (%j)', (by, count) => {
    const events = `{ when: { approach: hulk }, ${by} then: { message: Hi, to: a } }`;
    const game = tale({ ships: '{ id: m, control: master, at: E9 }', things: THINGS, events });
    expect(game.turn('m', { speed: 1, to: 'E8' }).messages('a')).toHaveLength(count);
  });
});

describe('effects', () => {
  const after = (then: string, script: Script = {}) =>
    tale({ things: THINGS, events: `{ when: { scan: vesta }, then: [${then}] }`, ...script }).scan('a', 'vesta');
  const RAIDER = { ships: '{ id: m, control: master, at: M13 }' };

  test('`to` sends one to another ship, or to every crew', () => {
    const game = after('{ message: One, to: b }, { message: All, to: all }', RAIDER);
    expect(['a', 'b', 'm'].map((ship) => game.messages(ship))).toEqual([['All'], ['One', 'All'], []]);
  });

  test('reveal charts a thing by name, off the radar, for that crew alone', () => {
    const game = after('{ reveal: b }');
    expect(game.view('a').offRadar).toMatchObject([{ name: 'B', at: cell('Z26') }]);
    expect(game.view('b').offRadar).toEqual([]);
  });

  test('damage sheds power, and can destroy', () => {
    expect(after('{ damage: 10 }').ship('a')).toMatchObject({ hull: 2, power: { radar: 2 } });
    expect(after('{ damage: 12 }, { damage: 1 }, { energy: 50 }').ship('a')).toMatchObject({ kind: 'pod', energy: 0 });
  });

  test('damage takes no ship below the hull that it is to leave', () => {
    expect(after('{ damage: 99, leaving: 5 }').ship('a').hull).toBe(5);
    expect(after('{ damage: 2, leaving: 5 }').ship('a').hull).toBe(10);
    expect(after('{ damage: 9 }, { damage: 99, leaving: 5 }').ship('a').hull).toBe(3);
  });

  test('energy stays between an empty tank and a full one', () => {
    const left = (amount: number) => after(`{ energy: ${amount} }`, { a: 'energy: 400' }).ship('a').energy;
    expect([-900, -50, 50, 900].map(left)).toEqual([0, 350, 450, 500]);
  });

  test('an item can then be carried', () => {
    const game = after('{ item: Key }', { goal: 'carry: Key, to: E5' });
    expect([game.ship('a').cargo, game.turn('a').done]).toEqual([['Key'], [true]]);
  });

  test('a crew whose hold is full is not told of an item that it has not got', () => {
    expect(after('{ item: Key }', { a: `cargo: [${'Ore,'.repeat(100)}]` }).told('a', 'itemGained')).toEqual([]);
  });

  test('mission replaces only the parts that it has', () => {
    const a = 'mission: { briefing: Old, goal: { reach: A1 } }';
    expect(after('{ mission: { briefing: New } }', { a }).view('a').mission).toMatchObject({ briefing: 'New', of: 1 });
    const game = after('{ mission: { goal: { reach: B2 } } }', { a });
    expect([game.view('a').mission?.briefing, game.words()]).toEqual(['Old', ['Reach B2']]);
  });

  test('a new mission takes back the Master’s notice of a lost target, unless it needs that too', () => {
    const script = { ...RAIDER, goal: 'protect: m, turns: 3' };
    const queueAfter = (goal: string) => after(`{ damage: 99, to: m }, { mission: { goal: ${goal} } }`, script).queue;
    expect(queueAfter('{ reach: A1 }')).toEqual([]);
    expect(queueAfter('{ scan: m }')).toMatchObject([{ kind: 'impossible', ship: { id: 'a' } }]);
  });

  test('a last objective that brings a new mission does not win', () => {
    const events = '{ when: { goal: first }, then: { mission: { goal: { reach: A1 } } } }';
    const game = tale({ goal: 'reach: E5, id: first', events }).turn('a');
    expect([game.words(), game.world.finishers]).toEqual([['Reach A1'], []]);
  });

  test('what is created can be a goal, and a ship is the Master’s', () => {
    const game = after('{ create: { id: new, kind: ship, name: New, at: E6, orders: flee } }', { goal: 'scan: new' });
    expect(game.ship('new')).toMatchObject({ control: 'master', orders: { type: 'flee' } });
    expect(game.turn('a').scan('a', 'new').done).toEqual([true]);
  });

  test('what is created as charted goes on every chart', () => {
    const game = after('{ create: { id: new, kind: station, name: New, at: M1, charted: true } }');
    expect(game.view('b').offRadar).toMatchObject([{ name: 'New' }]);
  });

  test('move takes a thing, or the ship that set it off, which looks around', () => {
    const game = after('{ move: hulk, to: Y25 }, { move: X25 }');
    expect([game.at('a'), game.sheet('a')]).toEqual(['X25', ['HULK at Y25', 'B at Z26']]);
  });

  test('remove tells the Master of a goal that needed the thing, and later effects on it do nothing', () => {
    const game = after('{ remove: hulk }, { move: hulk, to: A1 }, { reveal: hulk }', { goal: 'board: hulk' });
    expect([game.thing('hulk'), game.told('a', 'located')]).toEqual([undefined, []]);
    expect(game.queue).toMatchObject([{ kind: 'impossible' }]);
  });

  test('orders and clock change what they name', () => {
    const game = after('{ orders: { hunt: a }, to: m }, { clock: 20 }', RAIDER);
    expect([game.ship('m').orders, game.world.table.turnSeconds]).toEqual([{ type: 'hunt', target: 'a' }, 20]);
  });

  test('a prompt waits for the Master, once however often it comes', () => {
    const game = tale({ events: '{ when: { round: 1 }, times: always, then: { prompt: Dim the lights } }' });
    expect(game.turn('b').turn('b').queue).toMatchObject([{ kind: 'prompt', text: 'Dim the lights' }]);
  });
});

describe('events that would never stop', () => {
  const bounce = (from: string, to: string, more = '') =>
    `{ when: { approach: ${from}, within: 0 }, times: always, then: [{ move: ${to} }${more}] }`;
  const loop = (events: string) => tale({ things: THINGS, events }).turn('a', { speed: 2, to: 'G5' });

  test('are stopped and reported, and the game goes on without them', () => {
    const game = loop(`${bounce('vesta', 'E7')}, ${bounce('hulk', 'G5')}`);
    expect(game.queue).toContainEqual(expect.objectContaining({ kind: 'runaway', event: 1 }));
    expect(game.world.turn?.ship).toBe('b');
    game.turn('a', { speed: 1, to: 'F5' }).turn('a', { speed: 1, to: 'G5' });
    expect(game.at('a')).toBe('G5');
  });

  test('so is a goal that keeps giving itself', () => {
    const again = 'reach: E5, id: again';
    const events = `{ when: { goal: again }, times: always, then: { mission: { goal: { ${again} } } } }`;
    expect(tale({ goal: again, events }).turn('a').told(null, 'runaway')).toEqual([{ type: 'runaway', event: 1 }]);
  });

  test('so are hundreds that fan out, before they flood the log', () => {
    const fan = bounce('vesta', 'E7', ', { move: G5 }, { move: E7 }'.repeat(4) + ', { move: G5 }');
    const game = loop(Array.from({ length: 200 }, () => fan).join());
    expect(game.told(null, 'runaway')).toHaveLength(200);
    expect(game.told('a', 'displaced').length).toBeLessThanOrEqual(2000);
  });

  test('but not one that fires often over many commands', () => {
    const game = tale({ events: '{ when: { approach: b, within: 50 }, by: a, times: always, then: { message: Hi } }' });
    game.master({ type: 'settings', settings: { lastRound: 100 } });
    for (let turn = 0; turn < 60; turn++) game.turn('a', { speed: 1, radar: 0, to: turn % 2 ? 'E5' : 'E6' });
    expect([game.messages('a').length, game.queue]).toEqual([60, []]);
  });
});

test('Undo: an event is taken back with all that it did, and can happen again', () => {
  const then = '{ damage: 2 }, { item: Key }, { remove: hulk }, { create: { id: new, kind: mine, at: A1 } }';
  const more = '{ prompt: Look }, { reveal: b }, { mission: { briefing: New } }';
  const game = tale({ things: THINGS, events: `{ when: { scan: vesta }, then: [${then}, ${more}] }` });
  const past = game.world;
  const state = () => [
    game.world.bodies,
    game.world.twists,
    game.world.requests.length,
    game.view('a').offRadar.length,
  ];
  const own = () => [game.ship('a').hull, game.ship('a').cargo, game.ship('a').mission];
  const before = [state(), own()];
  game.scan('a', 'vesta');
  const fired = [state(), own()];
  game.take(undo(game.world, past, 'same'));
  expect([state(), own()]).toEqual(before);
  game.master({ type: 'resume' });
  game.scan('a', 'vesta');
  expect([state(), own()]).toEqual(fired);
  expect(fired).not.toEqual(before);
});
