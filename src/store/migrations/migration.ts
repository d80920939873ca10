import type { withStoredPatch } from '../history/patches.ts';

/**
 * Turns one value of the format before into one of this format. It is pure, and it declares by itself the little that
 * it reads of its arguments, since today's types will move on. `world` is the old world after that entry.
 */
export type Step = (old: never, world: never) => object;

/** How a save of one format becomes a save of the next. A part's step runs before that of the whole that holds it. */
export type Migration = Readonly<{
  /** Reads the older format's patches. */
  withPatch: typeof withStoredPatch;
  /** Applies `change` to each piece of news that a ship of the older format holds. */
  withNews: (ship: never, change: (news: object) => object) => object;
  steps: Readonly<Partial<Record<'news' | 'ship' | 'world' | 'roster' | 'entry' | 'draft' | 'scratch', Step>>>;
}>;
