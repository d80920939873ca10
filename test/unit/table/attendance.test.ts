import { expect, test } from 'vitest';
import type { Sitting } from '../../support/table/sitting.ts';
import { inLobby, underWay, wait } from '../../support/table/sittings.ts';

const absent = (attendance: string, ship = 'aurora') => [{ kind: 'absent', ship: { id: ship }, attendance }];
const link = (game: Sitting, ship: string, sockets: 1 | -1) => game.table.presence.change(game.identity(ship), sockets);

test('the queue names a called room with nobody connected, and no other', () => {
  const game = underWay();
  expect(game.master.queue).toEqual([]);
  game.play();
  expect(game.master.queue).toMatchObject(absent('offline', 'corvo'));
  game.give('master', { type: 'handOver', ship: 'corvo' });
  expect(game.master.queue).toMatchObject(absent('empty', 'corvo'));
  game.give('master', { type: 'pause' });
  expect(game.master.queue).toMatchObject([{ kind: 'paused' }]);
});

test('it holds play only when no clock will end the turn', () => {
  const game = underWay();
  game.play();
  expect(game.master.queue).toMatchObject([{ holdsPlay: false }]);
  game.give('master', { type: 'settings', settings: { turnSeconds: null } });
  expect(game.master.queue).toMatchObject([{ holdsPlay: true }]);
});

test('a link that drops for a moment is not reported, and one that stays down is, unasked', () => {
  const game = underWay();
  const published: string[][] = [];
  game.registry.on('change', () => published.push(game.master.queue.map(({ kind }) => kind)));
  link(game, 'aurora', -1);
  wait(9);
  link(game, 'aurora', 1);
  wait(20);
  link(game, 'aurora', -1);
  wait(9);
  expect([game.master.queue, published.flat()]).toEqual([[], []]);
  wait(2);
  expect(published.at(-1)).toEqual(['absent']);
  game.table.presence.hear(game.identity('aurora'));
  expect(published.at(-1), 'a device that only polls').toEqual([]);
});

test('a room whose commander is not connected is told apart, until somebody takes the role', () => {
  const game = inLobby();
  const navigator = game.join('aurora', ['navigator']);
  game.table.presence.change(navigator, 1);
  game.give('master', { type: 'start' });
  expect(game.master.queue).toMatchObject(absent('noCommander'));
  if (navigator.kind === 'seat') game.table.changePost(navigator, { roles: ['commander'], title: null });
  expect(game.master.queue).toEqual([]);
});

test('a paper crew, and a crew that has not been called, are not missed', () => {
  const game = inLobby({ table: { calls: 'master' } });
  game.give('master', { type: 'start' });
  expect(game.master.queue).toMatchObject([{ kind: 'call' }]);
  game.give('master', { type: 'callTurn' });
  game.give('master', { type: 'paper', ship: 'aurora', on: true });
  expect(game.master.queue).toEqual([]);
});

test('the computer takes the turn at once, and the queue offers the ship back when its crew returns', () => {
  const game = underWay();
  link(game, 'idra', 1);
  game.play();
  game.give('master', { type: 'autopilot', as: 'corvo', on: true });
  expect(game.master).toMatchObject({ turn: { ship: 'idra' }, queue: [] });
  wait(1);
  link(game, 'corvo', 1);
  expect(game.master.queue).toMatchObject([{ kind: 'returned', ship: { id: 'corvo' } }]);
  game.give('master', { type: 'autopilot', as: 'corvo', on: false });
  expect(game.master.queue).toEqual([]);
  game.give('corvo', { type: 'autopilot', on: true });
  expect(game.master.queue, 'a crew that chose the computer, and stayed').toEqual([]);
});
