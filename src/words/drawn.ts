import type { DrawnLine } from '../views/types.ts';
import { nameOnAir } from './broadcast.ts';
import type { Translate } from './translate.ts';

/** A role or draw that its author gave no name goes by its place in the list. */
export function drawnInWords(
  lines: readonly DrawnLine[],
  t: Translate<'game'>,
): Readonly<{ name: string; result: string }>[] {
  return lines.map(({ name, result }, n) => ({
    name: name || t('terms.draw', { number: n + 1 }),
    result: nameOnAir(result, t),
  }));
}
