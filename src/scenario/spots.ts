import type { z } from 'zod';
import type { Cause, Finding, Path } from './faults.ts';

/** A place in a file that may be faulty, and whatever is written there. */
export type Spot = Readonly<{ value: unknown; path: Path }>;

export function isKeyed(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function partOf(value: unknown, step: PropertyKey): unknown {
  if (Array.isArray(value)) return value[Number(step)];
  return isKeyed(value) ? value[String(step)] : undefined;
}

export function under({ value, path }: Spot, ...steps: Path): Spot {
  return { value: steps.reduce(partOf, value), path: [...path, ...steps] };
}

export function isWritten({ value }: Spot): boolean {
  return value !== undefined && value !== null;
}

export function itemsOf(spot: Spot): Spot[] {
  return Array.isArray(spot.value) ? spot.value.map((_, n) => under(spot, n)) : [];
}

/** An event's only effect may be written without its list. */
export function entriesOf(list: Spot): Spot[] {
  return isKeyed(list.value) ? [list] : itemsOf(list);
}

export function written({ value }: Spot): string {
  return typeof value === 'string' ? value : '';
}

export function found({ path }: Spot, cause: Cause | false | null): Finding[] {
  return cause ? [{ path, cause }] : [];
}

/** What is written, or null if it cannot be read. Saying why is the grammar's job. */
export function legible<T>({ value }: Spot, schema: z.ZodType<T>): T | null {
  return value === undefined ? null : (schema.safeParse(value).data ?? null);
}
