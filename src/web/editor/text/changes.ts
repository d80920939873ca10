import { type Document, isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq } from 'yaml';
import { type Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import type { Path } from '../../../scenario/faults.ts';
import { addComments, commentsOn, commentsWithin, copyOf, release } from './nodes.ts';
import { documentOf, scalarOf, textOf } from './style.ts';

/** Stands, in a new value, for what is already written at a path, comments and all. */
export class Kept {
  readonly path: Path;
  constructor(path: Path) {
    this.path = path;
  }
}

export type Value = string | number | boolean | null | Kept | readonly Value[] | { readonly [key: string]: Value };

/** Setting the place after a list's last item adds to the list. `raise` swaps an item with the one before it. */
export type Change = Readonly<{ set: Path; to: Value } | { remove: Path } | { raise: Path }>;

type Collection = YAMLMap | YAMLSeq;

/** What is longer than this, as JSON, is not written between brackets on one line. */
const ONE_LINE = 110;
/** The bulky keys, in their order. Any other new key goes before them. */
const LAST_KEYS = ['ships', 'things', 'events', 'mission', 'goal', 'then'];

function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value) : '';
}

function indexIn(parent: Collection, step: PropertyKey | undefined): number {
  return isSeq(parent) ? Number(step) : parent.items.findIndex((pair) => keyOf(pair) === step);
}

function childOf(parent: unknown, step: PropertyKey | undefined): Node | undefined {
  const entry = isCollection(parent) ? parent.items[indexIn(parent, step)] : undefined;
  const child = isPair(entry) ? entry.value : entry;
  return isNode(child) ? child : undefined;
}

function put(parent: Collection, step: PropertyKey | undefined, node: Node): void {
  if (isSeq(parent)) {
    parent.items[Math.min(Number(step), parent.items.length)] = node;
    return;
  }
  const written = parent.items[indexIn(parent, step)];
  if (written) {
    written.value = node;
    return;
  }
  const rank = LAST_KEYS.indexOf(String(step));
  const next = parent.items.findIndex((pair) => LAST_KEYS.indexOf(keyOf(pair)) > rank);
  parent.items.splice(next === -1 ? parent.items.length : next, 0, new Pair(new Scalar(String(step)), node));
}

function isBulky(node: Node, path: Path): boolean {
  const listed = path.length <= (path[0] === 'things' ? 1 : 2) && LAST_KEYS.includes(String(path[0]));
  return listed || JSON.stringify(node).length > ONE_LINE;
}

function nodeOf(document: Document, value: Value, path: Path): Node {
  if (value === null || typeof value !== 'object') return scalarOf(value);
  if (value instanceof Kept) {
    const kept = childOf(collectionsTo(document, value.path).at(-1), value.path.at(-1));
    return kept ? copyOf(document, kept) : scalarOf('');
  }
  const node = Array.isArray(value) ? new YAMLSeq() : new YAMLMap();
  const parts: [string, Value][] = Object.entries(value);
  for (const [key, part] of parts) put(node, key, nodeOf(document, part, [...path, key]));
  const inBlocks = node.items.some((_, n) => isBlock(isMap(node) ? node.items[n]?.value : node.items[n]));
  node.flow = !inBlocks && !isBulky(node, path);
  return node;
}

function isBlock(node: unknown): boolean {
  return isCollection(node) && !node.flow;
}

/** Puts `node` where `old` was, with every comment that `old` had. */
function replace(document: Document, parent: Collection, step: PropertyKey | undefined, node: Node): void {
  const old = childOf(parent, step);
  if (isScalar(old) && isScalar(node)) {
    const { anchor, comment, commentBefore } = old;
    Object.assign(node, { anchor, comment, commentBefore });
  } else if (old) {
    release(document, old);
    const kept = commentsWithin(node);
    const loose = commentsWithin(old).filter((comment) => !kept.includes(comment));
    addComments(node, 'commentBefore', loose);
  }
  node.spaceBefore = old?.spaceBefore;
  put(parent, step, node);
}

/** The collections that lead to `path`, made where they lack. An alias on the way gets a copy of its own. */
function collectionsTo(document: Document, path: Path): Collection[] {
  if (!isMap(document.contents)) document.contents = new YAMLMap();
  const chain: Collection[] = isMap(document.contents) ? [document.contents] : [];
  for (const [n, step] of path.slice(0, -1).entries()) {
    const parent = chain[n];
    if (!parent) break;
    const written = childOf(parent, step);
    const child = isAlias(written) ? copyOf(document, written) : written;
    const inList = typeof path[n + 1] === 'number';
    if (isCollection(child) && isSeq(child) === inList) {
      put(parent, step, child);
      chain.push(child);
    } else {
      const made = Object.assign(inList ? new YAMLSeq() : new YAMLMap(), { flow: true });
      replace(document, parent, step, made);
      chain.push(made);
    }
  }
  return chain;
}

function set(document: Document, path: Path, value: Value): void {
  const node = nodeOf(document, value, path);
  const chain = collectionsTo(document, path);
  const parent = chain.at(-1);
  if (parent) replace(document, parent, path.at(-1), node);
  for (const [depth, above] of chain.entries()) {
    if (above.flow && (isBlock(node) || isBulky(above, path.slice(0, depth)))) above.flow = false;
  }
}

/** The comments above and beside an entry stay, since they may speak of its neighbours too. */
function remove(document: Document, parent: Collection, index: number): void {
  const entry = parent.items[index];
  if (entry === undefined) return;
  release(document, isPair(entry) ? entry.value : entry);
  parent.items.splice(index, 1);
  const next = parent.items[index];
  const heir = isPair(next) ? next.key : next;
  if (isNode(heir)) addComments(heir, 'commentBefore', commentsOn(entry));
  else addComments(parent, 'comment', commentsOn(entry));
}

function raise(document: Document, list: YAMLSeq, index: number): void {
  if (index < 1 || index >= list.items.length) return;
  for (const n of [index - 1, index]) release(document, list.items[n]);
  const [above, below] = list.items.slice(index - 1);
  if (!isNode(above) || !isNode(below)) return;
  [above.spaceBefore, below.spaceBefore] = [below.spaceBefore, above.spaceBefore];
  list.items.splice(index - 1, 2, below, above);
}

/** `text` must be well-formed YAML. Whatever the changes do not name stays: comments, order, unknown keys. */
export function changed(text: string, changes: readonly Change[]): string {
  const document = documentOf(text);
  for (const change of changes) {
    if ('set' in change) {
      set(document, change.set, change.to);
      continue;
    }
    const path = 'remove' in change ? change.remove : change.raise;
    const parent = collectionsTo(document, path).at(-1);
    if (parent && 'remove' in change) remove(document, parent, indexIn(parent, path.at(-1)));
    else if (isSeq(parent)) raise(document, parent, Number(path.at(-1)));
  }
  return textOf(document);
}
