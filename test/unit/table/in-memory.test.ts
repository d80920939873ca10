import { beforeAll, expect, test, vi } from 'vitest';
import { logOf, viewOf } from '../../../src/table/audience-views.ts';
import type { ScreenView } from '../../../src/views/types.ts';
import { worldOf } from '../../support/rules/game.ts';
import { MASTER, send, tableOf } from '../../support/table/in-memory.ts';

beforeAll(() => void vi.useFakeTimers());

function started(table = {}) {
  const ships = { a: { at: 'A1' }, b: { at: 'K1' }, m: { at: 'Z26', control: 'master' as const } };
  const game = tableOf(worldOf({ ships, table: { turnSeconds: null, ...table } }));
  send(game, MASTER, { type: 'start' });
  return game;
}

test('Undo: it goes back one person’s turn at a time, past the computer’s, until there is none', () => {
  const table = started();
  for (const type of ['repeat', 'repeat']) send(table, MASTER, { type });
  const turns = [1, 2].map(
    () => send(table, MASTER, { type: 'undo' }) && `${table.world.round}${table.world.turn?.ship}`,
  );
  expect(turns).toEqual(['1b', '1a']);
  expect(send(table, MASTER, { type: 'undo' })).toEqual({ refused: { code: 'nothingToUndo' } });
});

test('Undo: the log only grows: what was undone is marked, and speech stands', () => {
  const table = started();
  for (const command of [{ type: 'repeat' }, { type: 'message', text: 'Tea' }, { type: 'undo' }])
    send(table, MASTER, command);
  const log = logOf(table, 'a', 0, 'en');
  expect(log.find(({ type }) => type === 'moved')?.undone).toBe(true);
  expect(log.slice(-2).map(({ type, undone }) => [type, undone])).toEqual([
    ['message', undefined],
    ['undone', undefined],
  ]);
});

test('Practice: what was said in it leaves the big screen with it, and is marked in the logs', () => {
  const table = tableOf(worldOf({ ships: { a: { at: 'A1' } } }));
  const onScreen = () => (viewOf(table, { kind: 'corridor' }, 'en') as ScreenView).announcements;
  for (const command of [
    { type: 'message', text: 'Welcome' },
    { type: 'practise' },
    { type: 'message', text: 'Fire!' },
  ])
    send(table, MASTER, command);
  expect(onScreen()).toEqual(['Welcome', 'Fire!']);
  send(table, MASTER, { type: 'reset' });
  expect(onScreen()).toEqual(['Welcome']);
  const standing = logOf(table, 'a', 0, 'en').filter(({ undone }) => !undone);
  expect(standing).toMatchObject([{ said: 'Welcome' }, { type: 'reset' }]);
});

test('Undo: a scenario’s own message is taken back with the event that gave it', () => {
  const events = '{ when: { round: 2 }, then: { message: A storm, to: all } }';
  const table = tableOf(worldOf({ ships: { a: { at: 'A1' } }, events }));
  for (const type of ['start', 'repeat', 'undo']) send(table, MASTER, { type });
  expect(logOf(table, 'a', 0, 'en').filter(({ type }) => type === 'message')).toMatchObject([{ undone: true }]);
});

test('Practice: a real game cannot be reset', () => {
  expect(send(started(), MASTER, { type: 'reset' })).toEqual({ refused: { code: 'notPractising' } });
});

test('C1 a seat can be revoked once', () => {
  const table = started();
  const revoke = { type: 'revokeSeat', ship: 'a', seat: table.join('a', { roles: ['navigator'], title: null }).id };
  expect(send(table, MASTER, revoke)).toEqual({ answer: {} });
  expect(send(table, MASTER, revoke)).toEqual({ refused: { code: 'unknownSeat' } });
});

test('C2 the commander alone gives the order', () => {
  const table = started();
  const order = { type: 'order', turn: table.world.turn?.id, order: { power: table.world.ships[0]?.power } };
  const from = (...roles: ('commander' | 'navigator' | 'engineer')[]) =>
    send(table, { kind: 'seat', ship: 'a', seat: table.join('a', { roles, title: null }) }, order);
  expect(from('navigator', 'engineer')).toEqual({ refused: 'notCommander' });
  expect(from('commander')).toEqual({ answer: {} });
});

test('R16 held to real time, a round lasts ten minutes however fast it is played', () => {
  const table = started({ realTime: true });
  for (const type of ['repeat', 'repeat']) send(table, MASTER, { type });
  vi.advanceTimersByTime(598_000);
  expect(table.world.turn).toMatchObject({ ship: 'a', called: false });
  vi.advanceTimersByTime(3000);
  expect(table.world.turn).toMatchObject({ ship: 'a', called: true });
});

test('R1 a finishing time that has gone by is refused, and so is a start after it', () => {
  const table = tableOf(worldOf({ ships: { a: { at: 'A1' } } }));
  const finishIn = (seconds: number | null) =>
    send(table, MASTER, { type: 'settings', settings: { finishAt: seconds && Date.now() + seconds * 1000 } });
  const refused = { refused: { code: 'finishAlreadyPast' } };
  expect([finishIn(-61), finishIn(60)]).toEqual([refused, { answer: {} }]);
  vi.advanceTimersByTime(60_000);
  expect(send(table, MASTER, { type: 'start' })).toEqual(refused);
  finishIn(null);
  send(table, MASTER, { type: 'start' });
  vi.advanceTimersByTime(2000);
  expect(table.world).toMatchObject({ status: 'playing', table: { lastRound: 40 } });
});

test('Master: a command from a page that has missed a pause is too late', () => {
  const table = started();
  const seen = logOf(table, null, 0, 'en').length;
  send(table, MASTER, { type: 'pause' });
  expect(send(table, MASTER, { type: 'end', seen })).toEqual({ refused: { code: 'tooLate' } });
});

test('R1 at the finishing time, the round in play becomes the last', () => {
  const table = started();
  send(table, MASTER, { type: 'settings', settings: { finishAt: Date.now() + 3000 } });
  vi.advanceTimersByTime(4000);
  for (const type of ['repeat', 'repeat']) send(table, MASTER, { type });
  expect(table.world).toMatchObject({ status: 'over', round: 1 });
});
