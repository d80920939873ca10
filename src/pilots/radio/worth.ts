// What things are worth to a crew, all counted in energy. A turn gained is worth about 40.
import { sameLandmark } from '../../rules/bargains/terms.ts';
import type { Goods, Landmark, Terms } from '../../rules/model/bargains.ts';
import { distance } from '../../rules/model/space.ts';
import { inLanguage } from '../../rules/model/text.ts';
import { holds, sameItem } from '../../rules/ship/cargo.ts';
import type { AimView, ContactView, ObjectiveView, WhoView } from '../../views/types.ts';
import { holderOf } from '../cargo.ts';
import { contactNumbered, isMissing, type Mind } from '../mind.ts';
import { sourcesOfEnergy } from '../supply.ts';

const WORTH = { item: 400, itemsPlace: 120, goal: 90, hintedGoal: 45, quarry: 45, fuel: 60, yard: 40 } as const;
/** Whatever a rival asks for helps that rival. */
const COST = { place: 15, wreck: 40, item: 60, detour: 25 } as const;
/** A point of energy, by how badly the ship needs it. */
const RATE = { dry: 4, short: 1.5, ample: 0.4 } as const;
/** The share of a promise that is expected to arrive, and of one to hand over an item that nobody has seen aboard. */
const CREDIT = { usual: 0.7, unseen: 0.1 } as const;
const DRY = 30;

function aimsOf(objective: ObjectiveView): AimView[] {
  const to = 'to' in objective && objective.to && 'kind' in objective.to ? [objective.to] : [];
  return 'target' in objective ? [objective, ...to] : to;
}

function errands({ open }: Mind): Extract<ObjectiveView, { type: 'carry' }>[] {
  return open.filter((objective) => objective.type === 'carry');
}

/** The items that the mission needs and the hold lacks. */
export function itemsSought(mind: Mind): string[] {
  return errands(mind).flatMap(({ item }) => (holds(mind.view.ship, item) ? [] : item));
}

export function hasAboard(mind: Mind, peer: WhoView, item: string): boolean {
  const announced = mind.view.leaders.some(
    ({ crew, carrying }) => crew.name === peer.name && carrying !== null && sameItem(carrying, item),
  );
  return announced || holderOf(mind, item)?.id === peer.id;
}

/** What it can give away and still finish as soon. */
export function spare({ view: { ship, deals } }: Mind): number {
  const owed = deals.reduce((sum, { ours }) => sum + (ours.state === 'owed' ? ours.left.energy : 0), 0);
  return Math.max(0, ship.energy - 0.6 * ship.limits.energy - owed);
}

export function isShort({ view: { ship } }: Mind): boolean {
  return ship.kind === 'ship' && ship.energy < 0.3 * ship.limits.energy && ship.berth !== 'orbit';
}

function isKnown(mind: Mind, place: Landmark): boolean {
  const { round, hearsay } = mind.view;
  const moves = place.kind === 'ship' || place.kind === 'pod';
  const isFresh = (seen: number | null): boolean => !moves || (seen ?? 0) >= round - 1;
  return (
    mind.chart.some((known) => sameLandmark(known, place) && isFresh(known.round) && !isMissing(mind, known)) ||
    hearsay.some((heard) => sameLandmark(heard, place) && isFresh(heard.round) && !heard.missing)
  );
}

