import type { Translation } from '../../../../phrases.ts';
import type { seals as english } from '../../../en/game/events/seals.ts';

export const seals: Translation<typeof english> = {
  sealed: 'L’ordine è sigillato: parte alla chiamata, salvo sorprese.',
  sealedAlways: 'L’ordine è sigillato: parte alla chiamata, qualunque cosa accada.',
  unsealed: 'L’ordine sigillato è stato ritirato.',
  sealBroken: 'Il sigillo è rotto: quell’ordine non partirà da solo.',
  sealPlayed: '{{ship}} esegue l’ordine sigillato.',
  surprised: 'L’ordine sigillato non è partito.',
  surprise: {
    new: 'Nuovo contatto: {{target}} in {{at}}.',
    moved: '{{target}} era in {{from}}, ora è in {{at}}.',
    gone: 'Non è più sul radar: {{target}}, che era in {{at}}.',
    news: 'Dopo il sigillo sono arrivate notizie.',
    more_one: 'E un’altra novità.',
    more_other: 'E altre {{count}} novità.',
  },
  reserveDrawn: '{{ship}} prende {{seconds}} secondi dalla riserva.',
  clockSet: '{{ship}} ora ha {{seconds}} secondi per turno.',
};
