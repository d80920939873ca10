import { applyEffect } from './effects.ts';
import type { Happening } from './happenings.ts';
import { distance } from './space.ts';
import { issueId, shipById, type Step, tellMaster, thingById } from './step.ts';
import type { Cue, TwistState } from './twists.ts';
import type { World } from './world.ts';

/** One event firing this often in one command is being set off by its own effects. */
const MOST_FIRINGS = 50;

function answers(world: World, cue: Cue, happening: Happening): boolean {
  switch (cue.type) {
    case 'round':
      return happening.type === 'round' && happening.round >= cue.round;
    case 'goal':
      return happening.type === 'goal' && happening.objective === cue.objective;
    case 'destroyed':
      return happening.type === 'destroyed' && happening.ship === cue.target;
    case 'approach': {
      const ship = happening.type === 'arrived' ? shipById(world, happening.ship) : undefined;
      const thing = ship && thingById(world, cue.target);
      return ship !== undefined && thing !== undefined && thing !== ship && distance(ship.at, thing.at) <= cue.within;
    }
    default:
      return happening.type === cue.type && happening.target === cue.target;
  }
}

function mayFire(world: World, twist: TwistState, cause: string | null): boolean {
  if (twist.times === 'once' && twist.firedBy.length > 0) return false;
  if (twist.times === 'each' && twist.firedBy.includes(cause)) return false;
  if (cause === null) return true;
  return twist.by === null ? shipById(world, cause)?.control !== 'master' : twist.by === cause;
}

/** Fires the scenario's events that a happening sets off. `firings` counts them over one command. */
export function fireTwists(step: Step, happening: Happening, firings: Map<number, number>): void {
  const { world } = step;
  // A destruction is nobody's doing, so its effects fall on every crew unless they say otherwise.
  const cause = happening.type === 'round' || happening.type === 'destroyed' ? null : happening.ship;
  for (const [index, twist] of world.twists.entries()) {
    if (!answers(world, twist.when, happening) || !mayFire(world, twist, cause)) continue;
    const count = (firings.get(index) ?? 0) + 1;
    firings.set(index, count);
    const runaway = count > MOST_FIRINGS;
    const firedBy = [...new Set([...twist.firedBy, cause])];
    world.twists = world.twists.with(index, { ...twist, firedBy, times: runaway ? 'once' : twist.times });
    if (runaway) {
      const id = issueId(step, 'request');
      world.requests = [...world.requests, { id, kind: 'runaway', ship: cause, event: index + 1 }];
    }
    tellMaster(step, null, { type: runaway ? 'runaway' : 'twist', event: index + 1 });
    if (!runaway) for (const effect of twist.effects) applyEffect(step, effect, cause);
  }
}
