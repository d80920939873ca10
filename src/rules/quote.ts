import { knownPrices, knownRichness } from './contacts.ts';
import { feeDue, purchase, upkeep } from './costs.ts';
import { type Arrival, arrivalOf, brokenRule } from './legality.ts';
import type { Order } from './order.ts';
import type { Refusal } from './refusals.ts';
import { onChart, type Situation } from './situation.ts';

/** An order checked and priced. A figure is null where the crew has not learnt it yet. */
export type Quote = Readonly<{
  refusal: Refusal | null;
  arrival: Arrival;
  upkeep: number;
  fee: number | null;
  action: number | null;
  /** The sum of the known costs. */
  cost: number;
  income: number | null;
  /** What is left after the known costs and income. */
  energyAfter: number;
  landingDamage: number;
  /** The landing would destroy the ship. */
  fatal: boolean;
  /** The fee cannot be paid, so the station will put the ship out. */
  putOut: boolean;
}>;

function fixedActionCost({ tuning }: Situation, { action }: Order): number {
  if (action?.type === 'fire') return action.count * tuning[action.weapon].cost;
  return action?.type === 'give' ? action.amount : 0;
}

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

/** The one judge of an order (T3). It sees only what the crew knows. */
export function quoteOrder(situation: Situation, order: Order): Quote {
  const { ship, tuning } = situation;
  const arrival = arrivalOf(situation, order.move, order.power.speed);
  const running = upkeep(
    { kind: ship.kind, power: order.power, drive: order.drive ?? 'warp', cloaked: order.cloak ?? false },
    tuning,
  );
  const fixed = fixedActionCost(situation, order);
  // A fee or a purchase never refuses an order: the ship is put out, or gets what it can pay for.
  const mustPay = running + fixed;
  const refusal: Refusal | null =
    brokenRule(situation, order, arrival) ??
    (mustPay > ship.energy ? { code: 'notEnoughEnergy', cost: mustPay, energy: ship.energy } : null);

  const fee = feeOn(situation, arrival);
  const putOut = fee !== null && fee > 0 && running + fee > ship.energy;
  const beforeAction = running + (putOut ? 0 : (fee ?? 0));
  let action: number | null = fixed;
  if (order.action?.type === 'buy' && !putOut) {
    const prices = knownPrices(onChart(situation, arrival.mooredTo));
    action = prices && purchase(ship, order.action, prices, Math.max(0, ship.energy - beforeAction)).cost;
  }
  const cost = beforeAction + (action ?? 0);
  const income = incomeOn(situation, order, arrival);
  const energyAfter = Math.min(ship.limits.energy, Math.max(0, ship.energy - cost) + (income ?? 0));
  const landingDamage = landingDamageOn(situation, arrival);
  const fatal = landingDamage > 0 && landingDamage >= ship.hull;
  return { refusal, arrival, upkeep: running, fee, action, cost, income, energyAfter, landingDamage, fatal, putOut };
}
