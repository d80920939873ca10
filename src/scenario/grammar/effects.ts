import { MOST } from '../../rules/setup.ts';
import type { Effect } from '../../rules/twists.ts';
import { key, REST } from '../fields.ts';
import { byKey, form, type Forms } from '../forms.ts';
import { refs } from '../references.ts';
import { itemName, prose, refuse, whole } from '../values.ts';
import { turnSeconds } from './figures.ts';
import { missionSchema } from './goals.ts';
import { ORDERS } from './orders.ts';
import { CREATED } from './ships.ts';

const to = key(
  refs.whom.default(null),
  'A ship’s id, or all. Default: the ship that set the event off, or every crew if none did.',
  { label: 'recipient', blank: 'doer' },
);
const anything = refs.aim('any').transform(({ target }) => target);
const gain = whole(-MOST.figure, MOST.figure);
const change = missionSchema.transform((parts, context) =>
  Object.keys(parts).length > 0 ? parts : refuse(context, { code: 'noValue', key: 'mission' }),
);

const FORMS: Forms<Effect> = {
  message: form({ message: key(prose, 'Tell a crew this.', { rows: 2 }), to }, ({ message, ...rest }) => ({
    type: 'message',
    text: message,
    ...rest,
  })),
  reveal: form({ reveal: key(anything, 'Put this ship or thing on a crew’s chart.'), to }, ({ reveal, ...rest }) => ({
    type: 'reveal',
    target: reveal,
    ...rest,
  })),
  create: form(
    { create: key(CREATED.schema, 'Put a new thing, or a ship of the Master’s, on the map.', { label: 'kind' }) },
    ({ create }) => ({ type: 'create', thing: create }),
  ),
  move: form(
    {
      move: key(refs.place, 'What to move. Without “to”: the cell for the ship that set the event off.', {
        label: 'moved',
        hint: 'moved',
      }),
      to: key(refs.place.optional(), 'Where to: a cell, or the id of a thing.', {
        label: 'destination',
        blank: 'nowhere',
      }),
    },
    ({ move: { place, at }, to: end }, context) => {
      if ('at' in place && !end) return { type: 'move', target: null, at };
      if ('target' in place && end) return { type: 'move', target: place.target, at: end.at };
      return refuse(context, end ? { code: 'cellMoved' } : { code: 'missingKey', key: 'to' }, ['move']);
    },
  ),
  remove: form({ remove: key(anything, 'Take this ship or thing off the map.') }, ({ remove }) => ({
    type: 'remove',
    target: remove,
  })),
  damage: form(
    { damage: key(whole(1, MOST.figure), 'Take this much hull.', { start: 1 }), to },
    ({ damage, ...rest }) => ({ type: 'damage', amount: damage, ...rest }),
  ),
  energy: form(
    { energy: key(gain, 'Give this energy, or take it if negative.', { start: 100, hint: 'energy' }), to },
    ({ energy, ...rest }) => ({ type: 'energy', amount: energy, ...rest }),
  ),
  item: form({ item: key(itemName, 'Put the item of this name in a ship’s hold.'), to }, (effect) => ({
    type: 'item',
    ...effect,
  })),
  mission: form(
    {
      mission: key(change, 'Replace a crew’s briefing, its goal, or both.', { owner: 'to', start: { briefing: '' } }),
      to,
    },
    (effect) => ({ type: 'mission', ...effect }),
  ),
  orders: form(
    {
      orders: key(ORDERS.schema, 'New standing orders.'),
      to: key(refs.fleetShip, 'The ship of the Master’s that gets them.', { label: 'recipient' }),
    },
    (effect) => ({ type: 'orders', target: effect.to, orders: effect.orders }),
  ),
  clock: form(
    { clock: key(turnSeconds, 'Seconds a turn from now on, or null for no clock.', { start: 30 }) },
    ({ clock }) => ({ type: 'clock', seconds: clock }),
  ),
  prompt: form(
    { prompt: key(prose, 'Put this in the Master’s queue.', { label: 'message', rows: 2 }) },
    ({ prompt }) => ({ type: 'prompt', text: prompt }),
  ),
};

export const EFFECTS = byKey<Effect>(
  'oneEffect',
  {
    family: 'effect',
    label: (name) => `editor.effect.${name}`,
    order: [REST, 'create', 'move', 'remove', 'orders', 'clock', 'prompt'],
  },
  FORMS,
);
