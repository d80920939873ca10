import type { DrawnLine } from '../views/types.ts';
import { nameOnAir } from './broadcast.ts';
import type { Translate } from './translate.ts';

/** A role or draw that its author gave no name goes by its place among its kind. */
export function drawnInWords(
  lines: readonly DrawnLine[],
  t: Translate<'game'>,
): Readonly<{ name: string; result: string }>[] {
  return lines.map(({ kind, name, result }, n) => ({
    name:
      name ||
      t(kind === 'role' ? 'terms.secretRole' : 'terms.draw', {
        number: lines.slice(0, n + 1).filter((line) => line.kind === kind).length,
      }),
    result: nameOnAir(result, t),
  }));
}
