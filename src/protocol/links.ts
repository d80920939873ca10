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
