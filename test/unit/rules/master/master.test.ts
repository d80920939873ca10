import { expect, test } from 'vitest';
import type { Changes, MasterCommand } from '../../../../src/rules/model/commands.ts';
import { MOST } from '../../../../src/rules/model/setup.ts';
import { cell, play, power, refusal } from '../../../support/rules/game.ts';

const sector = (table = {}) =>
  play({
    ships: {
      a: { at: 'E5', power: power(3, 3, 3, 3), goal: { all: [{ orbit: 'vesta' }, { reach: 'Z1' }] } },
      b: { at: 'G5' },
      m: { at: 'Z26', control: 'master' },
    },
    things: { vesta: { kind: 'planet', at: 'E5' } },
    table,
  });
const edit = (thing: string, changes: Changes): MasterCommand => ({ type: 'edit', thing, changes });
function after(...commands: MasterCommand[]) {
  const game = sector();
  for (const command of commands) game.master(command);
  return game;
}

test('Master: a pause stops orders, but not planning with the sensors', () => {
  const game = after({ type: 'pause' });
  expect(refusal(() => game.order('a'))).toEqual({ code: 'gamePaused' });
  expect(game.crew('a', { type: 'scan', contact: 'b', topic: 'hull' }).reading).toEqual({ value: 12 });
  game.master({ type: 'resume' });
  expect(refusal(() => game.master({ type: 'resume' }))).toEqual({ code: 'notPaused' });
  expect(refusal(() => game.order('a'))).toBeNull();
});

test('Master: time is added only to a turn that has a clock', () => {
  expect(after({ type: 'addTime', seconds: 30 }).told('a', 'timeAdded')).toMatchObject([{ seconds: 30 }]);
  expect(refusal(() => sector({ turnSeconds: null }).master({ type: 'addTime', seconds: 30 }))).toEqual({
    code: 'noClock',
  });
});

test('Master: a skipped turn costs nothing, and two Masters cannot skip it twice', () => {
  const game = sector();
  const skip = { type: 'skip', turn: game.world.turn!.id } as const;
  game.master(skip);
  expect(refusal(() => game.master(skip))).toEqual({ code: 'staleTurn' });
  expect([game.ship('a').energy, game.world.turn?.ship]).toEqual([500, 'b']);
});

test('Master: any ship’s order can be given for it, within the rules', () => {
  const game = sector();
  const give = (speed: number) =>
    game.master({ type: 'order', turn: game.world.turn!.id, order: game.orderOf('a', { speed, to: 'E7' }) });
  expect(refusal(() => give(1))).toMatchObject({ code: 'tooSlow' });
  give(2);
  expect([game.at('a'), game.told('a', 'masterOrdered').length]).toEqual(['E7', 1]);
});

test('Master: what is created shows on the next sheet, and a new ship plays last', () => {
  const game = sector();
  game.master({ type: 'create', thing: { kind: 'wreck', name: 'Hulk', at: cell('E6') } });
  const { thing } = game.master({ type: 'create', thing: { kind: 'ship', name: 'Raider', at: cell('E7') } });
  expect(game.sheet('a')).toEqual(['VESTA at E5', 'B at G5']);
  expect(game.order('a').sheet('a')).toEqual(['VESTA at E5', 'B at G5', 'Hulk at E6', 'Raider at E7']);
  expect(game.world.ships.map(({ id }) => id)).toEqual(['a', 'b', 'm', thing]);
});

test('Master: a ship that is moved leaves its orbit and gets a new sheet', () => {
  const game = sector().order('a', { orbit: 'vesta' });
  game.master(edit('a', { at: cell('Y26') }));
  expect([game.view('a').ship.berth, game.sheet('a')]).toEqual(['space', ['M at Z26']]);
});

test('Master: a planet that is moved or removed leaves its ships in space', () => {
  for (const command of [edit('vesta', { at: cell('A1') }), { type: 'remove', thing: 'vesta' } as const]) {
    const game = sector().order('a', { orbit: 'vesta' });
    game.master(command);
    expect(game.view('a').ship).toMatchObject({ berth: 'space', at: cell('E5') });
  }
});

