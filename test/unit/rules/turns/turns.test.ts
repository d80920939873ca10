import { expect, test } from 'vitest';
import { cell, type Game, inLobby, phasers, play, power, refusal, SURE_HITS } from '../../../support/rules/game.ts';

const SHIPS = { m: { at: 'Z26', control: 'master' as const }, a: { at: 'E5' }, b: { at: 'G5' }, c: { at: 'A20' } };
const sector = (table = {}) => play({ ships: SHIPS, table, tuning: SURE_HITS });

function nextTurns(game: Game, count: number) {
  return Array.from({ length: count }, () => {
    const turn = `${game.world.round}${game.world.turn?.ship}`;
    game.master({ type: 'skip' });
    return turn;
  });
}

test('T1 ships act one at a time, round after round, the Master’s last', () => {
  expect(nextTurns(sector(), 5)).toEqual(['1a', '1b', '1c', '1m', '2a']);
});

test('T1 the Master sets the turn order, naming every crew once', () => {
  const game = inLobby({ ships: SHIPS });
  for (const ships of [
    ['a', 'b'],
    ['a', 'a', 'b', 'c'],
    ['a', 'b', 'c', 'x'],
  ]) {
    expect(refusal(() => game.master({ type: 'reorder', ships }))).toEqual({ code: 'notTheCrews' });
  }
  game.master({ type: 'reorder', ships: ['m', 'c', 'a', 'b'] });
  game.master({ type: 'start' });
  expect(nextTurns(game, 4)).toEqual(['1c', '1a', '1b', '1m']);
});

test('T1 a new order in mid-round gives nobody two turns, or none', () => {
  const game = sector().order('a');
  game.master({ type: 'reorder', ships: ['c', 'a', 'b'] });
  expect(nextTurns(game, 6)).toEqual(['1b', '1c', '1m', '2c', '2a', '2b']);
});

test('T1 a crew orders only in its own turn, once', () => {
  const game = sector();
  const order = { type: 'order', turn: game.world.turn!.id, order: game.orderOf('a', {}) } as const;
  expect(refusal(() => game.order('b'))).toEqual({ code: 'notYourTurn' });
  game.crew('a', order);
  expect(refusal(() => game.crew('a', order))).toEqual({ code: 'notYourTurn' });
  expect(refusal(() => game.skipTo('a').crew('a', order))).toEqual({ code: 'staleTurn' });
});

test('T1 the Master’s ships act unseen and untimed, and crews count only crews', () => {
  const game = sector({ fleet: 'master' });
  expect(['a', 'b', 'c'].map((ship) => game.view(ship).turnsUntilOurs)).toEqual([0, 1, 2]);
  const before = game.skipTo('m').told('a');
  expect(refusal(() => game.master({ type: 'addTime', seconds: 30 }))).toEqual({ code: 'noClock' });
  game.master({ type: 'order', turn: game.world.turn!.id, order: game.orderOf('m', { speed: 1, to: 'Y26' }) });
  expect(game.told('a').slice(before.length)).toMatchObject([{ type: 'sheet', colour: 'red' }]);
});

test('T2 a turn waits for its call, which hands over what the radar shows now, with 60 seconds to play', () => {
  const game = sector({ calls: 'master' });
  expect(refusal(() => game.order('a'))).toEqual({ code: 'notYourTurn' });
  expect(refusal(() => game.timeOut())).toEqual({ code: 'turnNotCalled' });
  game.master({ type: 'callTurn' });
  expect(refusal(() => game.master({ type: 'callTurn' }))).toEqual({ code: 'alreadyCalled' });
  expect(game.order('a', { speed: 1, to: 'F6' }).sheet('b')).toEqual(['A at E5']);
  game.master({ type: 'callTurn' });
  expect([game.view('b').sheet.colour, game.sheet('b')]).toEqual(['red', ['A at F6']]);
  expect(game.world.table.turnSeconds).toBe(60);
});

test('T2 between its sheets a crew sees no movement, but learns at once what happens to its ship', () => {
  const game = sector()
    .order('a')
    .order('b', { speed: 1, to: 'F5', action: phasers(2, 'a') });
  expect([game.sheet('a'), game.view('a').ship.hull]).toEqual([['B at G5'], 10]);
});

