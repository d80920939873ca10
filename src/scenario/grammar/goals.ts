import { z } from 'zod';
import type { Goal, Mission } from '../../rules/missions/goals.ts';
import type { Finding } from '../faults.ts';
import { key, REST, withTraits } from '../fields.ts';
import { byKey, type Family, form, type Forms } from '../forms.ts';
import { found, itemsOf, legible, type Spot, under } from '../spots.ts';
import { listOf, omissible, prose, whole } from '../values.ts';
import { ONLY } from './conditions.ts';
import { figure, LONGEST_LIST } from './figures.ts';
import { OBJECTIVES } from './objectives.ts';

const goals = withTraits(
  z.lazy((): z.ZodType<Goal[]> => listOf(withTraits(goalSchema, { label: 'objective' }), 1, LONGEST_LIST)),
  { label: 'goals', add: 'addObjective' },
);

const FORMS: Forms<Goal> = {
  ...OBJECTIVES,
  all: form(key(goals, 'Do all of these, in any order.'), {}, (all) => ({ goals: all })),
  any: form(key(goals, 'Do one of these.'), {}, (any) => ({ goals: any })),
  sequence: form(key(goals, 'Do all of these, in this order.'), {}, (steps) => ({ goals: steps })),
  atLeast: form(
    key(whole(1, LONGEST_LIST), 'Do this many of the goals listed under “of”.', { label: 'howMany', start: 1 }),
    { of: key(goals, 'The goals to choose from.') },
    (need, { of }) => ({ need, goals: of }),
  ),
};

function tooFewGoals(goal: Spot): Finding[] {
  const need = legible(under(goal, 'atLeast'), figure) ?? 0;
  const listed = itemsOf(under(goal, 'of')).length;
  return found(under(goal, 'atLeast'), listed > 0 && need > listed && { code: 'tooFewGoals', need, listed });
}

const FIRST = ['reach', 'orbit', 'dock', 'scan', 'land', 'beam', 'board', 'talk'] as const;

export const GOALS: Family<Goal['type'], Goal> = byKey<Goal>('oneGoal', FORMS, {
  family: 'goal',
  label: (name) => `editor.goal.${name}`,
  order: [...FIRST, REST, 'sequence', 'all', 'any', 'atLeast'],
  keyOrder: [REST, 'near', 'text', 'id', 'only'],
  shared: ONLY,
});
const goalSchema: z.ZodType<Goal> = withTraits(GOALS.schema, { check: tooFewGoals });

/** Holds only the parts that are written, since an event leaves the others as they were. */
export const missionSchema: z.ZodType<Partial<Mission>> = z
  .strictObject({
    briefing: key(omissible(prose), 'What the crew is told, in secret.', { rows: 3, hint: 'briefing' }),
    goal: key(goalSchema.optional(), 'What wins the game for this crew.', { blank: 'noGoal' }),
  })
  .transform(({ briefing, goal }) => ({ ...(briefing && { briefing }), ...(goal && { goal }) }));
