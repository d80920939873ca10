import { expect, test } from 'vitest';
import { undoPreview } from '../../../src/table/audience-views.ts';
import { contactAt } from '../../support/server/game.ts';
import { courseTo, STAY, WINNING_ORDER } from '../../support/scenario.ts';
import { refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { inLobby, told, underWay, wait } from '../../support/table/sittings.ts';

const undo = (game: Sitting) => game.give('master', { type: 'undo' });

test('undo goes back a person’s turn at a time, past the Master’s ships and a restart, as far as the start', () => {
  const game = underWay();
  const starts = [courseTo(3, 3), courseTo(5, 3), courseTo(20, 20), courseTo(3, 5)].map((order) => {
    const { things, round, turn } = game.master;
    game.play(order);
    return { things, round, turn: { ship: turn?.ship } };
  });
  for (const start of starts.toReversed()) {
    expect(undoPreview(game.table, 'en')).toMatchObject({ round: start.round, ship: { id: start.turn.ship } });
    undo(game);
    game.crash();
    expect(game.master).toMatchObject({ ...start, status: 'paused', pauseReason: 'undo' });
  }
  expect([game.master.canUndo, refusalOf(() => undo(game))]).toEqual([false, 'nothingToUndo']);
});

test('the restored turn has a new id and a full clock, and the old order is not given again by a late retry', () => {
  const game = underWay();
  const order = { id: 'late', type: 'order', turn: game.master.turn?.id ?? '', order: courseTo(3, 3) } as const;
  wait(40);
  game.give('aurora', order);
  undo(game);
  game.give('master', { type: 'resume' });
  game.give('aurora', order);
  expect(refusalOf(() => game.give('aurora', { ...order, id: 'again' }))).toBe('staleTurn');
  expect(game.view('aurora')).toMatchObject({ ship: { at: { x: 2, y: 2 } }, turn: { msLeft: 60_000 } });
});

test('the preview lists what an undo then marks, and who has seen it; speech and seats stand', () => {
  const game = underWay();
  game.play(courseTo(3, 3));
  game.give('master', { type: 'message', ship: 'idra', text: 'Tea is ready' });
  game.join('idra', ['science']);
  const before = game.log(null);
  const { events, seenBy } = undoPreview(game.table, 'en');
  expect(seenBy.map(({ id }) => id)).toEqual(['aurora', 'corvo']);
  expect(events.map(({ type }) => type)).toContain('moved');
  undo(game);
  const marked = before.map((event) => (events.some(({ n }) => n === event.n) ? { ...event, undone: true } : event));
  expect(game.log(null).slice(0, before.length)).toEqual(marked);
  expect(game.log('idra').filter(({ undone }) => undone)).toEqual([]);
  expect(game.view('idra').seats).toHaveLength(2);
});

test('an undo takes back a timeout, and a win', () => {
  const game = underWay();
  wait(61);
  undo(game);
  game.give('master', { type: 'resume' });
  game.play(WINNING_ORDER);
  expect(game.master).toMatchObject({ status: 'over', winner: { name: 'Aurora' } });
  undo(game);
  expect(game.master).toMatchObject({ status: 'paused', winner: null, ending: null, turn: { ship: 'aurora' } });
});

test('a practice round resets to the lobby as it was, keeping the seats and dropping the drafts', () => {
  const game = inLobby();
  const { things } = game.master;
  expect(refusalOf(() => game.give('master', { type: 'reset' }))).toBe('notPractising');
  game.give('master', { type: 'practise' });
  const practiceTurn = game.master.turn?.id;
  game.play();
  game.join('aurora', ['science']);
  game.edit('aurora', { type: 'set', part: 'shields', value: 1 });
  game.crash();
  game.give('master', { type: 'reset' });
  expect(game.master).toMatchObject({ status: 'lobby', practice: false, canUndo: false, things });
  expect([game.view('aurora').seats.length, game.view('aurora').draft.values]).toEqual([2, {}]);
  game.give('master', { type: 'start' });
  expect(game.master.turn?.id).not.toBe(practiceTurn);
});

test('T1 the Master’s ships wait, untimed, for the Master, until they are left to the computer', () => {
  const game = underWay({ table: { fleet: 'master' } });
  for (let crew = 0; crew < 3; crew += 1) game.play();
  wait(120);
  expect(game.master).toMatchObject({ turn: { ship: 'shade', timed: false }, queue: [{ kind: 'order' }] });
  game.give('master', { type: 'settings', settings: { fleet: 'auto' } });
  expect(game.master).toMatchObject({ round: 2, turn: { ship: 'aurora', called: true }, queue: [] });
});

test.each([
  ['master', 1, 0],
  ['auto', 0, 1],
] as const)('T5 with the radio left to %s, a hail makes %d requests and %d channels', (radio, requests, channels) => {
  const game = underWay({ table: { radio } });
  game.give('aurora', { type: 'hail', contact: contactAt(game.view('aurora'), 4, 2) });
  expect([game.master.requests.length, game.view('corvo').channels.length]).toEqual([requests, channels]);
});

test('T6 with boarding left to the computer, dice decide and nobody changes room', () => {
  const game = underWay({ table: { boarding: 'auto' } });
  game.table.presence.change(game.identity('corvo'), 1);
  game.play({ ...courseTo(4, 2), action: { type: 'board', contact: contactAt(game.view('aurora'), 4, 2) } });
  expect([game.master.queue, game.master.away, told(game, 'aurora', 'partyBack').length]).toEqual([[], [], 1]);
});

test('more computer turns than one commit holds are all played, with nobody prompting', () => {
  const ships = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [`drone-${n}`, { control: 'master', at: 'A26' }]),
  );
  const game = underWay({ ships });
  for (const order of [STAY, STAY, STAY]) game.play(order);
  wait(0.1);
  expect(game.master).toMatchObject({ round: 2, turn: { ship: 'aurora', called: true } });
});
