import { z } from 'zod';
import { type Cause, excerpt, type Expected, type Finding, nearestTo, type Path } from './faults.ts';
import { FORM } from './forms.ts';
import { under } from './spots.ts';
import type { Filled } from './walk.ts';

type Issue = z.core.$ZodIssue;

const EXPECTED: Readonly<Record<string, Expected>> = {
  number: 'number',
  int: 'number',
  boolean: 'boolean',
  array: 'list',
  object: 'keys',
};

/** Reads a file by its grammar, and turns zod's issues into causes. */
export function readShape<T>(
  schema: z.ZodType<T>,
  value: unknown,
  filled: readonly Filled[],
): { read: T | null; findings: Finding[] } {
  // Only here does zod say which object refused a key, so the issue's message carries that object's keys.
  const error: z.core.$ZodErrorMap = ({ inst }) => (inst instanceof z.ZodObject ? Object.keys(inst.shape).join() : '');
  const result = schema.safeParse(value, { error, jitless: true });
  if (result.success) return { read: result.data, findings: [] };
  const findings = result.error.issues.flatMap((issue) => findingsOf(issue, [], value));
  return { read: null, findings: withoutEchoes(reworded(findings, filled)) };
}

/** To zod a cell is a text, so a field may say what it takes. */
function reworded(findings: readonly Finding[], filled: readonly Filled[]): Finding[] {
  const takes = new Map(
    filled.flatMap(({ field, spot }) => (field.expected ? [[spot.path.join(), field.expected]] : [])),
  );
  return findings.map(({ path, cause }) => ({
    path,
    cause: cause.code === 'wrongType' ? { ...cause, expected: takes.get(path.join()) ?? cause.expected } : cause,
  }));
}

function valueAt(value: unknown, path: Path): unknown {
  return under({ value, path: [] }, ...path).value;
}

function findingsOf(issue: Issue, above: Path, root: unknown): Finding[] {
  const path = [...above, ...issue.path];
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- only `refuse` makes custom issues, each with its cause
  if (issue.code === 'custom') return [{ path, cause: issue.params?.cause }];
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(',').filter((key) => key !== FORM);
    return issue.keys.map((key) => {
      // Between braces, the words after a comma in a text read as a key with no value.
      const code = valueAt(root, [...path, key]) === null ? 'strayWords' : 'unknownKey';
      return { path: [...path, key], cause: { code, key: excerpt(key), nearest: nearestTo(key, known) } };
    });
  }
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find((issues) => issues.every((one) => one.code !== 'invalid_type' || one.path.length));
    if (meant) return meant.flatMap((one) => findingsOf(one, path, root));
  }
  return [
    { path, cause: causeOf(issue, String(path.findLast((step) => typeof step === 'string')), valueAt(root, path)) },
  ];
}

function causeOf(issue: Issue, key: string, found: unknown): Cause {
  if (found === undefined) return { code: 'missingKey', key };
  if (found === null || (typeof found === 'string' && found.trim() === '')) return { code: 'noValue', key };
  const value = typeof found === 'string' ? excerpt(found) : '…';
  switch (issue.code) {
    case 'invalid_value':
      return { code: 'unknownChoice', key, value, choices: issue.values.join(', ') };
    case 'invalid_format':
      return { code: 'badCell', value };
    case 'too_small':
      return issue.origin === 'array'
        ? { code: 'emptyList', key }
        : { code: 'tooLow', key, limit: Number(issue.minimum) };
    case 'too_big': {
      const code = issue.origin === 'array' ? 'tooMany' : issue.origin === 'string' ? 'tooLong' : 'tooHigh';
      return { code, key, limit: Number(issue.maximum) };
    }
    default: {
      const expected = (issue.code === 'invalid_type' && EXPECTED[issue.expected]) || 'text';
      return { code: 'wrongType', key, expected };
    }
  }
}

/** One slip, one fault: a mistyped key is not also missing, and a value of the wrong type has no length. */
function withoutEchoes(findings: readonly Finding[]): Finding[] {
  const told = new Set(
    findings.flatMap(({ path, cause }) =>
      cause.code === 'unknownKey' ? [[...path.slice(0, -1), cause.nearest].join()] : [],
    ),
  );
  const mistyped = new Set(findings.flatMap(({ path, cause }) => (cause.code === 'wrongType' ? [path.join()] : [])));
  return findings.filter(({ path, cause }) =>
    cause.code === 'missingKey' ? !told.has(path.join()) : cause.code === 'wrongType' || !mistyped.has(path.join()),
  );
}
