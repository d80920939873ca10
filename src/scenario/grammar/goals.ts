import { z } from 'zod';
import type { Goal, Mission } from '../../rules/goals.ts';
import { byKey, form, type Form, keyed } from '../forms.ts';
import { listOf, omissible, prose, whole } from '../values.ts';
import { LONGEST_LIST } from './figures.ts';
import { OBJECTIVES } from './objectives.ts';

const GROUPS = {
  all: 'Do all of these, in any order.',
  any: 'Do one of these.',
  sequence: 'Do all of these, in this order.',
} as const;

const goals = z.lazy(() => listOf(goalSchema, 1, LONGEST_LIST));
const group = (type: keyof typeof GROUPS): Form<Goal> =>
  form(type, keyed(type, goals.describe(GROUPS[type])), (written) => ({ type, goals: written[type] }));
const atLeast = {
  atLeast: whole(1, LONGEST_LIST).describe('Do this many of the goals listed under “of”.'),
  of: goals.describe('The goals to choose from.'),
};
const goalSchema: z.ZodType<Goal> = byKey<Goal>('oneGoal', [
  ...OBJECTIVES,
  group('all'),
  group('any'),
  group('sequence'),
  form('atLeast', atLeast, (written) => ({ type: 'atLeast', need: written.atLeast, goals: written.of })),
]);

/** Holds only the parts that are written, since an event leaves the others as they were. */
export const missionSchema: z.ZodType<Partial<Mission>> = z
  .strictObject({
    briefing: omissible(prose).describe('What the crew is told, in secret.'),
    goal: goalSchema.optional().describe('What wins the game for this crew.'),
  })
  .transform(({ briefing, goal }) => ({ ...(briefing && { briefing }), ...(goal && { goal }) }));
