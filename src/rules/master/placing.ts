import { openingKnowledge } from '../signals/knowledge.ts';
import { noteImpossible } from '../missions/missions.ts';
import { castOffFrom } from '../ship/mooring.ts';
import { handSheet } from '../signals/radar.ts';
import type { Refusal } from '../model/refusals.ts';
import { MOST, newBody, newShip } from '../model/setup.ts';
import { type Cell, sameCell } from '../model/space.ts';
import { isShip, type LiveShip, replaced, report, type Step, tell, without } from '../step.ts';
import { isCrew } from '../turns/turns.ts';
import type { Effect } from '../story/scenario-events.ts';
import type { Body } from '../model/world.ts';

/** Puts a new thing on the map. A ship made in play is the Master's. */
export function place(step: Step, setup: Extract<Effect, { type: 'create' }>['thing']): Refusal | null {
  const { world } = step;
  if (world.ships.length + world.bodies.length >= MOST.things) return { code: 'tooManyThings', most: MOST.things };
  if (setup.kind === 'ship') {
    if (world.ships.length >= MOST.ships) return { code: 'tooManyThings', most: MOST.ships };
    const ship = newShip({ ...setup, control: 'master' }, world.ships.length + 1, world);
    world.ships = [...world.ships, { ...ship, knowledge: openingKnowledge(world.bodies) }];
  } else {
    world.bodies = [...world.bodies, newBody(setup)];
  }
  return null;
}

/** A ship that finds itself somewhere new looks around at once. */
export function lookAround(step: Step, ship: LiveShip): void {
  const { status, turn, played } = step.world;
  const onRedSheet = turn?.ship === ship.id && turn.called && !played.includes(ship.id);
  if (status !== 'lobby' && !ship.withdrawn) handSheet(step, ship, onRedSheet ? 'red' : 'white');
}

/** Moves a thing by some other means than its own engines. */
export function relocate(step: Step, thing: LiveShip | Body, at: Cell): void {
  if (sameCell(thing.at, at)) return;
  castOffFrom(step, thing.id);
  if (!isShip(thing)) {
    step.world.bodies = replaced(step.world.bodies, { ...thing, at });
    return;
  }
  thing.at = at;
  thing.mooring = null;
  report(step, thing, { type: 'displaced', at });
  lookAround(step, thing);
  step.happenings.push({ type: 'arrived', ship: thing.id });
}

/** A crew's ship is only withdrawn, so that its room keeps its seats and the Master can bring it back. */
export function takeOff(step: Step, thing: LiveShip | Body): Refusal | null {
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
  return null;
}
