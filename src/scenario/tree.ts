import { type Alias, type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, visit } from 'yaml';
import { MOST_SCENARIO_BYTES } from '../protocol/limits.ts';
import { MOST } from '../rules/model/setup.ts';
import { excerpt, type Fault, type Path, type Position } from './faults.ts';
import type { Locate } from './syntax.ts';
import { MOST_DEPTH } from './tokens.ts';

/** With its aliases written out. The fullest real scenario has about 26,000 values. */
const MOST_VALUES = 40_000;
const MOST_CHARACTERS = MOST_SCENARIO_BYTES;
/** Far more than any part of a scenario has, so these alone hold a fault. Copying thousands would be costly. */
const MOST_KEYS = 64;
const NOTHING = new Set(['', '~', 'null']);

/** A value (text, null, a list or keys), where it is written, and the same for each of its parts. */
type Branch = Readonly<{ value: unknown; offset: number; parts?: ReadonlyMap<PropertyKey, Branch> }>;

export type Tree = Readonly<{
  value: unknown;
  /** Where a path's last key or list item is written or, failing that, the nearest one above it. */
  positionOf: (path: Path) => Position;
  faults: readonly Fault[];
}>;

export type Placer = Pick<Tree, 'positionOf'>;

/** A document as plain values that remember their lines. Only faults come back if it cannot be written out. */
export function treeOf(document: Document.Parsed, locate: Locate): Tree | { faults: Fault[] } {
  let anchored: Map<Alias, Node | undefined> | undefined;
  const faults: Fault[] = [];
  const fatal: Fault[] = [];
  let values = 0;
  let characters = 0;

  function grow(written: unknown, offset: number, depth: number): Branch {
    const node = isAlias(written) ? (anchored ??= anchoredNodes(document)).get(written) : written;
    const text = isScalar(node) ? (node.source ?? '') : '';
    characters += text.length;
    if (fatal.length === 0) {
      if (node === undefined) fatal.push({ code: 'needsQuotes', ...locate(offset) });
      else if (depth > MOST_DEPTH) fatal.push({ code: 'tooDeep', ...locate(offset) });
      else if (++values > MOST_VALUES || characters > MOST_CHARACTERS)
        fatal.push({ code: 'tooComplex', ...locate(offset) });
    }
    if (fatal.length > 0) return { value: null, offset };

    if (isSeq(node)) {
      // One item past the longest list is enough for the schema to refuse it.
      const items = node.items.slice(0, MOST.things + 1).map((item) => grow(item, offsetOf(item) ?? offset, depth + 1));
      return { value: items.map(({ value }) => value), offset, parts: new Map(items.entries()) };
    }
    if (isMap(node)) {
      const parts = new Map<string, Branch>();
      for (const pair of node.items.slice(0, MOST_KEYS)) {
        const at = offsetOf(pair.key) ?? offset;
        const key = isScalar(pair.key) ? (pair.key.source ?? '') : '?';
        characters += key.length;
        if (parts.has(key)) faults.push({ code: 'repeatedKey', key: excerpt(key), ...locate(at) });
        else parts.set(key, grow(pair.value, at, depth + 1));
      }
      return { value: Object.fromEntries([...parts].map(([key, { value }]) => [key, value])), offset, parts };
    }
    return { value: !isScalar(node) || (node.type === 'PLAIN' && NOTHING.has(text)) ? null : text, offset };
  }

  const root = grow(document.contents, offsetOf(document.contents) ?? 0, 0);
  if (fatal.length > 0) return { faults: fatal };
  return { value: root.value, faults, positionOf: (path) => locate(branchAt(root, path).offset) };
}

function branchAt(branch: Branch, [step, ...rest]: Path): Branch {
  const part = step === undefined ? undefined : branch.parts?.get(step);
  return part === undefined ? branch : branchAt(part, rest);
}

function offsetOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

/** In one pass: the library's own look-up reads the whole document again for each alias. */
function anchoredNodes(document: Document.Parsed): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const anchored = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) anchored.set(node, anchors.get(node.source));
      else if (node.anchor !== undefined) anchors.set(node.anchor, node);
    },
  });
  return anchored;
}
