import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sheetLines } from '../../../src/order-line/sheet.ts';
import { viewOf } from '../../../src/table/audience-views.ts';
import type { ScreenView } from '../../../src/views/types.ts';
import { translator } from '../../../src/words/translator.ts';
import { smallScenario } from '../../support/scenario.ts';
import { refusalOf, Sitting } from '../../support/table/sitting.ts';

let game: Sitting;
beforeEach(() => {
  vi.useFakeTimers();
  game = new Sitting(smallScenario({ table: { pace: 'brisk' } }));
});
afterEach(() => {
  game.close();
  vi.useRealTimers();
});

test('Practice: it has no clock, and the game that follows has its own', () => {
  game.give('master', { type: 'practise' });
  const { turn } = game.view('aurora');
  vi.advanceTimersByTime(200_000);
  expect(game.view('aurora')).toMatchObject({ turn: { id: turn?.id, timed: false }, reserve: null });
  expect(game.view('corvo')).toMatchObject({ earlyClock: null, secondsUntilOurs: null });
  expect(game.master.queue).toContainEqual(expect.objectContaining({ kind: 'absent', holdsPlay: true }));
  for (const type of ['reset', 'start'] as const) game.give('master', { type });
  expect(game.view('aurora').turn).toMatchObject({ timed: true, msLeft: 60_000 });
});

test('Practice: a room that nobody has joined is passed over, until somebody does', () => {
  const onTurn = () => game.table.world.turn?.ship;
  for (const ship of ['aurora', 'corvo', 'idra']) game.give('master', { type: 'handOver', ship });
  game.give('master', { type: 'practise' });
  expect(onTurn()).toBe('aurora');
  game.join('idra', ['commander']);
  expect(onTurn()).toBe('idra');
  game.give('master', { type: 'repeat' });
  expect([onTurn(), game.table.world.round]).toEqual(['idra', 2]);
  game.give('master', { type: 'paper', ship: 'corvo', on: true });
  game.give('master', { type: 'repeat' });
  expect(onTurn()).toBe('corvo');
  for (const type of ['reset', 'start'] as const) game.give('master', { type });
  expect(onTurn()).toBe('aurora');
});

test('Practice: a paper crew’s red sheet tells each officer what to do, turn by turn', () => {
  const t = translator('it');
  const officers = () =>
    sheetLines(game.view('aurora'), [], [], t).mission.filter((line) => /^(Nav|Uff|Com)/.test(line));
  game.give('master', { type: 'practise' });
  expect(officers()).toEqual([
    'Navigatore: scrivi I6 sul foglietto.',
    'Ufficiale Tecnico: scrivi Scudi 2.',
    expect.stringMatching(/^Ufficiale Scientifico, o Tecnico: .* su #2 \(Alfa\)\.$/),
    expect.stringMatching(/^Comandante/),
  ]);
  game.give('aurora', { type: 'scan', contact: '2', topic: 'nature' });
  game.play({ power: { shields: 2, speed: 2, turrets: 0, radar: 3 }, move: { type: 'course', to: { x: 8, y: 5 } } });
  expect(officers()).toEqual([]);
  game.play();
  game.play();
  expect(officers()).toEqual(['Navigatore: segna l’orbita, su #2 (Alfa).', expect.stringMatching(/^Comandante/)]);
  for (const type of ['reset', 'start'] as const) game.give('master', { type });
  expect(officers()).toEqual([]);
});

test('the briefing is on every screen and in no crew’s view, outlasts a kill, and ends with the lobby', () => {
  const shown = () => (viewOf(game.table, { kind: 'corridor' }, 'en') as ScreenView).briefing;
  const before = game.view('aurora');
  expect(refusalOf(() => game.give('aurora', { type: 'brief', slide: 'radar' }))).toBe('forbidden');
  game.give('master', { type: 'brief', slide: 'radar' });
  game.crash();
  expect([shown(), game.view('aurora')]).toEqual([{ slide: 'radar', paper: 'none' }, before]);
  const shares = ['aurora', 'corvo', 'idra'].map((ship) => {
    game.give('master', { type: 'paper', ship, on: true });
    return shown()?.paper;
  });
  expect(shares).toEqual(['some', 'some', 'all']);
  game.give('master', { type: 'practise' });
  expect([shown(), refusalOf(() => game.give('master', { type: 'brief', slide: 'radar' }))]).toEqual([
    null,
    'alreadyStarted',
  ]);
  game.give('master', { type: 'reset' });
  expect(shown()).toBeNull();
});
