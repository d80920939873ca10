/** The ways in which a token or a code stops working. */
export const LOSSES = [
  'gameDeleted',
  'linkReplaced',
  'linkTakenBack',
  'seatRevoked',
  'seatReplaced',
  'handedOver',
  'invitedAgain',
  'shipGone',
  'codeChanged',
] as const;
export type Loss = (typeof LOSSES)[number];

/** POST /api/games/:gameId/link (host) */
export type NewLink = Readonly<{ token: string }>;

/** POST /api/host/link (host). `gamesLeft` counts the unfinished games whose new link could not be stored. */
export type NewHostLink = NewLink & Readonly<{ gamesLeft: number }>;

/** Where a token's holder belongs in the game that follows its own. */
export type Onward = Readonly<{
  gameId: string;
  token: string;
  page: 'master' | 'bridge' | 'screen';
  /** For a Master alone: each crew's ship in the old game, and in the new. */
  ships?: readonly (readonly [was: string, is: string])[];
}>;

/** GET and POST /api/next. `gameId` is the token's own game. */
export type Whereabouts = Readonly<{ gameId: string; next: Onward | null }>;
