import { z } from 'zod';
import { type Kind, KINDS } from '../rules/model/contacts.ts';
import { USUAL_SHIP } from '../rules/model/setup.ts';
import { type Control, CONTROLS } from '../rules/model/control.ts';
import type { Cell, MapSize } from '../rules/model/space.ts';
import type { Text } from '../rules/model/text.ts';
import { CLASS_NAMES, RACE_NAMES } from '../rules/model/tuning.ts';
import { inOrder } from './fields.ts';
import { type Builders, mapSchema, ownClassSchema, ownRaceSchema, type ShipClass } from './grammar/figures.ts';
import { CREATED } from './grammar/ships.ts';
import type { Sort } from './grammar/things.ts';
import { inClass, inFile, inPlaced, inRace, inShip, type PlacedKey } from './keys.ts';
import { isWritten, itemsOf, legible, type Spot, written } from './spots.ts';
import { cell, id, inAnyCase, name } from './values.ts';
import { type Filled, filledFields } from './walk.ts';

// What a file declares, as far as it can be read, so that one fault does not hide those in the parts that refer to it.

const sides = z.object(mapSchema.shape);

/** A ship or thing, there from the start or created by an event, or a role, which stands for a ship. What cannot be read is null. */
export type Placed = Readonly<{
  spot: Spot;
  id: string | null;
  at: Cell | null;
  /** As written, and as a radar first shows it. */
  sort: Sort | 'ship' | null;
  kind: Kind | null;
  control: Control | null;
}>;

export type Outline = Readonly<{
  map: MapSize | null;
  placed: readonly Placed[];
  /** Every value that the grammar knows, even under a form that is mistyped. */
  filled: readonly Filled[];
  items: readonly Text[];
  /** The shipped ones and the author's own, by their names in lower case. */
  classes: ReadonlyMap<string, ShipClass | null>;
  races: ReadonlyMap<string, Builders | null>;
}>;

function placedAt(spot: Spot, sort: Placed['sort'], control: Control | null): Placed {
  const kind = sort && (KINDS.find((plain) => plain === sort) ?? 'unknown');
  return { spot, id: legible(inPlaced(spot, 'id'), id), at: legible(inPlaced(spot, 'at'), cell), sort, kind, control };
}

/** Of two spellings of one item, goals take the later: an event's over an artefact's, and that over a cargo's. */
function itemsIn(filled: readonly Filled[]): Text[] {
  const items = filled.filter(({ field }) => field.isItem);
  const keyOf = ({ spot }: Filled): string => String(spot.path.findLast((step) => typeof step === 'string'));
  return inOrder(items, keyOf, ['cargo', 'name'] satisfies PlacedKey[]).flatMap(
    ({ spot }) => legible(spot, name) ?? [],
  );
}

function declared<T>(list: Spot, into: typeof inClass | typeof inRace, read: (spot: Spot) => T): [string, T][] {
  return itemsOf(list).flatMap((spot) => {
    const named = legible(into(spot, 'id'), id);
    return named === null ? [] : [[named.toLowerCase(), read(spot)]];
  });
}

export function outlineOf(root: Spot): Outline {
  const filled = filledFields(root, { strays: true });
  const created = filled.filter(({ field }) => field.type === 'variant' && field.family === 'created');
  const placed = [
    ...itemsOf(inFile(root, 'ships')).map((ship) => {
      const control = inShip(ship, 'control');
      const flier = isWritten(control) ? inAnyCase(CONTROLS, written(control)) : USUAL_SHIP.control;
      return placedAt(ship, 'ship', flier ?? null);
    }),
    ...[...itemsOf(inFile(root, 'things')), ...created.map(({ spot }) => spot)].map((thing) =>
      placedAt(thing, inAnyCase(CREATED.names, written(inPlaced(thing, 'kind'))) ?? null, 'master'),
    ),
    ...itemsOf(inFile(root, 'roles')).map((role) => placedAt(role, 'ship', 'crew')),
  ];
  return {
    map: legible(inFile(root, 'map'), sides),
    placed,
    filled,
    items: itemsIn(filled),
    classes: new Map([
      ...CLASS_NAMES.map((one): [string, ShipClass] => [one, { class: one }]),
      ...declared(inFile(root, 'classes'), inClass, (spot) => legible(spot, ownClassSchema)),
    ]),
    races: new Map([
      ...RACE_NAMES.map((one): [string, Builders] => [one, { race: one }]),
      ...declared(inFile(root, 'races'), inRace, (spot) => legible(spot, ownRaceSchema)),
    ]),
  };
}

/** Finds a thing by its id, in any letter case unless that leaves a doubt. */
export function finderOf({ placed }: Outline): (named: string) => (Placed & Readonly<{ id: string }>) | undefined {
  const named = placed.flatMap((one) => (one.id === null ? [] : [{ ...one, id: one.id }]));
  const exactly = new Map(named.toReversed().map((one) => [one.id, one]));
  const loosely = new Map<string, (typeof named)[number] | undefined>();
  for (const one of exactly.values()) {
    const key = one.id.toLowerCase();
    loosely.set(key, loosely.has(key) ? undefined : one);
  }
  return (wanted) => exactly.get(wanted) ?? loosely.get(wanted.toLowerCase());
}
