import type { Translation } from '../../../phrases.ts';
import type { lost as english } from '../../en/common/lost.ts';

export const lost: Translation<typeof english> = {
  gameDeleted: 'Chi ospita ha eliminato questa partita',
  linkReplaced: 'Chi ospita ha sostituito questo link',
  linkTakenBack: 'Il Master ha ritirato questo link',
  seatRevoked: 'Il Master ha revocato questo posto',
  seatReplaced: 'Il tuo equipaggio ha liberato questo posto, o l’ha preso un altro dispositivo',
  handedOver: 'Il Master ha passato questa nave a un altro dispositivo',
  invitedAgain: 'Un nuovo invito su questa nave ha chiuso questo posto',
  shipGone: 'Questa nave non è più in partita',
  codeChanged: 'Questa stanza ha un nuovo codice: chiedilo a chi ti ha invitato, o al suo equipaggio',
};
