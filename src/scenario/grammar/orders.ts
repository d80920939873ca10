import { z } from 'zod';
import type { StandingOrder } from '../../rules/control.ts';
import { byKey, form } from '../forms.ts';
import { refs } from '../references.ts';
import { choice, inAnyCase, listOf, refuse } from '../values.ts';
import { LONGEST_LIST } from './figures.ts';

const route = listOf(
  refs.place.transform(({ at }) => at),
  1,
  LONGEST_LIST,
);
const detailed = byKey<StandingOrder>('oneOrder', [
  form('patrol', { patrol: route.describe('Go round these cells or things.') }, ({ patrol }) => ({
    type: 'patrol',
    route: patrol,
  })),
  form('trade', { trade: route.describe('Ply between these cells or things, in peace.') }, ({ trade }) => ({
    type: 'trade',
    route: trade,
  })),
  form('guard', { guard: refs.place.describe('Defend this cell, thing or ship.') }, ({ guard: { place, at } }) =>
    'kind' in place && place.kind === 'ship' ? { type: 'guard', target: place.target } : { type: 'guard', at },
  ),
  form('hunt', { hunt: refs.aim('ship').describe('Seek and attack this ship.') }, ({ hunt }) => ({
    type: 'hunt',
    target: hunt.target,
  })),
]);

const plain = z.preprocess(
  (written, context) => {
    const key = typeof written === 'string' ? inAnyCase(['patrol', 'trade', 'guard'], written) : undefined;
    return key === undefined ? written : refuse(context, { code: 'bareOrder', key });
  },
  choice(['hold', 'flee', 'hunt']).transform((type) => ({ type })),
);

export const ordersSchema: z.ZodType<StandingOrder> = z.union([detailed, plain]);
