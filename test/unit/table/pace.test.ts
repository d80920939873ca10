import { expect, test } from 'vitest';
import { Feed } from '../../../src/server/live/feed.ts';
import { viewOf } from '../../../src/table/audience-views.ts';
import { STAY } from '../../support/scenario.ts';
import { refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { inLobby, told, underWay, wait } from '../../support/table/sittings.ts';

const brisk = () => underWay({ table: { pace: 'brisk' } });
const secondsLeft = (game: Sitting) => (game.master.turn?.msLeft ?? NaN) / 1000;
const draw = (game: Sitting, ship = 'aurora') => refusalOf(() => game.give(ship, { type: 'moreTime' }));

/** Each crew in turn thinks for so long and gives its order. Returns what the next has at its call. */
function after(game: Sitting, ...seconds: number[]) {
  for (const thought of seconds) {
    wait(thought);
    game.play();
  }
  return secondsLeft(game);
}

test('T9 a crew’s minute runs from its own white sheet, and a third of it is always left', () => {
  const game = brisk();
  expect([after(game, 10), after(game, 15), after(game, 5), after(game, 39), after(game, 19)]).toEqual([
    50, 35, 40, 20, 20,
  ]);
});

test('T9 at the classic pace every crew has its whole minute, and no reserve', () => {
  const game = underWay();
  expect([after(game, 50), draw(game, 'corvo')]).toEqual([60, 'noReserve']);
  expect(game.view('idra')).toMatchObject({ earlyClock: null, reserve: null });
});

test('T9 when every crew lets its clock run out, a round takes a third as long', () => {
  const roundsIn = (pace: string) => {
    const game = underWay({ table: { pace } });
    wait(1850);
    return game.master.round - 1;
  };
  expect([roundsIn('classic'), roundsIn('brisk')]).toEqual([10, 30]);
});

test('T9 a waiting crew sees its minute run, but not through a pause or a restart', () => {
  const game = brisk();
  wait(12);
  game.give('master', { type: 'pause' });
  wait(100);
  game.restart();
  expect(game.view('idra').earlyClock).toEqual({ msLeft: 48_000, leastMs: 20_000, clockRunning: false, timed: true });
  game.give('master', { type: 'resume' });
  expect(after(game, 3)).toBe(45);
});

test('T9 a paper crew keeps its whole minute', () => {
  const game = brisk();
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  after(game, 50);
  game.give('master', { type: 'callTurn' });
  expect(secondsLeft(game)).toBe(60);
});

test('T9 the reserve is drawn on turn until it is spent, and is kept across a kill', () => {
  const game = brisk();
  expect([draw(game, 'corvo'), draw(game), secondsLeft(game)]).toEqual(['notYourTurn', null, 80]);
  game.crash();
  game.give('master', { type: 'resume' });
  expect([draw(game), secondsLeft(game), draw(game)]).toEqual([null, 90, 'reserveSpent']);
  expect(told(game, 'aurora', 'reserveDrawn').map(({ seconds }) => seconds)).toEqual([20, 10]);
});

test('T9 a late tap for more time does not reach the next turn', () => {
  const game = brisk();
  const turn = game.view('aurora').turn?.id;
  after(game, 1, 1, 1);
  expect(refusalOf(() => game.give('aurora', { type: 'moreTime', turn }))).toBe('staleTurn');
});

test('T9 each sealed turn tops the reserve up, as far as one whole clock', () => {
  const game = brisk();
  const reserves = [1, 2, 3, 4].map(() => {
    for (const type of ['seal', 'unseal', 'seal'] as const)
      game.give('idra', { type, ...(type === 'seal' && { order: STAY }) });
    after(game, 1, 1);
    return game.view('idra').reserve?.seconds;
  });
  expect([reserves, game.view('corvo').reserve?.seconds]).toEqual([[40, 50, 60, 60], 30]);
});

test('T9 an undo or a change of pace starts every crew’s minute afresh', () => {
  const game = underWay();
  wait(50);
  game.give('master', { type: 'settings', settings: { pace: 'brisk' } });
  expect([secondsLeft(game), after(game, 30), after(game, 20)]).toEqual([60, 30, 20]);
  game.give('master', { type: 'undo' });
  game.give('master', { type: 'resume' });
  expect([secondsLeft(game), after(game, 5)]).toEqual([60, 55]);
});

test('T9 a crew’s longer clock holds at both paces, through practice and an undo', () => {
  const game = inLobby();
  const set = (seconds: number | null) =>
    refusalOf(() => game.give('master', { type: 'clock', ship: 'corvo', seconds }));
  game.give('master', { type: 'practise' });
  expect([set(30), set(120)]).toEqual(['clockTooShort', null]);
  for (const type of ['reset', 'start'] as const) game.give('master', { type });
  expect([secondsLeft(game), after(game, 5), told(game, 'corvo', 'clockSet').length]).toEqual([60, 120, 1]);
  game.give('master', { type: 'settings', settings: { pace: 'brisk' } });
  expect([after(game, 1, 19, 39), game.view('corvo').reserve]).toEqual([62, { seconds: 60, draw: 40 }]);
  set(null);
  game.give('master', { type: 'undo' });
  expect(game.view('corvo').reserve?.seconds).toBe(30);
});

test('T9 neither the big screen nor a rival is sent anything of a crew’s time or seal', () => {
  const game = brisk();
  const feeds = [{ kind: 'corridor' } as const, 'idra'].map((audience) => new Feed(game.table, audience, 'en', 'feed'));
  wait(7);
  draw(game);
  game.give('corvo', { type: 'seal', order: STAY });
  game.give('master', { type: 'clock', ship: 'aurora', seconds: 90 });
  expect(feeds.map((feed) => feed.next())).toEqual([null, null]);
  expect(viewOf(game.table, { kind: 'corridor' }, 'en').turn).toMatchObject({ msLeft: 0, timed: false });
});

test('T9 at the classic pace the big screen counts the table’s minute for a crew with a longer clock', () => {
  const game = underWay();
  const shown = () => [viewOf(game.table, { kind: 'corridor' }, 'en').turn?.msLeft, secondsLeft(game)];
  const set = (seconds: number | null) => game.give('master', { type: 'clock', ship: 'aurora', seconds });
  wait(10);
  set(120);
  expect(shown()).toEqual([50_000, 110]);
  wait(70);
  expect(shown()).toEqual([0, 40]);
  set(null);
  expect(shown()).toEqual([60_000, 60]);
});

test('a bridge guesses its wait from the clock at first, and then from its own past waits', () => {
  const game = underWay();
  const guesses = () => ['aurora', 'corvo', 'idra'].map((ship) => game.view(ship).secondsUntilOurs);
  expect(guesses()).toEqual([null, 45, 90]);
  after(game, 10, 10, 10, 10, 10, 10);
  expect(guesses()).toEqual([null, 10, 20]);
});

test('T9 officers who reach for the reserve together draw on it once', () => {
  const game = brisk();
  const tap = (seen: number) =>
    refusalOf(() => game.give('aurora', { type: 'moreTime', turn: game.view('aurora').turn?.id, seen }));
  const seen = game.log('aurora').length;
  game.give('master', { type: 'message', ship: 'aurora', text: 'Hurry' });
  wait(3);
  expect([tap(seen), tap(seen), secondsLeft(game)]).toEqual([null, 'tooLate', 77]);
  expect([tap(game.log('aurora').length), secondsLeft(game)]).toEqual([null, 87]);
});

test.each([
  ['called on paper', true],
  ['moved to paper on turn', false],
])('T7 T9 a crew that was %s keeps that minute when it goes back to its phones', (_, beforeTheCall) => {
  const game = brisk();
  const paper = (on: boolean) => game.give('master', { type: 'paper', ship: 'corvo', on });
  if (beforeTheCall) paper(true);
  after(game, 50);
  if (beforeTheCall) game.give('master', { type: 'callTurn' });
  else paper(true);
  wait(25);
  paper(false);
  wait(1);
  expect([game.master.turn?.ship, secondsLeft(game)]).toEqual(['corvo', 34]);
});
