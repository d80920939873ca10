import { expect, test } from 'vitest';
import { type Game, inLobby, play, refusal } from '../../../support/rules/game.ts';

const route = (...cells: string[]) => ({ all: cells.map((reach) => ({ reach })) });
/** Each crew's first order, staying where it is, does one objective: a third, a half and a half. */
const race = (table = {}, b = {}, c = {}) =>
  play({
    ships: {
      a: { at: 'A1', goal: route('A1', 'A2', 'A3') },
      b: { at: 'K1', goal: route('K1', 'K2'), ...b },
      c: { at: 'T1', goal: route('T1', 'T2'), ...c },
    },
    table,
  });
const round = (game: Game) => game.order('a').order('b').order('c');
const places = (game: Game) => game.world.ending?.standings.map(({ ship, place }) => `${place}${ship}`);

test('R1 the game ends when the last round, the 40th unless set, has been played', () => {
  expect(race().world.table.lastRound).toBe(40);
  const game = round(race({ lastRound: 2 }))
    .order('a')
    .order('b');
  expect(game.world.status).toBe('playing');
  expect(game.order('c').world).toMatchObject({ status: 'over', round: 2, ending: { reason: 'lastRound' } });
  expect(refusal(() => game.order('a'))).toEqual({ code: 'gameOver' });
});

test.each([
  ['the share done, then hull', { hull: 10 }, { hull: 11, energy: 50 }, ['1c', '2b', '3a'], 'c'],
  ['then energy', { energy: 51 }, { energy: 50 }, ['1b', '2c', '3a'], 'b'],
  ['and a dead heat has no winner', {}, {}, ['1b', '1c', '3a'], null],
])('R1 crews are ranked by %s', (_, b, c, ranking, winner) => {
  const game = round(race({ lastRound: 1 }, b, c));
  expect([places(game), game.world.ending?.winner]).toEqual([ranking, winner]);
});

test('R1 with nothing done, nobody wins', () => {
  const game = race({}, { hull: 3 }, { hull: 4 });
  game.master({ type: 'end' });
  expect(game.world.ending).toMatchObject({ reason: 'master', winner: null });
});

test('R1 on the Master’s “last round” every crew still has its turn', () => {
  const game = race().order('a');
  game.master({ type: 'lastRound' });
  expect(game.told('c', 'lastRound')).toMatchObject([{ last: 1 }]);
  expect(game.order('b').order('c').world.status).toBe('over');
});

test('R1 the last round cannot be set in the past', () => {
  const game = round(race());
  expect(refusal(() => game.master({ type: 'settings', settings: { lastRound: 1 } }))).toEqual({
    code: 'roundAlreadyPast',
  });
});

test('R1 the Master may let play go on for the other places, and the first stays the winner', () => {
  const game = round(race()).order('a').order('b', { speed: 1, to: 'K2' });
  game.master({ type: 'playOn' });
  game.order('c', { speed: 1, to: 'T2' });
  expect(game.world.status).toBe('playing');
  game.order('a', { speed: 1, to: 'A2' }).skipTo('a').order('a', { speed: 1, to: 'A3' });
  expect([places(game), game.world.ending?.winner]).toEqual([['1b', '2c', '3a'], 'b']);
  expect(refusal(() => game.master({ type: 'playOn' }))).toEqual({ code: 'nothingToPlayFor' });
});

test('R1 a table set to play on does not stop at the first win', () => {
  const game = round(race({ playOn: true }))
    .order('a')
    .order('b', { speed: 1, to: 'K2' });
  expect(game.view('c')).toMatchObject({ status: 'playing', winner: { name: 'B' } });
});

test('R1 after the last round, play goes on only if the Master adds rounds', () => {
  const game = round(race({ lastRound: 1 }));
  expect(refusal(() => game.master({ type: 'playOn' }))).toEqual({ code: 'nothingToPlayFor' });
  game.master({ type: 'settings', settings: { lastRound: 2 } });
  game.master({ type: 'playOn' });
  expect(game.world).toMatchObject({ status: 'playing', round: 2, turn: { ship: 'a' } });
});

