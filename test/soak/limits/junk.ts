import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { z } from 'zod';

/** `npm run prove -- fuzz` multiplies the runs. */
export function runs(usual: number) {
  return { seed: Number(process.env.PLANCIA_SEED ?? 8), numRuns: usual * Number(process.env.PLANCIA_FUZZ ?? 1) };
}

/** Text that a page, a query, a header, a PDF, a terminal or a sentence's template might take for its own. */
export const LOOKALIKES = [
  '</title></script><img src=x onerror=alert(1)>',
  "'); DROP TABLE entries; --",
  '\u001B[2J\u001B]0;x\u0007\u009B\u202E',
  '"\r\nSet-Cookie: a=b',
  ') Tj ET \\ (/JavaScript',
  '{{said}} {{to}} $t(terms.round) $&',
];

/** Ships `s0` to `s5` in sight of each other, each with a lookalike for its name and its briefing. */
export const ODD_SCENARIO = stringify({
  format: 1,
  title: LOOKALIKES.join(''),
  map: { width: 9, height: 9 },
  table: { turnSeconds: null, lastRound: 3 },
  ships: LOOKALIKES.map((name, n) => ({
    id: `s${n}`,
    name,
    at: `C${n + 1}`,
    mission: { briefing: name, goal: { reach: 'H8' } },
  })),
});

const INHERITED = ['__proto__', 'constructor', 'toString', 'length'];
const EDGES = [-1, 0, 0.5, 200, 10_000, 2 ** 31, Number.MAX_SAFE_INTEGER, -Number.MAX_SAFE_INTEGER];

/** Any JSON, and often the sort that finds faults. */
export const junk: fc.Arbitrary<unknown> = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(null, '', true, [], {}, [null], { it: 1, en: 2 }, '\uD83D', 'x'.repeat(600)),
  fc.constantFrom<unknown>(...EDGES, ...INHERITED, ...LOOKALIKES),
);

function slotsIn(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const identity = value as Record<string, unknown>;
  return Object.keys(identity).flatMap((key) => [
    [identity, key] as [typeof identity, string],
    ...slotsIn(identity[key]),
  ]);
}

/** A sound value with one part, at any depth, made junk or left out. */
export function spoilt<T>(sound: fc.Arbitrary<T>): fc.Arbitrary<T> {
  return fc.tuple(sound, fc.noBias(fc.nat()), fc.option(junk, { nil: undefined })).map(([value, n, swapped]) => {
    const copy = structuredClone(value);
    const slots = slotsIn(copy);
    const [identity, key] = slots[n % slots.length] ?? [{}, ''];
    identity[key] = swapped;
    return copy;
  });
}

type Shape = z.core.JSONSchema.JSONSchema;

function fitting(shape: Shape, ids: readonly string[]): fc.Arbitrary<unknown> {
  const inner = (part: unknown) => fitting(part as Shape, ids);
  const choices = shape.anyOf ?? shape.oneOf;
  if (choices) return fc.oneof(...choices.map(inner));
  if ('const' in shape) return fc.constant(shape.const);
  if (shape.enum) return fc.constantFrom(...shape.enum);
  switch (shape.type) {
    case 'object': {
      const fields = Object.entries(shape.properties ?? {}).map(([key, part]) => [key, inner(part)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: shape.required ?? [], noNullPrototype: true });
    }
    case 'array':
      return fc.array(inner(shape.items), { minLength: shape.minItems, maxLength: 3 });
    case 'integer': {
      const { minimum = 0, maximum = 0 } = shape;
      const small = fc.nat(6).map((n) => Math.min(maximum, Math.max(minimum, n)));
      return fc.oneof({ arbitrary: small, weight: 4 }, fc.constantFrom(minimum, maximum));
    }
    case 'string':
      return fc.oneof({ arbitrary: fc.constantFrom(...ids), weight: 4 }, fc.constantFrom(...INHERITED, ...LOOKALIKES));
    case 'boolean':
      return fc.boolean();
    default:
      return fc.constant(null);
  }
}

/** Values of the right shape, and so past the schema, with numbers at its very edges. Most strings are from `ids`. */
export function shapedLike<T>(schema: z.ZodType<T>, ids: readonly string[]) {
  return fitting(z.toJSONSchema(schema, { io: 'input' }), ids) as fc.Arbitrary<T>;
}
