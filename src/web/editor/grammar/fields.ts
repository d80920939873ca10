import type { ParseKeys } from 'i18next';
import type { Spot } from '../../../scenario/spots.ts';
import type { editorForms } from '../../../words/catalogue/editor/forms.ts';
import type { Value } from '../text/changes.ts';

// The scenario language as tables. They lay out the forms, and say which values name which.

export type Label = keyof typeof editorForms.field;
export type Option = keyof typeof editorForms.option;
export type FamilyName = 'goal' | 'cue' | 'effect' | 'orders' | 'thing' | 'created';
/** What an id can stand for. */
export type Realm = 'thing' | 'objective' | 'class' | 'race';

type Control = Readonly<
  | { type: 'text'; rows?: number; isItem?: true }
  | { type: 'number'; usual?: number | ((holder: Spot, root: Spot) => number); signed?: true }
  | { type: 'flag' }
  | { type: 'cell' }
  | { type: 'clock' }
  | { type: 'item' }
  | { type: 'choice'; options: readonly Option[]; usual?: Option; own?: 'class' | 'race' }
  | { type: 'id'; realm: Realm }
  | { type: 'objective' }
  /** `fits` lists kinds, or who flies a ship. A `place` may be a cell too, and `all` means every crew. */
  | { type: 'target'; fits?: readonly string[]; place?: true; all?: true }
  | { type: 'group'; fields: Fields }
  | { type: 'list'; of: Field; add: Label }
  | { type: 'variant'; family: FamilyName }
>;

type Traits = Readonly<{
  required?: true;
  /** What a new one holds, where its type does not say. */
  start?: Value;
  /** What leaving it out means. */
  blank?: Option;
  hint?: keyof typeof editorForms.hint;
  /** Folded away under "More". */
  more?: true;
  /** Whether to offer it. What is already written is always shown. */
  offered?: (holder: Spot) => boolean;
}>;

export type Field = Control & Traits & Readonly<{ label: Label }>;
export type FieldOf<Type extends Field['type']> = Field & Readonly<{ type: Type }>;
export type Fields = Readonly<Record<string, Field>>;

/** One way to write a goal, a cue, an effect, an order or a thing: known by a key, by its `kind`, or as a bare word. */
export type Variant = Readonly<{ by: 'key' | 'kind' | 'word'; name: string; label: ParseKeys; fields: Fields }>;

type Rest<Type extends Field['type']> = Partial<Omit<FieldOf<Type>, 'type' | 'label'>>;

export const REQUIRED = { required: true } as const;
export const MORE = { more: true } as const;

export function text(label: Label, rest?: Rest<'text'>): Field {
  return { type: 'text', label, ...rest };
}

export function number(label: Label, usual?: FieldOf<'number'>['usual'], rest?: Rest<'number'>): Field {
  return { type: 'number', label, usual, ...rest };
}

/** A number that must be there. */
export function amount(label: Label, start: number, rest?: Rest<'number'>): Field {
  return { type: 'number', label, required: true, start, ...rest };
}

export function choice(label: Label, options: readonly Option[], usual?: Option, rest?: Rest<'choice'>): Field {
  return { type: 'choice', label, options, usual, ...rest };
}

export function target(label: Label, fits?: readonly string[], rest: Rest<'target'> = REQUIRED): Field {
  return { type: 'target', label, fits, ...rest };
}

export function place(label: Label, rest: Rest<'target'> = REQUIRED): Field {
  return { type: 'target', label, place: true, ...rest };
}

export function group(label: Label, fields: Fields, rest?: Traits): Field {
  return { type: 'group', label, fields, ...rest };
}

export function list(label: Label, of: Field, add: Label, rest?: Traits): Field {
  return { type: 'list', label, of: { ...of, required: true }, add, ...rest };
}

export function variant(label: Label, family: FamilyName, rest?: Traits): Field {
  return { type: 'variant', label, family, ...rest };
}

/** Variants that are known by their first key. */
export function byKey<Name extends string>(
  labelOf: (name: Name) => ParseKeys,
  rows: readonly (readonly [Name, Field, Fields?])[],
): Variant[] {
  return rows.map(([name, first, rest]) => ({
    by: 'key',
    name,
    label: labelOf(name),
    fields: { [name]: first, ...rest },
  }));
}
