// What things are worth to a crew, all counted in energy.
import { sameLandmark } from '../../rules/bargains/terms.ts';
import type { Goods, Landmark, Terms } from '../../rules/model/bargains.ts';
import { distance } from '../../rules/model/space.ts';
import type { Text } from '../../rules/model/text.ts';
import { holds, sameItem } from '../../rules/ship/cargo.ts';
import { isInCloud, radarReach } from '../../views/clouds.ts';
import type { AimView, ContactView, ObjectiveView, WhoView } from '../../views/types.ts';
import { agendaOf } from '../agenda.ts';
import { holderOf, lastHeardOf } from '../cargo.ts';
import { contactNumbered, isMissing, type Mind } from '../mind.ts';
import { canSpare, energyToGive, spareEnergy, supposing, turnsToFinish } from '../outlook.ts';
import { bearerOf } from '../rivals/leaders.ts';
import { isShortOfFuel } from '../rivals/raids.ts';
import { sourcesOfEnergy } from '../supply.ts';
import { mentions } from './cues.ts';

const TURN = 40;
const WORTH = { item: 400, itemsPlace: 120, goal: 90, hintedGoal: 45, quarry: 45, fuel: 60, yard: 40 } as const;
/** Whatever a rival asks for helps that rival. */
const COST = { place: 15, wreck: 40, item: 60, detour: 25 } as const;
/** A point of energy, to a ship that has enough and to one that is dry. */
const RATE = { least: 0.4, most: 4 } as const;
/** The share of a promise that is expected to arrive, and of one to hand over an item that nobody has seen aboard. */
const CREDIT = { usual: 0.7, unseen: 0.1 } as const;
/** The chance that a place of the right kind is the one sought, when the mission's words do not name it. */
const LONG_SHOT = 0.3;
/** The radius of an area that may take several turns to search. */
const WIDE_SEARCH = 3;

function aimsOf(objective: ObjectiveView): AimView[] {
  const to = 'to' in objective && objective.to && 'kind' in objective.to ? [objective.to] : [];
  return 'target' in objective ? [objective, ...to] : to;
}

function errands({ open }: Mind): Extract<ObjectiveView, { type: 'carry' }>[] {
  return open.filter((objective) => objective.type === 'carry');
}

/** The items that the mission needs, and that are neither aboard nor promised. Where it has a choice, enough is enough. */
export function itemsSought(mind: Mind): string[] {
  const { ship, deals } = mind.view;
  const promised = deals.flatMap(({ theirs: { state, left } }) => (state === 'owed' && left.item) || []);
  const isLacking = (item: string): boolean => !holds({ cargo: [...ship.cargo, ...promised] }, item);
  const short = agendaOf(mind)?.stops.some(({ objective }) => objective.type === 'carry' && isLacking(objective.item));
  return short ? errands(mind).flatMap(({ item }) => (isLacking(item) ? item : [])) : [];
}

export function hasAboard(mind: Mind, peer: WhoView, item: string): boolean {
  return holderOf(mind, item)?.id === peer.id;
}

/** What it can give away and still finish as soon, after what it has already promised. */
export function spare(mind: Mind): number {
  const owed = mind.view.deals.reduce((sum, { ours }) => sum + (ours.state === 'owed' ? ours.left.energy : 0), 0);
  return Math.max(0, spareEnergy(mind) - owed);
}

/** Energy is worth the turns that it saves, and a little in any case. */
function worthOfEnergy(mind: Mind, offered: number): number {
  const { ship } = mind.view;
  const energy = ship.kind === 'pod' ? 0 : Math.min(offered, ship.limits.energy - ship.energy);
  if (energy === 0) return 0;
  const saved = isShortOfFuel(mind) ? turnsToFinish(mind) - turnsToFinish(supposing(mind, energy)) : 0;
  return energy * Math.min(RATE.most, RATE.least + (saved > 0 ? (TURN * saved) / energy : 0));
}

function isKnown(mind: Mind, place: Landmark): boolean {
  const { round, hearsay } = mind.view;
  const isFresh = (seen: number | null): boolean => (seen ?? 0) >= round - 1;
  const stands = (known: ContactView): boolean =>
    !isMissing(mind, known) && (isFresh(known.round) || !mind.memory.roving.has(known.id));
  return (
    mind.chart.some((known) => sameLandmark(known, place) && stands(known)) ||
    hearsay.some(
      (heard) => sameLandmark(heard, place) && (heard.kind !== 'ship' || isFresh(heard.round)) && !heard.missing,
    )
  );
}

type Sought = Readonly<{ place: Landmark; worth: number; anyWillDo?: boolean }>;

/** A hint saves half of a search, and less than that when its area is more than the radar takes in at one look. */
function worthOfFinding({ view, chart }: Mind, { near, within = 0 }: ObjectiveView): number {
  if (!near) return WORTH.goal;
  const looks = (within / Math.max(1, radarReach(chart, near, view.ship.limits.radar))) ** 2;
  return Math.min(WORTH.goal, Math.max(1, looks) * WORTH.hintedGoal);
}

/** The whole of the area that it is told to search is on its radar, so nobody can tell it more. */
function isInPlainSight({ view: { ship }, chart }: Mind, { near, within = 0 }: ObjectiveView): boolean {
  return near !== null && distance(ship.at, near) + within <= ship.power.radar && !isInCloud(chart, near);
}

