import { fixedCost } from './action-rules.ts';
import { knownPrices, knownRichness } from '../model/contacts.ts';
import { feeDue, purchase, upkeep } from './costs.ts';
import { arrivalOf, brokenRule } from './legality.ts';
import type { Action, Order } from './order.ts';
import { withinHull } from '../model/power.ts';
import type { OrderRefusal } from '../model/refusals.ts';
import { distance } from '../model/space.ts';
import { debrisRisk } from '../ship/odds.ts';
import { type Arrival, onChart, type Situation } from './situation.ts';

/** An order checked and priced. A figure is null where the crew has not learnt it yet. */
export type Quote = Readonly<{
  refusal: OrderRefusal | null;
  arrival: Arrival;
  upkeep: number;
  fee: number | null;
  action: number | null;
  /** The action, cut down to what the ship will be able to do once it has moved and paid its way. */
  doable: Action | undefined;
  /** The sum of the known costs. */
  cost: number;
  income: number | null;
  /** What is left after the known costs and income. */
  energyAfter: number;
  landingDamage: number;
  /** The move outruns the radar: the `risk` of striking debris in percent, and the `radar` that would avoid it. */
  blind: Readonly<{ risk: number; radar: number }> | null;
  /** The landing would destroy the ship. */
  fatal: boolean;
  /** The fee cannot be paid, so the station will put the ship out. */
  putOut: boolean;
}>;

function feeOn(situation: Situation, arrival: Arrival): number | null {
  const { ship, tuning } = situation;
  if (arrival.berth !== 'docked' || ship.kind === 'pod') return 0;
  const prices = knownPrices(onChart(situation, arrival.mooredTo));
  return prices && feeDue(prices.fee, ship.mooredTo === arrival.mooredTo ? ship.feesPaid : 0, tuning);
}

function incomeOn(situation: Situation, order: Order, arrival: Arrival): number | null {
  const atPlanet = arrival.berth === 'orbit' || arrival.berth === 'landed';
  if (!atPlanet || order.cloak === true || situation.ship.kind === 'pod') return 0;
  return knownRichness(onChart(situation, arrival.mooredTo));
}

function landingDamageOn(situation: Situation, arrival: Arrival): number {
  const { ship } = situation;
  const stays = ship.berth === 'landed' && ship.mooredTo === arrival.mooredTo;
  if (arrival.berth !== 'landed' || stays || ship.kind === 'pod') return 0;
  return onChart(situation, arrival.mooredTo)?.landingDamage ?? 0;
}

function blindnessOf({ ship, tuning }: Situation, order: Order, arrival: Arrival): Quote['blind'] {
  const cells = distance(ship.at, arrival.at);
  const risk = ship.kind === 'pod' ? 0 : debrisRisk(tuning, cells, order.power.radar);
  return risk > 0 ? { risk, radar: cells } : null;
}

type Priced = Pick<Quote, 'doable' | 'action'>;

/** `energy` and `hull` are what the ship has left when the time for its action comes. */
function priceAction(situation: Situation, order: Order, arrival: Arrival, energy: number, hull: number): Priced {
  const { action } = order;
  if (action?.type === 'buy') {
    const prices = knownPrices(onChart(situation, arrival.mooredTo));
    if (!prices) return { doable: action, action: null };
    const { cost, ...goods } = purchase(situation.ship, action, prices, energy);
    return { doable: { type: 'buy', ...goods }, action: cost };
  }
  let doable = action;
  if (action?.type === 'give') doable = { ...action, amount: Math.min(action.amount, energy) };
  if (action?.type === 'fire' && action.weapon === 'torpedo' && hull < situation.ship.hull) {
    const { turrets } = withinHull({ ...order.power, speed: 0 }, hull);
    doable = { ...action, count: Math.min(action.count, turrets) };
  }
  return { doable, action: fixedCost(situation.tuning, doable) };
}

/** The one judge of an order (T3). It sees only what the crew knows. */
export function quoteOrder(situation: Situation, order: Order): Quote {
  const { ship, tuning } = situation;
  const arrival = arrivalOf(situation, order.move, order.power.speed);
  const running = upkeep(
    { kind: ship.kind, power: order.power, drive: order.drive ?? 'warp', cloaked: order.cloak ?? false },
    tuning,
  );
  const fixed = fixedCost(tuning, order.action);
  // A fee or a purchase never refuses an order: the ship is put out, or gets what it can pay for.
  const mustPay = running + fixed;
  const refusal: OrderRefusal | null =
    brokenRule(situation, order, arrival) ??
    (mustPay > ship.energy ? { code: 'notEnoughEnergy', cost: mustPay, energy: ship.energy } : null);

  const fee = feeOn(situation, arrival);
  const putOut = fee !== null && fee > 0 && running + fee > ship.energy;
  const beforeAction = running + (putOut ? 0 : (fee ?? 0));
  const landingDamage = landingDamageOn(situation, arrival);
  const left = Math.max(0, ship.energy - beforeAction);
  let priced = priceAction(situation, order, arrival, left, ship.hull - landingDamage);
  if (putOut && order.action?.type === 'buy') priced = { doable: { type: 'buy' }, action: 0 };
  // A refused order is shown, and priced, as it was asked for.
  else if (refusal && order.action?.type !== 'buy') priced = { doable: order.action, action: fixed };
  const { doable, action } = priced;
  const cost = beforeAction + (action ?? 0);
  const income = incomeOn(situation, order, arrival);
  const energyAfter = Math.min(ship.limits.energy, Math.max(0, ship.energy - cost) + (income ?? 0));
  const fatal = landingDamage > 0 && landingDamage >= ship.hull;
  return {
    refusal,
    arrival,
    upkeep: running,
    fee,
    action,
    doable,
    cost,
    income,
    energyAfter,
    landingDamage,
    blind: blindnessOf(situation, order, arrival),
    fatal,
    putOut,
  };
}
