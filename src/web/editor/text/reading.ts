import { type Language, textLanguageFor } from '../../../rules/model/text.ts';
import type { Fault, Path, Position } from '../../../scenario/faults.ts';
import { type Outline, outlineOf } from '../../../scenario/outline.ts';
import { isKeyed, itemsOf, type Spot, under, written } from '../../../scenario/spots.ts';
import { parseYaml } from '../../../scenario/syntax.ts';
import { type Tree, treeOf } from '../../../scenario/tree.ts';
import type { Cast } from '../../../scenario/variety/cast.ts';
import type { Meanings } from '../../../scenario/variety/meanings.ts';

/** What the forms and the map show: a scenario as it is written, faults and all. */
export type Reading = Readonly<{
  root: Spot;
  outline: Outline;
  positionOf: Tree['positionOf'];
  /** Where a scenario's games differ, the one that is shown. */
  sample?: Readonly<{ cast: Cast; meanings: Meanings }>;
}>;

/** `path` is empty where the YAML itself is broken. */
export type PlacedFault = Fault & Readonly<{ path: Path }>;

const NOTHING: Spot = { value: {}, path: [] };
export const BLANK: Reading = {
  root: NOTHING,
  outline: outlineOf(NOTHING),
  positionOf: () => ({ line: 1, column: 1 }),
};

/** Null while the text is not YAML with keys, and so cannot be changed by a form. */
export function readingOf(text: string): Reading | null {
  const parsed = parseYaml(text);
  const tree = 'faults' in parsed ? parsed : treeOf(parsed.document, parsed.locate);
  if (!('value' in tree) || !isKeyed(tree.value)) return null;
  const root = { value: tree.value, path: [] };
  return { root, outline: outlineOf(root), positionOf: tree.positionOf };
}

function spotsUnder(spot: Spot): Spot[] {
  const parts = isKeyed(spot.value) ? Object.keys(spot.value).map((key) => under(spot, key)) : itemsOf(spot);
  return [spot, ...parts.flatMap(spotsUnder)];
}

export function placedFaults(faults: readonly Fault[], reading: Reading | null): PlacedFault[] {
  if (faults.length === 0) return [];
  const where = ({ line, column }: Position): string => `${line}:${column}`;
  const paths = new Map<string, Path[]>();
  for (const { path } of reading ? spotsUnder(reading.root) : []) {
    const position = where(reading?.positionOf(path) ?? { line: 0, column: 0 });
    paths.set(position, [...(paths.get(position) ?? []), path]);
  }
  // A list's item and its first key start at the same place: a missing key is the item's fault.
  return faults.map((fault) => {
    const [outer = [], inner = outer] = paths.get(where(fault)) ?? [];
    if (fault.code === 'missingKey') return { ...fault, path: [...outer, fault.key] };
    return { ...fault, path: isWithin(inner, outer) ? inner : outer };
  });
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, n) => path[n] === step);
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && isWithin(a, b);
}

/** A text in one language, whether or not it is written in two. */
export function wordsAt(spot: Spot, language: Language): string {
  return written(isKeyed(spot.value) ? under(spot, textLanguageFor(language)) : spot).trim();
}