/** The places that would save a search or a dry tank, by name where it knows one. The most useful come first. */
export function placesSought(mind: Mind): Sought[] {
  const { ship, hearsay } = mind.view;
  const told = (kind: Landmark['kind']): boolean =>
    hearsay.some((heard) => heard.kind === kind && !heard.missing && !heard.charted);
  const any = (kind: Landmark['kind'], worth: number, anyWillDo = true): Sought[] =>
    told(kind) ? [] : [{ place: { kind, name: null }, worth, anyWillDo }];
  // To ask about a later objective gives the mission away, which is worth it only to be spared a long search.
  const pressing = mind.open.filter(({ due, within = 0 }) => due || within >= WIDE_SEARCH);
  const forGoals = pressing.flatMap((objective) =>
    aimsOf(objective).flatMap(({ kind, target }): Sought[] => {
      if (!target) return any(kind, worthOfFinding(mind, objective), false);
      return kind === 'ship' && target.name ? [{ place: target, worth: WORTH.quarry }] : [];
    }),
  );
  const forItems = pressing
    .filter((objective) => !isInPlainSight(mind, objective))
    .flatMap((objective) => (objective.type === 'carry' && !holds(ship, objective.item) ? objective.item : []))
    .filter((item) => !holderOf(mind, item) && !bearerOf(mind, item) && !lastHeardOf(mind, item))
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
    .map(({ place: { kind, name }, ...rest }) => ({ place: { kind, name }, ...rest }))
    .toSorted((a, b) => b.worth - a.worth);
}

function worthOfPlace(mind: Mind, place: Landmark): number {
  if (place.name !== null && isKnown(mind, place)) return 0;
  const fits = (sought: Landmark): boolean =>
    sought.name === null ? sought.kind === place.kind : sameLandmark(sought, place);
  // A crew knows the kind of thing that it seeks. Only its briefing may say which.
  const told = [mind.view.mission?.briefing, ...mind.open.map(({ text }) => text)].join(' ').trim();
  const stray = place.name !== null && told !== '' && !mentions(told, place.name);
  const worths = placesSought(mind)
    .filter((sought) => fits(sought.place))
    .map(({ worth, anyWillDo }) => (stray && anyWillDo === false ? LONG_SHOT * worth : worth));
  return Math.max(0, ...worths);
}

/** What we expect to gain by what `peer` gives or promises. */
export function worthOf(mind: Mind, peer: WhoView, { energy, item, place }: Terms): number {
  const fuel = worthOfEnergy(mind, energy);
  const sought = itemsSought(mind).find((name) => item !== null && sameItem(name, item));
  const prize = sought ? WORTH.item * (hasAboard(mind, peer, sought) ? CREDIT.usual : CREDIT.unseen) : 0;
  // A pod can hand nothing over.
  return (peer.kind === 'pod' ? 0 : CREDIT.usual * fuel + prize) + (place ? worthOfPlace(mind, place) : 0);
}

function costOfItem(mind: Mind, peer: WhoView, item: Text): number {
  if (!holds(mind.view.ship, item)) return Infinity;
  const errand = errands(mind).find((objective) => sameItem(objective.item, item));
  if (!errand) return COST.item;
  return aimsOf(errand).some(({ target }) => target?.id === peer.id) ? 0 : Infinity;
}

/** What the mission owes that ship anyway is free. What cannot be spared goes only for an item that the ship has aboard. */
function costOfEnergy(mind: Mind, peer: WhoView, energy: number): number {
  if (energy === 0) return 0;
  if (energy > mind.view.ship.energy - mind.doctrine.margin) return Infinity;
  const extra = Math.max(0, energy - energyToGive(mind, peer.id));
  if (extra === 0 || canSpare(mind, extra)) return RATE.least * extra;
  if (!itemsSought(mind).some((item) => hasAboard(mind, peer, item))) return Infinity;
  return RATE.least * extra + TURN * (turnsToFinish(supposing(mind, -extra)) - turnsToFinish(mind));
}

/** Infinity for what the ship lacks, or cannot do without. */
export function costOfGoods(mind: Mind, peer: WhoView, { energy, item }: Goods): number {
  if (energy === 0 && item === null) return 0;
  const { ship } = mind.view;
  if (ship.kind === 'pod') return Infinity;
  const there = contactNumbered(mind, peer.id)?.at;
  // A ship that has called from beyond the radar has first to be found.
  const cells = there ? distance(ship.at, there) : 2 * ship.limits.speed;
  const detour = COST.detour * Math.ceil(Math.max(0, cells - 1) / Math.max(1, ship.limits.speed));
  return costOfEnergy(mind, peer, energy) + (item === null ? 0 : costOfItem(mind, peer, item)) + detour;
}

/** A place that our own mission still needs is a secret: a rival could get there first, or lie in wait. */
export function costOfPlace(mind: Mind, contact: ContactView): number {
  const aimed = mind.open.some((objective) => aimsOf(objective).some(({ target }) => target?.id === contact.id));
  const holder = itemsSought(mind).some((item) => holderOf(mind, item) === contact);
  if ((aimed || holder) && contact.kind !== 'ship') return Infinity;
  return contact.kind === 'wreck' ? COST.wreck : COST.place;
}
