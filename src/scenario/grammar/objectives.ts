import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import { AIMED_TASKS, type Goal, type Task } from '../../rules/goals.ts';
import { MOST } from '../../rules/setup.ts';
import { form, type Form, keyed } from '../forms.ts';
import { refs } from '../references.ts';
import { id, omissible, refuse, text, truth, whole } from '../values.ts';
import { powerSchema, rounds } from './figures.ts';

const AIMED = {
  orbit: 'Orbit this planet.',
  dock: 'Enter this station, or come alongside this ship, wreck or object.',
  destroy: 'Damage this ship in the round of its destruction, or the one before.',
  scan: 'Ask the sensors anything about this ship or thing.',
  land: 'Land on this planet.',
  beam: 'Beam a party to this planet, wreck or object.',
  board: 'Board this ship, wreck or derelict.',
  talk: 'Have a radio channel opened with this ship.',
} as const;

const line = text(LONGEST.speech);
const energy = whole(1, MOST.figure);
const somePower = powerSchema.transform((power, context) =>
  Object.values(power).some(Boolean) ? power : refuse(context, { code: 'noValue', key: 'power' }),
);

const remarks = z.object({
  text: omissible(line).describe('Your own words for this objective, in place of the usual sentence.'),
  near: refs.cell.optional().describe('A cell where the crew is told to look.'),
  id: id.toLowerCase().optional().describe('What an event calls this objective, in “when: { goal: … }”.'),
});
const place = refs.place.transform((found) => found.place);
const to = place.describe('A cell, or the id of a ship or thing.');
const turns = rounds.describe('For how many turns.');

function objective<Shape extends z.ZodRawShape>(
  type: Task['type'],
  shape: Shape,
  task: (written: z.output<z.ZodObject<Shape, z.core.$strict>>) => Task,
): Form<Goal> {
  return form<Shape, Goal>(type, { ...shape, ...remarks.shape }, (written) => {
    const said = Object.entries(written).filter(([key, value]) => key in remarks.shape && value !== undefined);
    return { ...task(written), ...Object.fromEntries(said), done: false };
  });
}

export const OBJECTIVES: Form<Goal>[] = [
  objective('reach', { reach: refs.cell.describe('End a turn in this cell.') }, ({ reach }) => ({
    type: 'reach',
    at: reach,
  })),
  ...AIMED_TASKS.map((type) =>
    objective(type, keyed(type, refs.aim(type).describe(AIMED[type])), (goal) => ({ type, ...goal[type] })),
  ),
  objective('carry', { carry: refs.item.describe('Deliver the item of this name.'), to }, (goal) => ({
    type: 'carry',
    item: goal.carry,
    to: goal.to,
  })),
  objective('escort', { escort: refs.aim('ship').describe('Be near this ship as it arrives.'), to }, (goal) => ({
    type: 'escort',
    ...goal.escort,
    to: goal.to,
  })),
  objective('protect', { protect: refs.aim('ship').describe('Keep this ship near and in sight.'), turns }, (goal) => ({
    type: 'protect',
    ...goal.protect,
    need: goal.turns,
  })),
  objective('hold', { hold: place.describe('Stay at this cell or thing, without a break.'), turns }, (goal) => ({
    type: 'hold',
    to: goal.hold,
    need: goal.turns,
  })),
  objective('gather', { gather: energy.describe('Take in this much energy.') }, ({ gather }) => ({
    type: 'gather',
    need: gather,
  })),
  objective(
    'give',
    {
      give: energy.describe('Give away this much energy.'),
      to: refs.aim('ship').optional().describe('The ship to give it to. Default: any.'),
    },
    (goal) => ({ type: 'give', need: goal.give, to: goal.to ?? null }),
  ),
  objective('survive', { survive: rounds.describe('Keep the ship for this many turns.') }, ({ survive }) => ({
    type: 'survive',
    need: survive,
  })),
  objective('power', { power: somePower.describe('End a turn with at least these settings.') }, ({ power }) => ({
    type: 'power',
    power,
  })),
  objective('judge', { judge: line.describe('What the crew must do. The Master ticks it off.') }, ({ judge }) => ({
    type: 'judge',
    ...(!truth.safeParse(judge).success && { text: judge }),
  })),
];
