import type { Translation } from '../../../phrases.ts';
import type { radio as english } from '../../en/bridge/radio.ts';

export const radio: Translation<typeof english> = {
  hails: 'Chiamate',
  rule: 'Potete chiamare in ogni momento le navi sul vostro ultimo foglio. Si parla dopo il «Via».',
  hailed: 'Chiamata inviata a {{name}}.',
  waiting: 'State chiamando {{name}}: aspettate il «Via».',
  go: 'Via! Parlate a voce o scrivete qui.',
  talk: 'Dialogo con {{name}}',
  message: 'Messaggio per {{name}}',
  send: 'Invia',
  hangUp: 'Riaggancia',
  distress: {
    title: 'Richiesta di soccorso',
    text: 'Due parole, se volete',
    send: 'Invia SOS',
    sent: 'La richiesta di soccorso è partita.',
    rule: 'Se il Master la ritrasmette, le altre navi sapranno dove siete.',
  },
};
