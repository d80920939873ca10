import { z } from 'zod';
import type { StandingOrder } from '../../rules/model/control.ts';
import { key, type Variant, withTraits } from '../fields.ts';
import { byKey, form, type Forms, namesOf } from '../forms.ts';
import { refs } from '../references.ts';
import { inAnyCase, listOf, oneOf, refuse } from '../values.ts';
import { LONGEST_LIST } from './figures.ts';

/** The orders that are a bare word, with their phrases. */
const WORDS = { hold: 'editor.orders.hold', flee: 'editor.orders.flee', hunt: 'editor.orders.huntAny' } as const;
type Detailed = Exclude<StandingOrder, { type: Exclude<keyof typeof WORDS, 'hunt'> }>;

const stop = withTraits(refs.place, { label: 'stop' }).transform(({ at }) => at);
const route = withTraits(listOf(stop, 1, LONGEST_LIST), { label: 'route', add: 'addStop' });

const FORMS: Forms<Detailed> = {
  patrol: form(key(route, 'Go round these cells or things.'), {}, (stops) => ({ route: stops })),
  trade: form(key(route, 'Ply between these cells or things, in peace.'), {}, (stops) => ({ route: stops })),
  guard: form(key(refs.place, 'Defend this cell, thing or ship.', { label: 'place' }), {}, ({ place, at }) =>
    'kind' in place && place.kind === 'ship' ? { target: place.target } : { at },
  ),
  hunt: form(key(refs.aim('ship'), 'Seek and attack this ship.'), {}, ({ target }) => ({ target })),
};

const detailed = byKey<Detailed>('oneOrder', FORMS, {
  family: 'orders',
  label: (name) => `editor.orders.${name}`,
  order: ['hunt', 'guard'],
});
const neverBare = detailed.names.filter((name) => !(name in WORDS));

const plain = z.preprocess(
  (written, context) => {
    const name = typeof written === 'string' ? inAnyCase(neverBare, written) : undefined;
    return name === undefined ? written : refuse(context, { code: 'bareOrder', key: name });
  },
  oneOf(namesOf(WORDS)).transform((type) => ({ type })),
);

export const ORDERS: Readonly<{ schema: z.ZodType<StandingOrder>; variants: () => Variant[] }> = {
  schema: z.union([detailed.schema, plain]),
  variants: () => [
    ...Object.entries(WORDS).map(([name, label]): Variant => ({ by: 'word', name, label, fields: {} })),
    ...detailed.variants(),
  ],
};
