/** Places sent by radio, offers and promises. `from` is the ship that speaks or owes. */
export const bargain = {
  energy: '{{energy}} energy',
  item: '“{{item}}”',
  position: 'the position of {{place}}',
  nothing: 'nothing',
  placeAt: '{{place}} at {{at}}',
  placeSent: '{{from}} sends {{to}} a position: {{place}}.',
  heard: 'From {{from}}, in round {{round}}: {{place}}.',
  hearsay: {
    unchecked: 'Not checked.',
    charted: 'Your chart agrees.',
    missing: 'Your radar showed no such thing there.',
  },
  untrue: 'There is no such thing there.',
  placeMissing: '{{peer}} told of {{place}} at {{at}}, but the radar of {{ship}} shows no such thing there.',
  offered: '{{from}} makes {{to}} an offer: {{exchange}}.',
  declined: '{{from}} declines the offer from {{to}}.',
  retracted: '{{from}} takes back its offer to {{to}}.',
  dealt: '{{from}} accepts the offer from {{to}}: {{exchange}}.',
  exchange: {
    offered: {
      both: 'it gives {{give}}, and asks for {{get}}',
      gives: 'it gives {{give}}, and asks for nothing',
      takes: 'it asks for {{get}}, and gives nothing',
    },
    dealt: {
      both: 'it gives {{give}}, and gets {{get}}',
      gives: 'it gives {{give}}, for nothing',
      takes: 'it gets {{get}}, for nothing',
    },
  },
  due: 'What is promised is due by the end of round {{due}}.',
  promise: {
    owed: '{{from}} still owes {{to}} {{left}}.',
    kept: '{{from}} has kept its promise to {{to}}.',
    broken: '{{from}} has not kept its promise to {{to}}: {{left}} never came.',
  },
} as const;
