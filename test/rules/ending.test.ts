import { expect, test } from 'vitest';
import { Game, goal, play, refusal } from './game.ts';

const route = (...cells: string[]) => goal.all(...cells.map(goal.reach));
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
  const game = new Game({ ships: { a: { at: 'A1' } } });
  expect(refusal(() => game.order('a'))).toEqual({ code: 'notStarted' });
  expect(refusal(() => game.master({ type: 'end' }))).toEqual({ code: 'notStarted' });
  game.master({ type: 'start' });
  expect(refusal(() => game.master({ type: 'start' }))).toEqual({ code: 'alreadyStarted' });
});

test('R1 nothing is revealed in the lobby, in practice, in play or in a pause, nor once play has gone on', () => {
  const lobby = () => new Game({ ships: { a: { at: 'A1' } } });
  const after = (game: Game, ...types: ('practise' | 'pause' | 'end' | 'playOn')[]) => {
    for (const type of types) game.master({ type });
    return refusal(() => game.master({ type: 'reveal' }));
  };
  const live = [after(lobby()), after(lobby(), 'practise'), after(race()), after(race(), 'pause')];
  for (const refused of [...live, after(race(), 'end', 'playOn')]) expect(refused).toEqual({ code: 'notOver' });
  expect(after(race(), 'end')).toBeNull();
});
