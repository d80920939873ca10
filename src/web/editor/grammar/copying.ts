import { LONGEST } from '../../../protocol/limits.ts';
import { type Cell, cellName, cellsWithin, distance, sameCell } from '../../../rules/model/space.ts';
import type { Path } from '../../../scenario/faults.ts';
import { itemsOf, type Spot, under, written } from '../../../scenario/spots.ts';
import { crewShipsOf } from '../../../scenario/variety/plan.ts';
import { spellingsOf } from '../../../scenario/variety/signs.ts';
import { filledFields } from '../../../scenario/walk.ts';
import { type Change, Kept } from '../text/changes.ts';
import { isWithin, type Reading } from '../text/reading.ts';
import { freeId, referencesTo } from './names.ts';

function freeCellNear({ outline: { map, placed } }: Reading, from: Cell): Cell | undefined {
  if (!map) return undefined;
  return cellsWithin(map, from, Math.max(map.width, map.height))
    .toSorted((a, b) => distance(from, a) - distance(from, b))
    .find((cell) => !placed.some(({ at }) => at && sameCell(at, cell)));
}

/** Numbers each spelling of a name, with the first number that leaves them all free. */
function numbered(reading: Reading, name: Spot): (readonly [Path, string])[] {
  const names = reading.outline.placed.flatMap(({ spot }) => spellingsOf(under(spot, 'name')));
  const taken = new Set(names.map((spot) => written(spot).trim().toLowerCase()));
  const spellings = spellingsOf(name).filter((spot) => written(spot).trim() !== '');
  const withNumber = (spot: Spot, n: number): string => {
    const stem = written(spot).trim().replace(/ \d+$/, '');
    return `${stem.slice(0, LONGEST.name - ` ${n}`.length)} ${n}`;
  };
  let n = 2;
  while (spellings.some((spot) => taken.has(withNumber(spot, n).toLowerCase()))) n++;
  return spellings.map((spot) => [spot.path, withNumber(spot, n)]);
}

/** Adds a copy of a ship, a thing or an event to its list, with ids, names and a cell of its own. */
export function copying(reading: Reading, list: string, index: number): Change[] {
  const original = [list, index];
  const copy = [list, itemsOf(under(reading.root, list)).length];
  const changes: Change[] = [{ set: copy, to: new Kept(original) }];
  const write = (path: Path, to: string): void => {
    if (isWithin(path, original)) changes.push({ set: [...copy, ...path.slice(original.length)], to });
  };

  // A range of crews ends at the number that the file lists.
  const most = under(under(reading.root, 'crews'), 'max');
  const isCrew = crewShipsOf(reading.outline).some(({ spot }) => isWithin(spot.path, original));
  if (isCrew && written(most) !== '') changes.push({ set: most.path, to: Number(written(most)) + 1 });

  const given: string[] = [];
  for (const { field, spot } of filledFields(reading.root)) {
    if (field.type !== 'id' || !isWithin(spot.path, original)) continue;
    const id = freeId(reading, field.realm, written(spot), { besides: given });
    given.push(id);
    for (const path of [spot.path, ...referencesTo(reading, field.realm, spot)]) write(path, id);
  }
  for (const { spot, at } of reading.outline.placed.filter((one) => isWithin(one.spot.path, original))) {
    for (const [path, name] of numbered(reading, under(spot, 'name'))) write(path, name);
    const cell = at && freeCellNear(reading, at);
    if (cell) write([...spot.path, 'at'], cellName(cell));
  }
  return changes;
}
