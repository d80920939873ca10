import { partsNeeded } from '../../rules/missions/goals.ts';
import { knownPrices } from '../../rules/model/contacts.ts';
import type { Cell } from '../../rules/model/space.ts';
import { USUAL } from '../../rules/model/tuning.ts';
import { feeDue } from '../../rules/orders/costs.ts';
import { holds } from '../../rules/ship/cargo.ts';
import type { AimView, ContactView, GoalView, ObjectiveView } from '../../views/types.ts';
import { contactFor, turnsToSit } from '../agenda.ts';
import { holderOf } from '../cargo.ts';
import { isMissing, type Mind, quirkOf } from '../mind.ts';
import { yieldOf } from '../supply.ts';

/** A stop on a passage, and what it does to the ship. One at a `contact` ends in a computer manoeuvre. */
export type Call = Readonly<{
  at: Cell;
  contact?: ContactView;
  /** What it is for, or nothing if it is for supplies alone. */
  objective?: ObjectiveView;
  /** The turns to spend there, the arrival included. */
  turns: number;
  /** Each turn. */
  income: number;
  /** In all. */
  fees: number;
  damage: number;
  /** For each point, at a station. */
  repairPrice?: number;
}>;

/** Which calls must be made: so many of these parts, perhaps in order. */
export type Tour = Call | Readonly<{ need: number; ordered: boolean; parts: readonly Tour[] }>;

const IMPOSSIBLE: Tour = { need: 1, ordered: false, parts: [] };

export function inOrder(parts: readonly Tour[]): Tour {
  return { need: parts.length, ordered: true, parts };
}

export function callsIn(tour: Tour): Call[] {
  return 'parts' in tour ? tour.parts.flatMap(callsIn) : [tour];
}

/** A stop at a planet or a wreck for energy, or at a station for repairs. */
export function supplyCall(mind: Mind, contact: ContactView, turns = 1): Call {
  const call = { at: contact.at, contact, turns, income: 0, fees: 0, damage: 0 };
  if (contact.kind !== 'station') return { ...call, income: yieldOf(mind, contact) };
  const { fee, repairPrice } = knownPrices(contact) ?? USUAL;
  let fees = 0;
  if (fee > 0) for (let paid = 0; paid < turns; paid++) fees += feeDue(fee, paid, mind.view.tuning);
  return { ...call, fees, repairPrice };
}

function callOn(mind: Mind, objective: ObjectiveView, contact: ContactView | undefined, turns = 1): Call | undefined {
  if (!contact || contact.kind === 'ship' || contact.kind === 'pod' || quirkOf(contact) === 'creature')
    return undefined;
  if (isMissing(mind, contact)) return undefined;
  const call = supplyCall(mind, contact, turns);
  const damage = objective.type === 'land' ? (contact.landingDamage ?? 0) : 0;
  // Whatever it does at a wreck leaves no action over for salvage.
  return { ...call, objective, damage, income: contact.kind === 'planet' ? call.income : 0 };
}

function callAt(mind: Mind, objective: ObjectiveView, place: Readonly<{ at: Cell }> | AimView): Call | undefined {
  const turns = Math.max(1, turnsToSit(objective));
  if ('at' in place) return { at: place.at, objective, turns, income: 0, fees: 0, damage: 0 };
  return callOn(mind, objective, contactFor(mind, place), turns);
}

/** What an objective asks for, or undefined where that is not simply to be at a place on the chart. */
export function callsFor(mind: Mind, objective: ObjectiveView): (Call | undefined)[] {
  if (objective.type === 'carry') {
    const delivery = callAt(mind, objective, objective.to);
    if (holds(mind.view.ship, objective.item)) return [delivery];
    return [callOn(mind, objective, holderOf(mind, objective.item)), delivery];
  }
  if (objective.type === 'hold') return [callAt(mind, objective, objective.to)];
  if (objective.type === 'reach') return [callAt(mind, objective, objective)];
  const moors = ['orbit', 'land', 'dock', 'beam', 'board'].includes(objective.type);
  return [moors && 'target' in objective ? callAt(mind, objective, objective) : undefined];
}

/** Every way through what is left of a goal that can be flown from the chart. */
export function tourOf(mind: Mind, goal: GoalView): Tour {
  if (!('goals' in goal)) return inOrder(callsFor(mind, goal).map((call) => call ?? IMPOSSIBLE));
  const open = goal.goals.filter(({ done }) => !done);
  const need = partsNeeded(goal) - (goal.goals.length - open.length);
  return { need, ordered: goal.type === 'sequence', parts: open.map((part) => tourOf(mind, part)) };
}
