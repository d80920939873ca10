import { cellName } from '../../../rules/space.ts';
import { inLanguage, type Language } from '../../../rules/text.ts';
import type { Path } from '../../../scenario/faults.ts';
import type { Placed } from '../../../scenario/outline.ts';
import { isWritten, type Spot, under } from '../../../scenario/spots.ts';
import { isKeyed } from '../../../scenario/values.ts';
import { type Change, Kept, type Value } from '../text/changes.ts';
import { isWithin, type Reading, written } from '../text/reading.ts';
import type { FamilyName, Field, FieldOf, Fields, Variant } from './fields.ts';
import { freeId, idsIn, meaning } from './names.ts';
import { entriesOf, FAMILIES, variantAt } from './walk.ts';

// What a part of a scenario holds when it is new: as far as the map allows, something that can be played as it is.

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

function variantStarter(setting: Setting, { by, name, fields }: Variant, path: Path): string | Record<string, Value> {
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
      return idsIn(reading, 'objective').map(written)[0] ?? '';
    case 'id':
      return freeId(reading, field.realm, field.realm);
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

/** Whether what was written for `old` makes sense for `field` too. */
function suits(reading: Reading, field: Field, old: Field, spot: Spot): boolean {
  if (!isWritten(spot) || old.type !== field.type) return false;
  if (field.type !== 'target' || old.type !== 'target') return old.label === field.label;
  const meant = meaning(reading, old, spot);
  if (meant === 'all' || meant === null) return meant === 'all' && field.all === true;
  return 'spot' in meant ? fitting(reading, field, spot.path).some(({ id }) => id === meant.id) : field.place === true;
}

/** Turns one variant into another, keeping what still makes sense. An objective made a group becomes its first goal. */
export function recasting(setting: Setting, family: FamilyName, spot: Spot, next: Variant): Change {
  const starter = variantStarter(setting, next, spot.path);
  const old = variantAt(family, spot);
  if (!old || typeof starter === 'string') return { set: spot.path, to: starter };

  const isGoals = (field: Field): boolean => field.label === 'goals';
  const oldGoals = Object.entries(old.fields).find(([, field]) => isGoals(field));
  const kept = Object.entries(next.fields).flatMap(([key, field]): [string, Value][] => {
    if (isGoals(field)) return [[key, oldGoals ? new Kept([...spot.path, oldGoals[0]]) : [new Kept(spot.path)]]];
    const from = next.by === 'key' && key === next.name ? old.name : key;
    const was = old.fields[from];
    const source = under(spot, from);
    return was && suits(setting.reading, field, was, source) ? [[key, new Kept(source.path)]] : [];
  });
  const foreign = Object.keys(isKeyed(spot.value) ? spot.value : {}).filter(
    (key) => old.by === 'kind' && key !== 'kind' && !(key in old.fields),
  );
  const others = foreign.map((key) => [key, new Kept([...spot.path, key])] as const);
  return { set: spot.path, to: { ...starter, ...Object.fromEntries([...kept, ...others]) } };
}
