import type { Loss } from '../../../../protocol/links.ts';

/** Why a link or a code has stopped working. */
export const lost = {
  gameDeleted: 'The host has deleted this game',
  linkReplaced: 'The host has replaced this link',
  linkTakenBack: 'The Master has taken this link back',
  seatRevoked: 'The Master has revoked this seat',
  seatReplaced: 'Your crew has freed this seat, or another device has taken it',
  handedOver: 'The Master has handed this ship to another device',
  invitedAgain: 'A new invitation to this ship has closed this seat',
  shipGone: 'This ship is no longer in the game',
  codeChanged: 'This room has a new code: ask whoever invited you, or its crew',
} as const satisfies Record<Loss, unknown>;
