import type { CrewView, GoalView, ObjectiveView } from '../../../views/types.ts';

export type Lesson = Readonly<{ objective: ObjectiveView; step: number; steps: number }>;

function firstOpen(goal: GoalView): ObjectiveView | undefined {
  if (goal.done) return undefined;
  return 'goals' in goal ? goal.goals.map(firstOpen).find(Boolean) : goal;
}

/** A guided mission is a sequence, and each of its steps is a lesson. */
export function presentLesson({ mission }: CrewView): Lesson | null {
  const goal = mission?.goal;
  const objective = goal && firstOpen(goal);
  if (!objective) return null;
  const steps = 'goals' in goal ? goal.goals : [goal];
  return { objective, step: steps.findIndex(({ done }) => !done) + 1, steps: steps.length };
}
