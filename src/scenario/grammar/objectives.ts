import { z } from 'zod';
import { LONGEST } from '../../protocol/limits.ts';
import type { Aim, Objective } from '../../rules/missions/goals.ts';
import { MOST } from '../../rules/model/setup.ts';
import { key, withTraits } from '../fields.ts';
import { form, type Form, type Forms, type Written } from '../forms.ts';
import { refs, type Use } from '../references.ts';
import { id, omissible, refuse, text, truth, whole } from '../values.ts';
import { powerSchema, range, rounds } from './figures.ts';

const line = text(LONGEST.speech);
const energy = withTraits(whole(1, MOST.figure), { label: 'energy' });
const somePower = powerSchema.transform((power, context) =>
  Object.values(power).some(Boolean) ? power : refuse(context, { code: 'noValue', key: 'power' }),
);
const ship = refs.aim('ship');
const place = refs.place.transform((found) => found.place);
const to = key(place, 'A cell, or the id of a ship or thing.', { label: 'destination' });
const turns = key(rounds, 'For how many turns.', { label: 'turns', start: 3 });

const unloading = key(
  rounds.optional(),
  'The turns running that it takes to unload there. A ship takes an item at once.',
  { label: 'unloading', more: true },
);

const password = key(
  omissible(
    z.strictObject({
      words: key(line, 'The words, in this order. Capitals, accents and punctuation do not matter.'),
      to: key(
        ship.transform(({ target }) => target),
        'The ship that must hear them.',
        { label: 'hearer' },
      ),
    }),
  ),
  'A line on the radio that meets this objective without the Master. The crew is not shown it.',
  { hint: 'password', more: true },
);

const REMARKS = {
  text: key(omissible(line), 'Your own words for this objective, in place of the usual sentence.', { more: true }),
  near: key(refs.cell.optional(), 'A cell where the crew is told to look.', { hint: 'near', more: true }),
  within: key(range.optional(), 'How many cells from “near” to search. The chart shades that area.', { more: true }),
  announce: key(
    truth.optional(),
    'The Master’s radio names the crew, and roughly places it, while this is under way.',
    {
      hint: 'announce',
      more: true,
    },
  ),
  id: key(id.toLowerCase().optional(), 'What an event calls this objective, in “when: { goal: … }”.', {
    control: { type: 'id', realm: 'objective' },
    hint: 'objectiveId',
    more: true,
  }),
};

/** A task's form, with the keys that any objective may add. */
function objective<Value, Shape extends z.ZodRawShape, T extends object>(
  value: z.ZodType<Value>,
  others: Shape,
  task: (value: Value, others: Written<Shape>) => T,
): Form<T & { done: boolean }> {
  return form<Value, Shape, T & { done: boolean }>(value, { ...others, ...REMARKS }, (first, written) => {
    const said = Object.entries(written).filter(([name, remark]) => name in REMARKS && remark !== undefined);
    return { ...task(first, written), ...Object.fromEntries(said), done: false };
  });
}

function aimed(use: Use, description: string): Form<Aim & { done: boolean }> {
  return objective(key(refs.aim(use), description), {}, (aim) => aim);
}

export const OBJECTIVES: Forms<Objective> = {
  reach: objective(key(refs.cell, 'End a turn in this cell.', { label: 'at' }), {}, (at) => ({ at })),
  orbit: aimed('orbit', 'Orbit this planet.'),
  dock: aimed('dock', 'Enter this station, or come alongside this ship, wreck or object.'),
  destroy: aimed('destroy', 'Damage this ship in the round of its destruction, or the one before.'),
  scan: aimed('scan', 'Ask the sensors anything about this ship or thing.'),
  land: aimed('land', 'Land on this planet.'),
  beam: aimed('beam', 'Beam a party to this planet, wreck or object.'),
  board: aimed('board', 'Board this ship, wreck or derelict.'),
  talk: aimed('talk', 'Have a radio channel opened with this ship.'),
  carry: objective(
    key(refs.item, 'Deliver the item of this name.'),
    { to, turns: unloading },
    (item, { to, turns }) => ({ item, to, ...(turns && !('kind' in to && to.kind === 'ship') && { turns }) }),
  ),
  escort: objective(key(ship, 'Be near this ship as it arrives.'), { to }, (aim, { to }) => ({ ...aim, to })),
  protect: objective(key(ship, 'Keep this ship near and in sight.'), { turns }, (aim, { turns }) => ({
    ...aim,
    need: turns,
  })),
  hold: objective(
    key(place, 'Stay at this cell or thing, without a break.', { label: 'place' }),
    { turns },
    (to, { turns }) => ({ to, need: turns }),
  ),
  gather: objective(key(energy, 'Take in this much energy.', { start: 300 }), {}, (need) => ({ need })),
  give: objective(
    key(energy, 'Give away this much energy.', { start: 100 }),
    { to: key(ship.optional(), 'The ship to give it to. Default: any.', { label: 'recipient', blank: 'anyShip' }) },
    (need, { to = null }) => ({ need, to }),
  ),
  survive: objective(key(turns, 'Keep the ship for this many turns.', { start: 10 }), {}, (need) => ({ need })),
  power: objective(
    key(somePower, 'End a turn with at least these settings.', { label: 'atLeastPower', start: { shields: 4 } }),
    {},
    (power) => ({ power }),
  ),
  judge: objective(
    key(line, 'What the crew must do. The Master ticks it off.', { rows: 2 }),
    { password },
    (words, { password }) => ({
      ...(!truth.safeParse(words).success && { text: words }),
      ...(password && { password }),
    }),
  ),
};
