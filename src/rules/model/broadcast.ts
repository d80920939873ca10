import type { Cell } from './space.ts';
import type { Text } from './text.ts';

/** What the Master's radio tells everybody. */
export type Broadcast = Readonly<{
  /** A leader is placed in a square of the map that has this many cells to a side. */
  sector: number;
  bulletin: boolean;
  /** Whether the bulletin says who leads. It is the author's to say: worked out, it would tell of the missions. */
  leaders: boolean;
  /** The author's line for each round's bulletin, from the first. */
  lines: readonly Text[];
}>;

export const USUAL_BROADCAST: Broadcast = { sector: 3, bulletin: false, leaders: true, lines: [] };

/** All that the radio gives away about a crew that nears its goal. */
export type Fix = Readonly<{
  near: Cell;
  within: number;
  carrying: Text | null;
  /** The turns for which it must still stay where it is, once it has begun to. */
  turnsLeft: number | null;
}>;

/** `since` is the round in which it was announced. */
export type Leader = Fix & Readonly<{ ship: string; since: number }>;
