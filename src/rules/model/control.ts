import type { Cell } from './space.ts';

/** Who flies a ship. */
export const CONTROLS = ['crew', 'computer', 'master'] as const;
export type Control = (typeof CONTROLS)[number];

/** How well the computer flies a ship, weakest first. */
export const STRENGTHS = ['cadet', 'officer', 'veteran'] as const;
export type Strength = (typeof STRENGTHS)[number];
export const USUAL_STRENGTH: Strength = 'officer';

/** What one of the Master's ships does when left to the computer. `Target` names a ship. */
export type StandingOrder<Target = string> = Readonly<
  | { type: 'hold' | 'flee' }
  | { type: 'patrol' | 'trade'; route: readonly Cell[] }
  | { type: 'guard'; at: Cell }
  | { type: 'guard'; target: Target }
  /** With no target, any crew will do. */
  | { type: 'hunt'; target?: Target }
>;
