import type { Refusal } from '../model/refusals.ts';
import type { World } from '../model/world.ts';
import type { Step } from '../step.ts';
import type { Trigger } from './scenario-events.ts';
import { fire, mayFire } from './triggers.ts';

/** `event` is its place among the scenario's events, from 1. */
export type Twist = Extract<Trigger, { type: 'twist' }> & Readonly<{ event: number }>;

/** The twists that the Master could fire now. */
export function twistsOnOffer(world: World): Twist[] {
  if (world.status === 'lobby' || world.status === 'over') return [];
  return world.twists.flatMap((scenarioEvent, index) => {
    const { when } = scenarioEvent;
    const isOnOffer = when.type === 'twist' && world.round >= when.from && mayFire(world, scenarioEvent, null);
    return isOnOffer ? [{ ...when, event: index + 1 }] : [];
  });
}

export function fireTwist(step: Step, event: number): Refusal | null {
  if (!twistsOnOffer(step.world).some((one) => one.event === event)) return { code: 'noSuchTwist' };
  fire(step, event - 1, null, new Map());
  return null;
}
