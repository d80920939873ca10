// Which game follows which, and where each link leads. It is all in the later game's first entry, so a kill cannot
// leave a game half followed.
import type { Onward } from '../../protocol/links.ts';
import { gameKeyOf } from '../../store/copies.ts';
import type { Entry } from '../../store/format.ts';
import { hashOf } from '../../store/tokens.ts';
import { memoize } from '../../rules/model/memoize.ts';
import type { Journal } from '../history/journal.ts';
import type { Identity } from '../seats/identity.ts';

const PAGES = { master: 'master', seat: 'bridge', screen: 'screen' } as const;

/** A game's place in a succession, whether it is open or closed. */
type Successor = Readonly<{ id: string; madeAt: number; follows: Entry['follows'] | null }>;
type Game = Readonly<{ journal: Journal }>;

const hashed = memoize((first: Entry) => ({ mark: hashOf(gameKeyOf(first) ?? '') }));

export function firstOf({ journal }: Game): Entry {
  return journal.entry(0);
}

/** From a game's first entry. It is the same in every copy of the game, like its key, but it opens nothing. */
export function markOf(first: Entry): string {
  return hashed(first).mark;
}

/** Of two, which copies that were played on apart can bring about, the later. */
export function latestOf<Known extends Successor>(games: readonly Known[]): Known | null {
  return games.toSorted((a, b) => a.madeAt - b.madeAt).at(-1) ?? null;
}

/** The game that follows the one with this mark. */
export function nextOf<Known extends Successor>(games: readonly Known[], mark: string): Known | null {
  return latestOf(games.filter(({ follows }) => follows?.game === mark));
}

/** The token that `next` was made with in place of this one. It may since have been revoked there, and is never renewed. */
export function tokenIn(next: Successor, token: string): string | null {
  const hash = hashOf(token);
  return next.follows?.tokens.find(([old]) => old === hash)?.[1] ?? null;
}

/** For a token that still opens `game`. */
export function onwardFrom(games: readonly Successor[], game: Game, identity: Identity, token: string): Onward | null {
  const next = nextOf(games, markOf(firstOf(game)));
  const onward = next && tokenIn(next, token);
  if (!next || !onward) return null;
  const ships = identity.kind === 'master' && { ships: next.follows?.ships ?? [] };
  return { gameId: next.id, token: onward, page: PAGES[identity.kind], ...ships };
}
