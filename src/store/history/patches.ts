// The store's own patches. Those on the wire, in protocol/patch.ts, can change without a new saved format.
import type { Piece, StoredPatch } from '../format.ts';

type Fields = Readonly<Record<string, unknown>>;
type List = readonly unknown[];
/** Pairs that were found equal. The crews' charts share their contacts, so the same pairs come up again and again. */
type Equals = Map<Fields, Fields>;

function isList(value: unknown): value is List {
  return Array.isArray(value);
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !isList(value);
}

/** What an item is known by when it moves in its list. */
function identityOf(item: unknown): unknown {
  return hasFields(item) && 'id' in item ? item.id : item;
}

/** Each item is traced to the old one with its identity, or else compared with the old one that comes next. */
function piecesOf(before: List, after: List, equals: Equals): Piece[] {
  const pieces: Piece[] = [];
  let places: Map<unknown, number> | undefined;
  let run: [from: number, count: number] | null = null;
  let next = 0;
  for (const item of after) {
    let from = next;
    if (before[from] !== item && identityOf(before[from]) !== identityOf(item)) {
      places ??= new Map(before.map((old, place) => [identityOf(old), place]));
      from = places.get(identityOf(item)) ?? next;
    }
    const patch = from < before.length ? storedPatch(before[from], item, equals) : ([item] as const);
    next = from + 1;
    if (patch) {
      run = null;
      pieces.push(isList(patch) && patch.length < 2 ? [item] : [from, patch]);
    } else if (run && run[0] + run[1] === from) run[1] += 1;
    else pieces.push((run = [from, 1]));
  }
  return pieces;
}

function listPatch(before: List, after: List, equals: Equals): StoredPatch | null {
  const pieces = piecesOf(before, after, equals);
  const [first] = pieces;
  const untouched = first ? first[0] === 0 && first[1] === after.length : true;
  if (untouched && before.length === after.length) return null;
  return pieces.some((piece) => piece.length > 1) ? ['list', pieces] : [after];
}

function fieldsPatch(before: Fields, after: Fields, equals: Equals): StoredPatch | null {
  if (equals.get(after) === before) return null;
  const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
  if (oldKeys.length !== keys.length || keys.some((key, place) => key !== oldKeys[place])) return [after];
  const changes: [string, StoredPatch][] = [];
  for (const key of keys) {
    const patch = storedPatch(before[key], after[key], equals);
    if (patch) changes.push([key, patch]);
  }
  if (changes.length > 0) return Object.fromEntries(changes);
  equals.set(after, before);
  return null;
}

/** Null if they are equal. It is as large as what has changed, also where a list grows, shrinks or is reordered. */
export function storedPatch(before: unknown, after: unknown, equals: Equals = new Map()): StoredPatch | null {
  if (before === after) return null;
  if (isList(before) && isList(after)) return listPatch(before, after, equals);
  if (hasFields(before) && hasFields(after)) return fieldsPatch(before, after, equals);
  return after === undefined ? [] : [after];
}

function itemsOf(before: List, piece: Piece): List {
  if (piece.length === 1) return piece;
  const [from, change] = piece;
  return typeof change === 'number' ? before.slice(from, from + change) : [withStoredPatch(before[from], change)];
}

function isKeyed(patch: StoredPatch): patch is Readonly<Record<string, StoredPatch>> {
  return !isList(patch);
}

/**
 * Leaves `before` alone, and shares its unchanged parts. It reads the patches of formats 1 and 2: the first had no
 * pieces, and patched a list's items by their places, as keys.
 */
export function withStoredPatch(before: unknown, patch: StoredPatch | undefined): unknown {
  if (!patch) return before;
  if (isKeyed(patch)) {
    if (isList(before)) return before.map((item, place) => withStoredPatch(item, patch[place]));
    if (!hasFields(before)) throw new Error('The patch was made for another value');
    const changed = Object.entries(patch).map(([key, part]) => [key, withStoredPatch(before[key], part)] as const);
    return { ...before, ...Object.fromEntries(changed) };
  }
  if (patch.length !== 2) return patch[0];
  if (!isList(before)) throw new Error('The patch was made for another value');
  const after: unknown[] = [];
  for (const piece of patch[1]) for (const item of itemsOf(before, piece)) after.push(item);
  return after;
}
