import { type Mission, type Objective, objectivesOf, progressOf, updateDue } from '../../rules/missions/goals.ts';
import { type Cell, distance } from '../../rules/model/space.ts';
import { holds } from '../../rules/ship/cargo.ts';
import { thingById } from '../../rules/step.ts';
import type { Ship, World } from '../../rules/model/world.ts';
import type { Attempt, Brink, Quest } from './types.ts';

/** What a mission asks, whatever has been done of it. */
function ordersIn(mission: Mission): string {
  return JSON.stringify(mission, (key, value: unknown) => (key === 'done' || key === 'count' ? undefined : value));
}

function placeOf(world: World, objective: Objective): Cell | null {
  const place = 'to' in objective ? objective.to : objective;
  if (place && 'at' in place) return place.at;
  return place && 'target' in place ? (thingById(world, place.target)?.at ?? null) : null;
}

function dueIn({ goal }: Mission): Set<Objective> {
  const due = new Set<Objective>();
  if (goal) {
    updateDue(goal, (objective) => {
      due.add(objective);
      return objective;
    });
  }
  return due;
}

/** A crew's quests, brought up to `frame`. */
export function questsAfter(quests: readonly Quest[], world: World, ship: Ship, frame: number): readonly Quest[] {
  const { mission } = ship;
  if (!mission) return quests;
  const last = quests.at(-1);
  const going = last && ordersIn(last.mission) === ordersIn(mission) ? last : null;
  const due = dueIn(mission);
  const attempts = objectivesOf(mission.goal).map((objective, number): Attempt => {
    const { doneAt = null, nearest = null } = going?.attempts[number] ?? {};
    if (objective.done) return { doneAt: doneAt ?? frame, nearest: null };
    const place = due.has(objective) ? placeOf(world, objective) : null;
    const now = place && { frame, distance: distance(ship.at, place) };
    return { doneAt: null, nearest: now && now.distance < (nearest?.distance ?? Infinity) ? now : nearest };
  });
  return [...(going ? quests.slice(0, -1) : quests), { since: going?.since ?? frame, mission, attempts }];
}

/** The turns that an objective still takes at its place, or null if being there is not all that it asks. */
function stayFor(ship: Ship, objective: Objective): number | null {
  const { type, count = 0 } = objective;
  if (type === 'hold') return objective.need - count;
  if (type === 'carry') return holds(ship, objective.item) ? (objective.turns ?? 1) - count : null;
  return type === 'reach' || type === 'orbit' || type === 'land' || type === 'dock' ? 1 : null;
}

/** Null unless one objective would complete the mission, and the crew has only to get there and stay. */
export function brinkOf(world: World, ship: Ship): Brink | null {
  const { mission, kind, withdrawn } = ship;
  const { done, of } = progressOf(mission?.goal);
  if (!mission || kind === 'pod' || withdrawn || of - done !== 1) return null;
  const brinks = [...dueIn(mission)].flatMap((objective) => {
    const [place, turns] = [placeOf(world, objective), stayFor(ship, objective)];
    const completes = (): boolean => {
      const after = progressOf(
        mission.goal && updateDue(mission.goal, (due) => (due === objective ? { ...due, done: true } : due)),
      );
      return after.done === after.of;
    };
    return place && turns !== null && completes() ? [{ cells: distance(ship.at, place), turns }] : [];
  });
  return brinks.toSorted((a, b) => a.cells - b.cells)[0] ?? null;
}
