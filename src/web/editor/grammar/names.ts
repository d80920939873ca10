import { LONGEST } from '../../../protocol/limits.ts';
import { type Cell, parseCell } from '../../../rules/model/space.ts';
import { CLASS_NAMES, RACE_NAMES } from '../../../rules/model/tuning.ts';
import type { Path } from '../../../scenario/faults.ts';
import type { FieldOf, Realm } from '../../../scenario/fields.ts';
import { finderOf, type Placed } from '../../../scenario/outline.ts';
import { LIKE_A_CELL } from '../../../scenario/resolvers.ts';
import { isKeyed, type Spot, under, written } from '../../../scenario/spots.ts';
import { BUILT_IN, CAN_BE_SIGNED, spellingsOf } from '../../../scenario/variety/signs.ts';
import { type Filled, filledFields, idsOf } from '../../../scenario/walk.ts';
import type { Change } from '../text/changes.ts';
import { type Reading, samePath } from '../text/reading.ts';
import { resigned } from './signs.ts';

const RESERVED: Readonly<Record<Realm, readonly string[]>> = {
  thing: ['all'],
  objective: [],
  beat: [],
  class: CLASS_NAMES,
  race: RACE_NAMES,
};

function folded(words: string): string {
  return words.trim().toLowerCase();
}

export function idsIn({ root }: Reading, realm: Realm): Spot[] {
  return idsOf(filledFields(root), realm);
}

/** What a target means, as the scenario's reader takes it: an id spelt exactly wins over a cell, or over `all`. */
export function meaning({ outline }: Reading, field: FieldOf<'target'>, spot: Spot): Placed | Cell | 'all' | null {
  const named = written(spot).trim();
  const thing = finderOf(outline)(named);
  if (thing?.id === named) return thing;
  if (field.all && folded(named) === 'all') return 'all';
  return field.place && LIKE_A_CELL.test(named) ? parseCell(named) : (thing ?? null);
}

/** The values that name the id written at `id`. */
export function referencesTo(reading: Reading, realm: Realm, id: Spot): Path[] {
  const names = ({ field, spot }: Filled): boolean => {
    if (folded(written(spot)) !== folded(written(id))) return false;
    if (field.type === 'presence' || field.label === 'entry') return realm === 'thing' && written(spot) === written(id);
    if (field.type === 'choice') return field.own === realm;
    if (field.type !== 'target') return field.type === realm;
    const meant = meaning(reading, field, spot);
    return isKeyed(meant) && 'spot' in meant && samePath([...meant.spot.path, 'id'], id.path);
  };
  return filledFields(reading.root).flatMap((filled) => (names(filled) ? [filled.spot.path] : []));
}

/** Why `wanted` cannot be the id at `path`, if it cannot. */
export function objectionTo(
  reading: Reading,
  realm: Realm,
  path: Path,
  wanted: string,
): 'taken' | 'cell' | 'signed' | null {
  if (realm === 'thing' && LIKE_A_CELL.test(wanted.trim())) return 'cell';
  const isSigned = (): boolean =>
    path[0] === 'draws' || resigned(reading, under(reading.root, ...path), wanted).length > 0;
  if (realm === 'thing' && !CAN_BE_SIGNED.test(wanted) && isSigned()) return 'signed';
  const others = idsIn(reading, realm).filter((spot) => !samePath(spot.path, path));
  return [...RESERVED[realm], ...others.map(written)].map(folded).includes(folded(wanted)) ? 'taken' : null;
}

export function renaming(reading: Reading, realm: Realm, id: Spot, to: string): Change[] {
  const signed = realm === 'thing' ? resigned(reading, id, to) : [];
  return [
    ...[id.path, ...referencesTo(reading, realm, id)].map((path) => ({ set: path, to })),
    ...signed.map(([path, words]) => ({ set: path, to: words })),
  ];
}

function idFrom(name: string): string {
  const words =
    folded(name)
      .normalize('NFD')
      .replaceAll(/\p{M}/gu, '')
      .match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, LONGEST.name);
}

/** The id beside this name, if it is one that the editor made up or took from the name, and so should follow it. */
export function idFollowing({ outline }: Reading, name: Spot): Path | null {
  const thing = outline.placed.find(({ spot }) => samePath([...spot.path, 'name'], name.path));
  if (!thing?.id) return null;
  const names = spellingsOf(name).map(written).filter(Boolean);
  const follows = names.length === 0 ? /-\d+$/.test(thing.id) : names.some((one) => idFrom(one) === thing.id);
  return follows ? [...thing.spot.path, 'id'] : null;
}

/** Makes the id at `path` match a name, unless it cannot. */
export function idAfter(reading: Reading, path: Path, name: string): Change[] {
  const id = idFrom(name);
  const fits =
    CAN_BE_SIGNED.test(id) && !BUILT_IN.some((sign) => sign === id) && !objectionTo(reading, 'thing', path, id);
  return fits ? renaming(reading, 'thing', under(reading.root, ...path), id) : [];
}

/** `stem` with the first number that leaves it free, or `alone` if it may be and is free. `besides` are taken too. */
export function freeId(
  reading: Reading,
  realm: Realm,
  stem: string,
  { alone = false, besides = [] }: Readonly<{ alone?: boolean; besides?: readonly string[] }> = {},
): string {
  const taken = new Set([...idsIn(reading, realm).map(written), ...besides].map(folded));
  const word = folded(stem).replaceAll(/\s+/g, '-').replace(/-\d+$/, '');
  if (alone && !taken.has(word)) return word;
  let n = 1;
  while (taken.has(`${word}-${n}`)) n++;
  return `${word}-${n}`;
}

/** The goals that ask for the item spelt at `spelling`, unless another item of that name is left for them. */
export function askingFor({ root }: Reading, item: Spot, spelling: Spot): Path[] {
  const alike = (spot: Spot): boolean => folded(written(spot)) === folded(written(spelling));
  const filled = filledFields(root);
  const others = filled.filter(({ field, spot }) => field.isItem && !samePath(spot.path, item.path));
  if (others.some(({ spot }) => spellingsOf(spot).some(alike))) return [];
  const asked = filled.flatMap(({ field, spot }) => (field.type === 'item' ? spellingsOf(spot) : []));
  return asked.filter(alike).map(({ path }) => path);
}
