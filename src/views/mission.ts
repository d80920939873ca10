import type { Who } from '../rules/contacts.ts';
import { type Aim, type Goal, isDone, type Mission, type Place, progressOf, type Task } from '../rules/goals.ts';
import { inLanguage, type Language } from '../rules/text.ts';
import type { AimView, GoalView, MissionView } from './types.ts';

/** Names a goal's target as one audience knows it, if it does. */
export type Knows = (aim: Aim) => Who | null;

function taskView(task: Task, aim: (aim: Aim) => AimView): Task<AimView> {
  const place = (to: Place): Place<AimView> => ('at' in to ? { at: to.at } : aim(to));
  switch (task.type) {
    case 'reach':
      return { type: task.type, at: task.at };
    case 'carry':
      return { type: task.type, item: task.item, to: place(task.to) };
    case 'escort':
      return { type: task.type, ...aim(task), to: place(task.to) };
    case 'protect':
      return { type: task.type, ...aim(task), need: task.need };
    case 'hold':
      return { type: task.type, to: place(task.to), need: task.need };
    case 'gather':
    case 'survive':
      return { type: task.type, need: task.need };
    case 'give':
      return { type: task.type, need: task.need, to: task.to && aim(task.to) };
    case 'power':
      return { type: task.type, power: task.power };
    case 'judge':
      return { type: task.type };
    default:
      return { type: task.type, ...aim(task) };
  }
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
    const { done, count = 0, text = null, near = null } = goal;
    return {
      number: next++,
      done,
      due,
      count,
      near,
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
