import { type FamilyName, type Field, fieldOf, type Fields, fieldsOf, type Realm, type Variant } from './fields.ts';
import { EFFECTS } from './grammar/effects.ts';
import { CUES, eventSchema } from './grammar/events.ts';
import { GOALS } from './grammar/goals.ts';
import { ORDERS } from './grammar/orders.ts';
import { TOP_KEYS, TOP_ORDER } from './grammar/scenario.ts';
import { CREATED, shipSchema } from './grammar/ships.ts';
import { THINGS } from './grammar/things.ts';
import { entriesOf, isKeyed, isWritten, itemsOf, type Spot, under, written } from './spots.ts';

export const FAMILIES: Readonly<Record<FamilyName, readonly Variant[]>> = {
  goal: GOALS.variants(),
  cue: CUES.variants(),
  effect: EFFECTS.variants(),
  orders: ORDERS.variants(),
  thing: THINGS.variants(),
  created: CREATED.variants(),
};

/** The keys at the top of a file, but for the lists in `ENTRIES`. */
export const TOP: Fields = fieldsOf(TOP_KEYS, TOP_ORDER);

/** The lists whose every entry has a page of its own in the editor. */
export const ENTRIES = {
  ships: fieldOf(shipSchema, 'ship'),
  things: fieldOf(THINGS.schema, 'kind'),
  events: fieldOf(eventSchema, 'event'),
} as const;

/** A field, and what is written in it. */
export type Filled = Readonly<{ field: Field; spot: Spot }>;

export function variantAt(family: FamilyName, { value, path }: Spot): Variant | undefined {
  const keys = isKeyed(value) ? value : {};
  const [word, kind] = [value, keys.kind].map((part) => written({ value: part, path }).trim().toLowerCase());
  return FAMILIES[family].find(({ by, name }) =>
    by === 'key' ? name in keys : name === (by === 'kind' ? kind : word),
  );
}

/** With `strays`, a key that its own form lacks is read as in the first form of the family that has it. */
type Options = Readonly<{ strays?: boolean }>;

function filledIn(fields: Fields, holder: Spot, options: Options): Filled[] {
  const { value } = holder;
  if (!isKeyed(value)) return [];
  return Object.entries(fields).flatMap(([key, field]) =>
    key in value ? filledUnder(field, under(holder, key), options) : [],
  );
}

function fieldsAt(family: FamilyName, spot: Spot, { strays }: Options): Fields {
  const own = variantAt(family, spot)?.fields ?? {};
  if (!strays || !isKeyed(spot.value)) return own;
  const borrowed = Object.keys(spot.value).flatMap((key) => {
    const field = key in own ? undefined : FAMILIES[family].find(({ fields }) => key in fields)?.fields[key];
    return field ? [[key, field] as const] : [];
  });
  return borrowed.length > 0 ? { ...own, ...Object.fromEntries(borrowed) } : own;
}

function partsOf(field: Field, spot: Spot, options: Options): Filled[] {
  if (field.type === 'group') return filledIn(field.fields, spot, options);
  if (field.type === 'variant') return filledIn(fieldsAt(field.family, spot, options), spot, options);
  if (field.type !== 'list') return [];
  return (field.lone ? entriesOf(spot) : itemsOf(spot)).flatMap((entry) => filledUnder(field.of, entry, options));
}

export function filledUnder(field: Field, spot: Spot, options: Options): Filled[] {
  return isWritten(spot) ? [{ field, spot }, ...partsOf(field, spot, options)] : [];
}

/** Everything in a file that the grammar knows, whether or not it can be read. */
export function filledFields(root: Spot, options: Options = {}): Filled[] {
  return [
    ...filledIn(TOP, root, options),
    ...Object.entries(ENTRIES).flatMap(([key, field]) =>
      itemsOf(under(root, key)).flatMap((entry) => filledUnder(field, entry, options)),
    ),
  ];
}

/** Where the ids of one realm are given. */
export function idsOf(filled: readonly Filled[], realm: Realm): Spot[] {
  return filled.filter(({ field }) => field.type === 'id' && field.realm === realm).map(({ spot }) => spot);
}
