import { z } from 'zod';
import { type Kind, QUIRKS } from '../rules/contacts.ts';
import { type Control, CONTROLS } from '../rules/control.ts';
import type { Cell, MapSize } from '../rules/space.ts';
import type { Text } from '../rules/text.ts';
import { CLASS_NAMES, RACE_NAMES, RACE_SKILLS } from '../rules/tuning.ts';
import { mapSchema, ownClassSchema, type ShipClass, skill } from './grammar/figures.ts';
import { isWritten, itemsOf, legible, type Spot, under } from './spots.ts';
import { cell, choice, id, name } from './values.ts';

// What a file declares, as far as it can be read, so that one fault does not hide those in the parts that refer to it.

const PLAIN_KINDS = ['ship', 'planet', 'station', 'wreck', 'unknown'] as const;
const KINDS = [...PLAIN_KINDS, ...QUIRKS] as const;
const kindSchema = choice(KINDS);
const controlSchema = choice(CONTROLS);
const sides = z.object(mapSchema.shape);

/** A ship or thing, there from the start or created by an event. What cannot be read is null. */
export type Placed = Readonly<{
  spot: Spot;
  id: string | null;
  at: Cell | null;
  /** As written, and as a radar first shows it. */
  sort: (typeof KINDS)[number] | null;
  kind: Kind | null;
  control: Control | null;
}>;

export type Outline = Readonly<{
  map: MapSize | null;
  placed: readonly Placed[];
  /** Each event with its effects. */
  events: readonly Readonly<{ spot: Spot; effects: readonly Spot[] }>[];
  /** Every goal at any depth, and where the ship that it is for is named. */
  goals: readonly Readonly<{ spot: Spot; owner: Spot }>[];
  items: readonly Text[];
  /** The shipped ones and the author's own, by their names in lower case. */
  classes: ReadonlyMap<string, ShipClass | null>;
  races: ReadonlyMap<string, number | null>;
}>;

function placedAt(spot: Spot, sort: Placed['sort'], control: Control | null): Placed {
  const kind = sort && (PLAIN_KINDS.find((plain) => plain === sort) ?? 'unknown');
  return { spot, id: legible(under(spot, 'id'), id), at: legible(under(spot, 'at'), cell), sort, kind, control };
}

function goalsUnder(spot: Spot): Spot[] {
  if (!isWritten(spot)) return [];
  return [spot, ...['all', 'any', 'sequence', 'of'].flatMap((key) => itemsOf(under(spot, key)).flatMap(goalsUnder))];
}

function declared<T>(list: Spot, read: (spot: Spot) => T): [string, T][] {
  return itemsOf(list).flatMap((spot) => {
    const named = legible(under(spot, 'id'), id);
    return named === null ? [] : [[named.toLowerCase(), read(spot)]];
  });
}

export function outlineOf(root: Spot): Outline {
  const ships = itemsOf(under(root, 'ships'));
  const events = itemsOf(under(root, 'events')).map((spot) => {
    const then = under(spot, 'then');
    return { spot, effects: Array.isArray(then.value) ? itemsOf(then) : [then] };
  });
  const effects = events.flatMap((event) => event.effects);
  const others = [...itemsOf(under(root, 'things')), ...effects.map((one) => under(one, 'create')).filter(isWritten)];
  const placed = [
    ...ships.map((ship) => {
      const control = under(ship, 'control');
      return placedAt(ship, 'ship', isWritten(control) ? legible(control, controlSchema) : 'crew');
    }),
    ...others.map((thing) => placedAt(thing, legible(under(thing, 'kind'), kindSchema), 'master')),
  ];
  const goalsOf = (holder: Spot, key: string): Outline['goals'] =>
    goalsUnder(under(holder, 'mission', 'goal')).map((spot) => ({ spot, owner: under(holder, key) }));
  const items = [
    ...placed.flatMap(({ spot }) => itemsOf(under(spot, 'cargo'))),
    ...placed.flatMap(({ spot, sort }) => (sort === 'artefact' ? [under(spot, 'name')] : [])),
    ...effects.map((effect) => under(effect, 'item')),
  ];
  return {
    map: legible(under(root, 'map'), sides),
    placed,
    events,
    goals: [...ships.flatMap((ship) => goalsOf(ship, 'id')), ...effects.flatMap((effect) => goalsOf(effect, 'to'))],
    items: items.flatMap((item) => legible(item, name) ?? []),
    classes: new Map([
      ...CLASS_NAMES.map((one): [string, ShipClass] => [one, { class: one }]),
      ...declared(under(root, 'classes'), (spot) => legible(spot, ownClassSchema)),
    ]),
    races: new Map([
      ...RACE_NAMES.map((one): [string, number] => [one, RACE_SKILLS[one]]),
      ...declared(under(root, 'races'), (spot) => legible(under(spot, 'skill'), skill)),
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
  return (written) => exactly.get(written) ?? loosely.get(written.toLowerCase());
}
