import { type Hearsay, MOST_WITH_ONE_SHIP, type Whereabouts } from '../model/bargains.ts';
import type { Contact } from '../model/contacts.ts';
import { distance } from '../model/space.ts';
import type { Ship } from '../model/world.ts';
import { thingBehind } from '../signals/knowledge.ts';
import { type LiveShip, reportOn, type Step, tell, tellMaster } from '../step.ts';
import type { Line } from './line.ts';
import { placeKnownTo } from './names.ts';
import { bearsOut, sameLandmark, sameWhereabouts } from './terms.ts';

/** A ship's later word on a named thing replaces its earlier one. */
function withHearsay(known: readonly Hearsay[], heard: Hearsay): readonly Hearsay[] {
  const theirs = known.filter(({ from }) => from.id === heard.from.id);
  if (theirs.some((old) => old.missing && sameWhereabouts(old, heard))) return known;
  const isOutdated = (old: Hearsay): boolean => (heard.name === null ? sameWhereabouts : sameLandmark)(old, heard);
  const kept = theirs.filter((old) => !isOutdated(old)).slice(1 - MOST_WITH_ONE_SHIP.hearsay);
  return [...known.filter((old) => !theirs.includes(old) || kept.includes(old)), heard];
}

/** T10: the far ship charts the place as hearsay. Nothing that it gets depends on whether the place is true. */
export function sendPlace(step: Step, { near, far, master }: Line, place: Whereabouts): void {
  const { ships, bodies, round } = step.world;
  const heard = { ...placeKnownTo(far.ship, place), from: far.hears.peer, round, missing: false };
  far.ship.hearsay = withHearsay(far.ship.hearsay, heard);
  for (const { ship, hears } of [near, far])
    tell(step, ship, { type: 'placeSent', ...hears, place: placeKnownTo(ship, place) });
  const isSo = [...near.ship.knowledge.contacts, ...ships, ...bodies].some((thing) => bearsOut(thing, place));
  tellMaster(step, near.ship, { type: 'placeSent', ...master, place, ...(!isSo && { untrue: true }) });
}

/** R9, by the clouds that the crew has charted: going by the true ones would give them away. */
function radarCovers({ at, power, knowledge }: Ship, place: Whereabouts): boolean {
  const cells = distance(at, place.at);
  const clouds = ({ cloud, at: centre }: Contact): boolean =>
    cloud !== undefined && Math.min(distance(centre, at), distance(centre, place.at)) <= cloud;
  return power.radar > 0 && cells <= power.radar && (cells <= 1 || !knowledge.contacts.some(clouds));
}

/** T10: after a sheet. A ship or a pod may simply have moved on, so nothing is made of its absence. */
export function checkHearsay(step: Step, ship: LiveShip): void {
  for (const heard of ship.hearsay) {
    const { kind, name, at, from } = heard;
    if (kind === 'ship' || kind === 'pod' || !radarCovers(ship, heard)) continue;
    const missing = !ship.knowledge.contacts.some((contact) => bearsOut(contact, heard));
    if (missing === heard.missing) continue;
    ship.hearsay = ship.hearsay.map((old) => (old === heard ? { ...heard, missing } : old));
    if (!missing) continue;
    const teller = thingBehind(step.world, ship, from.id);
    reportOn(step, ship, from, teller, (peer) => ({ type: 'placeMissing', peer, place: { kind, name, at } }));
  }
}

/** The crew has itself taken the thing, or set it off, so whoever told it of the place was no liar. */
export function retireHearsay(ship: LiveShip, thing: Whereabouts): void {
  ship.hearsay = ship.hearsay.filter((heard) => !bearsOut(thing, heard));
}

/** What was said outlasts an undo. What the radar has shown of it since does not. */
export function hearsayAfterUndo(now: Ship, past: Ship): Hearsay[] {
  return now.hearsay.map((heard) => ({
    ...heard,
    missing: past.hearsay.some((old) => old.missing && old.from.id === heard.from.id && sameWhereabouts(old, heard)),
  }));
}
