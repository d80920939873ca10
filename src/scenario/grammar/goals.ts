import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import { AIMED_TASKS, type Goal, type Mission, type Task } from '../../rules/goals.ts';
import { MOST } from '../../rules/setup.ts';
import { byKey, form, type Form, keyed } from '../forms.ts';
import type { References } from '../references.ts';
import { id, omissible, prose, refuse, text, truth, whole } from '../values.ts';
import { LONGEST_LIST, powerSchema, rounds } from './figures.ts';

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

const GROUPS = {
  all: 'Do all of these, in any order.',
  any: 'Do one of these.',
  sequence: 'Do all of these, in this order.',
} as const;

const line = text(LONGEST.speech);
const energy = whole(1, MOST.figure);
const somePower = powerSchema.transform((power, context) =>
  Object.values(power).some(Boolean) ? power : refuse(context, { code: 'noValue', key: 'power' }),
);

function objectiveForms(refs: References): Form<Goal>[] {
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

  return [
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
    objective(
      'protect',
      { protect: refs.aim('ship').describe('Keep this ship near and in sight.'), turns },
      (goal) => ({
        type: 'protect',
        ...goal.protect,
        need: goal.turns,
      }),
    ),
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
}

function goalSchema(refs: References): z.ZodType<Goal> {
  const goals = z.lazy(() => z.array(goal).min(1).max(LONGEST_LIST));
  const group = (type: keyof typeof GROUPS): Form<Goal> =>
    form(type, keyed(type, goals.describe(GROUPS[type])), (written) => ({ type, goals: written[type] }));
  const atLeast = {
    atLeast: whole(1, LONGEST_LIST).describe('Do this many of the goals listed under “of”.'),
    of: goals.describe('The goals to choose from.'),
  };
  const goal: z.ZodType<Goal> = byKey<Goal>('oneGoal', [
    ...objectiveForms(refs),
    group('all'),
    group('any'),
    group('sequence'),
    form('atLeast', atLeast, (written) => ({ type: 'atLeast', need: written.atLeast, goals: written.of })),
  ]);
  return goal;
}

/** Holds only the parts that are written, since an event leaves the others as they were. */
export function missionSchema(refs: References): z.ZodType<Partial<Mission>> {
  return z
    .strictObject({
      briefing: omissible(prose).describe('What the crew is told, in secret.'),
      goal: goalSchema(refs).optional().describe('What wins the game for this crew.'),
    })
    .transform(({ briefing, goal }) => ({ ...(briefing && { briefing }), ...(goal && { goal }) }));
}
