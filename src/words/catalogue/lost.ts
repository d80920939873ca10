import type { Loss } from '../../protocol/links.ts';
import type { Phrases } from '../phrases.ts';

/** Why a link or a code has stopped working. */
export const lost = {
  gameDeleted: { en: 'The host has deleted this game', it: 'Chi ospita ha eliminato questa partita' },
  linkReplaced: { en: 'The host has replaced this link', it: 'Chi ospita ha sostituito questo link' },
  linkTakenBack: { en: 'The Master has taken this link back', it: 'Il Master ha ritirato questo link' },
  seatRevoked: { en: 'The Master has revoked this seat', it: 'Il Master ha revocato questo posto' },
  handedOver: {
    en: 'The Master has handed this ship to another device',
    it: 'Il Master ha passato questa nave a un altro dispositivo',
  },
  invitedAgain: {
    en: 'A new invitation to this ship has closed this seat',
    it: 'Un nuovo invito su questa nave ha chiuso questo posto',
  },
  shipGone: { en: 'This ship is no longer in the game', it: 'Questa nave non è più in partita' },
  codeChanged: {
    en: 'This room has a new code: ask whoever invited you, or its crew',
    it: 'Questa stanza ha un nuovo codice: chiedilo a chi ti ha invitato, o al suo equipaggio',
  },
} as const satisfies Phrases & Record<Loss, unknown>;
