import type { Goal, Objective } from './world.ts';

export type Progress = Readonly<{ done: number; of: number }>;

export function isDone(goal: Goal): boolean {
  if (!('goals' in goal)) return goal.done;
  return goal.type === 'any' ? goal.goals.some(isDone) : goal.goals.every(isDone);
}

export function share({ done, of }: Progress): number {
  return of === 0 ? 0 : done / of;
}

/** Objectives done, of those needed: `any` counts as its most advanced branch. */
export function progressOf(goal: Goal | null | undefined): Progress {
  if (!goal) return { done: 0, of: 0 };
  if (!('goals' in goal)) return { done: Number(goal.done), of: 1 };
  const parts = goal.goals.map(progressOf);
  if (goal.type === 'any') return parts.reduce((best, part) => (share(part) > share(best) ? part : best));
  return parts.reduce((sum, part) => ({ done: sum.done + part.done, of: sum.of + part.of }));
}

/** In the order written. An objective's place here is its number. */
export function objectivesOf(goal: Goal): Objective[] {
  return 'goals' in goal ? goal.goals.flatMap(objectivesOf) : [goal];
}

/** Marks the objectives that are due and `met`. Once done, they stay done. */
export function advance(goal: Goal, met: (objective: Objective) => boolean): Goal {
  if (isDone(goal)) return goal;
  if (!('goals' in goal)) return met(goal) ? { ...goal, done: true } : goal;
  let due = true;
  const goals = goal.goals.map((part) => {
    const advanced = due ? advance(part, met) : part;
    if (goal.type === 'sequence') due &&= isDone(advanced);
    return advanced;
  });
  return { ...goal, goals };
}

export function withObjective(whole: Goal, number: number, done: boolean): Goal {
  let next = 0;
  const visit = (goal: Goal): Goal => {
    if ('goals' in goal) return { ...goal, goals: goal.goals.map(visit) };
    return next++ === number ? { ...goal, done } : goal;
  };
  return visit(whole);
}