test('R1 nothing is played or ended before the start, which comes once', () => {
  const game = inLobby({ ships: { a: { at: 'A1' } } });
  expect(refusal(() => game.order('a'))).toEqual({ code: 'notStarted' });
  expect(refusal(() => game.master({ type: 'end' }))).toEqual({ code: 'notStarted' });
  game.master({ type: 'start' });
  expect(refusal(() => game.master({ type: 'start' }))).toEqual({ code: 'alreadyStarted' });
});

test('R1 nothing is revealed in the lobby, in practice, in play or in a pause, nor once play has gone on', () => {
  const lobby = () => inLobby({ ships: { a: { at: 'A1' } } });
  const after = (game: Game, ...types: ('practise' | 'pause' | 'end' | 'playOn')[]) => {
    for (const type of types) game.master({ type });
    return refusal(() => game.master({ type: 'reveal' }));
  };
  const live = [after(lobby()), after(lobby(), 'practise'), after(race()), after(race(), 'pause')];
  for (const refused of [...live, after(race(), 'end', 'playOn')]) expect(refused).toEqual({ code: 'notOver' });
  expect(after(race(), 'end')).toBeNull();
});

test.each([
  ['objectives', { goal: route('K1', 'K2') }, { goal: route('T1', 'T2', 'T3', 'T4') }, [{}, {}, {}]],
  ['hull', { hull: 11 }, { hull: 10 }, [{ hull: 11 }, { hull: 10 }, {}]],
  ['energy', { energy: 53 }, { energy: 52 }, [{ hull: 12, energy: 50 }, { hull: 12, energy: 49 }, {}]],
])('R1 a win on %s is told as such, and the standings show the figures that broke a tie', (lead, b, c, figures) => {
  const game = round(race({ lastRound: 1 }, b, c));
  expect([game.told('a', 'over'), game.view('a').ending]).toMatchObject([[{ winner: 'B', lead }], { lead }]);
  expect(game.world.ending?.standings.map(({ hull, energy }) => ({ hull, energy }))).toEqual(figures);
});

test('R1 a completed mission is told as one, however the game ends after play has gone on', () => {
  const game = round(race()).order('a').order('b', { speed: 1, to: 'K2' });
  for (const type of ['playOn', 'end'] as const) game.master({ type });
  expect(game.told('a', 'over').at(-1)).toEqual({ type: 'over', reason: 'master', winner: 'B' });
  expect(game.view('a').ending).toMatchObject({ lead: null });
});

test('R1 a crew that never came is ranked below those that played, whatever its hull and energy', () => {
  const game = race({}, { hull: 3 }, { hull: 4 });
  game.master({ type: 'remove', thing: 'a' });
  game.master({ type: 'end' });
  expect(game.world.ending?.standings).toMatchObject([{ ship: 'c' }, { ship: 'b' }, { ship: 'a', retired: true }]);
  expect([places(game), game.view('a').ending?.place]).toEqual([['1c', '2b', '3a'], null]);
});

test('R1 a crew that is taken off the map neither leads nor finishes, until it is brought back', () => {
  const game = round(race({}, {}, { hull: 5 }));
  game.master({ type: 'remove', thing: 'b' });
  game.master({ type: 'tick', ship: 'b', objective: 1 });
  expect(game.world.status).toBe('playing');
  game.master({ type: 'end' });
  expect([places(game), game.world.ending?.winner]).toEqual([['1c', '2a', '3b'], 'c']);
  game.master({ type: 'playOn' });
  game.master({ type: 'edit', thing: 'b', changes: { withdrawn: false } });
  expect(game.world.ending?.winner).toBe('b');
});

test('R1 a winner that then goes home keeps its place', () => {
  const game = round(race({ playOn: true }))
    .order('a')
    .order('b', { speed: 1, to: 'K2' });
  game.master({ type: 'remove', thing: 'b' });
  game.master({ type: 'end' });
  expect([places(game), game.world.ending?.winner]).toEqual([['1b', '2c', '3a'], 'b']);
});

test('R1 a crew with no rival wins only by completing its mission, and not by giving up half way', () => {
  const game = play({ ships: { a: { at: 'A1', goal: route('A1', 'A2') } } }).order('a');
  game.master({ type: 'end' });
  expect([game.world.ending?.winner, game.view('a').winner]).toEqual([null, null]);
});
