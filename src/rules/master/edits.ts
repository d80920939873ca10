import type { Changes, NewThing } from '../model/commands.ts';
import type { Kind } from '../model/contacts.ts';
import type { StandingOrder } from '../model/control.ts';
import { loseShip } from '../ship/damage.ts';
import { openingKnowledge } from '../signals/knowledge.ts';
import { lookAround, place, relocate, takeOff } from './placing.ts';
import { SYSTEMS, totalPower, withinHull, withinLimits } from '../model/power.ts';
import type { Refusal } from '../model/refusals.ts';
import { newFigures } from '../model/setup.ts';
import { isOnMap, sameCell } from '../model/space.ts';
import {
  isShip,
  issueId,
  type LiveShip,
  replaced,
  shipById,
  type Step,
  tell,
  tellMaster,
  thingById,
  trueName,
} from '../step.ts';
import { spreadName } from '../story/names.ts';
import { renameAsMaster } from '../turns/christening.ts';
import type { Body, Figures, Thing, World } from '../model/world.ts';

type Field = keyof Changes;

const ANYTHING: readonly Field[] = ['name', 'at', 'nature', 'life', 'cargo'];
const CREWED: readonly Field[] = [...ANYTHING, 'facing', 'withdrawn', 'briefing'];
const EDITABLE: Readonly<Record<Kind, readonly string[]>> = {
  ship: [...CREWED, 'hull', 'energy', 'skill', 'limits', 'power', 'cloaked', 'orders', 'strength'],
  pod: CREWED,
  wreck: [...ANYTHING, 'energy'],
  planet: [...ANYTHING, 'charted', 'richness', 'landingDamage', 'reserves', 'berths'],
  station: [...ANYTHING, 'charted', 'fee', 'repairPrice', 'upgradePrice'],
  unknown: [...ANYTHING, 'quirk', 'berths'],
};

/** Even the Master's figures keep to R3 and R4. What the Master has not named gives way by itself. */
function refuseFigures(now: Figures, changes: Pick<Changes, 'hull' | 'energy' | 'limits' | 'power'>): Refusal | null {
  const limits = { ...now.limits, ...changes.limits };
  const named = { hull: changes.hull, energy: changes.energy, ...changes.power };
  for (const system of ['hull', 'energy', ...SYSTEMS] as const) {
    const value = named[system] ?? 0;
    if (value > limits[system]) return { code: 'overLimit', system, value, limit: limits[system] };
  }
  const hull = changes.hull ?? Math.min(now.hull, limits.hull);
  const total = totalPower(withinLimits({ ...now.power, ...changes.power }, limits));
  return changes.power && hull > 0 && total > hull ? { code: 'overHull', total, hull } : null;
}

/** Before the start nobody has seen anything yet, so the charts simply follow the Master's edits. */
function noteEdit(step: Step, type: 'created' | 'edited' | 'removed', thing: Thing | undefined): null {
  const { world } = step;
  if (thing) tellMaster(step, null, { type, target: trueName(thing) });
  if (world.status !== 'lobby') return null;
  const knowledge = openingKnowledge(world.bodies);
  for (const ship of world.ships) ship.knowledge = knowledge;
  return null;
}

function leavesTheMap({ map }: World, { at, quirk }: Pick<Changes, 'at' | 'quirk'>): boolean {
  return [at, quirk?.type === 'wormhole' ? quirk.exit : undefined].some((cell) => cell && !isOnMap(map, cell));
}

function refuseShip(world: World, setup: Extract<NewThing, { kind: 'ship' }>): Refusal | null {
  if (setup.voice?.knows?.some(({ place }) => !thingById(world, place))) return { code: 'unknownThing' };
  return refuseFigures(newFigures(setup, world.tuning), setup);
}

export function create(step: Step, setup: NewThing): Refusal | null {
  const { world } = step;
  if (leavesTheMap(world, setup)) return { code: 'offMap' };
  const id = issueId(step, setup.kind);
  const refusal = setup.kind === 'ship' ? refuseShip(world, setup) : null;
  step.receipt.thing = id;
  return refusal ?? place(step, { ...setup, id }) ?? noteEdit(step, 'created', thingById(world, id));
}

function refuseOrders(world: World, orders: StandingOrder): Refusal | null {
  if ('target' in orders && orders.target !== undefined && !shipById(world, orders.target))
    return { code: 'unknownThing' };
  const cells = 'route' in orders ? orders.route : 'at' in orders ? [orders.at] : [];
  return cells.every((cell) => isOnMap(world.map, cell)) ? null : { code: 'offMap' };
}

function editShip(step: Step, ship: LiveShip, changes: Changes): Refusal | null {
  const { at = ship.at, limits, power, briefing, ...plain } = changes;
  const refusal = refuseFigures(ship, changes) ?? (changes.orders ? refuseOrders(step.world, changes.orders) : null);
  if (refusal) return refusal;
  const returns = ship.withdrawn && changes.withdrawn === false;
  Object.assign(ship, plain);
  if (briefing) ship.mission = { briefing, goal: ship.mission?.goal ?? null };
  tell(step, ship, { type: 'shipEdited' });
  if (ship.kind === 'ship') {
    ship.limits = { ...ship.limits, ...limits };
    ship.hull = Math.min(ship.hull, ship.limits.hull);
    ship.energy = Math.min(ship.energy, ship.limits.energy);
    ship.power = withinHull(withinLimits({ ...ship.power, ...power }, ship.limits), ship.hull);
  }
  if (returns && sameCell(at, ship.at)) lookAround(step, ship);
  relocate(step, ship, at);
  if (ship.kind === 'ship' && ship.hull === 0) loseShip(step, ship, false);
  return null;
}

/** A body with no limit lacks the key. */
function withLimits(body: Body, changes: Changes): Body {
  const before: Readonly<{ kind: Kind; reserves?: number; berths?: number }> = body;
  const { reserves, berths, ...rest } = { ...body, reserves: before.reserves, berths: before.berths, ...changes };
  return { ...rest, ...(typeof reserves === 'number' && { reserves }), ...(typeof berths === 'number' && { berths }) };
}

export function edit(step: Step, thing: LiveShip | Body, changes: Changes): Refusal | null {
  const { world } = step;
  if (Object.keys(changes).some((field) => !EDITABLE[thing.kind].includes(field))) return { code: 'notEditable' };
  if (leavesTheMap(world, changes)) return { code: 'offMap' };
  if (changes.name !== undefined && isShip(thing) && thing.control !== 'master')
    renameAsMaster(step, thing, changes.name);
  else if (changes.name) spreadName(step, thing.id, changes.name);
  if (isShip(thing)) return editShip(step, thing, changes) ?? noteEdit(step, 'edited', thing);
  relocate(step, thing, changes.at ?? thing.at);
  world.bodies = replaced(world.bodies, withLimits(thing, changes));
  return noteEdit(step, 'edited', thing);
}

export function remove(step: Step, thing: LiveShip | Body): Refusal | null {
  return takeOff(step, thing) ?? noteEdit(step, 'removed', thing);
}
