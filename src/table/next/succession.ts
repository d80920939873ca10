// Which game follows which, and where each link leads. It is all in the later game's first entry, so a kill cannot
// leave a game half followed.
import type { Onward } from '../../protocol/links.ts';
import { gameKeyOf } from '../../store/copies.ts';
import type { Entry } from '../../store/format.ts';
import { hashOf } from '../../store/tokens.ts';
import { memoize } from '../../views/memoize.ts';
import type { Identity } from '../seats/identity.ts';
import type { Table } from '../table.ts';

const PAGES = { master: 'master', seat: 'bridge', screen: 'screen' } as const;

const hashed = memoize((first: Entry) => ({ mark: hashOf(gameKeyOf(first) ?? '') }));

export function firstOf({ journal }: Table): Entry {
  return journal.entry(0);
}

/** From a game's first entry. It is the same in every copy of the game, like its key, but it opens nothing. */
export function markOf(first: Entry): string {
  return hashed(first).mark;
}

/** Of two, which copies that were played on apart can bring about, the later. */
export function latestOf(tables: readonly Table[]): Table | null {
  return tables.toSorted((a, b) => firstOf(a).savedAt - firstOf(b).savedAt).at(-1) ?? null;
}

export function nextOf(tables: readonly Table[], table: Table): Table | null {
  const mark = markOf(firstOf(table));
  return latestOf(tables.filter((other) => firstOf(other).follows?.game === mark));
}

/** The token that `next` was made with in place of this one. It may since have been revoked there, and is never renewed. */
export function tokenIn(next: Table, token: string): string | null {
  const hash = hashOf(token);
  return firstOf(next).follows?.tokens.find(([old]) => old === hash)?.[1] ?? null;
}

/** For a token that still opens `table`. */
export function onwardFrom(tables: readonly Table[], table: Table, identity: Identity, token: string): Onward | null {
  const next = nextOf(tables, table);
  const onward = next && tokenIn(next, token);
  return next && onward ? { gameId: next.id, token: onward, page: PAGES[identity.kind] } : null;
}
