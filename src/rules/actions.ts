import { readyParty } from './boarding.ts';
import { fight } from './combat.ts';
import { affordable } from './costs.ts';
import { loseShip } from './damage.ts';
import { give, salvage } from './energy.ts';
import { deliver } from './hold.ts';
import { thingBehind, whoOf } from './knowledge.ts';
import type { Action } from './order.ts';
import { isHidden, onRadar } from './radar.ts';
import { distance } from './space.ts';
import { buy, stationAround } from './stations.ts';
import { type LiveShip, report, type Step } from './step.ts';

type Aimed = Extract<Action, { contact: string }>;

function actOnContact(step: Step, ship: LiveShip, action: Aimed, orderedRadar: number): boolean {
  const { tuning } = step.world;
  const target = thingBehind(step.world, ship, action.contact);
  const contact = ship.knowledge.contacts.find((known) => known.id === action.contact);
  if (!target || !contact || isHidden(target)) return false;
  const known = whoOf(contact);
  const cells = distance(ship.at, target.at);
  switch (action.type) {
    case 'fire': {
      const torpedo = action.weapon === 'torpedo';
      // The move may have cost turrets or energy since the order was checked.
      const armed = torpedo ? Math.min(action.count, ship.power.turrets) : action.count;
      const count = affordable(armed, tuning[action.weapon].cost, ship.energy);
      const inRange = onRadar(step.world, ship, target, orderedRadar) && (torpedo || cells <= tuning.phaserRange);
      if (target.kind !== 'ship' || !inRange || count === 0) return false;
      fight(step, ship, target, known, { ...action, count });
      return true;
    }
    case 'give':
      if (target.kind !== 'ship' || cells > tuning.transferRange) return false;
      give(step, ship, target, known, action.amount);
      return true;
    case 'deliver':
      return target.kind === 'ship' && cells <= tuning.transferRange && deliver(step, ship, target, known, action.item);
    case 'salvage':
      if (target.kind !== 'wreck' || cells > tuning.transferRange) return false;
      salvage(step, ship, target, known);
      return true;
    case 'board':
    case 'beam':
      if (cells > 0) return false;
      readyParty(step, ship, action.type, target, known);
      return true;
  }
}

function attempt(step: Step, ship: LiveShip, action: Action, orderedRadar: number): boolean {
  if (ship.hull === 0) return false;
  if (action.type === 'abandon') {
    loseShip(step, ship, true);
    return true;
  }
  if (action.type !== 'buy') return actOnContact(step, ship, action, orderedRadar);
  const station = stationAround(step.world, ship);
  if (station) buy(step, ship, station, action);
  return station !== null;
}

/** T3: the order's one action. It fails, at no cost, where something the crew could not know is in the way. */
export function act(step: Step, ship: LiveShip, action: Action, orderedRadar: number): void {
  if (!attempt(step, ship, action, orderedRadar)) report(step, ship, { type: 'failed', deed: action.type });
}
