import { type FamilyName, type Field, fieldOf, type Fields, fieldsOf, type Realm, type Variant } from './fields.ts';
import { DRAWS } from './grammar/draws.ts';
import { EFFECTS } from './grammar/effects.ts';
import { CUES, eventSchema } from './grammar/events.ts';
import { GOALS } from './grammar/goals.ts';
import { ORDERS } from './grammar/orders.ts';
import { roleSchema } from './grammar/roles.ts';
import { TOP_KEYS, TOP_ORDER } from './grammar/scenario.ts';
import { CREATED, shipSchema } from './grammar/ships.ts';
import { THINGS } from './grammar/things.ts';
import { entriesOf, isKeyed, isWritten, itemsOf, type Spot, under } from './spots.ts';

export const FAMILIES: Readonly<Record<FamilyName, readonly Variant[]>> = {
  goal: GOALS.variants(),
  cue: CUES.variants(),
  effect: EFFECTS.variants(),
  orders: ORDERS.variants(),
  thing: THINGS.variants(),
  created: CREATED.variants(),
  draw: DRAWS.variants(),
};

/** The keys at the top of a file, but for the lists in `ENTRIES`. */
export const TOP: Fields = fieldsOf(TOP_KEYS, TOP_ORDER);

/** The lists whose every entry has a page of its own in the editor. */
export const ENTRIES = {
  ships: fieldOf(shipSchema, 'ship'),
  things: fieldOf(THINGS.schema, 'kind'),
  events: fieldOf(eventSchema, 'event'),
  roles: fieldOf(roleSchema, 'role'),
  draws: fieldOf(DRAWS.schema, 'draw'),
} as const;

/** A field, and what is written in it. */
export type Filled = Readonly<{ field: Field; spot: Spot }>;

export function variantAt(family: FamilyName, { value }: Spot): Variant | undefined {
  const word = isKeyed(value) ? value.kind : value;
  const named = typeof word === 'string' ? word.trim().toLowerCase() : null;
  return FAMILIES[family].find(({ by, name }) =>
    by === 'key' ? isKeyed(value) && name in value : name === named && isKeyed(value) === (by === 'kind'),
  );
}

/** With `strays`, a key that its own form lacks is read as in the first form of the family that has it. */
type Options = Readonly<{ strays?: boolean }>;

// These two add to one list, since a large file has tens of thousands of values.

function addKeys(filled: Filled[], fields: Fields, { value, path }: Spot, options: Options): void {
  if (!isKeyed(value)) return;
  for (const key in fields) {
    const field = key in value && fields[key];
    if (field) add(filled, field, { value: value[key], path: [...path, key] }, options);
  }
}

function add(filled: Filled[], field: Field, spot: Spot, options: Options): void {
  if (!isWritten(spot)) return;
  filled.push({ field, spot });
  if (field.type === 'group') addKeys(filled, field.fields, spot, options);
  if (field.type === 'list')
    for (const entry of field.lone ? entriesOf(spot) : itemsOf(spot)) add(filled, field.of, entry, options);
  if (field.type !== 'variant') return;
  const own = variantAt(field.family, spot)?.fields ?? {};
  addKeys(filled, own, spot, options);
  for (const key of options.strays && isKeyed(spot.value) ? Object.keys(spot.value) : []) {
    const borrowed =
      !(key in own) && FAMILIES[field.family].find(({ fields }) => Object.hasOwn(fields, key))?.fields[key];
    if (borrowed) add(filled, borrowed, under(spot, key), options);
  }
}

/** Everything in a file that the grammar knows, whether or not it can be read. Each value comes before its parts. */
export function filledFields(root: Spot, options: Options = {}): Filled[] {
  const filled: Filled[] = [];
  addKeys(filled, TOP, root, options);
  for (const [key, field] of Object.entries(ENTRIES))
    for (const entry of itemsOf(under(root, key))) add(filled, field, entry, options);
  return filled;
}

/** Where the ids of one realm are given. */
export function idsOf(filled: readonly Filled[], realm: Realm): Spot[] {
  return filled.filter(({ field }) => field.type === 'id' && field.realm === realm).map(({ spot }) => spot);
}
