import type { Path } from '../../../scenario/faults.ts';
import { inFile, inPlaced } from '../../../scenario/keys.ts';
import { itemsOf, type Spot, under, written } from '../../../scenario/spots.ts';
import { BUILT_IN, signsIn, spellingsOf, takesSigns } from '../../../scenario/variety/signs.ts';
import { filledFields, idsOf, variantAt } from '../../../scenario/walk.ts';
import { isWithin, type Reading } from '../text/reading.ts';

/** The signs that give what was drawn, for a field at `path` to offer. */
export function drawSigns({ root }: Reading, path: Path): string[] {
  return itemsOf(inFile(root, 'draws')).flatMap((draw) => {
    const sign = `$${written(inPlaced(draw, 'id'))}`;
    if (isWithin(path, draw.path)) return [];
    const shuffled = variantAt('draw', draw)?.name === 'shuffle' ? itemsOf(under(draw, 'shuffle')) : null;
    return shuffled ? shuffled.map((_, n) => `${sign}.${n + 1}`) : [sign];
  });
}

/** Each value that has a sign for the id at `id`, as it would read if that were `to`. */
export function resigned({ root }: Reading, id: Spot, to: string): (readonly [Path, string])[] {
  const filled = filledFields(root);
  const known = new Set([...BUILT_IN, ...idsOf(filled, 'thing').map((spot) => written(spot).toLowerCase())]);
  const from = written(id).toLowerCase();
  return filled
    .flatMap(({ field, spot }) => (takesSigns(field) ? spellingsOf(spot) : []))
    .flatMap((spot) => {
      const signs = signsIn(spot.value, (name) => known.has(name.toLowerCase()));
      const own = signs.filter(({ name }) => name.toLowerCase() === from);
      const words = own.reduceRight(
        (text, { name, start }) => text.slice(0, start) + to + text.slice(start + name.length),
        written(spot),
      );
      return own.length > 0 ? [[spot.path, words] as const] : [];
    });
}
