import { cellName } from '../../../rules/model/space.ts';
import { inLanguage, type Language } from '../../../rules/model/text.ts';
import type { Path } from '../../../scenario/faults.ts';
import type { Field, FieldOf, Fields, Variant } from '../../../scenario/fields.ts';
import type { Placed } from '../../../scenario/outline.ts';
import { entriesOf, type Spot, written } from '../../../scenario/spots.ts';
import { FAMILIES } from '../../../scenario/walk.ts';
import { type Change, Kept, type Value } from '../text/changes.ts';
import { isWithin, type Reading } from '../text/reading.ts';
import { freeId, idsIn } from './names.ts';

// What a part of a scenario holds when it is new: as far as the map allows, something that can be played as it is.

const STEMS = new Map<unknown, string>([
  ['roles', 'role'],
  ['draws', 'draw'],
]);

export type Setting = Readonly<{ reading: Reading; language: Language }>;

/** The things that a target at `path` may name. No ship is its own target. */
export function fitting({ outline }: Reading, { fits }: FieldOf<'target'>, path: Path): Placed[] {
  return outline.placed.filter(({ id, kind, sort, control, spot }) => {
    const traits = [kind, sort, kind === 'ship' && control];
    return id !== null && !isWithin(path, spot.path) && (!fits || fits.some((fit) => traits.some((is) => is === fit)));
  });
}

function middle({ outline: { map } }: Reading): string {
  return cellName({ x: Math.floor((map?.width ?? 1) / 2), y: Math.floor((map?.height ?? 1) / 2) });
}

function startersOf(setting: Setting, fields: Fields, path: Path): Record<string, Value> {
  const required = Object.entries(fields).filter(([, field]) => field.required);
  return Object.fromEntries(required.map(([key, field]) => [key, starterOf(setting, field, [...path, key])]));
}

export function variantStarter(
  setting: Setting,
  { by, name, fields }: Variant,
  path: Path,
): string | Record<string, Value> {
  if (by === 'word') return name;
  const starters = startersOf(setting, fields, path);
  return by === 'kind' ? { id: '', kind: name, ...starters } : starters;
}

export function starterOf(setting: Setting, field: Field, path: Path): Value {
  const { reading, language } = setting;
  if (field.start !== undefined) return field.start;
  switch (field.type) {
    case 'cell':
      return middle(reading);
    case 'target':
      return field.place ? middle(reading) : (fitting(reading, field, path)[0]?.id ?? '');
    case 'item':
      return inLanguage(reading.outline.items[0] ?? '', language);
    case 'objective':
    case 'beat':
      return idsIn(reading, field.type).map(written)[0] ?? '';
    case 'id':
      return freeId(reading, field.realm, STEMS.get(path[0]) ?? field.realm);
    case 'group':
      return startersOf(setting, field.fields, path);
    case 'list':
      return [starterOf(setting, field.of, [...path, 0])];
    case 'variant':
      return FAMILIES[field.family].slice(0, 1).map((first) => variantStarter(setting, first, path))[0] ?? '';
    default:
      return '';
  }
}

export function adding(setting: Setting, { of }: FieldOf<'list'>, list: Spot): Change {
  const path = [...list.path, entriesOf(list).length];
  const entry = starterOf(setting, of, path);
  const alone = entriesOf(list)[0] === list;
  return alone ? { set: list.path, to: [new Kept(list.path), entry] } : { set: path, to: entry };
}
