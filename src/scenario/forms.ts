import { z } from 'zod';
import type { PhraseKey } from '../words/phrases.ts';
import { excerpt, nearestTo } from './faults.ts';
import { type FamilyName, fieldsOf, inOrder, type Variant, withTraits } from './fields.ts';
import { isKeyed } from './spots.ts';
import { inAnyCase, refuse } from './values.ts';

/** The key, added while reading, that tells zod which form was meant, so that it reports that form's faults alone. */
export const FORM = '#form';

/** One way to write a goal, a cue, an effect, an order or a thing. It has at least the keys `Key`. */
export type Form<T, Key extends PropertyKey = never> = Readonly<{
  shape: z.ZodRawShape & Readonly<Record<Key, unknown>>;
  schemaNamed: (name: string) => z.ZodType<T> & z.core.$ZodTypeDiscriminable;
}>;

/** A form for every type of `T`, which has that type's name as a key and reads as that type. */
export type Forms<T extends Readonly<{ type: string }>> = {
  readonly [Type in T['type']]: Form<T & Readonly<{ type: Type }>, Type>;
};

export type Written<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strict>>;

export function form<Shape extends z.ZodRawShape, T>(
  shape: Shape,
  meaning: (written: Written<Shape>, context: z.RefinementCtx) => T,
): Form<T> & Readonly<{ shape: Shape }> {
  return {
    shape,
    schemaNamed: (name) =>
      z.strictObject<Shape>({ ...shape, [FORM]: z.literal(name) }).transform((written, context) => {
        Reflect.deleteProperty(written, FORM);
        return meaning(written, context);
      }),
  };
}

/** A shape of one key, for forms that differ in their name alone. */
export function keyed<Key extends string, Schema>(key: Key, schema: Schema): Record<Key, Schema> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- TypeScript widens a computed key to any string
  return { [key]: schema } as Record<Key, Schema>;
}

/** The forms that may stand in one place. `variants` waits until it is asked, since goals hold goals. */
export type Family<Name, T> = Readonly<{ schema: z.ZodType<T>; names: readonly Name[]; variants: () => Variant[] }>;

/** How the editor shows a family: each form's phrase, and the order of the forms and of their keys. */
type Menu<Name> = Readonly<{
  family: FamilyName;
  label: (name: Name) => PhraseKey<'editor'>;
  order?: readonly (Name | '*')[];
  keyOrder?: readonly string[];
}>;
type Table<Name extends string, T> = Readonly<Record<Name, Form<T>>>;
type Chooser = (written: Readonly<Record<string, unknown>>, context: z.RefinementCtx) => object;

export function namesOf<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table).filter((name): name is Name => name in table);
}

function familyOf<Name extends string, T>(
  by: 'key' | 'kind',
  { family, label, order, keyOrder }: Menu<Name>,
  forms: Table<Name, T>,
  choose: Chooser,
): Family<Name, T> {
  const [first, ...rest] = namesOf(forms).map((name) => forms[name].schemaNamed(name));
  const schema: z.ZodType<T> = z.preprocess(
    (written, context) => (isKeyed(written) ? { ...written, ...choose(written, context) } : written),
    first ? z.discriminatedUnion(FORM, [first, ...rest]) : z.never(),
  );
  const names = inOrder(namesOf(forms), (name) => name, order);
  return {
    schema: withTraits(schema, { control: { type: 'variant', family } }),
    names,
    variants: () =>
      names.map((name) => ({ by, name, label: label(name), fields: fieldsOf(forms[name].shape, keyOrder) })),
  };
}

/** Forms told apart by which of their names is a key: `{ orbit: vesta }`, `{ carry: Ore, to: K9 }`. */
export function byKey<T extends Readonly<{ type: string }>>(
  code: 'oneGoal' | 'oneCue' | 'oneEffect' | 'oneOrder',
  menu: Menu<T['type']>,
  forms: Table<T['type'], T>,
): Family<T['type'], T> {
  const names = namesOf<T['type']>(forms);
  const known = [...new Set(names.flatMap((name) => Object.keys(forms[name].shape)))];
  return familyOf('key', menu, forms, (written, context) => {
    const given = names.filter((name) => Object.hasOwn(written, name));
    if (given.length === 1) return { [FORM]: given[0] };
    const stray = given.length === 0 ? Object.keys(written).find((key) => !known.includes(key)) : undefined;
    if (stray === undefined) return refuse(context, { code, choices: (given.length > 0 ? given : names).join(', ') });
    const slip = written[stray] === null ? 'strayWords' : 'unknownKey';
    return refuse(context, { code: slip, key: excerpt(stray), nearest: nearestTo(stray, known) }, [stray]);
  });
}

/** Forms told apart by their `kind`. */
export function byKind<Name extends string, T>(menu: Menu<Name>, forms: Table<Name, T>): Family<Name, T> {
  const names = namesOf(forms);
  return familyOf('kind', menu, forms, (written, context) => {
    const kind = typeof written.kind === 'string' ? inAnyCase(names, written.kind) : undefined;
    if (kind !== undefined) return { kind, [FORM]: kind };
    context.issues.push({ code: 'invalid_value', values: names, input: written.kind, path: ['kind'] });
    return z.NEVER;
  });
}
