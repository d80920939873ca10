import { type Contact, knownEngines, knownValue } from '../rules/model/contacts.ts';
import type { Draft } from '../rules/orders/draft.ts';
import type { AimFactors, StopFactors } from '../rules/model/news.ts';
import { arrivalOf } from '../rules/orders/legality.ts';
import { aimFactors, type Mark, stopFactors, weaving } from '../rules/ship/odds.ts';
import type { Order, Weapon } from '../rules/orders/order.ts';
import type { Situation } from '../rules/orders/situation.ts';
import { type Cell, displacement, facingAfter, STILL } from '../rules/model/space.ts';
import { planOf, reachableCells, setAction, setCourse } from './plans.ts';

/** Until a scan says otherwise, a target is taken to be at rest, with half a cruiser's shields. */
export const ASSUMED_SHIELDS = 3;

/** `chance` is the percentage of shots that hit and get through. */
export type Odds = Readonly<{ aim: AimFactors; stop: StopFactors; chance: number }>;

/** A contact as a target, by what the scans have shown. */
export function markOf(contact: Contact): Mark {
  const engines = knownEngines(contact);
  return {
    at: contact.at,
    facing: contact.facing ?? 'N',
    velocity: engines?.velocity ?? STILL,
    weaving: engines ? weaving(engines.drive, engines.speed) : 0,
    shields: knownValue(contact, 'shields') ?? ASSUMED_SHIELDS,
  };
}

/** R5, as far as the crew can tell, for a shot fired where `order` leaves the ship. */
export function firingOdds(situation: Situation, order: Order, contact: Contact, weapon: Weapon): Odds {
  const { ship, tuning } = situation;
  const { at, berth } = arrivalOf(situation, order.move, order.power.speed);
  const way = displacement(ship.at, at);
  const facing = order.facing ?? facingAfter(way, ship.facing);
  const mark = markOf(contact);
  const aim = aimFactors(
    { at, facing, velocity: berth === 'space' ? way : STILL, skill: ship.skill },
    mark,
    weapon,
    tuning,
  );
  const stop = stopFactors(at, mark, tuning);
  return { aim, stop, chance: Math.round((aim.aim * (100 - stop.stop)) / 100) };
}

/** Every cell from which the weapon could be fired this turn, best first. */
export function firingCells(
  situation: Situation,
  draft: Draft,
  contact: Contact,
  weapon: Weapon,
): Readonly<{ at: Cell; chance: number }>[] {
  const shot = setAction({ type: 'fire', contact: contact.id, weapon, count: 1 });
  return reachableCells(situation, draft)
    .map((at) => ({ at, ...planOf(situation, draft, [setCourse(situation, at), shot]) }))
    .filter(({ quote }) => !quote.refusal)
    .toSorted((a, b) => a.quote.cost - b.quote.cost)
    .map(({ at, order }) => ({ at, chance: firingOdds(situation, order, contact, weapon).chance }))
    .toSorted((a, b) => b.chance - a.chance);
}
