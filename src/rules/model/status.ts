export const STATUSES = ['lobby', 'playing', 'paused', 'over'] as const;
export type Status = (typeof STATUSES)[number];
export type PauseReason = 'master' | 'undo' | 'restart' | 'asleep' | 'deserted' | 'storage' | 'fault';
export type EndReason = 'mission' | 'lastRound' | 'master';
/** What put a winner that had not completed its mission ahead of the next crew. */
export type Lead = 'objectives' | 'hull' | 'energy';
/** `hull` is there if the objectives left this crew level with another, and `energy` if the hull did too. */
export type Standing = Readonly<{
  ship: string;
  place: number;
  done: number;
  of: number;
  hull?: number;
  energy?: number;
  retired?: true;
}>;
export type Ending = Readonly<{
  reason: EndReason;
  winner: string | null;
  lead: Lead | null;
  standings: readonly Standing[];
}>;
