// Telling apart several files of one game.
import type { Entry } from './format.ts';
import type { History } from './history/history.ts';

/** The same in every copy of a game, and in no other game: a token that was drawn when it was made. */
export function gameKeyOf(first: Entry | undefined): string | undefined {
  return first?.roster?.screenToken;
}

/** Merely opening a copy pauses it, which makes it no newer. */
function lastMoveOf({ entries }: History): Entry | undefined {
  return entries.findLast(({ command }) => command.type !== 'halt');
}

/** Whether `whole` has every move of `part`. */
export function holdsAllOf(whole: History, part: History): boolean {
  const last = lastMoveOf(part);
  return [0, last?.n ?? 0].every((n) => JSON.stringify(whole.entries[n]) === JSON.stringify(part.entries[n]));
}

/** Above 0 if `a` is newer. The laptop's clock decides only between copies that were played on apart. */
export function compareAge(a: History, b: History): number {
  const [aHoldsB, bHoldsA] = [holdsAllOf(a, b), holdsAllOf(b, a)];
  if (aHoldsB && bHoldsA) return a.entries.length - b.entries.length;
  if (aHoldsB || bHoldsA) return aHoldsB ? 1 : -1;
  return (lastMoveOf(a)?.savedAt ?? 0) - (lastMoveOf(b)?.savedAt ?? 0);
}
