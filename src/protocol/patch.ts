/**
 * What turns one JSON value into another: the new value in brackets, or a patch for each part that differs.
 * Sockets carry these. Saves have patches of their own, in store/patches.ts.
 */
export type Patch = Replacement | Readonly<{ [key: string]: Patch }>;
/** Empty for `undefined`, which JSON would turn into null. */
type Replacement = readonly [value?: unknown];

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isReplacement(patch: Patch): patch is Replacement {
  return Array.isArray(patch);
}

function sameKeys(before: readonly string[], after: readonly string[]): boolean {
  return before.length === after.length && before.every((key, place) => key === after[place]);
}

function patchOfParts(before: readonly unknown[], after: readonly unknown[], keys?: readonly string[]): Patch | null {
  let parts: [string | number, Patch][] | undefined;
  for (let place = 0; place < after.length; place++) {
    const part = before[place] === after[place] ? null : patchBetween(before[place], after[place]);
    if (part) (parts ??= []).push([keys?.[place] ?? place, part]);
  }
  return parts ? Object.fromEntries(parts) : null;
}

/** Null if they are equal. Parts that they share are not looked into, so it costs as much as has changed. */
export function patchBetween(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length ? patchOfParts(before, after) : [after];
  }
  if (!isRecord(before) || !isRecord(after)) return [after];
  const keys = Object.keys(after);
  return sameKeys(Object.keys(before), keys)
    ? patchOfParts(Object.values(before), Object.values(after), keys)
    : [after];
}

function patchedValue(before: unknown, patch: Patch | undefined): unknown {
  if (!patch) return before;
  if (isReplacement(patch)) return patch[0];
  if (Array.isArray(before)) return before.map((item: unknown, index) => patchedValue(item, patch[index]));
  if (!isRecord(before)) throw new Error('The patch was made for another value');
  const after = { ...before };
  for (const key of Object.keys(patch)) {
    if (!Object.hasOwn(before, key)) throw new Error('The patch was made for another value');
    after[key] = patchedValue(before[key], patch[key]);
  }
  return after;
}

/** Leaves `before` alone, and shares its unchanged parts, which a page then need not draw again. */
export function patched<T>(before: T, patch: Patch): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the patch was made between two values of this type
  return patchedValue(before, patch) as T;
}
