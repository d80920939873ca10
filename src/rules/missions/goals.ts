import type { Kind } from '../model/contacts.ts';
import { memoize } from '../model/memoize.ts';
import type { Power } from '../model/power.ts';
import type { Cell } from '../model/space.ts';
import type { Text } from '../model/text.ts';

/** What an objective is about: a true id in the world, and in a view whatever its audience knows of it. */
export type Aim = Readonly<{ target: string; kind: Kind }>;
export type Place<A = Aim> = Readonly<{ at: Cell }> | A;

export const AIMED_TASKS = ['orbit', 'dock', 'destroy', 'scan', 'land', 'beam', 'board', 'talk'] as const;

/** The compiler asks each for its rule, its phrase and a pilot's errand. */
export type Task<A = Aim> = Readonly<
  | { type: 'reach'; at: Cell }
  | ({ type: (typeof AIMED_TASKS)[number] } & A)
  /** With `turns`, the ship must stay there that long to unload. */
  | { type: 'carry'; item: Text; to: Place<A>; turns?: number }
  | ({ type: 'escort'; to: Place<A> } & A)
  | ({ type: 'protect'; need: number } & A)
  | { type: 'hold'; to: Place<A>; need: number }
  | { type: 'gather' | 'survive'; need: number }
  | { type: 'give'; need: number; to: A | null }
  | { type: 'power'; power: Partial<Power> }
  | { type: 'judge' }
>;

/** The tasks that are met by counting up to their `need`. */
export type CountedType = Extract<Task, { need: number }>['type'];

export const UNITS: Readonly<Record<CountedType, 'turns' | 'energy'>> = {
  protect: 'turns',
  hold: 'turns',
  survive: 'turns',
  gather: 'energy',
  give: 'energy',
};

/** What a crew must say to a ship by radio. No view has it. `tried` is the round of the crew's latest try. */
export type Password = Readonly<{ words: Text; to: string; tried?: number }>;

export type Objective = Task &
  Readonly<{
    done: boolean;
    /** How much of its `need`, or of its `turns`, has been met. */
    count?: number;
    /** For a scenario's events to name it by. */
    id?: string;
    /** The author's own words for it. */
    text?: Text;
    /** Where the crew is told to look. */
    near?: Cell;
    /** How many cells from there the search may take it. */
    within?: number;
    /** The Master's radio names the crew while it is under way. */
    announce?: boolean;
    /** It meets a `judge` without the Master. */
    password?: Password;
  }>;

type Group = Readonly<
  { goals: readonly Goal[] } & ({ type: 'all' | 'any' | 'sequence' } | { type: 'atLeast'; need: number })
>;
export type Goal = Objective | Group;
export type Mission = Readonly<{ briefing: Text | null; goal: Goal | null }>;
export type Progress = Readonly<{ done: number; of: number }>;

/** It takes a group as the world has it, or as a view does. */
export function partsNeeded({
  type,
  need,
  goals,
}: Readonly<{ type: Group['type']; need?: number; goals: readonly unknown[] }>): number {
  return need ?? (type === 'any' ? 1 : goals.length);
}

/** What is asked of every mission after every command. */
type Tally = Readonly<{ done: boolean; all: readonly Objective[]; open: readonly Objective[] }>;

const tallyOf = memoize((goal: Goal): Tally => {
  if (!('goals' in goal)) return { done: goal.done, all: [goal], open: goal.done ? [] : [goal] };
  const parts = goal.goals.map(tallyOf);
  const done = parts.filter((part) => part.done).length >= partsNeeded(goal);
  return { done, all: parts.flatMap(({ all }) => all), open: done ? [] : parts.flatMap(({ open }) => open) };
});

export function isDone(goal: Goal): boolean {
  return tallyOf(goal).done;
}

export function share({ done, of }: Progress): number {
  return of === 0 ? 0 : done / of;
}

/** Objectives done, of those needed. Where there is a choice, the most advanced branches count. */
export function progressOf(goal: Goal | null | undefined): Progress {
  if (!goal) return { done: 0, of: 0 };
  if (!('goals' in goal)) return { done: Number(goal.done), of: 1 };
  return goal.goals
    .map(progressOf)
    .toSorted((a, b) => share(b) - share(a))
    .slice(0, partsNeeded(goal))
    .reduce((sum, part) => ({ done: sum.done + part.done, of: sum.of + part.of }));
}

/** In the order written. An objective's place here is its number. */
export function objectivesOf(goal: Goal | null | undefined): readonly Objective[] {
  return goal ? tallyOf(goal).all : [];
}

/** The objectives that may still matter: not done, and in no group that is. */
export function openOf(goal: Goal | null | undefined): readonly Objective[] {
  return goal ? tallyOf(goal).open : [];
}

/** Of those, the ones that can be done now. */
export function dueOf(goal: Goal | null | undefined): Objective[] {
  const due: Objective[] = [];
  if (!goal) return due;
  updateDue(goal, (objective) => {
    due.push(objective);
    return objective;
  });
  return due;
}

/** The ids of the things that a task cannot do without. */
export function targetsOf(task: Task): string[] {
  return [task, 'to' in task ? task.to : null].flatMap((aim) => (aim && 'target' in aim ? [aim.target] : []));
}

/** Updates the open objectives that are due: in a sequence, the first open step alone. */
export function updateDue(goal: Goal, update: (objective: Objective) => Objective): Goal {
  if (isDone(goal)) return goal;
  if (!('goals' in goal)) return update(goal);
  const step = goal.type === 'sequence' ? goal.goals.findIndex((part) => !isDone(part)) : null;
  const goals = goal.goals.map((part, index) => (step === null || index === step ? updateDue(part, update) : part));
  return goals.every((part, index) => part === goal.goals[index]) ? goal : { ...goal, goals };
}

export function withObjective(whole: Goal, number: number, done: boolean): Goal {
  let next = 0;
  const visit = (goal: Goal): Goal => {
    if ('goals' in goal) return { ...goal, goals: goal.goals.map(visit) };
    return next++ === number ? { ...goal, done } : goal;
  };
  return visit(whole);
}
