import type { Changes, NewThing } from './commands.ts';
import type { Kind } from './contacts.ts';
import { loseShip } from './damage.ts';
import { openingKnowledge } from './knowledge.ts';
import { noteImpossible } from './missions.ts';
import { castOffFrom } from './mooring.ts';
import { SYSTEMS, totalPower, withinHull, withinLimits } from './power.ts';
import { handSheet } from './radar.ts';
import type { Refusal } from './refusals.ts';
import { MOST, newBody, newShip } from './setup.ts';
import { isOnMap, sameCell } from './space.ts';
import { isShip, issueId, type LiveShip, replaced, type Step, tell, tellMaster, trueName, without } from './step.ts';
import { isCrew } from './turns.ts';
import type { Body, Figures, Thing } from './world.ts';

type Field = keyof Changes;

const ANYTHING: readonly Field[] = ['name', 'at', 'nature', 'life', 'cargo'];
const CREWED: readonly Field[] = [...ANYTHING, 'facing', 'withdrawn', 'briefing'];
const EDITABLE: Readonly<Record<Kind, readonly string[]>> = {
  ship: [...CREWED, 'hull', 'energy', 'skill', 'limits', 'power', 'cloaked'],
  pod: CREWED,
  wreck: [...ANYTHING, 'energy'],
  planet: [...ANYTHING, 'charted', 'richness', 'landingDamage'],
  station: [...ANYTHING, 'charted', 'fee', 'repairPrice', 'upgradePrice'],
  unknown: ANYTHING,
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
function noteEdit(step: Step, type: 'created' | 'edited' | 'removed', thing: Thing): void {
  const { world } = step;
  tellMaster(step, null, { type, target: trueName(thing) });
  if (world.status !== 'lobby') return;
  const knowledge = openingKnowledge(world.bodies);
  for (const ship of world.ships) ship.knowledge = knowledge;
}

export function create(step: Step, setup: NewThing): Refusal | null {
  const { world } = step;
  if (!isOnMap(world.map, setup.at)) return { code: 'offMap' };
  if (world.ships.length + world.bodies.length >= MOST.things) return { code: 'tooManyThings', most: MOST.things };
  const id = issueId(step, setup.kind);
  const thing =
    setup.kind === 'ship'
      ? newShip({ ...setup, id, control: 'master' }, world.ships.length + 1, world)
      : newBody({ ...setup, id });
  if (setup.kind === 'ship' && isShip(thing)) {
    const refusal = refuseFigures(thing, setup);
    if (refusal) return refusal;
    world.ships = [...world.ships, { ...thing, knowledge: openingKnowledge(world.bodies) }];
  } else if (!isShip(thing)) {
    world.bodies = [...world.bodies, thing];
  }
  step.receipt.thing = id;
  noteEdit(step, 'created', thing);
  return null;
}

function editShip(step: Step, ship: LiveShip, changes: Changes): Refusal | null {
  const { world } = step;
  const refusal = refuseFigures(ship, changes);
  if (refusal) return refusal;
  const { limits, power, briefing, ...plain } = changes;
  const arrives = (changes.at && !sameCell(changes.at, ship.at)) || (ship.withdrawn && changes.withdrawn === false);
  Object.assign(ship, plain);
  if (briefing) ship.mission = { briefing, goal: ship.mission?.goal ?? null };
  if (arrives) ship.mooring = null;
  tell(step, ship, { type: 'shipEdited' });
  if (ship.kind === 'ship') {
    ship.limits = { ...ship.limits, ...limits };
    ship.hull = Math.min(ship.hull, ship.limits.hull);
    ship.energy = Math.min(ship.energy, ship.limits.energy);
    ship.power = withinHull(withinLimits({ ...ship.power, ...power }, ship.limits), ship.hull);
    if (ship.hull === 0) loseShip(step, ship, false);
  }
  if (arrives && world.status !== 'lobby') {
    handSheet(step, ship, world.turn?.ship === ship.id && world.turn.called ? 'red' : 'white');
  }
  return null;
}

export function edit(step: Step, thing: LiveShip | Body, changes: Changes): Refusal | null {
  const { world } = step;
  if (Object.keys(changes).some((field) => !EDITABLE[thing.kind].includes(field))) return { code: 'notEditable' };
  if (changes.at && !isOnMap(world.map, changes.at)) return { code: 'offMap' };
  if (changes.at && !sameCell(changes.at, thing.at)) castOffFrom(step, thing.id);
  if (isShip(thing)) {
    const refusal = editShip(step, thing, changes);
    if (refusal) return refusal;
  } else {
    world.bodies = replaced(world.bodies, { ...thing, ...changes });
  }
  noteEdit(step, 'edited', thing);
  return null;
}

/** A crew's ship is only withdrawn, so that its room keeps its seats and the Master can bring it back. */
export function remove(step: Step, thing: LiveShip | Body): Refusal | null {
  const { world } = step;
  if (!isShip(thing)) world.bodies = without(world.bodies, thing.id);
  else if (thing.control === 'master') world.ships = without(world.ships, thing.id);
  else if (thing.withdrawn) return { code: 'withdrawn' };
  else if (world.ships.filter(isCrew).length === 1) return { code: 'lastCrew' };
  else {
    thing.withdrawn = true;
    thing.mooring = null;
    tell(step, thing, { type: 'withdrawn' });
  }
  castOffFrom(step, thing.id);
  noteImpossible(step, thing);
  noteEdit(step, 'removed', thing);
  return null;
}
