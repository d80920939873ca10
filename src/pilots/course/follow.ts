import { NO_POWER } from '../../rules/model/power.ts';
import { type Cell, distance, STILL } from '../../rules/model/space.ts';
import type { Order } from '../../rules/orders/order.ts';
import { flyTo, hazards, moorAt, powerAt } from '../helm.ts';
import type { Mind } from '../mind.ts';
import { isContested } from '../rivals/threats.ts';
import { drawFrom, type Errand } from '../supply.ts';
import type { Hop } from './passage.ts';
import type { Plot } from './plot.ts';

/** R10: the radar that this order needs, if the next turn is a computer manoeuvre. */
function sightFor([hop, then]: readonly Hop[]): number {
  const ahead = hop?.legs.length === 1 ? then : hop;
  const legs = ahead === hop ? hop?.legs.slice(1) : ahead?.legs;
  const [leg] = legs ?? [];
  return ahead?.call.contact && leg && legs?.length === 1 ? Math.max(1, distance(STILL, leg)) : 0;
}

/** The legs may be flown in any order, so it begins with one that ends clear of hazards. */
function firstLeg(mind: Mind, { call, legs }: Hop): Order {
  const { at } = mind.view.ship;
  const risky = hazards(mind, call.at);
  const free = call.contact ? legs.slice(0, Math.max(1, legs.length - 2)) : legs;
  const ends = free.map((leg): Cell => ({ x: at.x + leg.x, y: at.y + leg.y }));
  const to = ends.find((end) => !risky(end));
  if (!to) return flyTo(mind, call.at, Math.max(1, distance(at, ends[0] ?? at)));
  const speed = distance(at, to);
  return { power: { ...NO_POWER, speed }, ...(speed > 0 && { move: { type: 'course', to } }) };
}

/** A `thrifty` crew buys nothing but the repairs that it has planned. */
function lastLeg(
  mind: Mind,
  { call: { at, contact, objective }, repair }: Hop,
  errand: Errand,
  thrifty: boolean,
): Order {
  const pace = Math.max(1, distance(mind.view.ship.at, at));
  if (contact && (repair > 0 || (contact.kind === 'station' && thrifty))) {
    return moorAt(mind, contact, 'dock', pace, repair > 0 ? { type: 'buy', repair } : undefined);
  }
  if (objective || !contact) return errand.go(pace);
  if (contact.kind === 'planet') return drawFrom(mind, contact, pace);
  return moorAt(mind, contact, 'dock', pace, { type: 'salvage', contact: contact.id });
}

/** This turn's order on a plotted passage. `errand` is what the ship does at its first objective. */
export function follow(mind: Mind, { hops, lean, whole }: Plot, errand: Errand): Order {
  const [hop] = hops;
  if (!hop) return errand.go(1);
  const order = hop.legs.length === 1 ? lastLeg(mind, hop, errand, whole && !isContested(mind)) : firstLeg(mind, hop);
  const { speed } = order.power;
  const sight = Math.max(0, Math.min(sightFor(hops), mind.view.ship.hull - speed));
  return { ...order, power: lean ? { ...NO_POWER, speed, radar: sight } : powerAt(mind, speed, sight) };
}
