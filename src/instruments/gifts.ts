import type { Situation } from '../rules/orders/situation.ts';
import { AMOUNTS } from '../rules/orders/action-rules.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { CrewView } from '../views/types.ts';

/** What a crew's view adds to its situation that bears on a gift. */
export type Obligations = Partial<Pick<CrewView, 'mission' | 'deals'>>;

/** The energy that the mission, or a promise, still calls for. One gift counts for both, so it is the larger. */
export function neededGift({ mission, deals = [] }: Obligations, contact: string): number {
  const owed = deals
    .filter(({ peer, ours }) => peer.id === contact && ours.state === 'owed')
    .reduce((sum, { ours }) => sum + ours.left.energy, 0);
  const needs = dueObjectives(mission?.goal).map((goal) =>
    goal.type === 'give' && (!goal.to || goal.to.target?.id === contact) ? goal.need - goal.count : 0,
  );
  return Math.max(owed, ...needs);
}

/** The amount that is offered at first. */
export function usualGift(situation: Situation & Obligations, contact: string): number {
  return Math.max(1, neededGift(situation, contact) || AMOUNTS.give.usual(situation));
}