test('Master: what an edit does not name gives way, so that R3 and R4 hold', () => {
  expect(after(edit('a', { hull: 10 })).ship('a').power).toEqual(power(3, 2, 2, 3));
  const smaller = after(edit('a', { limits: { energy: 80, radar: 1 } }));
  expect(smaller.ship('a')).toMatchObject({ energy: 80, power: power(3, 3, 3, 1) });
  expect(after(edit('a', { hull: 0 })).ship('a').kind).toBe('pod');
});

test.each<[MasterCommand, object]>([
  [edit('a', { energy: 501 }), { code: 'overLimit', system: 'energy', value: 501, limit: 500 }],
  [edit('a', { power: { radar: 4 } }), { code: 'overHull', total: 13, hull: 12 }],
  [edit('a', { at: cell('AA1') }), { code: 'offMap' }],
  [edit('vesta', { hull: 3 }), { code: 'notEditable' }],
  [edit('nothing', {}), { code: 'unknownThing' }],
  [{ type: 'create', thing: { kind: 'planet', at: cell('A27') } }, { code: 'offMap' }],
  [{ type: 'tick', ship: 'a', objective: 2 }, { code: 'unknownObjective' }],
])('Master: %j is refused', (command, refused) => {
  expect(refusal(() => after(command))).toEqual(refused);
});

test('Master: a full game takes no more things', () => {
  const wrecks = Array.from({ length: MOST.things - 1 }, (_, n) => [`w${n}`, { kind: 'wreck', at: 'Z26' } as const]);
  const game = play({ ships: { a: { at: 'A1' } }, things: Object.fromEntries(wrecks) });
  const oneMore = refusal(() => game.master({ type: 'create', thing: { kind: 'wreck', at: cell('A1') } }));
  expect(oneMore).toEqual({ code: 'tooManyThings', most: MOST.things });
});

test('Master: a crew that is removed is off every radar and out of the turns, until it is brought back', () => {
  const game = after({ type: 'remove', thing: 'a' });
  expect([game.world.turn?.ship, game.sheet('b')]).toEqual(['b', ['VESTA at E5']]);
  expect(refusal(() => game.crew('a', { type: 'distress' }))).toEqual({ code: 'withdrawn' });
  expect(refusal(() => game.master({ type: 'remove', thing: 'b' }))).toEqual({ code: 'lastCrew' });
  game.master(edit('a', { withdrawn: false }));
  expect(game.order('b').sheet('b')).toContain('A at E5');
});

test('Master: removing what a mission needs says that it has become impossible', () => {
  expect(after({ type: 'remove', thing: 'vesta' }).queue).toMatchObject([{ kind: 'impossible', ship: { id: 'a' } }]);
});

test('Master: a message goes to one crew, or to all', () => {
  const game = after({ type: 'message', ship: 'b', text: 'Psst' }, { type: 'message', text: 'Tea' });
  expect([game.told('a', 'message'), game.told('b', 'message')]).toMatchObject([
    [{ said: 'Tea' }],
    [{ said: 'Psst' }, { said: 'Tea' }],
  ]);
});

test('Master: an objective can be ticked off and on again, and the last one wins the game', () => {
  const tick = (objective: number, done = true): MasterCommand => ({ type: 'tick', ship: 'a', objective, done });
  expect(after(tick(1)).view('a').mission?.goal).toMatchObject({ goals: [{ done: false }, { done: true }] });
  expect(after(tick(1), tick(1, false), tick(0)).world.status).toBe('playing');
  expect(after(tick(1), tick(0)).world.ending?.winner).toBe('a');
});

test('Master: the Master’s ships wait for an order, unless they are left to the computer', () => {
  expect(sector({ fleet: 'master' }).order('a').order('b').automate().queue).toMatchObject([
    { kind: 'order', ship: { id: 'm' } },
  ]);
  expect(sector().order('a').order('b').automate().world).toMatchObject({
    round: 2,
    turn: { ship: 'a', called: true },
  });
});

test('the Master limits a planet, and lifts the limit', () => {
  const limited = after(edit('vesta', { reserves: 50, berths: 1 }), edit('vesta', { richness: 10 }));
  expect(limited.world.bodies[0]).toMatchObject({ reserves: 50, berths: 1 });
  limited.master(edit('vesta', { reserves: null }));
  expect(Object.keys(limited.world.bodies[0]).filter((key) => ['reserves', 'berths'].includes(key))).toEqual([
    'berths',
  ]);
});
