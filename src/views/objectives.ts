import { memoize } from '../rules/model/memoize.ts';
import type { GoalView, ObjectiveView } from './types.ts';

const openIn = memoize((whole: GoalView): readonly ObjectiveView[] => {
  const open: ObjectiveView[] = [];
  const gather = (goal: GoalView): void => {
    if (goal.done) return;
    if ('goals' in goal) goal.goals.forEach(gather);
    else open.push(goal);
  };
  gather(whole);
  return open;
});

/** The objectives that are still to do, in the order written. */
export function openObjectives(goal: GoalView | null | undefined): readonly ObjectiveView[] {
  return goal ? openIn(goal) : [];
}

/** Those of them that can be done now. */
export function dueObjectives(goal: GoalView | null | undefined): ObjectiveView[] {
  return openObjectives(goal).filter(({ due }) => due);
}
