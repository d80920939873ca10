import { isWritten, itemsOf, type Spot, under } from '../../../scenario/spots.ts';
import { isKeyed } from '../../../scenario/values.ts';
import { written } from '../text/reading.ts';
import { CUES, EFFECTS } from './events.ts';
import type { FamilyName, Field, Fields, Variant } from './fields.ts';
import { GOALS } from './goals.ts';
import { ENTRIES, PAGES } from './scenario.ts';
import { CREATED, ORDERS, THINGS } from './things.ts';

export const FAMILIES: Readonly<Record<FamilyName, readonly Variant[]>> = {
  goal: GOALS,
  cue: CUES,
  effect: EFFECTS,
  orders: ORDERS,
  thing: THINGS,
  created: CREATED,
};

/** A field, and what is written in it. */
export type Filled = Readonly<{ field: Field; spot: Spot }>;

export function variantAt(family: FamilyName, spot: Spot): Variant | undefined {
  return FAMILIES[family].find(({ by, name }) => {
    if (by === 'key') return isKeyed(spot.value) && name in spot.value;
    const word = written(by === 'kind' ? under(spot, 'kind') : spot);
    return word.trim().toLowerCase() === name;
  });
}

/** An event's only effect may be written without its list. */
export function entriesOf(list: Spot): Spot[] {
  return isKeyed(list.value) ? [list] : itemsOf(list);
}

function filledIn(fields: Fields, holder: Spot): Filled[] {
  return Object.entries(fields).flatMap(([key, field]) => filledUnder(field, under(holder, key)));
}

function partsOf(field: Field, spot: Spot): Filled[] {
  if (field.type === 'group') return filledIn(field.fields, spot);
  if (field.type === 'list') return entriesOf(spot).flatMap((entry) => filledUnder(field.of, entry));
  return field.type === 'variant' ? filledIn(variantAt(field.family, spot)?.fields ?? {}, spot) : [];
}

function filledUnder(field: Field, spot: Spot): Filled[] {
  return isWritten(spot) ? [{ field, spot }, ...partsOf(field, spot)] : [];
}

/** Everything in a file that the forms know. */
export function filledFields(root: Spot): Filled[] {
  return [
    ...Object.values(PAGES).flatMap((fields) => filledIn(fields, root)),
    ...Object.entries(ENTRIES).flatMap(([key, field]) =>
      itemsOf(under(root, key)).flatMap((entry) => filledUnder(field, entry)),
    ),
  ];
}
