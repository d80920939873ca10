import type { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import type { Aim, Objective, Task } from '../../rules/goals.ts';
import { MOST } from '../../rules/setup.ts';
import { key, withTraits } from '../fields.ts';
import { form, type Form, type Forms, keyed, type Written } from '../forms.ts';
import { refs, type Use } from '../references.ts';
import { id, omissible, refuse, text, truth, whole } from '../values.ts';
import { powerSchema, rounds } from './figures.ts';

const line = text(LONGEST.speech);
const energy = withTraits(whole(1, MOST.figure), { label: 'energy' });
const somePower = powerSchema.transform((power, context) =>
  Object.values(power).some(Boolean) ? power : refuse(context, { code: 'noValue', key: 'power' }),
);
const place = refs.place.transform((found) => found.place);
const to = key(place, 'A cell, or the id of a ship or thing.', { label: 'destination' });
const turns = key(rounds, 'For how many turns.', { start: 3 });

const REMARKS = {
  text: key(omissible(line), 'Your own words for this objective, in place of the usual sentence.', { more: true }),
  near: key(refs.cell.optional(), 'A cell where the crew is told to look.', { hint: 'near', more: true }),
  id: key(id.toLowerCase().optional(), 'What an event calls this objective, in “when: { goal: … }”.', {
    control: { type: 'id', realm: 'objective' },
    hint: 'objectiveId',
    more: true,
  }),
};

/** A task's form, with the keys that any objective may add. */
function objective<Shape extends z.ZodRawShape, const T extends Readonly<{ type: Task['type'] }>>(
  shape: Shape,
  task: (written: Written<Shape>) => T,
): Form<T & { done: boolean }> & Readonly<{ shape: Shape }> {
  return form<Shape, T & { done: boolean }>({ ...shape, ...REMARKS }, (written) => {
    const said = Object.entries(written).filter(([name, value]) => name in REMARKS && value !== undefined);
    return { ...task(written), ...Object.fromEntries(said), done: false };
  });
}

function aimed<Type extends Task['type'] & Use>(
  type: Type,
  description: string,
): Form<{ type: Type; done: boolean } & Aim, Type> {
  return objective(
    keyed<Use, z.ZodType<Aim>>(type, key(refs.aim(type), description)),
    (goal): { type: Type } & Aim => ({
      type,
      ...goal[type],
    }),
  );
}

export const OBJECTIVES: Forms<Objective> = {
  reach: objective({ reach: key(refs.cell, 'End a turn in this cell.', { label: 'at' }) }, ({ reach }) => ({
    type: 'reach',
    at: reach,
  })),
  orbit: aimed('orbit', 'Orbit this planet.'),
  dock: aimed('dock', 'Enter this station, or come alongside this ship, wreck or object.'),
  destroy: aimed('destroy', 'Damage this ship in the round of its destruction, or the one before.'),
  scan: aimed('scan', 'Ask the sensors anything about this ship or thing.'),
  land: aimed('land', 'Land on this planet.'),
  beam: aimed('beam', 'Beam a party to this planet, wreck or object.'),
  board: aimed('board', 'Board this ship, wreck or derelict.'),
  talk: aimed('talk', 'Have a radio channel opened with this ship.'),
  carry: objective({ carry: key(refs.item, 'Deliver the item of this name.'), to }, (goal) => ({
    type: 'carry',
    item: goal.carry,
    to: goal.to,
  })),
  escort: objective({ escort: key(refs.aim('ship'), 'Be near this ship as it arrives.'), to }, (goal) => ({
    type: 'escort',
    ...goal.escort,
    to: goal.to,
  })),
  protect: objective({ protect: key(refs.aim('ship'), 'Keep this ship near and in sight.'), turns }, (goal) => ({
    type: 'protect',
    ...goal.protect,
    need: goal.turns,
  })),
  hold: objective(
    { hold: key(place, 'Stay at this cell or thing, without a break.', { label: 'place' }), turns },
    (goal) => ({ type: 'hold', to: goal.hold, need: goal.turns }),
  ),
  gather: objective({ gather: key(energy, 'Take in this much energy.', { start: 300 }) }, ({ gather }) => ({
    type: 'gather',
    need: gather,
  })),
  give: objective(
    {
      give: key(energy, 'Give away this much energy.', { start: 100 }),
      to: key(refs.aim('ship').optional(), 'The ship to give it to. Default: any.', {
        label: 'recipient',
        blank: 'anyShip',
      }),
    },
    (goal) => ({ type: 'give', need: goal.give, to: goal.to ?? null }),
  ),
  survive: objective(
    { survive: key(rounds, 'Keep the ship for this many turns.', { label: 'turns', start: 10 }) },
    ({ survive }) => ({ type: 'survive', need: survive }),
  ),
  power: objective(
    {
      power: key(somePower, 'End a turn with at least these settings.', {
        label: 'atLeastPower',
        start: { shields: 4 },
      }),
    },
    ({ power }) => ({ type: 'power', power }),
  ),
  judge: objective(
    { judge: key(line, 'What the crew must do. The Master ticks it off.', { rows: 2 }) },
    ({ judge }) => ({ type: 'judge', ...(!truth.safeParse(judge).success && { text: judge }) }),
  ),
};
