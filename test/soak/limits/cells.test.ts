import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST } from '../../../src/rules/model/setup.ts';
import { cellName, parseCell } from '../../../src/rules/model/space.ts';
import { runs } from './junk.ts';

test('every cell of the largest map reads back from its name, as people type it', () => {
  const side = Array.from({ length: MOST.mapSide }, (_, n) => n);
  const cells = side.flatMap((x) => side.map((y) => ({ x, y })));
  for (const typed of [cellName, (cell) => ` ${cellName(cell).toLowerCase().replace(/\d/, ' 0$&')} `]) {
    expect(cells.filter((cell) => JSON.stringify(parseCell(typed(cell))) !== JSON.stringify(cell))).toEqual([]);
  }
});

test('any other text is no cell, or the very cell that it spells', () => {
  const sign = fc.oneof(
    fc.constantFrom(...'AaZz0019 -.\nßıﬁ３'.split('')),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const texts = ['ß1', 'A0', 'A-1', 'A1.5', ...fc.sample(fc.string({ unit: sign, maxLength: 6 }), runs(5000))];
  const cells = texts.filter((text) => parseCell(text));
  const spelt = (text: string) => text.trim().replace(/(?<=[a-z]) ?0*(?=\d)/i, '');
  expect(cells.length).toBeGreaterThan(0);
  expect(cells.map((text) => cellName(parseCell(text)!).toLowerCase())).toEqual(
    cells.map((text) => spelt(text).toLowerCase()),
  );
});
