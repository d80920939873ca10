import { holds, withoutItem } from './cargo.ts';
import type { Objective, Place } from './goals.ts';
import type { Happening } from './happenings.ts';
import { SYSTEMS } from './power.ts';
import { onRadar } from './radar.ts';
import { distance, sameCell } from './space.ts';
import { isShip, type LiveShip, report, shipById, type Step, thingById } from './step.ts';
import type { Ship, World } from './world.ts';

/** A ship is at a cell when it is in it, at another ship when within a transfer of it, and at anything else when moored. */
function isAt(world: World, ship: Ship, place: Place): boolean {
  if ('at' in place) return sameCell(ship.at, place.at);
  const thing = thingById(world, place.target);
  if (thing && isShip(thing))
    return onRadar(world, ship, thing) && distance(ship.at, thing.at) <= world.tuning.transferRange;
  return ship.mooring?.to === place.target;
}

function wardBeside(world: World, ship: Ship, id: string): Ship | null {
  const ward = shipById(world, id);
  return ward?.kind === 'ship' && !ward.withdrawn && distance(ship.at, ward.at) <= world.tuning.escortRange
    ? ward
    : null;
}

function hasEscorted(world: World, ship: Ship, id: string, place: Place): boolean {
  const ward = wardBeside(world, ship, id);
  const end = 'at' in place ? place.at : thingById(world, place.target)?.at;
  return ward !== null && end !== undefined && distance(ward.at, end) <= 1;
}

function deliver(step: Step, ship: LiveShip, { item, to }: Extract<Objective, { type: 'carry' }>): boolean {
  if (!holds(ship, item) || !isAt(step.world, ship, to)) return false;
  ship.cargo = withoutItem(ship.cargo, item);
  const receiver = 'target' in to ? shipById(step.world, to.target) : undefined;
  if (receiver?.kind === 'ship') {
    receiver.cargo = [...receiver.cargo, item];
    report(step, receiver, { type: 'itemGained', item });
  }
  report(step, ship, { type: 'delivered', item });
  return true;
}

/** Whether the way things stand meets an objective. R12: a pod completes none, though its ship's kills still count. */
export function standsMet(step: Step, ship: LiveShip, objective: Objective, endsTurn: boolean): boolean {
  if (objective.type === 'destroy') return ship.kills.includes(objective.target);
  if (ship.kind === 'pod' || ship.withdrawn) return false;
  const { mooring } = ship;
  switch (objective.type) {
    case 'orbit':
    case 'land':
      return mooring?.to === objective.target && mooring.berth === (objective.type === 'land' ? 'landed' : 'orbit');
    case 'dock':
      // A cutter handed over inside a station has not docked there until it has spent a turn as a ship.
      return mooring?.to === objective.target && (mooring.berth === 'alongside' || mooring.turns > 0);
    case 'reach':
      return endsTurn && sameCell(ship.at, objective.at);
    case 'power':
      return endsTurn && SYSTEMS.every((system) => ship.power[system] >= (objective.power[system] ?? 0));
    case 'carry':
      return endsTurn && deliver(step, ship, objective);
    case 'escort':
      return endsTurn && hasEscorted(step.world, ship, objective.target, objective.to);
    default:
      return false;
  }
}

type Counted = Extract<Objective, { need: number }>;

function countAfter(world: World, ship: Ship, objective: Counted, happening: Happening): number {
  const count = objective.count ?? 0;
  if (happening.type === 'destroyed') {
    const watched = objective.type === 'protect' ? objective.target : ship.id;
    return happening.ship === watched && objective.type !== 'gather' && objective.type !== 'give' ? 0 : count;
  }
  if (!('ship' in happening) || happening.ship !== ship.id) return count;
  const turn = happening.type === 'turnEnded';
  switch (objective.type) {
    case 'gather':
      return count + (happening.type === 'gained' ? happening.amount : 0);
    case 'give':
      return (
        count +
        (happening.type === 'gave' && (objective.to ?? happening).target === happening.target ? happening.amount : 0)
      );
    case 'survive':
      return count + Number(turn);
    case 'hold':
      if (!turn) return count;
      return isAt(world, ship, objective.to) ? count + 1 : 0;
    case 'protect': {
      const ward = turn ? wardBeside(world, ship, objective.target) : null;
      return count + Number(ward !== null && onRadar(world, ship, ward));
    }
  }
}

const MOMENTARY: ReadonlySet<string> = new Set(['scan', 'beam', 'board', 'talk']);

/** An objective that is due, after something has happened. */
export function afterHappening(world: World, ship: Ship, objective: Objective, happening: Happening): Objective {
  if ('need' in objective) {
    const count = Math.min(objective.need, countAfter(world, ship, objective, happening));
    return count === (objective.count ?? 0) ? objective : { ...objective, count, done: count === objective.need };
  }
  const met =
    ship.kind === 'ship' &&
    MOMENTARY.has(happening.type) &&
    happening.type === objective.type &&
    'target' in objective &&
    happening.ship === ship.id &&
    happening.target === objective.target;
  return met ? { ...objective, done: true } : objective;
}
