import { expect, test, vi } from 'vitest';
import { Feed } from '../../../src/server/live/feed.ts';
import { contactAt } from '../../support/server/game.ts';
import { courseTo, STAY } from '../../support/scenario.ts';
import { refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { inLobby, stall, told, underWay, wait } from '../../support/table/sittings.ts';

const secondsLeft = (game: Sitting) => (game.master.turn?.msLeft ?? NaN) / 1000;
const onTurn = (game: Sitting) => game.master.turn?.ship;

function ask(game: Sitting, ship = 'aurora') {
  game.give(ship, { type: 'ask', contact: contactAt(game.view(ship), 3, 4), text: 'Is anyone home?' });
}

function answer(game: Sitting) {
  game.give('master', { type: 'answer', request: game.master.requests[0]?.id ?? '', verdict: 'no' });
}

test('T2 a crew has 60 seconds from its call, and the next crew a full minute of its own', () => {
  const game = underWay({ table: { calls: 'master' } });
  wait(100);
  expect(game.view('aurora').turn).toBeNull();
  game.give('master', { type: 'callTurn' });
  expect(game.view('aurora').turn).toMatchObject({ msLeft: 60_000, clockRunning: true });
  wait(59.999);
  expect(game.view('aurora').turn).toMatchObject({ msLeft: 1 });
  wait(0.002);
  game.give('master', { type: 'callTurn' });
  expect([onTurn(game), secondsLeft(game)]).toEqual(['corvo', 60]);
});

test('T2 a refused order leaves the clock running', () => {
  const game = underWay();
  wait(10);
  expect(refusalOf(() => game.play(courseTo(20, 20)))).toBe('tooSlow');
  wait(10);
  expect(game.view('aurora').turn).toMatchObject({ msLeft: 40_000, clockRunning: true });
});

test('T2 a pause stops the clock and takes no order, and play resumes with the time that was left', () => {
  const game = underWay();
  wait(12.5);
  game.give('master', { type: 'pause' });
  wait(3600);
  expect(game.view('aurora').turn).toMatchObject({ msLeft: 47_500, clockRunning: false });
  expect(refusalOf(() => game.play())).toBe('gamePaused');
  game.give('master', { type: 'resume' });
  wait(47);
  expect([onTurn(game), secondsLeft(game)]).toEqual(['aurora', 0.5]);
});

test('T2 added time lengthens this turn alone, once however often it is retried', () => {
  const game = underWay();
  wait(50);
  for (const id of ['more', 'more']) game.give('master', { id, type: 'addTime', seconds: 30 });
  wait(39);
  expect([onTurn(game), secondsLeft(game)]).toEqual(['aurora', 1]);
  game.play();
  expect(secondsLeft(game)).toBe(60);
});

test('T2 with no clock a turn waits for ever, and has no time to add to', () => {
  const game = underWay({ table: { turnSeconds: null } });
  wait(200);
  expect(game.view('aurora').turn).toMatchObject({ clockRunning: false, timed: false });
  expect(refusalOf(() => game.give('master', { type: 'addTime', seconds: 30 }))).toBe('noClock');
  game.give('master', { type: 'settings', settings: { turnSeconds: 30 } });
  expect([onTurn(game), secondsLeft(game)]).toEqual(['aurora', 30]);
});

test.each(['restart', 'crash'] as const)('T2 the time left, and the time added, survive a %s', (stop) => {
  const game = underWay();
  game.give('master', { type: 'addTime', seconds: 30 });
  wait(20);
  game[stop](() => wait(600));
  wait(600);
  expect(game.master).toMatchObject({ pauseReason: 'restart', turn: { msLeft: 70_000, clockRunning: false } });
  game.give('master', { type: 'resume' });
  wait(69);
  expect([onTurn(game), secondsLeft(game)]).toEqual(['aurora', 1]);
});

test.each([
  ['stops', () => vi.setSystemTime(Date.now() + 3_600_000)],
  ['runs on', () => stall(3600)],
])('T2 a laptop that sleeps, while its steady clock %s, wakes paused with no time lost', (_how, sleep) => {
  const game = underWay();
  wait(20);
  sleep();
  wait(1);
  expect(game.master).toMatchObject({ pauseReason: 'asleep', turn: { ship: 'aurora', msLeft: 40_000 } });
});

test('T4 when time runs out the ship repeats its last displacement, and not its draft, however ready', () => {
  const game = underWay();
  for (const order of [courseTo(3, 2), STAY, STAY]) game.play(order);
  game.edit('aurora', { type: 'set', part: 'move', value: { type: 'course', to: { x: 3, y: 3 } } });
  game.edit('aurora', { type: 'ready', ready: true });
  wait(61);
  expect([game.view('aurora').ship.at, onTurn(game)]).toEqual([{ x: 4, y: 2 }, 'corvo']);
  expect(told(game, 'aurora', 'timedOut')).toHaveLength(1);
});

test('T4 an order that arrives after the deadline is too late, even before the timer has fired', () => {
  const game = underWay();
  wait(59.5);
  stall(0.6);
  expect(refusalOf(() => game.play(courseTo(3, 3)))).toBe('notYourTurn');
  expect([game.view('aurora').ship.at, onTurn(game)]).toEqual([{ x: 2, y: 2 }, 'corvo']);
});

test('T4 a whole round with nobody connected pauses the game', () => {
  const game = inLobby();
  game.give('master', { type: 'start' });
  wait(170);
  expect(game.master.status).toBe('playing');
  wait(600);
  expect(game.master).toMatchObject({ pauseReason: 'deserted', round: 2 });
});

test('T4 the console does not count: with no crew connected the game pauses, and again a round after a resume', () => {
  const game = inLobby();
  game.table.presence.change(game.identity('master'), 1);
  game.give('master', { type: 'start' });
  wait(3600);
  expect(game.master).toMatchObject({ pauseReason: 'deserted', round: 2 });
  game.give('master', { type: 'resume' });
  wait(3600);
  expect(game.master).toMatchObject({ pauseReason: 'deserted', round: 3 });
});

test('T4 paper crews that run out of time are not missed as unconnected', () => {
  const game = inLobby();
  for (const ship of ['aurora', 'corvo', 'idra']) game.give('master', { type: 'paper', ship, on: true });
  game.give('master', { type: 'start' });
  for (let turn = 0; turn < 9; turn++) {
    game.give('master', { type: 'callTurn' });
    wait(61);
  }
  expect(game.master).toMatchObject({ status: 'playing', round: 4 });
});

test('T4 one crew’s page left open keeps a game of timeouts going', () => {
  const game = underWay({ table: { turnSeconds: 5 } });
  wait(50);
  expect(game.master).toMatchObject({ status: 'playing', round: 4 });
});

test('R15 a free question in the first 15 seconds stops the clock until it is answered, once a turn', () => {
  const game = underWay();
  wait(5);
  ask(game);
  wait(30);
  expect(game.view('aurora').turn).toMatchObject({ msLeft: 55_000, clockRunning: false });
  answer(game);
  ask(game);
  wait(5);
  expect(game.view('aurora').turn).toMatchObject({ msLeft: 50_000, clockRunning: true });
});

test.each([
  [15, false],
  [15.001, true],
])('R15 after a question at %d seconds, the clock running is %s', (seconds, clockRunning) => {
  const game = underWay();
  wait(seconds);
  ask(game);
  expect(game.view('aurora').turn).toMatchObject({ clockRunning });
});

test('R15 the stop lasts a minute of play at most, and the question stays with the Master', () => {
  const game = underWay();
  ask(game);
  wait(30);
  game.crash(() => wait(600));
  game.give('master', { type: 'resume' });
  wait(29);
  expect(game.master.turn).toMatchObject({ msLeft: 60_000, clockRunning: false });
  wait(11);
  expect(game.master).toMatchObject({ turn: { msLeft: 50_000 }, requests: [{ kind: 'question' }] });
});

test('R15 the corridor’s countdown is the same whether or not a question has stopped the crew’s clock', () => {
  const corridorSees = (asks: boolean) => {
    const game = underWay();
    const feed = new Feed(game.table, { kind: 'corridor' }, 'en', 'feed');
    const after = (seconds: number) => [wait(seconds), feed.next(), feed.first()];
    const before = after(5);
    if (asks) ask(game);
    const meanwhile = after(20);
    if (asks) answer(game);
    return [before, meanwhile, after(30)];
  };
  expect(corridorSees(true)).toEqual(corridorSees(false));
});

test('R15 a question off turn stops nobody’s clock', () => {
  const game = underWay();
  game.play();
  ask(game, 'aurora');
  wait(10);
  expect([onTurn(game), secondsLeft(game)]).toEqual(['corvo', 50]);
});

test('R16 in real time a round lasts its ten minutes, not counting a pause', () => {
  const game = underWay({ table: { realTime: true } });
  wait(40);
  for (let crew = 0; crew < 3; crew += 1) game.play();
  expect(game.master.turn).toMatchObject({ called: false, waitMs: 560_000 });
  game.give('master', { type: 'pause' });
  wait(1000);
  game.give('master', { type: 'resume' });
  wait(559);
  expect(game.view('aurora').turn).toBeNull();
  wait(1);
  expect(game.view('aurora')).toMatchObject({ round: 2, turn: { msLeft: 60_000 } });
});

test('R1 at the finishing time the round in play becomes the last', () => {
  const game = underWay();
  game.give('master', { type: 'settings', settings: { finishAt: Date.now() + 30_000 } });
  wait(29);
  expect(game.master.lastRound).toBe(1000);
  wait(10);
  expect([game.master.lastRound, told(game, 'idra', 'lastRound').length]).toEqual([1, 1]);
  for (let crew = 0; crew < 3; crew += 1) game.play();
  expect(game.master).toMatchObject({ status: 'over', ending: { reason: 'lastRound' } });
});

test('R1 a finishing time in a round that was already the last lets that round be played', () => {
  const game = underWay({ table: { lastRound: 1 } });
  game.give('master', { type: 'settings', settings: { finishAt: Date.now() + 10_000 } });
  wait(20);
  game.play();
  expect([game.master.status, onTurn(game), game.warnings]).toEqual(['playing', 'corvo', []]);
});
