/** Boarding and away parties. */
export const boarding = {
  partyReady: {
    board: '{{ship}} is ready to board {{target}}. Nobody leaves the room without permission.',
    beam: '{{ship}} is ready to beam a party to {{target}}. Nobody leaves the room without permission.',
  },
  agreed: '{{target}} agrees.',
  consentSought: '{{ship}} cannot force its way aboard {{target}}, and asks for consent.',
  partyRefused: 'The party from {{ship}} does not get to {{target}}.',
  partyLeft: 'From {{ship}} to {{target}}, with the Master’s leave: {{officers}}.',
  partyBack: {
    nothing: 'The party from {{ship}} is back from {{target}}.',
    repelled: 'The party from {{ship}} is driven back from {{target}}.',
    cargo: 'The party from {{ship}} is back from {{target}} with: {{cargo}}.',
    energy: 'The party from {{ship}} is back from {{target}} with {{amount}} energy.',
    sabotage: 'The party from {{ship}} is back, having sabotaged {{target}} for {{harm}}.',
  },
  consentAsked: '{{from}} asks to come aboard.',
  boarded: 'Boarders from {{from}} are coming ({{officers}}). Hide the mission!',
  boardersLeft: {
    nothing: 'The boarders from {{from}} leave.',
    repelled: 'The boarders from {{from}} are driven off.',
    cargo: 'The boarders from {{from}} leave with: {{cargo}}.',
    energy: 'The boarders from {{from}} leave with {{amount}} energy.',
    sabotage: 'The boarders from {{from}} leave, and their sabotage costs {{harm}}.',
  },
} as const;
