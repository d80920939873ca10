import { expect, test } from 'vitest';
import { sheetLines } from '../../../src/order-line/sheet.ts';
import { tooSoonInWords } from '../../../src/words/goals.ts';
import { translator } from '../../../src/words/translator.ts';
import { type Game, play } from '../../support/rules/game.ts';

const t = translator('en');
const sector = (goal: string) =>
  play({
    ships: { a: { at: 'E5', power: { radar: 3 }, goal }, b: { at: 'H5' } },
    things: { vesta: { kind: 'planet', at: 'E7', charted: false } },
  });
const told = (game: Game) => tooSoonInWords(game.view('a'), t);
const at = (goal: string, to: string) => sector(goal).order('a', { speed: 2, to });
const FIRST = 'The right place, but too soon. First: Reach A1';

test.each([
  ['sequence: [{ reach: A1 }, { reach: G5 }]', 'G5'],
  ['sequence: [{ reach: A1 }, { reach: B1 }, { orbit: vesta }]', 'E7'],
  ['sequence: [{ reach: A1 }, { give: 10, to: b }]', 'G5'],
  ['all: [{ reach: Z1 }, { sequence: [{ reach: A1 }, { any: [{ reach: B1 }, { reach: G5 }] }] }]', 'G5'],
])('R1 with %s, a crew at %s is told what comes first, until it leaves', (goal, cell) => {
  const game = at(goal, cell);
  expect(told(game)).toBe(FIRST);
  expect(sheetLines(game.view('a'), [], [], t).mission).toContain(FIRST);
  expect(told(game.skipTo('a').order('a', { speed: 2, to: 'E5' }))).toBeNull();
});

test.each([
  ['what is due is here too', 'sequence: [{ orbit: vesta }, { land: vesta }]', 'E7'],
  ['the objective needs no place', 'sequence: [{ reach: A1 }, { destroy: b }]', 'G5'],
  [
    'another choice has settled it',
    'all: [{ reach: Z1 }, { any: [{ reach: G5 }, { sequence: [{ reach: A1 }, { reach: G5 }] }] }]',
    'G5',
  ],
])('R1 nothing is said where %s', (_, goal, cell) => {
  expect(told(at(goal, cell))).toBeNull();
});

test('R1 nothing is said to a crew that starts where its mission ends', () => {
  expect(told(sector('sequence: [{ reach: A1 }, { reach: E5 }]'))).toBeNull();
});

test('R1 a blind crew in the cell of a planet that it has not found learns nothing of it', () => {
  const game = play({
    ships: { a: { at: 'E5', power: { radar: 0 }, goal: 'sequence: [{ reach: A1 }, { orbit: vesta }]' } },
    things: { vesta: { kind: 'planet', at: 'E7', charted: false } },
  });
  expect(told(game.order('a', { speed: 2, to: 'E7' }))).toBeNull();
  expect(told(game.order('a', { radar: 1 }))).toBe(FIRST);
});
