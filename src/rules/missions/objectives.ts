import { holds, sameItem, withoutItem } from '../ship/cargo.ts';
import type { CountedType, Objective, Place } from './goals.ts';
import { afterSaying } from './password.ts';
import type { Feat, Happening } from '../model/happenings.ts';
import { stow } from '../ship/hold.ts';
import { SYSTEMS } from '../model/power.ts';
import { isHidden, onRadar } from '../signals/radar.ts';
import { distance, sameCell } from '../model/space.ts';
import { isShip, type LiveShip, report, shipById, type Step, thingById } from '../step.ts';
import type { Mooring, Ship, World } from '../model/world.ts';

type Of<Type extends Objective['type']> = Objective & Readonly<{ type: Type }>;
type UncountedType = Exclude<Objective['type'], CountedType>;
/** Something that happened to the ship whose objective it is. */
type Own = Extract<Happening, { ship: string }>;

/** When an objective is met. Once met it stays so. */
type Condition<O> = Readonly<{
  /** By the way things stand, after any command. */
  whenever?: (ship: Ship, objective: O) => boolean;
  /** By the way things stand as the ship's own turn ends. */
  atTurnEnd?: (step: Step, ship: LiveShip, objective: O) => boolean;
  /** By something that the ship has just done. */
  upon?: (happening: Own, ship: Ship, objective: O) => boolean;
}>;

/** An objective's count after a happening. It is met when that reaches its `need`. */
type Counter<O> = (count: number, happening: Own, objective: O, ship: Ship, world: World) => number;

/** A ship is at a cell when it is in it, at another ship when within a transfer of it, and at anything else when moored. */
function hasReached(world: World, ship: Ship, place: Place): boolean {
  if ('at' in place) return sameCell(ship.at, place.at);
  const thing = thingById(world, place.target);
  if (!thing || !isShip(thing)) return ship.mooring?.to === place.target;
  const inReach = distance(ship.at, thing.at) <= world.tuning.transferRange;
  return thing.kind === 'ship' && inReach && onRadar(world, ship, thing);
}

/** R11, R14: a ship is nowhere while it is cloaked, or inside any station but the one that it was sent to. */
function hidesFrom(ship: Ship, place: Place): boolean {
  return ship.cloaked || (isHidden(ship) && !('target' in place && ship.mooring?.to === place.target));
}

function isAt(world: World, ship: Ship, place: Place): boolean {
  return !hidesFrom(ship, place) && hasReached(world, ship, place);
}

function isBeside(world: World, ship: Ship, ward: Ship): boolean {
  return ward.kind === 'ship' && distance(ship.at, ward.at) <= world.tuning.escortRange;
}

/** The crew must see its ward arrive, or see the station that it has entered: else this would betray a hidden ship. */
function hasEscorted(world: World, ship: Ship, id: string, place: Place): boolean {
  const ward = shipById(world, id);
  const thing = 'target' in place ? thingById(world, place.target) : undefined;
  const end = 'at' in place ? place.at : thing?.at;
  if (!ward || !end || hidesFrom(ship, place) || !isBeside(world, ship, ward) || distance(ward.at, end) > 1)
    return false;
  const inside = ward.mooring?.berth === 'docked' && ward.mooring.to === thing?.id;
  return onRadar(world, ship, inside ? thing : ward);
}

/** An item is left at its place by being there. To another crew it goes only by the `deliver` action, which is a choice. */
function unload(step: Step, ship: LiveShip, { item, to, turns = 0, count = 0 }: Of<'carry'>): boolean {
  if (count < turns) return false;
  const receiver = 'target' in to ? shipById(step.world, to.target) : undefined;
  if (!holds(ship, item) || (receiver && receiver.control !== 'master') || !isAt(step.world, ship, to)) return false;
  ship.cargo = withoutItem(ship.cargo, item);
  if (receiver && stow(step, receiver, [item]).taken.length > 0) report(step, receiver, { type: 'itemGained', item });
  report(step, ship, { type: 'delivered', item });
  return true;
}

function isMoored({ mooring, cloaked }: Ship, target: string, berth: Mooring['berth']): boolean {
  return !cloaked && mooring?.to === target && mooring.berth === berth;
}

/** The ship has done to the target the very feat that the objective is named after. */
function didFeat(happening: Own, ship: Ship, { type, target }: Of<Feat>): boolean {
  return ship.kind === 'ship' && happening.type === type && happening.target === target;
}

