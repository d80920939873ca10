import { MOST } from '../../rules/model/setup.ts';
import type { Effect } from '../../rules/story/scenario-events.ts';
import { key, REST, withTraits } from '../fields.ts';
import { byKey, form, type Forms } from '../forms.ts';
import { refs } from '../references.ts';
import { idOf, itemName, prose, refuse, whole } from '../values.ts';
import { ONLY } from './conditions.ts';
import { rounds, turnSeconds } from './figures.ts';
import { missionSchema } from './goals.ts';
import { ORDERS } from './orders.ts';
import { CREATED } from './ships.ts';

const to = key(
  refs.whom.default(null),
  'A ship’s id, or all. Default: the ship that set the event off, or every crew if none did.',
  { label: 'recipient', blank: 'doer' },
);
const anything = refs.aim('any').transform(({ target }) => target);
const harm = withTraits(whole(1, MOST.figure), { start: 1 });
const leaving = key(whole(1, MOST.figure).optional(), 'It takes no ship below this hull.', { more: true });
const gain = withTraits(whole(-MOST.figure, MOST.figure), { start: 100, hint: 'energy' });
const change = missionSchema.transform((parts, context) =>
  Object.keys(parts).length > 0 ? parts : refuse(context, { code: 'noValue', key: 'mission' }),
);

const moved = key(refs.place, 'What to move. Without “to”: the cell for the ship that set the event off.', {
  label: 'moved',
  hint: 'moved',
});
const destination = key(refs.place.optional(), 'Where to: a cell, or the id of a thing.', {
  label: 'destination',
  blank: 'nowhere',
});

const FORMS: Forms<Effect> = {
  message: form(key(prose, 'Tell a crew this.', { rows: 2 }), { to }, (text, { to }) => ({ text, to })),
  reveal: form(key(anything, 'Put this ship or thing on a crew’s chart.'), { to }, (target, { to }) => ({
    target,
    to,
  })),
  create: form(
    key(CREATED.schema, 'Put a new thing, or a ship of the Master’s, on the map.', { label: 'kind' }),
    {},
    (thing) => ({ thing }),
  ),
  move: form(moved, { to: destination }, ({ place, at }, { to: end }, context) => {
    if ('at' in place && !end) return { target: null, at };
    if ('target' in place && end) return { target: place.target, at: end.at };
    return refuse(context, end ? { code: 'cellMoved' } : { code: 'missingKey', key: 'to' }, ['move']);
  }),
  remove: form(key(anything, 'Take this ship or thing off the map.'), {}, (target) => ({ target })),
  damage: form(key(harm, 'Take this much hull.'), { leaving, to }, (amount, { leaving, to }) => ({
    amount,
    ...(leaving && { leaving }),
    to,
  })),
  energy: form(key(gain, 'Give this energy, or take it if negative.'), { to }, (amount, { to }) => ({ amount, to })),
  item: form(key(itemName, 'Put the item of this name in a ship’s hold.'), { to }, (item, { to }) => ({ item, to })),
  mission: form(
    key(change, 'Replace a crew’s briefing, its goal, or both.', { owner: 'to', start: { briefing: '' } }),
    { to },
    (mission, { to }) => ({ mission, to }),
  ),
  hasten: form(
    key(rounds, 'Take this many turns off every unloading and announced hold, leaving at least one.', {
      label: 'turns',
      start: 1,
    }),
    { to },
    (turns, { to }) => ({ turns, to }),
  ),
  orders: form(
    key(ORDERS.schema, 'New standing orders.'),
    { to: key(refs.fleetShip, 'The ship of the Master’s that gets them.', { label: 'recipient' }) },
    (orders, { to }) => ({ target: to, orders }),
  ),
  clock: form(key(turnSeconds, 'Seconds a turn from now on, or null for no clock.', { start: 30 }), {}, (seconds) => ({
    seconds,
  })),
  prompt: form(
    key(prose, 'Put this in the Master’s queue.', { label: 'message', rows: 2 }),
    {
      say: key(
        prose.optional(),
        'A line that one tap sends to the crew that set the event off, or else to every crew.',
        { label: 'readyLine', hint: 'readyLine', rows: 2 },
      ),
    },
    (text, { say }) => ({ text, ...(say && { say }) }),
  ),
  beat: form(
    key(prose, 'A moment of the story. Crews learn of it only in the debrief.', {
      label: 'message',
      hint: 'beat',
      rows: 2,
    }),
    { id: key(idOf('beat').optional(), 'What the epilogue calls it.', { hint: 'beatId' }) },
    (text, { id }) => ({ text, ...(id && { id: id.toLowerCase() }) }),
  ),
};

export const EFFECTS = byKey<Effect>('oneEffect', FORMS, {
  family: 'effect',
  label: (name) => `editor.effect.${name}`,
  order: [REST, 'create', 'move', 'remove', 'orders', 'clock', 'prompt', 'beat'],
  shared: ONLY,
});
