import { expect, test } from 'vitest';
import { luckOf } from '../../../src/simulator/generator/luck.ts';
import { placeNames } from '../../../src/simulator/generator/names.ts';

test('no two places of a generated scenario begin alike', () => {
  const names = placeNames(luckOf(1, 'names'));
  expect(names.length).toBeGreaterThanOrEqual(9);
  expect(new Set(names.map((name) => name.slice(0, 2))).size).toBe(names.length);
});