const CONDITIONS: { readonly [Type in UncountedType]: Condition<Of<Type>> } = {
  reach: { atTurnEnd: ({ world }, ship, { at }) => isAt(world, ship, { at }) },
  orbit: { whenever: (ship, { target }) => isMoored(ship, target, 'orbit') },
  land: { whenever: (ship, { target }) => isMoored(ship, target, 'landed') },
  dock: {
    whenever: (ship, { target }) => isMoored(ship, target, 'alongside') || isMoored(ship, target, 'docked'),
    // Some objects are gone, or have sent the ship away, before it can lie alongside.
    upon: (happening, ship, objective) =>
      objective.kind === 'unknown' && !ship.cloaked && didFeat(happening, ship, objective),
  },
  destroy: { whenever: (ship, { target }) => ship.kills.includes(target) },
  scan: { upon: didFeat },
  beam: { upon: didFeat },
  board: { upon: didFeat },
  talk: { upon: didFeat },
  carry: {
    atTurnEnd: unload,
    upon: (happening, _, { item, to }) =>
      happening.type === 'delivered' &&
      'target' in to &&
      to.target === happening.target &&
      sameItem(item, happening.item),
  },
  escort: { atTurnEnd: ({ world }, ship, { target, to }) => hasEscorted(world, ship, target, to) },
  power: { atTurnEnd: (_, ship, { power }) => SYSTEMS.every((system) => ship.power[system] >= (power[system] ?? 0)) },
  // Only the Master's tick meets it, or its password.
  judge: {},
};

const COUNTERS: { readonly [Type in CountedType]: Counter<Of<Type>> } = {
  gather: (count, happening) => count + (happening.type === 'gained' ? happening.amount : 0),
  give: (count, happening, { to }) =>
    count + (happening.type === 'gave' && (to ?? happening).target === happening.target ? happening.amount : 0),
  survive: (count, { type }) => (type === 'destroyed' ? 0 : count + Number(type === 'turnEnded')),
  hold(count, { type }, { to }, ship, world) {
    if (type !== 'turnEnded') return type === 'destroyed' ? 0 : count;
    return isAt(world, ship, to) ? count + 1 : 0;
  },
  protect(count, { type }, { target }, ship, world) {
    // The count starts again only when the crew sees the pod: a loss far away is not for it to know.
    const ward = type === 'turnEnded' ? shipById(world, target) : undefined;
    if (!ward || !onRadar(world, ship, ward)) return count;
    return ward.kind === 'pod' ? 0 : count + Number(!isHidden(ship) && isBeside(world, ship, ward));
  },
};

const conditionOf = <Type extends UncountedType>(type: Type): Condition<Of<Type>> => CONDITIONS[type];
const counterOf = <Type extends CountedType>(type: Type): Counter<Of<Type>> => COUNTERS[type];

/** Whether the way things stand meets an objective. R12: a pod completes none, though its ship's kills still count. */
export function standsMet(step: Step, ship: LiveShip, objective: Objective, endsTurn: boolean): boolean {
  if ('need' in objective) return false;
  if ((ship.kind === 'pod' || ship.withdrawn) && objective.type !== 'destroy') return false;
  const { whenever, atTurnEnd } = conditionOf(objective.type);
  return Boolean(whenever?.(ship, objective) || (endsTurn && atTurnEnd?.(step, ship, objective)));
}

/**
 * The turns running that a ship has spent unloading. Losing the item undoes them in that same command: at a later one,
 * the change would show that something unseen had happened.
 */
function unloading(world: World, ship: Ship, objective: Of<'carry'>, happening: Happening | null): Objective {
  const { item, to, count: before = 0 } = objective;
  const endsTurn = happening?.type === 'turnEnded' && happening.ship === ship.id;
  const broken = !holds(ship, item) || (endsTurn && !isAt(world, ship, to));
  const count = broken ? 0 : before + Number(endsTurn);
  return count === before ? objective : { ...objective, count };
}

function placeOf(ship: Ship, objective: Objective): Place | null {
  if (objective.type === 'reach') return { at: objective.at };
  if (objective.type === 'orbit' || objective.type === 'land' || objective.type === 'dock') return objective;
  const stays = objective.type === 'hold' || (objective.type === 'carry' && holds(ship, objective.item));
  return stays ? objective.to : null;
}

/** Whether the ship is where an objective wants it, and gets nothing for that because it is hiding. */
export function isThereInVain(world: World, ship: Ship, objective: Objective): boolean {
  const place = placeOf(ship, objective);
  return place !== null && hidesFrom(ship, place) && hasReached(world, ship, place);
}

/** An objective that is due, after something has happened or, with null, after any command. */
export function afterHappening(world: World, ship: Ship, objective: Objective, happening: Happening | null): Objective {
  if (objective.type === 'carry' && objective.turns) return unloading(world, ship, objective, happening);
  if (!happening || !('ship' in happening) || happening.ship !== ship.id) return objective;
  const { password } = objective;
  if (happening.type === 'said' && happening.target === password?.to && ship.kind === 'ship')
    return afterSaying(objective, password, happening.words, world.round);
  if (!('need' in objective)) {
    return conditionOf(objective.type).upon?.(happening, ship, objective) ? { ...objective, done: true } : objective;
  }
  const before = objective.count ?? 0;
  const count = Math.min(objective.need, counterOf(objective.type)(before, happening, objective, ship, world));
  return count === before ? objective : { ...objective, count, done: count === objective.need };
}
