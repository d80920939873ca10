import { type Document, isAlias, isNode, isPair, type Node, Scalar, visit } from 'yaml';

/** A node that stands on its own: no anchors, and its aliases written out. */
export function copyOf(document: Document, node: Node): Node {
  const copy = (isAlias(node) ? node.resolve(document) : node)?.clone();
  if (!isNode(copy)) return new Scalar('');
  visit(copy, {
    Alias: (_key, alias) => copyOf(document, alias),
    Value(_key, part) {
      delete part.anchor;
    },
  });
  return Object.assign(copy, { comment: node.comment, commentBefore: node.commentBefore });
}

/** Writes out the aliases that lean on `node`, which is about to move or go. */
export function release(document: Document, node: unknown): void {
  if (!isNode(node)) return;
  const anchors = new Set<string | undefined>();
  visit(node, { Value: (_key, part) => void anchors.add(part.anchor) });
  visit(document, { Alias: (_key, alias) => (anchors.has(alias.source) ? copyOf(document, alias) : undefined) });
}

/** The comments above and beside an entry of a list or of a set of keys. */
export function commentsOn(entry: unknown): string[] {
  if (isPair(entry)) return [...commentsOn(entry.key), ...commentsOn(entry.value)];
  return isNode(entry) ? [entry.commentBefore, entry.comment].flatMap((comment) => comment ?? []) : [];
}

export function commentsWithin(node: Node): string[] {
  const comments: string[] = [];
  visit(node, { Node: (_key, part) => void comments.push(...commentsOn(part)) });
  return comments;
}

export function addComments(node: Node, side: 'comment' | 'commentBefore', comments: readonly string[]): void {
  if (comments.length > 0) node[side] = [...comments, node[side] ?? []].flat().join('\n');
}
