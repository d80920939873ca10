import { type Mission, type Objective, objectivesOf, updateDue } from '../../rules/missions/goals.ts';
import { type Cell, distance } from '../../rules/model/space.ts';
import { thingById } from '../../rules/step.ts';
import type { Ship, World } from '../../rules/model/world.ts';
import type { Attempt, Quest } from './types.ts';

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