/** The places that would save a search or a dry tank, by name where it knows one. The most useful come first. */
export function placesSought(mind: Mind): Readonly<{ place: Landmark; worth: number }>[] {
  const { ship, hearsay, leaders } = mind.view;
  const told = (kind: Landmark['kind']): boolean =>
    hearsay.some((heard) => heard.kind === kind && !heard.missing && !heard.charted);
  const any = (kind: Landmark['kind'], worth: number): Readonly<{ place: Landmark; worth: number }>[] =>
    told(kind) ? [] : [{ place: { kind, name: null }, worth }];
  const forGoals = mind.open.flatMap((objective) =>
    aimsOf(objective).flatMap(({ kind, target }) => {
      if (!target) return any(kind, objective.near ? WORTH.hintedGoal : WORTH.goal);
      return kind === 'ship' && objective.due && target.name ? [{ place: target, worth: WORTH.quarry }] : [];
    }),
  );
  const forItems = itemsSought(mind)
    .filter((item) => !holderOf(mind, item) && !leaders.some(({ carrying }) => carrying && sameItem(carrying, item)))
    .map((name) => ({ place: { kind: 'unknown', name } as const, worth: WORTH.itemsPlace }));
  const hungry =
    ship.energy < ship.limits.energy / 2 && !sourcesOfEnergy(mind).some(({ at }) => distance(at, ship.at) <= 6);
  const hurt = ship.hull < ship.limits.hull / 2 && !mind.chart.some(({ kind }) => kind === 'station');
  return [
    ...forItems,
    ...forGoals,
    ...(hungry ? [...any('planet', WORTH.fuel), ...any('wreck', WORTH.fuel)] : []),
    ...(hurt ? any('station', WORTH.yard) : []),
  ]
    .filter(({ place }) => place.name === null || !isKnown(mind, place))
    .map(({ place: { kind, name }, worth }) => ({ place: { kind, name }, worth }))
    .toSorted((a, b) => b.worth - a.worth);
}

function worthOfPlace(mind: Mind, place: Landmark): number {
  if (place.name !== null && isKnown(mind, place)) return 0;
  const fits = (sought: Landmark): boolean =>
    sought.name === null ? sought.kind === place.kind : sameLandmark(sought, place);
  return placesSought(mind).find((sought) => fits(sought.place))?.worth ?? 0;
}

/** What we expect to gain by what `peer` gives or promises. */
export function worthOf(mind: Mind, peer: WhoView, { energy, item, place }: Terms): number {
  const { ship } = mind.view;
  const rate = isShort(mind) ? (ship.energy < DRY ? RATE.dry : RATE.short) : RATE.ample;
  const fuel = ship.kind === 'pod' ? 0 : rate * Math.min(energy, ship.limits.energy - ship.energy);
  const sought = itemsSought(mind).find((name) => item !== null && sameItem(name, item));
  const prize = sought ? WORTH.item * (hasAboard(mind, peer, sought) ? CREDIT.usual : CREDIT.unseen) : 0;
  // A pod can hand nothing over.
  return (peer.kind === 'pod' ? 0 : CREDIT.usual * fuel + prize) + (place ? worthOfPlace(mind, place) : 0);
}

function costOfItem(mind: Mind, peer: WhoView, item: string): number {
  if (!holds(mind.view.ship, item)) return Infinity;
  const errand = errands(mind).find((objective) => sameItem(objective.item, item));
  if (!errand) return COST.item;
  return aimsOf(errand).some(({ target }) => target?.id === peer.id) ? 0 : Infinity;
}

/** Infinity for what the ship lacks, or cannot do without. */
export function costOfGoods(mind: Mind, peer: WhoView, { energy, item }: Goods, toSpare = spare(mind)): number {
  if (energy === 0 && item === null) return 0;
  const { ship } = mind.view;
  if (energy > toSpare || ship.kind === 'pod') return Infinity;
  const cells = distance(ship.at, contactNumbered(mind, peer.id)?.at ?? { x: -9, y: -9 });
  const detour = COST.detour * Math.ceil(Math.max(0, cells - 1) / Math.max(1, ship.limits.speed));
  return RATE.ample * energy + (item === null ? 0 : costOfItem(mind, peer, inLanguage(item, 'en'))) + detour;
}

/** A place that our own mission still needs is a secret: a rival could get there first, or lie in wait. */
export function costOfPlace(mind: Mind, contact: ContactView): number {
  const aimed = mind.open.some((objective) =>
    aimsOf(objective).some(({ target }) => target?.id === contact.id),
  );
  const holder = itemsSought(mind).some((item) => holderOf(mind, item) === contact);
  if ((aimed || holder) && contact.kind !== 'ship') return Infinity;
  return contact.kind === 'wreck' ? COST.wreck : COST.place;
}
