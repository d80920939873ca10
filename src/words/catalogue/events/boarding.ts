import type { Phrases } from '../../phrases.ts';

/** Boarding and away parties. */
export const boarding = {
  partyReady: {
    board: {
      en: '{{ship}} is ready to board {{target}}. Nobody leaves the room without permission.',
      it: '{{ship}} è pronta ad abbordare {{target}}. Nessuno esce dalla stanza senza permesso.',
    },
    beam: {
      en: '{{ship}} is ready to beam a party to {{target}}. Nobody leaves the room without permission.',
      it: '{{ship}} è pronta a teletrasportare una squadra su {{target}}. Nessuno esce dalla stanza senza permesso.',
    },
  },
  agreed: { en: '{{target}} agrees.', it: '{{target}} acconsente.' },
  consentSought: {
    en: '{{ship}} cannot force its way aboard {{target}}, and asks for consent.',
    it: '{{ship}} non può salire con la forza su {{target}}, e chiede il consenso.',
  },
  partyRefused: {
    en: 'The party from {{ship}} does not get to {{target}}.',
    it: 'La squadra di {{ship}} non raggiunge {{target}}.',
  },
  partyLeft: {
    en: 'From {{ship}} to {{target}}, with the Master’s leave: {{officers}}.',
    it: 'Da {{ship}} a {{target}}, col permesso del Master: {{officers}}.',
  },
  partyBack: {
    nothing: {
      en: 'The party from {{ship}} is back from {{target}}.',
      it: 'La squadra di {{ship}} rientra da {{target}}.',
    },
    repelled: {
      en: 'The party from {{ship}} is driven back from {{target}}.',
      it: 'La squadra di {{ship}} viene respinta da {{target}}.',
    },
    cargo: {
      en: 'The party from {{ship}} is back from {{target}} with: {{cargo}}.',
      it: 'La squadra di {{ship}} rientra da {{target}} con: {{cargo}}.',
    },
    energy: {
      en: 'The party from {{ship}} is back from {{target}} with {{amount}} energy.',
      it: 'La squadra di {{ship}} rientra da {{target}} con {{amount}} di energia.',
    },
    sabotage: {
      en: 'The party from {{ship}} is back, having sabotaged {{target}} for {{amount}} hull.',
      it: 'La squadra di {{ship}} rientra dopo aver sabotato {{target}}: {{amount}} in meno ai suoi Danni.',
    },
  },
  consentAsked: { en: '{{from}} asks to come aboard.', it: '{{from}} chiede di salire a bordo.' },
  boarded: {
    en: 'Boarders from {{from}} are coming ({{officers}}). Hide the mission!',
    it: 'Abbordaggio da {{from}} ({{officers}}). Nascondete la missione!',
  },
  boardersLeft: {
    nothing: { en: 'The boarders from {{from}} leave.', it: 'La squadra di {{from}} lascia la nave.' },
    repelled: { en: 'The boarders from {{from}} are driven off.', it: 'La squadra di {{from}} viene respinta.' },
    cargo: {
      en: 'The boarders from {{from}} leave with: {{cargo}}.',
      it: 'La squadra di {{from}} se ne va con: {{cargo}}.',
    },
    energy: {
      en: 'The boarders from {{from}} leave with {{amount}} energy.',
      it: 'La squadra di {{from}} se ne va con {{amount}} di energia.',
    },
    sabotage: {
      en: 'The boarders from {{from}} leave, and their sabotage costs {{amount}} hull.',
      it: 'La squadra di {{from}} se ne va: il sabotaggio toglie {{amount}} ai Danni.',
    },
  },
} as const satisfies Phrases;
