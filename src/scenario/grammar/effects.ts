import type { z } from 'zod';
import { MOST } from '../../rules/setup.ts';
import type { Effect } from '../../rules/twists.ts';
import { byKey, byKind, form } from '../forms.ts';
import { refs } from '../references.ts';
import { name, prose, refuse, whole } from '../values.ts';
import { turnSeconds } from './figures.ts';
import { missionSchema } from './goals.ts';
import { ordersSchema } from './orders.ts';
import { SHIP_FORM } from './ships.ts';
import { THING_FORMS } from './things.ts';

const to = refs.whom
  .default(null)
  .describe('A ship’s id, or all. Default: the ship that set the event off, or every crew if none did.');
const anything = refs.aim('any').transform(({ target }) => target);
const change = missionSchema.transform((parts, context) =>
  Object.keys(parts).length > 0 ? parts : refuse(context, { code: 'noValue', key: 'mission' }),
);
const thing = byKind<Extract<Effect, { type: 'create' }>['thing']>([SHIP_FORM, ...THING_FORMS]);
const message = { message: prose.describe('Tell a crew this.'), to };
const reveal = { reveal: anything.describe('Put this ship or thing on a crew’s chart.'), to };
const damage = { damage: whole(1, MOST.figure).describe('Take this much hull.'), to };
const energy = { energy: whole(-MOST.figure, MOST.figure).describe('Give this energy, or take it if negative.'), to };
const item = { item: name.describe('Put the item of this name in a ship’s hold.'), to };
const newMission = { mission: change.describe('Replace a crew’s briefing, its goal, or both.'), to };
const create = { create: thing.describe('Put a new thing, or a ship of the Master’s, on the map.') };
const remove = { remove: anything.describe('Take this ship or thing off the map.') };
const move = {
  move: refs.place.describe('What to move. Without “to”: the cell for the ship that set the event off.'),
  to: refs.place.optional().describe('Where to: a cell, or the id of a thing.'),
};
const newOrders = {
  orders: ordersSchema.describe('New standing orders.'),
  to: refs.fleetShip.describe('The ship of the Master’s that gets them.'),
};
const clock = { clock: turnSeconds.describe('Seconds a turn from now on, or null for no clock.') };
const prompt = { prompt: prose.describe('Put this in the Master’s queue.') };

export const effectSchema: z.ZodType<Effect> = byKey<Effect>('oneEffect', [
  form('message', message, ({ message: text, ...rest }) => ({ type: 'message', text, ...rest })),
  form('reveal', reveal, ({ reveal: target, ...rest }) => ({ type: 'reveal', target, ...rest })),
  form('create', create, (effect) => ({ type: 'create', thing: effect.create })),
  form('move', move, ({ move: { place, at }, to: end }, context) => {
    if ('at' in place && !end) return { type: 'move', target: null, at };
    if ('target' in place && end) return { type: 'move', target: place.target, at: end.at };
    return refuse(context, end ? { code: 'cellMoved' } : { code: 'missingKey', key: 'to' }, ['move']);
  }),
  form('remove', remove, (effect) => ({ type: 'remove', target: effect.remove })),
  form('damage', damage, ({ damage: amount, ...rest }) => ({ type: 'damage', amount, ...rest })),
  form('energy', energy, ({ energy: amount, ...rest }) => ({ type: 'energy', amount, ...rest })),
  form('item', item, (effect) => ({ type: 'item', ...effect })),
  form('mission', newMission, (effect) => ({ type: 'mission', ...effect })),
  form('orders', newOrders, (effect) => ({ type: 'orders', target: effect.to, orders: effect.orders })),
  form('clock', clock, (effect) => ({ type: 'clock', seconds: effect.clock })),
  form('prompt', prompt, (effect) => ({ type: 'prompt', text: effect.prompt })),
]);
