import { z } from 'zod';
import { FEATS } from '../../rules/happenings.ts';
import type { Cue, Twist } from '../../rules/twists.ts';
import { byKey, form, keyed } from '../forms.ts';
import { refs } from '../references.ts';
import { choice, listOf } from '../values.ts';
import { effectSchema } from './effects.ts';
import { LONGEST_LIST, range, rounds } from './figures.ts';

const FEAT_CUES = {
  scan: 'A ship scans this ship or thing.',
  orbit: 'A ship enters this planet’s orbit.',
  land: 'A ship lands on this planet.',
  dock: 'A ship enters this station, or comes alongside this thing.',
  beam: 'A ship beams a party here.',
  board: 'A ship boards this ship or wreck.',
  talk: 'A ship has a radio channel opened with this one.',
} as const;

const approach = {
  approach: refs.aim('any').describe('A ship ends a move near this ship or thing.'),
  within: range.default(1).describe('How near, in cells.'),
};

const cueSchema: z.ZodType<Cue> = byKey<Cue>('oneCue', [
  form('round', { round: rounds.describe('This round begins.') }, ({ round }) => ({ type: 'round', round })),
  form('approach', approach, (cue) => ({ type: 'approach', target: cue.approach.target, within: cue.within })),
  ...FEATS.map((type) =>
    form(type, keyed(type, refs.aim(type).describe(FEAT_CUES[type])), (cue) => ({ type, target: cue[type].target })),
  ),
  form('destroyed', { destroyed: refs.aim('destroy').describe('This ship is lost.') }, ({ destroyed }) => ({
    type: 'destroyed',
    target: destroyed.target,
  })),
  form('goal', { goal: refs.objective.describe('A crew does the objective with this id.') }, ({ goal }) => ({
    type: 'goal',
    objective: goal,
  })),
]);

export const eventSchema: z.ZodType<Twist> = z
  .strictObject({
    when: cueSchema.describe('What sets the event off.'),
    by: refs.aim('ship').optional().describe('The only ship that can set it off. Default: any crew.'),
    times: choice(['once', 'each', 'always']).default('once').describe('Once, once for each ship, or every time.'),
    // oxlint-disable-next-line unicorn/no-thenable -- the author's word, and no function
    then: z.union([listOf(effectSchema, 1, LONGEST_LIST), effectSchema]).describe('One effect, or a list of them.'),
  })
  .transform(({ when, by, times, then }) => ({ when, by: by?.target ?? null, times, effects: [then].flat() }));
