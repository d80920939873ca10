import type { Who } from '../rules/model/contacts.ts';
import {
  type Aim,
  type Goal,
  isDone,
  type Mission,
  type Place,
  progressOf,
  type Task,
} from '../rules/missions/goals.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { AimView, GoalView, MissionView } from './types.ts';

/** Names a goal's target as one audience knows it, if it does. */
export type Knows = (aim: Aim) => Who | null;

/** Built up key by key, so that no true id gets through. A task of a new shape does not compile until it is here. */
function taskView(task: Task, aim: (aim: Aim) => AimView): Task<AimView> {
  const place = (to: Place): Place<AimView> => ('at' in to ? { at: to.at } : aim(to));
  if (task.type === 'give') return { type: task.type, need: task.need, to: task.to && aim(task.to) };
  if ('target' in task) {
    if ('to' in task) return { type: task.type, ...aim(task), to: place(task.to) };
    if ('need' in task) return { type: task.type, ...aim(task), need: task.need };
    return { type: task.type, ...aim(task) };
  }
  if ('item' in task)
    return { type: task.type, item: task.item, to: place(task.to), ...(task.turns && { turns: task.turns }) };
  if ('to' in task) return { type: task.type, to: place(task.to), need: task.need };
  if ('need' in task) return { type: task.type, need: task.need };
  if ('at' in task) return { type: task.type, at: task.at };
  if ('power' in task) return { type: task.type, power: task.power };
  return { type: task.type };
}

export function missionView(mission: Mission | null, knows: Knows, language: Language): MissionView | null {
  if (!mission) return null;
  const aim = (at: Aim): AimView => ({ kind: at.kind, target: inLanguage(knows(at), language) });
  let next = 0;
  const show = (goal: Goal, due: boolean): GoalView => {
    if ('goals' in goal) {
      const isDue = (index: number): boolean => goal.type !== 'sequence' || goal.goals.slice(0, index).every(isDone);
      const goals = goal.goals.map((part, index) => show(part, due && isDue(index)));
      return { type: goal.type, done: isDone(goal), goals, ...(goal.type === 'atLeast' && { need: goal.need }) };
    }
    const { done, count = 0, text = null, near = null, within, announce = false } = goal;
    return {
      number: next++,
      done,
      due,
      count,
      near,
      ...(near && within !== undefined && { within }),
      announce,
      text: inLanguage(text, language),
      ...inLanguage(taskView(goal, aim), language),
    };
  };
  return {
    briefing: inLanguage(mission.briefing, language),
    goal: mission.goal && show(mission.goal, true),
    ...progressOf(mission.goal),
  };
}
