import { type Goal, type Objective, targetsOf } from '../rules/missions/goals.ts';
import type { Setup } from '../rules/model/setup.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import { holds, sameItem } from '../rules/ship/cargo.ts';
import type { ScenarioEvent } from '../rules/story/scenario-events.ts';

type Placed = Setup['ships'][number] | NonNullable<Setup['things']>[number];

/** A thing that has moved no farther than this is found at once by a crew that flies to its old place. */
const AS_GOOD_AS_THERE = 1;

/** Whatever is on the map at the start or appears later, but for the crews. */
function hiddenIn({ ships, things = [], twists = [] }: Setup): Placed[] {
  const created = twists.flatMap(({ effects }) => effects.flatMap((one) => (one.type === 'create' ? one.thing : [])));
  return [...ships.filter(({ control }) => control === 'master'), ...things, ...created];
}

function isSoughtBy(objective: Objective, thing: Placed): boolean {
  if (objective.type !== 'carry') return targetsOf(objective).includes(thing.id);
  const quirk = 'quirk' in thing ? thing.quirk : undefined;
  return quirk?.type === 'artefact'
    ? sameItem(quirk.item, objective.item)
    : holds({ cargo: thing.cargo ?? [] }, objective.item);
}

function hinted(goal: Goal, placeOf: (objective: Objective) => Cell | undefined): Goal {
  if ('goals' in goal) return { ...goal, goals: goal.goals.map((part) => hinted(part, placeOf)) };
  const near = placeOf(goal);
  return near ? { ...goal, near } : goal;
}

/**
 * The game as it is for a crew that knows where everything was in the `last` one: whatever has stayed put is on its
 * chart. It is never misled by what has moved, so no memory could serve a crew better.
 */
export function remembering(setup: Setup, last: Setup, ship: string): Setup {
  const before = new Map(hiddenIn(last).map(({ id, at }) => [id, at]));
  const stayed = hiddenIn(setup).filter(({ id, at }) => {
    const was = before.get(id);
    return was !== undefined && distance(was, at) <= AS_GOOD_AS_THERE;
  });
  const charting: ScenarioEvent = {
    when: { type: 'round', round: 1 },
    by: null,
    times: 'once',
    effects: stayed.map(({ id }) => ({ type: 'reveal', target: id, to: { ship } })),
  };
  const placeOf = (objective: Objective): Cell | undefined => stayed.find((one) => isSoughtBy(objective, one))?.at;
  return {
    ...setup,
    twists: [...(setup.twists ?? []), charting],
    ships: setup.ships.map((one) =>
      one.id === ship && one.mission?.goal
        ? { ...one, mission: { ...one.mission, goal: hinted(one.mission.goal, placeOf) } }
        : one,
    ),
  };
}
