import type { Who } from '../rules/contacts.ts';
import { isDone, progressOf } from '../rules/goals.ts';
import { crewName } from '../rules/missions.ts';
import { shipById } from '../rules/step.ts';
import { inLanguage, type Language } from '../rules/text.ts';
import type { Goal, Mission, World } from '../rules/world.ts';
import type { GoalView, MissionView, PublicView } from './types.ts';

export function publicView(world: World, language: Language): PublicView {
  const winnerId = world.ending?.winner ?? world.finishers[0];
  const winner = winnerId === undefined ? undefined : shipById(world, winnerId);
  return {
    title: inLanguage(world.title, language),
    status: world.status,
    pauseReason: world.pauseReason,
    practice: world.practice,
    round: world.round,
    lastRound: world.table.lastRound,
    map: world.map,
    tuning: world.tuning,
    winner: winner ? { name: inLanguage(crewName(winner), language) } : null,
    revealed: world.revealed,
  };
}

/** `known` names a goal's target as this audience knows it, if it does. */
export function missionView(
  mission: Mission | null,
  known: (thingId: string) => Who | null,
  language: Language,
): MissionView | null {
  if (!mission) return null;
  let next = 0;
  const show = (goal: Goal, due: boolean): GoalView => {
    if ('goals' in goal) {
      const isDue = (index: number): boolean => goal.type !== 'sequence' || goal.goals.slice(0, index).every(isDone);
      const goals = goal.goals.map((part, index) => show(part, due && isDue(index)));
      return { type: goal.type, done: isDone(goal), goals };
    }
    const objective = { number: next++, done: goal.done, due };
    if (goal.type === 'reach') return { ...objective, type: 'reach', at: goal.at };
    return { ...objective, type: goal.type, kind: goal.kind, target: inLanguage(known(goal.target), language) };
  };
  return {
    briefing: inLanguage(mission.briefing, language),
    goal: mission.goal && show(mission.goal, true),
    ...progressOf(mission.goal),
  };
}
