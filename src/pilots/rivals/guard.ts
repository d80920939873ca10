// How a crew that leads, or carries what others want, keeps itself in one piece.
import { displacement, distance, facingAfter, sameCell } from '../../rules/model/space.ts';
import { upkeep } from '../../rules/orders/costs.ts';
import type { Order } from '../../rules/orders/order.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import type { ObjectiveView } from '../../views/types.ts';
import { agendaOf, turnsToSit } from '../agenda.ts';
import { cloaked } from '../helm.ts';
import { inSight, type Mind, nearest, underAttack } from '../mind.ts';
import { canSpare } from '../outlook.ts';
import { weLead } from './leaders.ts';
import { withVolley } from './shots.ts';
import { isHostile, isWanted, prowlers } from './threats.ts';

/** The radar that it takes to see, and so to answer, whoever is near enough to do much harm. */
const LOOKOUT = 3;
/** The energy that a ship keeps when it cloaks to get away. */
const ESCAPE_ENERGY = 100;

/**
 * Sits out a turn at an objective: bow on to the nearest rival, with the shields and then the turrets that the tank can
 * pay for until the end, and a volley if there is energy over.
 */
export function sitOut(mind: Mind, objective: ObjectiveView): Order {
  const { ship, tuning, gunfire } = mind.view;
  const foes = prowlers(mind);
  const attacks = Math.max(1, Math.min(2, foes.length));
  const turns = turnsToSit(objective);
  // In its last turn nothing is left to defend against.
  let purse = ship.energy / Math.max(1, turns - 1) - 1;
  let room = ship.hull;
  const buy = (wanted: number, price: number): number => {
    const points = Math.max(0, Math.min(wanted, room, Math.floor(purse / price)));
    room -= points;
    purse -= points * price;
    return points;
  };
  const full = Math.ceil(tuning.stop.most / tuning.stop.perShield.flank);
  const token = buy(Math.min(1, ship.limits.shields), 1);
  const shields = token + buy(Math.min(ship.limits.shields, full) - token, 1 + attacks * tuning.shieldCost);
  const near = buy(Math.min(ship.limits.radar, LOOKOUT), 1);
  const turrets = buy(ship.limits.turrets, 1 + attacks * tuning.torpedo.cost);
  const radar = near + buy(ship.limits.radar - near, 1);
  const threat = nearest(foes, ship.at)?.at ??
    gunfire?.at ?? { x: mind.view.map.width / 2, y: mind.view.map.height / 2 };
  const facing = facingAfter(displacement(ship.at, threat), ship.facing);
  const order: Order = { power: { shields, speed: 0, turrets, radar }, drive: 'impulse', facing };
  const visible = foes.filter((foe) => inSight(mind, foe));
  const hostile = visible.filter((foe) => isHostile(mind, foe));
  return (purse >= 2 * tuning.phaser.cost && withVolley(mind, order, hostile)) || order;
}

/** R14: nothing is achieved under cloak, so it is only for a leg that ends in open space, short of any objective. */
export function mayCloak(mind: Mind, order: Order): boolean {
  const { at, berth } = quoteOrder(mind.view, order).arrival;
  const arrives = agendaOf(mind)?.stops.some((stop) => stop.at && sameCell(stop.at, at));
  return mind.doctrine.cloaks && !arrives && !order.action && berth === 'space';
}

/** A ship that is hurt and being hunted down slips away unseen, while it can pay for that. */
export function cloakedIfHunted(mind: Mind, order: Order): Order {
  const { ship } = mind.view;
  const hunted = ship.hull <= ship.limits.hull * 0.6 && underAttack(mind) && !weLead(mind);
  return (hunted && mayCloak(mind, order) && cloaked(mind, order, ESCAPE_ENERGY)) || order;
}

/** A ship that others want runs the gauntlet under cloak if it can spare the energy, or lose a turn or two if it could be boarded. */
export function cloakedIfWanted(mind: Mind, order: Order): Order | undefined {
  const { view } = mind;
  const { ship, tuning } = view;
  if (!mind.doctrine.cunning || !isWanted(mind) || !mayCloak(mind, order)) return undefined;
  const { at } = quoteOrder(view, order).arrival;
  const close = prowlers(mind).some((rival) => distance(rival.at, at) <= ship.limits.radar);
  const hidden = close && (weLead(mind) || underAttack(mind)) ? cloaked(mind, order, mind.doctrine.margin) : undefined;
  if (!hidden) return undefined;
  const cost = (plan: Order): number =>
    upkeep({ ...ship, power: plan.power, drive: plan.drive ?? 'warp', cloaked: plan.cloak ?? false }, tuning);
  const delay = ship.hull <= tuning.boardableHull ? 2 : undefined;
  return canSpare(mind, cost(hidden) - cost(order), delay) ? hidden : undefined;
}