test('T2 a lost contact stays on the chart, dated, where it was last seen', () => {
  const game = sector().order('a').skipTo('a').order('a').order('b', { speed: 6, to: 'M5' }).skipTo('a');
  expect(game.view('a')).toMatchObject({ round: 3, offRadar: [{ name: 'B', at: cell('G5'), round: 2 }] });
});

test('T2 charted planets and stations are on every chart from the start, and not on the radar', () => {
  const game = play({
    ships: SHIPS,
    things: {
      p: { kind: 'planet', at: 'K5', charted: true },
      s: { kind: 'station', at: 'K9', charted: true },
      q: { kind: 'planet', at: 'K7' },
    },
  });
  for (const ship of ['a', 'c']) expect(game.view(ship).offRadar.map(({ name }) => name)).toEqual(['P', 'S']);
  expect(refusal(() => game.order('a', { speed: 6, orbit: 'p' }))).toEqual({ code: 'unknownContact' });
});

test('T3 an order resolves as upkeep, move, fee, action, then the white sheet', () => {
  const game = play({
    ships: { a: { at: 'A1', hull: 9 }, b: { at: 'F1' } },
    things: { port: { kind: 'station', at: 'C1' } },
  });
  const before = game.told('a').length;
  game.order('a', { speed: 2, dock: 'port', action: { type: 'buy', repair: 1 } });
  expect(game.told('a').slice(before)).toMatchObject([
    { type: 'moved', upkeep: 7 },
    { type: 'moored' },
    { type: 'feePaid' },
    { type: 'bought' },
    { type: 'sheet', colour: 'white', contacts: [{ name: 'PORT' }, { name: 'B' }] },
  ]);
});

test('T3 income comes after the action, so it cannot pay for the order, and refills what was spent', () => {
  const orbiting = (energy: number) =>
    play({ ships: { a: { at: 'A1', energy }, b: { at: 'B1' } }, things: { p: { kind: 'planet', at: 'A1' } } });
  const plan = { orbit: 'p', action: phasers(2, 'b') };
  expect(refusal(() => orbiting(32).order('a', plan))).toEqual({ code: 'notEnoughEnergy', cost: 33, energy: 32 });
  expect(orbiting(33).order('a', plan).ship('a').energy).toBe(100);
  expect(orbiting(500).order('a', plan).ship('a').energy).toBe(500);
});

test('T3 every contact named must be on the red sheet, even one that the move would bring into view', () => {
  const game = play({ ships: { a: { at: 'A1' }, b: { at: 'E1' } } });
  expect(refusal(() => game.order('a', { speed: 3, to: 'D1', action: phasers(1, 'b') }))).toEqual({
    code: 'unknownContact',
  });
});

test('T3 an order that leaves the map or breaks a rule is refused whole, and the turn goes on', () => {
  const game = play({ ships: { a: { at: 'E5' }, b: { at: 'E4' } }, map: { width: 5, height: 5 } });
  const { world } = game;
  for (const to of ['F5', 'E6']) expect(refusal(() => game.order('a', { speed: 1, to }))).toEqual({ code: 'offMap' });
  expect(refusal(() => game.order('a', { ...power(1, 1, 1, 1), to: 'D5', action: phasers(9, 'b') }))).not.toBeNull();
  expect(game.world).toBe(world);
  expect(game.order('a').world.turn?.ship).toBe('b');
});

test.each([
  ['moved', { at: cell('Z1') }],
  ['cloaked', { cloaked: true }],
])(
  'T3 where a hidden fact is in the way (the target has %s), the order is accepted and that part fails',
  (_, changes) => {
    const game = sector();
    game.master({ type: 'edit', thing: 'b', changes });
    game.order('a', { speed: 2, dock: 'b', action: phasers(2, 'b') });
    expect(game.told('a', 'failed')).toMatchObject([{ deed: 'dock' }, { deed: 'fire' }]);
    expect(game.view('a').ship).toMatchObject({ at: cell('G5'), berth: 'space', energy: 493 });
    expect(game.ship('b').hull).toBe(12);
  },
);
