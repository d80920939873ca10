import type { Translation } from '../../../../phrases.ts';
import type { boarding as english } from '../../../en/game/events/boarding.ts';

export const boarding: Translation<typeof english> = {
  partyReady: {
    board: '{{ship}} è pronta ad abbordare {{target}}. Nessuno esce dalla stanza senza permesso.',
    beam: '{{ship}} è pronta a teletrasportare una squadra su {{target}}. Nessuno esce dalla stanza senza permesso.',
  },
  agreed: '{{target}} acconsente.',
  consentSought: '{{ship}} non può salire con la forza su {{target}}, e chiede il consenso.',
  partyRefused: 'La squadra di {{ship}} non raggiunge {{target}}.',
  partyLeft: 'Da {{ship}} a {{target}}, col permesso del Master: {{officers}}.',
  partyBack: {
    nothing: 'La squadra di {{ship}} rientra da {{target}}.',
    repelled: 'La squadra di {{ship}} viene respinta da {{target}}.',
    cargo: 'La squadra di {{ship}} rientra da {{target}} con: {{cargo}}.',
    energy: 'La squadra di {{ship}} rientra da {{target}} con {{amount}} di energia.',
    sabotage: 'La squadra di {{ship}} rientra dopo aver sabotato {{target}}: {{amount}} in meno ai suoi Danni.',
  },
  consentAsked: '{{from}} chiede di salire a bordo.',
  boarded: 'Abbordaggio da {{from}} ({{officers}}). Nascondete la missione!',
  boardersLeft: {
    nothing: 'La squadra di {{from}} lascia la nave.',
    repelled: 'La squadra di {{from}} viene respinta.',
    cargo: 'La squadra di {{from}} se ne va con: {{cargo}}.',
    energy: 'La squadra di {{from}} se ne va con {{amount}} di energia.',
    sabotage: 'La squadra di {{from}} se ne va: il sabotaggio toglie {{amount}} ai Danni.',
  },
};
