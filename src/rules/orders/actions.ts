import { aimedRule } from './action-rules.ts';
import { readyParty } from '../ship/boarding.ts';
import { fight } from '../ship/combat.ts';
import type { Who } from '../model/contacts.ts';
import { affordable } from './costs.ts';
import { loseShip } from '../ship/damage.ts';
import { give, salvage } from '../ship/energy.ts';
import { deliver } from '../ship/hold.ts';
import { thingBehind, whoOf } from '../signals/knowledge.ts';
import type { Action, ActionOf, AimedType, Fire, PartyMode, UnaimedType } from './order.ts';
import { isHidden, onRadar } from '../signals/radar.ts';
import { distance } from '../model/space.ts';
import { buy, stationAround } from '../ship/stations.ts';
import { type LiveShip, report, type Step } from '../step.ts';
import type { Body } from '../model/world.ts';

/** What an action is truly done to, how the crew knows it, and the radar that the order set. */
type Mark = Readonly<{ target: LiveShip | Body; known: Who; orderedRadar: number }>;

/** Each carries out an action that is in range, or changes nothing and returns false. */
type Aimed<A> = (step: Step, ship: LiveShip, mark: Mark, action: A) => boolean;
type Unaimed<A> = (step: Step, ship: LiveShip, action: A) => boolean;

function fire(step: Step, ship: LiveShip, { target, known, orderedRadar }: Mark, action: Fire): boolean {
  // The move may have cost turrets or energy since the order was checked.
  const armed = action.weapon === 'torpedo' ? Math.min(action.count, ship.power.turrets) : action.count;
  const count = affordable(armed, step.world.tuning[action.weapon].cost, ship.energy);
  if (target.kind !== 'ship' || count === 0 || !onRadar(step.world, ship, target, orderedRadar)) return false;
  fight(step, ship, target, known, { ...action, count });
  return true;
}

const party: Aimed<ActionOf<PartyMode>> = (step, ship, { target, known }, { type }) => {
  readyParty(step, ship, type, target, known);
  return true;
};

const AIMED: { readonly [Type in AimedType]: Aimed<ActionOf<Type>> } = {
  fire,
  give(step, ship, { target, known }, { amount }) {
    if (target.kind !== 'ship') return false;
    give(step, ship, target, known, amount);
    return true;
  },
  deliver(step, ship, { target, known }, { item }) {
    return target.kind === 'ship' && deliver(step, ship, target, known, item);
  },
  salvage(step, ship, { target, known }) {
    if (target.kind !== 'wreck') return false;
    salvage(step, ship, target, known);
    return true;
  },
  board: party,
  beam: party,
};

const UNAIMED: { readonly [Type in UnaimedType]: Unaimed<ActionOf<Type>> } = {
  buy(step, ship, wanted) {
    const station = stationAround(step.world, ship);
    if (station) buy(step, ship, station, wanted);
    return station !== null;
  },
  abandon(step, ship) {
    loseShip(step, ship, true);
    return true;
  },
};

const aimed = <Type extends AimedType>(type: Type): Aimed<ActionOf<Type>> => AIMED[type];
const unaimed = <Type extends UnaimedType>(type: Type): Unaimed<ActionOf<Type>> => UNAIMED[type];

function attempt(step: Step, ship: LiveShip, action: Action, orderedRadar: number): boolean {
  if (ship.hull === 0) return false;
  if (!('contact' in action)) return unaimed(action.type)(step, ship, action);
  const target = thingBehind(step.world, ship, action.contact);
  const contact = ship.knowledge.contacts.find((known) => known.id === action.contact);
  if (!target || !contact || isHidden(target)) return false;
  if (distance(ship.at, target.at) > aimedRule(action.type).range(step.world.tuning, action)) return false;
  return aimed(action.type)(step, ship, { target, known: whoOf(contact), orderedRadar }, action);
}

/** T3: the order's one action. It fails, at no cost, where something the crew could not know is in the way. */
export function act(step: Step, ship: LiveShip, action: Action, orderedRadar: number): void {
  if (!attempt(step, ship, action, orderedRadar)) report(step, ship, { type: 'failed', deed: action.type });
}
