import { z } from 'zod';
import type { Expected, Finding } from './faults.ts';
import type { Spot } from './spots.ts';

// The schemas in `grammar/` are the only description of the language. What zod cannot say of a key is attached to its
// schema as traits, and `fieldOf` reads both back as the plain data that the checker and the editor work from.

/** @public For `words/phrases.ts` to fill in, since the folder order forbids importing it here. */
export interface EditorPhrases {}
export type Phrase = keyof EditorPhrases;
type PhraseIn<Group extends string, Key = Phrase> = Key extends `editor.${Group}.${infer Name}` ? Name : never;
type Label = PhraseIn<'field'>;
export type Option = PhraseIn<'option'>;
export type FamilyName = 'goal' | 'cue' | 'effect' | 'orders' | 'thing' | 'created' | 'draw';
/** What an id can stand for. */
export type Realm = 'thing' | 'objective' | 'beat' | 'class' | 'race';

type Control = Readonly<
  | { type: 'text' }
  | { type: 'flag' }
  | { type: 'cell' }
  | { type: 'item' }
  /** The id of one. */
  | { type: 'objective' }
  | { type: 'beat' }
  /** What `with` and `without` take. */
  | { type: 'presence' }
  | { type: 'number'; least: number; most: number }
  | { type: 'clock'; least: number; most: number }
  | { type: 'choice'; options: readonly Option[]; own?: 'class' | 'race' }
  | { type: 'id'; realm: Realm }
  /** `fits` lists kinds, or who flies a ship. A `place` may be a cell too, and `all` means every crew. */
  | { type: 'target'; fits?: readonly string[]; place?: true; all?: true }
  | { type: 'group'; fields: Fields }
  | { type: 'list'; of: Field }
  | { type: 'variant'; family: FamilyName }
>;

type Usual = string | number | boolean | Readonly<Record<string, number>>;

export type Traits = Readonly<{
  /** What the value is. Numbers, flags, groups and lists need not say. */
  control?: Control;
  /** The default, where the rules apply it and the schema has no `.default()`. A function finds it in the file. */
  usual?: Usual | ((spot: Spot, root: Spot) => number);

  /** The text is the name of an item, which goals may then ask for. */
  isItem?: true;
  /** The text never changes once the game is made, not even when something that it mentions is renamed. */
  isFixed?: true;
  /** It says in which games its holder is. */
  isCondition?: true;
  /** For a mission: the key beside it that names its ship. */
  owner?: string;
  /** A list whose only entry may be written without the list. */
  lone?: true;
  /** What a fault says that it takes, where zod's word would mislead. */
  expected?: Expected;
  /** The faults that lie between its keys. It runs on faulty files too. */
  check?: (spot: Spot) => Finding[];

  /** The editor's label, where that is not the key's own name. */
  label?: Label;
  hint?: PhraseIn<'hint'>;
  /** What leaving it out means. */
  blank?: Option;
  /** The label of a list's button. */
  add?: Label;
  /** What a new one holds, where its type does not say. */
  start?: number | boolean | Readonly<Record<string, string | number>>;
  rows?: number;
  /** Folded away under "More". */
  more?: true;
  /** Whether to offer it. What is already written is always shown. */
  offered?: (holder: Spot, root: Spot) => boolean;
  /** The order in which a group's keys are shown, as `inOrder` takes it. */
  order?: readonly string[];
  /** The page that shows a key at the top of the file, if not the first. */
  page?: 'table' | 'rules' | 'epilogue';
  /** It is in no form. */
  hidden?: true;
}>;

export type Field = Control & Omit<Traits, 'control'> & Readonly<{ label: Label; required?: true }>;
export type FieldOf<Type extends Field['type']> = Field & Readonly<{ type: Type }>;
export type Fields = Readonly<Record<string, Field>>;

/** A form as plain data. It is known by a key, by its `kind`, or as a bare word. */
export type Variant = Readonly<{ by: 'key' | 'kind' | 'word'; name: string; label: Phrase; fields: Fields }>;

const TRAITS = new WeakMap<z.core.$ZodType, Traits>();

/** A copy of the schema, with these traits on top of its own. */
export function withTraits<Schema extends z.ZodType>(schema: Schema, traits: Traits): Schema {
  const copy = schema.clone();
  TRAITS.set(copy, { ...TRAITS.get(schema), ...traits });
  return copy;
}

export function inWords(usual: Usual): string {
  return typeof usual === 'object' ? Object.entries(usual).flat().join(' ') : String(usual);
}

/** A key's schema, with its description for the JSON Schema, to which its default is added. */
export function key<Schema extends z.ZodType>(schema: Schema, description: string, traits: Traits = {}): Schema {
  const own: unknown = schema instanceof z.ZodDefault && schema.def.defaultValue;
  const usual = typeof own === 'number' || typeof own === 'string' ? own : traits.usual;
  const stated = usual === undefined || typeof usual === 'function' ? '' : ` Default: ${inWords(usual)}.`;
  const described = schema.describe(description + stated);
  TRAITS.set(described, { ...TRAITS.get(schema), ...traits, usual });
  return described;
}

/** Stands, in an order, for whatever it does not name. Without it, that comes last. */
export const REST = '*';

export function inOrder<T>(items: readonly T[], nameOf: (item: T) => string, order: readonly string[] = []): T[] {
  const places = [...order, REST];
  const placeOf = (item: T): number => places.indexOf(places.includes(nameOf(item)) ? nameOf(item) : REST);
  return items.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function innerOf(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodPipe) return schema.in instanceof z.ZodTransform ? schema.out : schema.in;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodLazy)
    return schema.unwrap();
  if (schema instanceof z.ZodUnion && schema.options[0]) return schema.options[0];
  throw new Error(`A ${schema._zod.def.type} in the scenario grammar needs a control among its traits`);
}

function controlOf(schema: z.core.$ZodType, { order }: Traits, name: string): Control | undefined {
  if (schema instanceof z.ZodNumber) return { type: 'number', least: schema.minValue ?? 0, most: schema.maxValue ?? 0 };
  if (schema instanceof z.ZodBoolean) return { type: 'flag' };
  if (schema instanceof z.ZodObject) return { type: 'group', fields: fieldsOf(schema.shape, order) };
  return schema instanceof z.ZodArray ? { type: 'list', of: fieldOf(schema.element, name) } : undefined;
}

/** Looks through a schema's wrappers, whose traits win over those within, until it finds what the value is. */
export function fieldOf(schema: z.core.$ZodType, name: string): Field {
  const optional = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a test finds a phrase for every label
  const label = name as Label;
  let traits: Traits = {};
  for (let layer = schema; ; layer = innerOf(layer)) {
    traits = { ...TRAITS.get(layer), ...traits };
    const { control = controlOf(layer, traits, name), ...rest } = traits;
    if (control) return { label, ...(!optional && { required: true }), ...rest, ...control };
  }
}

export function fieldsOf(shape: z.ZodRawShape, order?: readonly string[]): Fields {
  const shown = Object.entries(shape).filter(([, schema]) => !TRAITS.get(schema)?.hidden);
  return Object.fromEntries(inOrder(shown, ([name]) => name, order).map(([name, one]) => [name, fieldOf(one, name)]));
}
