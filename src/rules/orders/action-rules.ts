// T3: what each action asks of an order, going by what the crew knows. Pages load this; actions.ts carries them out.
import { holds } from '../ship/cargo.ts';
import type { Kind } from '../model/contacts.ts';
import type { Role } from '../model/crew.ts';
import type { Action, ActionOf, AimedType, AmountAction, Buy, Fire, Order, UnaimedType } from './order.ts';
import { EQUIPMENT } from '../model/power.ts';
import type { OrderRefusal } from '../model/refusals.ts';
import type { Arrival, Situation } from './situation.ts';
import type { Tuning } from '../model/tuning.ts';

/** The order that an action is part of, and where it leaves the ship. */
type Attempt = Readonly<{ situation: Situation; order: Order; arrival: Arrival }>;
/** `cells` is how far the contact will then be. */
type AimedAttempt = Attempt & Readonly<{ cells: number }>;

type Rule<A, Given = Attempt> = Readonly<{
  /** The first rule that it breaks, its target, range and cost aside. */
  refuse: (attempt: Given, action: A) => OrderRefusal | null;
  /** The energy without which the order is refused. The resolution is what spends it. */
  cost: (tuning: Tuning, action: A) => number;
  /** C3: the officer who may draft it, besides the engineer. */
  specialist: Role | null;
}>;

/** The range is in cells. It is checked when the order is given, and again after the move. */
type AimedRule<A> = Rule<A, AimedAttempt> & Readonly<{ range: (tuning: Tuning, action: A) => number }>;

/** The amount that the bridge offers at first, and the most that makes sense once `upkeep` is paid. */
type AmountRule = Readonly<{
  usual: (situation: Situation) => number;
  most: (situation: Situation, upkeep: number) => number;
}>;

const USUAL_GIFT = 50;

const free = (): number => 0;
const allowed = (): null => null;
const sameCell = (): number => 0;
const transferRange = (tuning: Tuning): number => tuning.transferRange;

function refuseAttack({ order, arrival }: Attempt): OrderRefusal | null {
  if (order.cloak === true) return { code: 'cloakedCannotAttack' };
  return arrival.berth === 'docked' ? { code: 'insideStation' } : null;
}

function refuseShots({ situation: { ship }, order: { power }, cells }: AimedAttempt, fire: Fire): OrderRefusal | null {
  if (power.radar === 0 || cells > power.radar) return { code: 'beyondRadar', distance: cells, radar: power.radar };
  if (fire.weapon === 'torpedo') {
    return fire.count > power.turrets ? { code: 'tooManyTorpedoes', most: power.turrets } : null;
  }
  return fire.count > ship.limits.phasers ? { code: 'tooManyPhasers', most: ship.limits.phasers } : null;
}

function refuseSending({ order }: Attempt): OrderRefusal | null {
  return order.cloak === true ? { code: 'cloakedSendsNothing' } : null;
}

function refuseParty({ situation }: Attempt): OrderRefusal | null {
  return situation.ship.partyOut ? { code: 'partyAlreadyOut' } : null;
}

function refuseBuy({ situation: { ship, tuning }, arrival }: Attempt, buy: Buy): OrderRefusal | null {
  if (arrival.berth !== 'docked') return { code: 'notInStation' };
  const most = tuning.station.mostUpgrades;
  const system = EQUIPMENT.find((item) => ship.upgrades[item] + (buy.upgrade?.[item] ?? 0) > most);
  return system ? { code: 'tooManyUpgrades', system, most } : null;
}

/** The kinds of contact that each action can be done to. */
export const ACTION_TARGETS: Readonly<Record<AimedType, readonly Kind[]>> = {
  fire: ['ship'],
  give: ['ship'],
  deliver: ['ship'],
  salvage: ['wreck'],
  board: ['ship', 'pod', 'wreck'],
  beam: ['planet', 'wreck', 'unknown'],
};

const AIMED: { readonly [Type in AimedType]: AimedRule<ActionOf<Type>> } = {
  fire: {
    // A torpedo goes as far as the radar sees.
    range: (tuning, { weapon }) => (weapon === 'torpedo' ? Infinity : tuning.phaserRange),
    refuse: (attempt, fire) => refuseAttack(attempt) ?? refuseShots(attempt, fire),
    cost: (tuning, { weapon, count }) => count * tuning[weapon].cost,
    specialist: 'tactical',
  },
  give: { range: transferRange, refuse: allowed, cost: (_, { amount }) => amount, specialist: null },
  deliver: {
    range: transferRange,
    refuse: (attempt, { item }) =>
      holds(attempt.situation.ship, item) ? refuseSending(attempt) : { code: 'notInHold' },
    cost: free,
    specialist: null,
  },
  salvage: {
    range: transferRange,
    refuse: ({ order }) => (order.cloak === true ? { code: 'cloakedGainsNothing' } : null),
    cost: free,
    specialist: null,
  },
  board: {
    range: sameCell,
    refuse: (attempt) =>
      refuseParty(attempt) ?? refuseAttack(attempt) ?? (attempt.cells > 0 ? { code: 'notSameCell' } : null),
    cost: free,
    specialist: 'explorer',
  },
  beam: {
    range: sameCell,
    refuse: (attempt, { contact }) =>
      refuseParty(attempt) ??
      refuseSending(attempt) ??
      (attempt.arrival.mooredTo === contact ? null : { code: 'notMooredThere' }),
    cost: free,
    specialist: 'explorer',
  },
};

const UNAIMED: { readonly [Type in UnaimedType]: Rule<ActionOf<Type>> } = {
  // R11: a purchase is never refused for its price. The ship gets what it can pay for.
  buy: { refuse: refuseBuy, cost: free, specialist: null },
  abandon: { refuse: allowed, cost: free, specialist: null },
};

export const AMOUNTS: Readonly<Record<AmountAction['type'], AmountRule>> = {
  give: {
    usual: ({ ship }) => Math.min(USUAL_GIFT, Math.floor(ship.energy / 2)),
    most: ({ ship }, upkeep) => ship.energy - upkeep,
  },
};

export function aimedRule<Type extends AimedType>(type: Type): AimedRule<ActionOf<Type>> {
  return AIMED[type];
}

export function unaimedRule<Type extends UnaimedType>(type: Type): Rule<ActionOf<Type>> {
  return UNAIMED[type];
}

export function fixedCost(tuning: Tuning, action: Action | undefined): number {
  if (!action) return 0;
  return 'contact' in action
    ? aimedRule(action.type).cost(tuning, action)
    : unaimedRule(action.type).cost(tuning, action);
}

const RULES = { ...AIMED, ...UNAIMED };

export function specialistOf(type: Action['type']): Role | null {
  return RULES[type].specialist;
}
