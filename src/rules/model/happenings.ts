import type { Text } from './text.ts';

/** What a ship can do to a thing, as goals and a scenario's events name it. */
export type Feat = 'scan' | 'orbit' | 'land' | 'dock' | 'beam' | 'board' | 'talk';

/** Something that truly happened during a command. Missions and a scenario's events feed on these; no crew sees them. */
export type Happening = Readonly<
  | { type: Feat; ship: string; target: string }
  | { type: 'arrived' | 'turnEnded' | 'destroyed'; ship: string }
  | { type: 'gained'; ship: string; amount: number }
  | { type: 'gave'; ship: string; target: string; amount: number }
  | { type: 'delivered'; ship: string; target: string; item: Text }
  | { type: 'said'; ship: string; target: string; words: Text }
  | { type: 'goal'; ship: string; objective: string }
  | { type: 'round'; round: number }
>;
