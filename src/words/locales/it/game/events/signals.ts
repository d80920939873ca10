import type { Translation } from '../../../../phrases.ts';
import type { signals as english } from '../../../en/game/events/signals.ts';

export const signals: Translation<typeof english> = {
  scanned: '{{ship}} punta i sensori su {{target}}. {{reading}}.',
  contactLost: '{{target}} non è più sul radar. La domanda non è consumata.',
  asked: '{{ship}} interroga i sensori su {{target}}: «{{question}}»',
  answered: 'I sensori su {{target}}, alla domanda «{{question}}»: {{answer}}',
  hailed: '{{ship}} chiama {{target}} via radio.',
  noAnswer: '{{ship}} non ha risposta da {{target}}.',
  go: 'Via: {{ship}} e {{peer}} possono parlare.',
  stop: 'Stop: {{ship}} e {{peer}} chiudono la comunicazione.',
  said: '{{from}} → {{to}}: «{{said}}»',
  quoted: '«{{said}}»',
  distressSent: '{{ship}} lancia una richiesta di soccorso.',
  distressRelayed: 'La richiesta di soccorso di {{ship}} arriva a tutti gli equipaggi, con la posizione.',
  distressUnheard: 'Nessuno sente la richiesta di soccorso di {{ship}}.',
  distress: 'Richiesta di soccorso da {{from}}, in {{at}}.',
};
