import { z } from 'zod';
import type { Mission } from '../../rules/goals.ts';
import { FEATS } from '../../rules/happenings.ts';
import { MOST } from '../../rules/setup.ts';
import type { Cue, Effect, Twist } from '../../rules/twists.ts';
import type { StandingOrder } from '../../rules/world.ts';
import { byKey, form, keyed } from '../forms.ts';
import type { References } from '../references.ts';
import { choice, name, prose, refuse, whole } from '../values.ts';
import { LONGEST_LIST, range, rounds, turnSeconds } from './figures.ts';

const FEAT_CUES = {
  scan: 'A ship scans this ship or thing.',
  orbit: 'A ship enters this planet’s orbit.',
  land: 'A ship lands on this planet.',
  dock: 'A ship enters this station, or comes alongside this thing.',
  beam: 'A ship beams a party here.',
  board: 'A ship boards this ship or wreck.',
  talk: 'A ship has a radio channel opened with this one.',
} as const;

function cueSchema(refs: References): z.ZodType<Cue> {
  const approach = {
    approach: refs.aim('any').describe('A ship ends a move near this ship or thing.'),
    within: range.default(1).describe('How near, in cells.'),
  };
  return byKey<Cue>('oneCue', [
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
}

/** The parts of a scenario that an event can write too. */
type Parts = Readonly<{
  thing: z.ZodType<Extract<Effect, { type: 'create' }>['thing']>;
  mission: z.ZodType<Partial<Mission>>;
  orders: z.ZodType<StandingOrder>;
}>;

function effectSchema(refs: References, { thing, mission, orders }: Parts): z.ZodType<Effect> {
  const to = refs.whom
    .default(null)
    .describe('A ship’s id, or all. Default: the ship that set the event off, or every crew if none did.');
  const anything = refs.aim('any').transform(({ target }) => target);
  const change = mission.transform((parts, context) =>
    Object.keys(parts).length > 0 ? parts : refuse(context, { code: 'noValue', key: 'mission' }),
  );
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
    orders: orders.describe('New standing orders.'),
    to: refs.fleetShip.describe('The ship of the Master’s that gets them.'),
  };
  const clock = { clock: turnSeconds.describe('Seconds a turn from now on, or null for no clock.') };
  const prompt = { prompt: prose.describe('Put this in the Master’s queue.') };
  return byKey<Effect>('oneEffect', [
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
}

export function eventSchema(refs: References, parts: Parts): z.ZodType<Twist> {
  const effect = effectSchema(refs, parts);
  return z
    .strictObject({
      when: cueSchema(refs).describe('What sets the event off.'),
      by: refs.aim('ship').optional().describe('The only ship that can set it off. Default: any crew.'),
      times: choice(['once', 'each', 'always']).default('once').describe('Once, once for each ship, or every time.'),
      // oxlint-disable-next-line unicorn/no-thenable -- the author's word, and no function
      then: z.union([z.array(effect).min(1).max(LONGEST_LIST), effect]).describe('One effect, or a list of them.'),
    })
    .transform(({ when, by, times, then }) => ({ when, by: by?.target ?? null, times, effects: [then].flat() }));
}
