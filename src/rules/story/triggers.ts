import { applyEffect } from './effects.ts';
import { lullOf } from './lull.ts';
import type { Happening } from '../model/happenings.ts';
import { distance } from '../model/space.ts';
import { addRequest, isShip, shipById, type Step, tellMaster, thingById, trueName } from '../step.ts';
import type { Trigger, ScenarioEventState } from './scenario-events.ts';
import type { World } from '../model/world.ts';

/** One event firing this often in one command is being set off by its own effects. */
const MOST_FIRINGS = 50;
/** Many events that all set each other off would swamp a command long before each had fired that often. */
const MOST_EFFECTS = 2000;

function approaches(
  world: World,
  { target, within }: Extract<Trigger, { type: 'approach' }>,
  happening: Happening,
): boolean {
  if (happening.type !== 'arrived' && happening.type !== 'dock') return false;
  const ship = shipById(world, happening.ship);
  const thing = thingById(world, target);
  if (!ship || thing === ship || (thing && isShip(thing) && thing.withdrawn)) return false;
  const near = thing !== undefined && distance(ship.at, thing.at) <= within;
  // A mine, an artefact or a wormhole that a ship has reached is no longer near it by the end of the move.
  return happening.type === 'dock' ? happening.target === target && !near : near;
}

function answers(world: World, cue: Trigger, happening: Happening): boolean {
  switch (cue.type) {
    case 'round':
      return happening.type === 'round' && happening.round >= cue.round;
    case 'roundsLeft':
      return happening.type === 'round' && world.table.lastRound - happening.round < cue.rounds;
    case 'lull':
      return happening.type === 'round' && lullOf(world) >= cue.rounds;
    case 'twist':
      return false;
    case 'goal':
      return happening.type === 'goal' && happening.objective === cue.objective;
    case 'destroyed':
      return happening.type === 'destroyed' && happening.ship === cue.target;
    case 'approach':
      return approaches(world, cue, happening);
    default:
      return happening.type === cue.type && happening.target === cue.target;
  }
}

export function mayFire(world: World, scenarioEvent: ScenarioEventState, cause: string | null): boolean {
  if (scenarioEvent.times === 'once' && scenarioEvent.firedBy.length > 0) return false;
  if (scenarioEvent.times === 'each' && scenarioEvent.firedBy.includes(cause)) return false;
  if (cause === null) return true;
  if (scenarioEvent.by !== null) return scenarioEvent.by === cause;
  // A ship that is no longer there was the Master's.
  return (shipById(world, cause)?.control ?? 'master') !== 'master';
}

function effectsSoFar({ twists }: World, firings: ReadonlyMap<number, number>): number {
  return [...firings].reduce((sum, [index, count]) => sum + count * (twists[index]?.effects.length ?? 0), 0);
}

function tellOfFiring(step: Step, { when, effects }: ScenarioEventState, event: number, cause: string | null): void {
  if (when.type === 'twist') return tellMaster(step, null, { type: 'beat', text: when.name, twist: true });
  const { world } = step;
  const thing = 'target' in when ? thingById(world, when.target) : undefined;
  tellMaster(step, cause === null ? null : (shipById(world, cause) ?? null), {
    type: 'twist',
    event,
    cue: when.type,
    ...(thing && { target: trueName(thing) }),
    effects: [...new Set(effects.map(({ type }) => type))],
  });
}

/** Carries out one of the scenario's events. `firings` counts them over one command. */
export function fire(step: Step, index: number, cause: string | null, firings: Map<number, number>): void {
  const { world } = step;
  const scenarioEvent = world.twists[index];
  if (!scenarioEvent) return;
  const count = (firings.get(index) ?? 0) + 1;
  firings.set(index, count);
  const runaway = count > MOST_FIRINGS || effectsSoFar(world, firings) > MOST_EFFECTS;
  const firedBy = [...new Set([...scenarioEvent.firedBy, cause])];
  world.twists = world.twists.with(index, {
    ...scenarioEvent,
    firedBy,
    times: runaway ? 'once' : scenarioEvent.times,
  });
  const event = index + 1;
  if (runaway) {
    addRequest(step, { kind: 'runaway', ship: cause, event });
    return tellMaster(step, null, { type: 'runaway', event });
  }
  tellOfFiring(step, scenarioEvent, event, cause);
  for (const effect of scenarioEvent.effects) applyEffect(step, effect, cause, event);
}

/** Fires the scenario's events that a happening sets off. */
export function fireScenarioEvents(step: Step, happening: Happening, firings: Map<number, number>): void {
  const { world } = step;
  // A destruction is nobody's doing, so its effects fall on every crew unless they say otherwise.
  const cause = happening.type === 'round' || happening.type === 'destroyed' ? null : happening.ship;
  for (const [index, scenarioEvent] of world.twists.entries()) {
    if (answers(world, scenarioEvent.when, happening) && mayFire(world, scenarioEvent, cause))
      fire(step, index, cause, firings);
  }
}
