import { type Cell, distance } from '../../rules/model/space.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { ContactView, LeaderView } from '../../views/types.ts';
import { boardNow } from '../fighting.ts';
import { flyTo, topSpeed } from '../helm.ts';
import { inSight, type Mind } from '../mind.ts';
import { type Errand, paceFor } from '../supply.ts';
import { bestAttack } from '../tactics.ts';
import { forecast, placeOf, sightingOf } from './leaders.ts';

/** The energy to arrive with: for a fight, and at the least for one volley. */
const ARMED = { well: 120, barely: 45 } as const;

function strike(mind: Mind, leader: LeaderView, foe: ContactView): Order | undefined {
  const boarding = leader.carrying === null ? undefined : boardNow(mind, foe);
  if (boarding) return boarding;
  const footwork = mind.doctrine.cunning ? mind.view.ship.limits.speed : mind.doctrine.footwork;
  const aim = leader.turnsLeft === null ? { next: forecast(mind, leader, 1) } : { turnsLeft: leader.turnsLeft };
  return bestAttack(mind, foe, { footwork, ...aim })?.order;
}

/** Attacks a leader that is on the radar, boarding it if it can, and otherwise makes for `post`. */
export function chase(mind: Mind, leader: LeaderView, post: Cell = placeOf(mind, leader)): Errand {
  const { ship } = mind.view;
  const foe = sightingOf(mind, leader);
  const order = foe && inSight(mind, foe) ? strike(mind, leader, foe) : undefined;
  if (foe && order) return { at: foe.at, go: () => order, urgent: true };
  if (leader.turnsLeft === null) return { at: post, energy: ARMED.well, go: (pace) => flyTo(mind, post, pace) };
  // There is no time to refuel. It stops short, where the radar has the leader and more power is left for the guns.
  const cells = Math.max(1, distance(ship.at, post) - 1);
  const pace = Math.max(1, paceFor(cells, ship.energy - ARMED.barely, topSpeed(mind)));
  const go = (): Order => flyTo(mind, post, Math.min(pace, cells));
  return ship.energy < ARMED.barely ? { at: post, energy: ARMED.well, go } : { at: post, go, urgent: true };
}
