import type { GoalView, ObjectiveView } from './types.ts';

/** The open objectives that can be done now, in the order written. */
export function dueObjectives(goal: GoalView | null | undefined): ObjectiveView[] {
  if (!goal || goal.done) return [];
  if ('goals' in goal) return goal.goals.flatMap(dueObjectives);
  return goal.due ? [goal] : [];
}
