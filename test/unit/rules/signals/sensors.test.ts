import { expect, test } from 'vitest';
import type { Topic } from '../../../../src/rules/model/contacts.ts';
import { clockIsHeld } from '../../../../src/rules/turns/turns.ts';
import { play, power, refusal } from '../../../support/rules/game.ts';

const sector = (table = {}) =>
  play({
    ships: {
      a: { at: 'E5' },
      b: { at: 'G5', class: 'scout', skill: 1, hull: 9, energy: 321, power: power(4, 0, 2, 3), cargo: ['Ore'] },
    },
    things: {
      vesta: { kind: 'planet', at: 'E3', richness: 160, life: 'Moss' },
      port: { kind: 'station', at: 'C5', fee: 9 },
      hulk: { kind: 'wreck', at: 'G5', energy: 77 },
      echo: { kind: 'unknown', at: 'E7', nature: 'A mine' },
      far: { kind: 'planet', at: 'Z26', charted: true },
    },
    table,
  });
type Sector = ReturnType<typeof sector>;
const scan = (game: Sector, contact: string, topic: Topic = 'hull') =>
  game.crew('a', { type: 'scan', contact, topic }).reading;
const ask = (game: Sector, secondsIn = 0) =>
  game.crew('a', { type: 'ask', contact: 'b', text: 'Friendly?' }, secondsIn);

test.each([
  ['shields', 'b', { value: 4 }],
  ['turrets', 'b', { value: 2 }],
  ['hull', 'b', { value: 9 }],
  ['energy', 'b', { value: 321 }],
  ['energy', 'hulk', { value: 77 }],
  ['engines', 'b', { drive: 'warp', speed: 0, speedLimit: 8, velocity: { x: 0, y: 0 } }],
  ['life', 'b', { life: true }],
  ['life', 'hulk', { life: false }],
  ['life', 'vesta', { life: 'Moss' }],
  ['transporter', 'b', { transporter: false }],
  ['cargo', 'b', { cargo: ['Ore'] }],
  ['resources', 'vesta', { richness: 160 }],
  ['prices', 'port', { fee: 9, repairPrice: 20, upgradePrice: 80 }],
  ['prices', 'vesta', { none: true }],
  ['nature', 'echo', { nature: 'A mine' }],
  ['nature', 'b', { class: 'scout', skill: 1 }],
] as const)('R15 the %s of %s is read at once and truthfully', (topic, contact, reading) => {
  expect(scan(sector(), contact, topic)).toMatchObject(reading);
});

test('R15 three questions run from one red sheet to the next, before or after the move, routine or free', () => {
  const game = sector();
  scan(game, 'b');
  ask(game);
  scan(game.order('a'), 'vesta');
  expect(refusal(() => scan(game, 'b'))).toEqual({ code: 'noQuestionsLeft' });
  expect(refusal(() => ask(game))).toEqual({ code: 'noQuestionsLeft' });
  expect(game.order('b').view('a').questionsLeft).toBe(3);
});

test('R15 questions are not saved up', () => {
  expect(sector().order('a').order('b').view('a').questionsLeft).toBe(3);
});

test('R13 the sensors read only what is on the latest sheet, and the chart is not the radar', () => {
  expect(refusal(() => scan(sector(), 'far'))).toEqual({ code: 'unknownContact' });
  expect(refusal(() => scan(sector().order('a', { radar: 1 }), 'b'))).toEqual({ code: 'unknownContact' });
});

test.each([
  ['flown off', { shields: 0, speed: 2, to: 'I5' }],
  ['cloaked', { cloak: true }],
])('R15 a contact that has since %s is marked lost, at no cost', (_, plan) => {
  const game = sector({ calls: 'master' });
  game.master({ type: 'skip' });
  game.master({ type: 'callTurn' });
  expect(scan(game.order('b', plan), 'b')).toEqual({ lost: true });
  expect(game.view('a').questionsLeft).toBe(3);
  expect(game.view('a').offRadar).toContainEqual(expect.objectContaining({ name: 'B', at: { x: 6, y: 4 } }));
});

test('R15 the scanned ship is told nothing', () => {
  const game = sector();
  const before = game.told('b');
  scan(game, 'b');
  expect(game.told('b')).toEqual(before);
});

test.each([
  [{ verdict: 'yes' }, { verdict: 'yes', said: null }],
  [{ verdict: 'no' }, { verdict: 'no' }],
  [{ verdict: 'noReading' }, { verdict: 'noReading' }],
  [{ text: 'Hardly' }, { verdict: null, said: 'Hardly' }],
] as const)('R15 any other question goes to the Master, who answers %j, once', (answer, heard) => {
  const game = sector();
  ask(game);
  const { request } = game;
  expect(game.queue).toMatchObject([{ kind: 'question', text: 'Friendly?', target: { id: 'b' } }]);
  game.master({ type: 'answer', request, ...answer });
  expect(game.told('a', 'answered')).toMatchObject([{ question: 'Friendly?', ...heard }]);
  expect(refusal(() => game.master({ type: 'answer', request, ...answer }))).toEqual({ code: 'unknownRequest' });
});

test.each([
  [15, true],
  [16, false],
])('R15 declared %i seconds into the red sheet, it stops the clock: %s', (seconds, held) => {
  const game = sector();
  ask(game, seconds);
  expect(clockIsHeld(game.world)).toBe(held);
});

test('R15 the clock stops until the answer, once a turn, and never for another crew', () => {
  const game = sector();
  ask(game);
  game.master({ type: 'answer', request: game.request, verdict: 'no' });
  ask(game);
  expect(clockIsHeld(game.world)).toBe(false);
  ask(game.order('a'));
  expect(clockIsHeld(game.world)).toBe(false);
  ask(game.order('b'));
  expect(clockIsHeld(game.world)).toBe(true);
});

test('R15 when its minute is up the clock runs again, and the question still waits', () => {
  const game = sector();
  ask(game);
  game.clock({ type: 'releaseClock' });
  expect(game.queue).toMatchObject([{ kind: 'question', holdsPlay: false }]);
});

test('R15 with all four duties left to the computer, free questions are off', () => {
  const game = sector({ calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' });
  expect(refusal(() => ask(game))).toEqual({ code: 'noMasterToAsk' });
  expect(scan(game, 'b')).toEqual({ value: 9 });
});
