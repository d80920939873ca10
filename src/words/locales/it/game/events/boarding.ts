import type { Translation } from '../../../../phrases.ts';
import type { boarding as english } from '../../../en/game/events/boarding.ts';

export const boarding: Translation<typeof english> = {
  partyReady: {
    board: '{{ship}} si prepara ad abbordare {{target}}. Nessuno esce dalla stanza senza permesso.',
    beam: '{{ship}} si prepara a teletrasportare una squadra su {{target}}. Nessuno esce dalla stanza senza permesso.',
  },
  agreed: '{{target}} acconsente.',
  consentSought: '{{ship}} non può salire con la forza su {{target}}, e chiede il consenso.',
  partyRefused: 'La squadra di {{ship}} non raggiunge {{target}}.',
  partyLeft: 'Col permesso del Master, una squadra di {{ship}} raggiunge {{target}}: {{officers}}.',
  partyBack: {
    nothing: 'La squadra di {{ship}} rientra da {{target}}.',
    repelled: 'La squadra di {{ship}} viene respinta da {{target}}.',
    cargo: 'La squadra di {{ship}} rientra da {{target}}. Bottino: {{cargo}}.',
    energy: 'La squadra di {{ship}} rientra da {{target}} con {{amount}} di energia.',
    sabotage: 'La squadra di {{ship}} rientra dopo aver sabotato {{target}}, che subisce {{harm}}.',
  },
  consentAsked: '{{from}} chiede di salire a bordo.',
  boarded: 'Abbordaggio da {{from}} ({{officers}}). Nascondete la missione!',
  boardersLeft: {
    nothing: 'La squadra di {{from}} lascia la nave.',
    repelled: 'La squadra di {{from}} viene respinta.',
    cargo: 'La squadra di {{from}} se ne va. Bottino: {{cargo}}.',
    energy: 'La squadra di {{from}} se ne va con {{amount}} di energia.',
    sabotage: 'La squadra di {{from}} se ne va: il sabotaggio costa {{harm}}.',
  },
};
