import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST } from '../../src/rules/setup.ts';
import { cellName, parseCell } from '../../src/rules/space.ts';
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
  const property = fc.property(fc.string({ unit: sign, maxLength: 6 }), (text) => {
    const cell = parseCell(text);
    if (cell)
      expect(cellName(cell).toLowerCase()).toBe(
        text
          .trim()
          .toLowerCase()
          .replace(/(?<=[a-z]) ?0*(?=\d)/, ''),
      );
  });
  fc.assert(property, { ...runs(5000), examples: [['ß1'], ['A0'], ['A-1'], ['A1.5']] });
});
