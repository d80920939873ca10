import { z } from 'zod';
import { excerpt, nearestTo } from './faults.ts';
import { inAnyCase, isKeyed, refuse } from './values.ts';

/** The key, added while reading, that tells zod which form was meant, so that it reports that form's faults alone. */
export const FORM = '#form';

/** One way to write a goal, a cue, an effect, an order or a thing. */
export type Form<T> = Readonly<{
  name: string;
  keys: readonly string[];
  schema: z.ZodType<T> & z.core.$ZodTypeDiscriminable;
}>;

export function form<Shape extends z.ZodRawShape, T>(
  name: string,
  shape: Shape,
  meaning: (written: z.output<z.ZodObject<Shape, z.core.$strict>>, context: z.RefinementCtx) => T,
): Form<T> {
  const keys = z.strictObject<Shape>({ ...shape, [FORM]: z.literal(name) });
  const schema = keys.transform((written, context) => {
    Reflect.deleteProperty(written, FORM);
    return meaning(written, context);
  });
  return { name, keys: Object.keys(shape), schema };
}

/** A shape of one key, for forms that differ in their name alone. */
export function keyed<Key extends string, Schema>(key: Key, schema: Schema): Record<Key, Schema> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- TypeScript widens a computed key to any string
  return { [key]: schema } as Record<Key, Schema>;
}

type Forms<T> = readonly Form<T>[];
type Chooser = (written: Readonly<Record<string, unknown>>, context: z.RefinementCtx) => object;

function chosen<T>([first, ...rest]: Forms<T>, choose: Chooser): z.ZodType<T> {
  if (!first) return z.never();
  return z.preprocess(
    (written, context) => (isKeyed(written) ? { ...written, ...choose(written, context) } : written),
    z.discriminatedUnion(FORM, [first.schema, ...rest.map(({ schema }) => schema)]),
  );
}

/** Forms told apart by which of their names is a key: `{ orbit: vesta }`, `{ carry: Ore, to: K9 }`. */
export function byKey<T>(code: 'oneGoal' | 'oneCue' | 'oneEffect' | 'oneOrder', forms: Forms<T>): z.ZodType<T> {
  const names = forms.map(({ name }) => name);
  const known = [...new Set(forms.flatMap(({ keys }) => keys))];
  return chosen(forms, (written, context) => {
    const given = names.filter((name) => Object.hasOwn(written, name));
    if (given.length === 1) return { [FORM]: given[0] };
    const stray = given.length === 0 ? Object.keys(written).find((key) => !known.includes(key)) : undefined;
    if (stray === undefined) return refuse(context, { code, choices: (given.length > 0 ? given : names).join(', ') });
    const slip = written[stray] === null ? 'strayWords' : 'unknownKey';
    return refuse(context, { code: slip, key: excerpt(stray), nearest: nearestTo(stray, known) }, [stray]);
  });
}

/** Forms told apart by their `kind`. */
export function byKind<T>(forms: Forms<T>): z.ZodType<T> {
  const names = forms.map(({ name }) => name);
  return chosen(forms, (written, context) => {
    const kind = typeof written.kind === 'string' ? inAnyCase(names, written.kind) : undefined;
    if (kind !== undefined) return { kind, [FORM]: kind };
    context.issues.push({ code: 'invalid_value', values: names, input: written.kind, path: ['kind'] });
    return z.NEVER;
  });
}
