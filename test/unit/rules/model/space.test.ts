import { expect, test } from 'vitest';
import { cellName, distance, MILLION_KM_A_CELL, shipsTime, sideOf } from '../../../../src/rules/model/space.ts';
import { cell, play, refusal } from '../../../support/rules/game.ts';

test.each([
  ['A1', 0, 0],
  ['C4', 2, 3],
  ['Z26', 25, 25],
  ['AA1', 26, 0],
])('R16 %s is x %i east and y %i south', (name, x, y) => {
  expect(cell(name)).toEqual({ x, y });
  expect(cellName({ x, y })).toBe(name);
});

test.each([
  ['B2', 1], // 1.41
  ['C2', 2], // 2.24
  ['C3', 3], // 2.83
  ['D3', 4], // 3.61
  ['D5', 5],
  ['E5', 6], // 5.66
])('R16 from A1 to %s is %i cells: Euclidean, rounded to the nearest', (to, cells) => {
  expect(distance(cell('A1'), cell(to))).toBe(cells);
});

test('R16 a round is ten minutes of ship’s time, and a cell is 150 million km', () => {
  expect([1, 2, 7, 40].map(shipsTime)).toEqual(['00:00', '00:10', '01:00', '06:30']);
  expect(MILLION_KM_A_CELL).toBe(150);
});

test.each([
  ['N', 'E2', 'fore'],
  ['N', 'G3', 'fore'],
  ['N', 'E5', 'fore'],
  ['N', 'H3', 'flank'],
  ['N', 'A5', 'flank'],
  ['N', 'C7', 'aft'],
  ['N', 'E9', 'aft'],
  ['SE', 'H5', 'fore'],
  ['SE', 'G3', 'flank'],
  ['SE', 'E2', 'aft'],
] as const)('R5 from E5 facing %s, %s lies %s', (facing, other, side) => {
  expect(sideOf({ at: cell('E5'), facing }, cell(other))).toBe(side);
});

test('R5 velocity is the latest move, and a ship faces the way it last moved', () => {
  const game = play({ ships: { a: { at: 'E5' } } });
  expect(game.order('a', { speed: 3, to: 'C7' }).ship('a')).toMatchObject({ velocity: { x: -2, y: 2 }, facing: 'SW' });
  expect(game.order('a', { speed: 4, to: 'G8' }).ship('a')).toMatchObject({ velocity: { x: 4, y: 1 }, facing: 'E' });
  expect(game.order('a').ship('a')).toMatchObject({ velocity: { x: 0, y: 0 }, facing: 'E' });
});

test('R9 a cell holds any number of things, of every kind', () => {
  const game = play({
    ships: { a: { at: 'B2' }, b: { at: 'B2' }, m: { at: 'B2', control: 'master' } },
    things: {
      p: { kind: 'planet', at: 'B2' },
      s: { kind: 'station', at: 'B2' },
      w: { kind: 'wreck', at: 'B2' },
      u: { kind: 'unknown', at: 'B2' },
    },
  });
  expect(game.sheet('a').toSorted()).toEqual(['B', 'M', 'P', 'S', 'W', 'unknown'].map((name) => `${name} at B2`));
});

const anomaly = () =>
  play({ ships: { a: { at: 'A1' } }, things: { echo: { kind: 'unknown', at: 'C1', nature: 'A mine' } } });

test('R9 an unknown object has no name until it is scanned', () => {
  const game = anomaly();
  expect(game.order('a').sheet('a')).toEqual(['unknown at C1']);
  game.crew('a', { type: 'scan', contact: 'echo', topic: 'nature' });
  expect(game.order('a').sheet('a')).toEqual(['ECHO at C1']);
});

test('R9 touching an unknown object names it, and asks the Master what it does', () => {
  const game = anomaly().order('a', { speed: 2, to: 'C1' });
  expect(game.sheet('a')).toEqual(['ECHO at C1']);
  expect(game.queue).toMatchObject([{ kind: 'encounter', ship: { id: 'a' }, nature: 'A mine' }]);
});

test.each([
  ['nothing', 12, 493],
  ['damage', 8, 493],
  ['drain', 12, 489],
  ['charge', 12, 497],
] as const)('R9 the Master rules that it does %s, by 4: hull %i, energy %i', (outcome, hull, energy) => {
  const game = anomaly().order('a', { speed: 2, to: 'C1' });
  expect(refusal(() => game.master({ type: 'permit', request: game.request }))).toEqual({ code: 'wrongAnswer' });
  game.master({ type: 'rule', request: game.request, outcome, amount: 4 });
  expect(game.ship('a')).toMatchObject({ hull, energy });
  expect(game.queue).toEqual([]);
});
