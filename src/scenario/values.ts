import { z } from 'zod';
import { LONGEST } from '../protocol/limits.ts';
import { type Cell, parseCell } from '../rules/model/space.ts';
import type { Text } from '../rules/model/text.ts';
import type { Cause, Path } from './faults.ts';
import { type Option, type Realm, withTraits } from './fields.ts';

// Every value arrives as text. These schemas read it as people type it, and describe its clean form to JSON Schema.

const TRUTHS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

function fromText<T>(read: (text: string) => unknown, schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === 'string' ? (read(value.trim()) ?? value) : value), schema);
}

/** `1.000` is left unread: it is one in English and a thousand in Italian. */
function wholeNumberIn(text: string): number | undefined {
  return /^[+-]?\d{1,15}(\.00?)?$/.test(text) ? Number(text) || 0 : undefined;
}

export function whole(least: number, most: number): z.ZodType<number> {
  return fromText(wholeNumberIn, z.int().min(least).max(most));
}

export const truth = fromText((text) => TRUTHS.get(text.toLowerCase()), z.boolean());

export function inAnyCase<Name extends string>(names: readonly Name[], text: string): Name | undefined {
  return names.find((name) => name.toLowerCase() === text.trim().toLowerCase());
}

export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  return fromText((text) => inAnyCase(names, text), z.enum(names));
}

export function choice<const Name extends Option>(options: readonly Name[]): z.ZodType<Name> {
  return withTraits(oneOf(options), { control: { type: 'choice', options } });
}

const cellName = z
  .string()
  .meta({ pattern: '^[A-Za-z]{1,2}[0-9]{1,3}$' })
  .transform((text, context): Cell => {
    const parsed = parseCell(text);
    if (parsed === null) context.issues.push({ code: 'invalid_format', format: 'cell', input: text });
    return parsed ?? z.NEVER;
  });

export const cell = withTraits(cellName, { control: { type: 'cell' }, expected: 'cell' });

function words(longest: number): z.ZodString {
  return z.string().trim().min(1).max(longest);
}

export const id = words(LONGEST.id);

/** Where an id is given to something. */
export function idOf(realm: Realm): z.ZodString {
  return withTraits(id, { control: { type: 'id', realm } });
}

export function text(longest: number): z.ZodType<Text> {
  const schema = z.union([
    words(longest),
    z.strictObject({ it: words(longest).describe('In Italian.'), en: words(longest).describe('In English.') }),
  ]);
  return withTraits(schema, { control: { type: 'text' } });
}

export function fixedText(longest: number): z.ZodType<Text> {
  return withTraits(text(longest), { isFixed: true });
}

export const name = fixedText(LONGEST.name);
export const itemName = withTraits(name, { isItem: true, label: 'item' });
export const prose = text(LONGEST.prose);

/** zod hands up a list's issues as the arguments of one call, and a flood of them would overflow the stack. */
export const MOST_ISSUES = 1000;

export function listOf<T>(item: z.ZodType<T>, least: number, most: number): z.ZodType<T[]> {
  const when = ({ issues }: z.core.ParsePayload): boolean => issues.splice(MOST_ISSUES).length > 0;
  return z
    .array(item)
    .min(least)
    .max(most)
    .refine(() => true, { when });
}

/** For a key that may as well be left out as left empty, like `things:` with every line under it commented out. */
export function omissible<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return z.preprocess((value) => value ?? undefined, schema.optional()).optional();
}

/** Reports a fault that zod has no word for. */
export function refuse(context: z.RefinementCtx, cause: Cause, path: Path = []): never {
  context.issues.push({ code: 'custom', params: { cause }, input: context.value, path: [...path] });
  return z.NEVER;
}
