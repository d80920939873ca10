import type { z } from 'zod';

/** The keys of a type; for a union, each variant's under its tag: `give.contact`, `give.amount`. */
type Keys<T, Tag extends string> =
  T extends Readonly<Record<Tag, infer Name extends string>> ? `${Name}.${keyof T & string}` : keyof T;

type NoneOf<Missing> = [Missing] extends [never] ? unknown : Readonly<{ theSchemaLacks: Missing }>;

/**
 * `covering<Action>()(schema)` is the schema, and compiles only if it has every variant and key of `Action`.
 * `satisfies z.ZodType<Action>` checks the other way alone: that whatever the schema lets in is an `Action`.
 */
export function covering<T, Tag extends string = 'type'>(): <Schema extends z.ZodType>(
  schema: Schema & NoneOf<Exclude<Keys<T, Tag>, Keys<z.output<Schema>, Tag>>>,
) => Schema {
  return (schema) => schema;
}
