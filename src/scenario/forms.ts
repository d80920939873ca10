import { z } from 'zod';
import { excerpt, nearestTo } from './faults.ts';
import { type FamilyName, fieldsOf, inOrder, type Phrase, type Variant, withTraits } from './fields.ts';
import { isKeyed } from './spots.ts';
import { inAnyCase, refuse } from './values.ts';

/** The key, added while reading, that tells zod which form was meant, so that it reports that form's faults alone. */
export const FORM = '#form';

/** One way to write a goal, a cue, an effect, an order or a thing. Its family gives it its name, and may add keys. */
export type Form<T> = (
  name: string,
  shared?: z.ZodRawShape,
) => { shape: z.ZodRawShape; schema: z.ZodType<T> & z.core.$ZodTypeDiscriminable };

/** What is left of each member of `T` that can be of this type, once the type is taken out. */
type Fitted<T, Type> = T extends { type: infer Own } ? (Type extends Own ? Omit<T, 'type'> : never) : never;
/** A form for every type of `T`. Its name is the type, and it reads as the rest. */
export type Forms<T extends { type: string }> = { readonly [Type in T['type']]: Form<Fitted<T, Type>> };

export type Written<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape, z.core.$strict>>;

export function namedForm<Shape extends z.ZodRawShape, T>(
  name: string,
  shape: Shape,
  meaning: (written: Written<Shape>, context: z.RefinementCtx) => T,
): ReturnType<Form<T>> {
  const schema = z.strictObject<Shape>({ ...shape, [FORM]: z.literal(name) }).transform((written, context) => {
    Reflect.deleteProperty(written, FORM);
    return meaning(written, context);
  });
  return { shape, schema };
}

/** A form whose name is its first key, which holds a `value`, and is the `type` of what it reads as. */
export function form<Value, Shape extends z.ZodRawShape, T extends object>(
  value: z.ZodType<Value>,
  others: Shape,
  meaning: (value: Value, others: Written<Shape>, context: z.RefinementCtx) => T,
): Form<T> {
  return (name, shared) =>
    namedForm<z.ZodRawShape, T>(
      name,
      { [name]: value, ...others, ...shared },
      ({ [name]: first, ...rest }, context) => ({
        type: name,
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- TypeScript loses track of a computed key
        ...meaning(first as Value, rest as Written<Shape>, context),
      }),
    );
}

/** The forms that may stand in one place. `variants` waits until it is asked, since goals hold goals. */
export type Family<Name, T> = Readonly<{ schema: z.ZodType<T>; names: readonly Name[]; variants: () => Variant[] }>;

/** How the editor shows a family: each form's phrase, and the order of the forms and of their keys. */
type Menu<Name> = Readonly<{
  family: FamilyName;
  label: (name: Name) => Phrase;
  order?: readonly (Name | '*')[];
  keyOrder?: readonly string[];
  /** Keys that every form made by `form` takes too, and that are no part of what it reads as. */
  shared?: z.ZodRawShape;
}>;
type Table<Name extends string, T> = Readonly<Record<Name, Form<T>>>;
type Chooser = (written: Readonly<Record<string, unknown>>, context: z.RefinementCtx, keys: string[]) => object;

export function namesOf<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table).filter((name): name is Name => name in table);
}

function familyOf<Name extends string, T>(
  by: 'key' | 'kind',
  { family, label, order, keyOrder, shared }: Menu<Name>,
  forms: Table<Name, T>,
  choose: Chooser,
): Family<Name, T> {
  const named = namesOf(forms).map((name) => ({ name, ...forms[name](name, shared) }));
  const keys = [...new Set(named.flatMap(({ shape }) => Object.keys(shape)))];
  const [first, ...rest] = named.map(({ schema }) => schema);
  const schema: z.ZodType<T> = z.preprocess(
    (written, context) => (isKeyed(written) ? { ...written, ...choose(written, context, keys) } : written),
    first ? z.discriminatedUnion(FORM, [first, ...rest]) : z.never(),
  );
  const menu = inOrder(named, ({ name }) => name, order);
  return {
    schema: withTraits(schema, { control: { type: 'variant', family } }),
    names: menu.map(({ name }) => name),
    variants: () =>
      menu.map(({ name, shape }) => ({ by, name, label: label(name), fields: fieldsOf(shape, keyOrder) })),
  };
}

/** Forms told apart by which of their names is a key: `{ orbit: vesta }`, `{ carry: Ore, to: K9 }`. */
export function byKey<T extends Readonly<{ type: string }>>(
  code: 'oneGoal' | 'oneCue' | 'oneEffect' | 'oneOrder' | 'oneDraw',
  forms: Forms<T>,
  menu: Menu<T['type']>,
): Family<T['type'], T> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `form` adds the type that `Forms` leaves out
  const typed = forms as Table<T['type'], unknown> as Table<T['type'], T>;
  const names = namesOf(typed);
  return familyOf('key', menu, typed, (written, context, known) => {
    const given = names.filter((name) => Object.hasOwn(written, name));
    if (given.length === 1) return { [FORM]: given[0] };
    const stray = given.length === 0 ? Object.keys(written).find((key) => !known.includes(key)) : undefined;
    if (stray === undefined) return refuse(context, { code, choices: (given.length > 0 ? given : names).join(', ') });
    const slip = written[stray] === null ? 'strayWords' : 'unknownKey';
    return refuse(context, { code: slip, key: excerpt(stray), nearest: nearestTo(stray, known) }, [stray]);
  });
}

/** Forms told apart by their `kind`. */
export function byKind<Name extends string, T>(forms: Table<Name, T>, menu: Menu<Name>): Family<Name, T> {
  const names = namesOf(forms);
  return familyOf('kind', menu, forms, (written, context) => {
    const kind = typeof written.kind === 'string' ? inAnyCase(names, written.kind) : undefined;
    if (kind !== undefined) return { kind, [FORM]: kind };
    context.issues.push({ code: 'invalid_value', values: names, input: written.kind, path: ['kind'] });
    return z.NEVER;
  });
}
