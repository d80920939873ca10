import type { Translation } from '../../../../phrases.ts';
import type { bargain as english } from '../../../en/game/events/bargain.ts';

export const bargain: Translation<typeof english> = {
  energy: '{{energy}} di energia',
  item: '«{{item}}»',
  position: 'la posizione di {{place}}',
  nothing: 'niente',
  placeAt: '{{place}} in {{at}}',
  placeSent: '{{from}} trasmette a {{to}} una posizione: {{place}}.',
  heard: 'Da {{from}}, al giro {{round}}: {{place}}.',
  hearsay: {
    unchecked: 'Da verificare.',
    charted: 'La vostra mappa lo conferma.',
    missing: 'Lì il vostro radar non ha visto nulla del genere.',
  },
  untrue: 'È una posizione falsa.',
  placeMissing: '{{peer}} aveva indicato {{place}} in {{at}}, ma lì il radar di {{ship}} non mostra nulla del genere.',
  offered: '{{from}} fa un’offerta a {{to}}: {{exchange}}.',
  declined: '{{from}} rifiuta l’offerta di {{to}}.',
  retracted: '{{from}} ritira l’offerta fatta a {{to}}.',
  dealt: '{{from}} accetta l’offerta di {{to}}: {{exchange}}.',
  exchange: {
    offered: {
      both: 'dà {{give}} e chiede {{get}}',
      gives: 'dà {{give}}, senza chiedere nulla',
      takes: 'chiede {{get}}, senza dare nulla',
    },
    dealt: {
      both: 'dà {{give}} e riceve {{get}}',
      gives: 'dà {{give}}, senza nulla in cambio',
      takes: 'riceve {{get}}, senza dare nulla',
    },
  },
  due: 'Le promesse vanno mantenute entro la fine del giro {{due}}.',
  promise: {
    owed: '{{from}} deve ancora {{left}} a {{to}}.',
    kept: '{{from}} ha mantenuto la promessa fatta a {{to}}.',
    broken: '{{from}} non ha mantenuto la promessa fatta a {{to}}: doveva ancora {{left}}.',
  },
};
