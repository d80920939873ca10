import { holds, sameItem, withoutItem } from './cargo.ts';
import type { Objective, Place } from './goals.ts';
import type { Happening } from './happenings.ts';
import { stow } from './hold.ts';
import { SYSTEMS } from './power.ts';
import { onRadar } from './radar.ts';
import { distance, sameCell } from './space.ts';
import { isShip, type LiveShip, report, shipById, type Step, thingById } from './step.ts';
import type { Ship, World } from './world.ts';

/** A ship is at a cell when it is in it, at another ship when within a transfer of it, and at anything else when moored. */
function isAt(world: World, ship: Ship, place: Place): boolean {
  if ('at' in place) return sameCell(ship.at, place.at);
  const thing = thingById(world, place.target);
  if (!thing || !isShip(thing)) return ship.mooring?.to === place.target;
  const inReach = distance(ship.at, thing.at) <= world.tuning.transferRange;
  return thing.kind === 'ship' && inReach && onRadar(world, ship, thing);
}

function isBeside(world: World, ship: Ship, ward: Ship): boolean {
  return ward.kind === 'ship' && distance(ship.at, ward.at) <= world.tuning.escortRange;
}

/** The crew must see its ward arrive, or see the station that it has entered: else this would betray a hidden ship. */
function hasEscorted(world: World, ship: Ship, id: string, place: Place): boolean {
  const ward = shipById(world, id);
  const thing = 'target' in place ? thingById(world, place.target) : undefined;
  const end = 'at' in place ? place.at : thing?.at;
  if (!ward || !end || !isBeside(world, ship, ward) || distance(ward.at, end) > 1) return false;
  const inside = ward.mooring?.berth === 'docked' && ward.mooring.to === thing?.id;
  return onRadar(world, ship, inside ? thing : ward);
}

/** An item is left at its place by being there. To another crew it goes only by the `deliver` action, which is a choice. */
function unload(step: Step, ship: LiveShip, { item, to }: Extract<Objective, { type: 'carry' }>): boolean {
  const receiver = 'target' in to ? shipById(step.world, to.target) : undefined;
  if (!holds(ship, item) || (receiver && receiver.control !== 'master') || !isAt(step.world, ship, to)) return false;
  ship.cargo = withoutItem(ship.cargo, item);
  if (receiver && stow(step, receiver, [item]).taken.length > 0) report(step, receiver, { type: 'itemGained', item });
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
      return endsTurn && unload(step, ship, objective);
    case 'escort':
      return endsTurn && hasEscorted(step.world, ship, objective.target, objective.to);
    default:
      return false;
  }
}

type Counted = Extract<Objective, { need: number }>;

function countAfter(world: World, ship: Ship, objective: Counted, happening: Happening): number {
  const count = objective.count ?? 0;
  if (!('ship' in happening) || happening.ship !== ship.id) return count;
  if (happening.type === 'destroyed') return objective.type === 'survive' || objective.type === 'hold' ? 0 : count;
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
      // The count starts again only when the crew sees the pod: a loss far away is not for it to know.
      const ward = turn ? shipById(world, objective.target) : undefined;
      if (!ward || !onRadar(world, ship, ward)) return count;
      return ward.kind === 'pod' ? 0 : count + Number(isBeside(world, ship, ward));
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
  if (objective.type === 'carry' && happening.type === 'delivered') {
    const { item, to } = objective;
    const met = happening.ship === ship.id && 'target' in to && to.target === happening.target;
    return met && sameItem(item, happening.item) ? { ...objective, done: true } : objective;
  }
  const met =
    ship.kind === 'ship' &&
    'target' in objective &&
    // Some objects are gone, or have sent the ship away, before it can lie alongside.
    (MOMENTARY.has(happening.type) || (happening.type === 'dock' && objective.kind === 'unknown')) &&
    happening.type === objective.type &&
    happening.ship === ship.id &&
    happening.target === objective.target;
  return met ? { ...objective, done: true } : objective;
}
