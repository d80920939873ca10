import type { Phrases } from '../../phrases.ts';

/** Sensors, radio and distress calls. */
export const signals = {
  scanned: {
    en: '{{ship}} scans {{target}}. {{reading}}.',
    it: '{{ship}} punta i sensori su {{target}}. {{reading}}.',
  },
  contactLost: {
    en: '{{target}} is no longer on the radar. The question is not spent.',
    it: '{{target}} non è più sul radar. La domanda non è consumata.',
  },
  asked: {
    en: '{{ship}} asks the sensors about {{target}}: “{{question}}”',
    it: '{{ship}} interroga i sensori su {{target}}: «{{question}}»',
  },
  answered: {
    en: 'The sensors on {{target}}, asked “{{question}}”: {{answer}}',
    it: 'I sensori su {{target}}, alla domanda «{{question}}»: {{answer}}',
  },
  hailed: { en: '{{ship}} hails {{target}}.', it: '{{ship}} chiama {{target}} via radio.' },
  noAnswer: { en: '{{ship}} gets no answer from {{target}}.', it: '{{ship}} non ha risposta da {{target}}.' },
  go: { en: 'Go: {{ship}} and {{peer}} may talk.', it: 'Via: {{ship}} e {{peer}} possono parlare.' },
  stop: {
    en: 'Stop: {{ship}} and {{peer}} may talk no more.',
    it: 'Stop: {{ship}} e {{peer}} chiudono la comunicazione.',
  },
  said: { en: '{{from}} to {{to}}: “{{said}}”', it: '{{from}} → {{to}}: «{{said}}»' },
  quoted: { en: '“{{said}}”', it: '«{{said}}»' },
  distressSent: { en: '{{ship}} sends a distress call.', it: '{{ship}} lancia una richiesta di soccorso.' },
  distressRelayed: {
    en: 'The distress call of {{ship}} reaches every crew, with its position.',
    it: 'La richiesta di soccorso di {{ship}} arriva a tutti gli equipaggi, con la posizione.',
  },
  distressUnheard: {
    en: 'Nobody hears the distress call of {{ship}}.',
    it: 'Nessuno sente la richiesta di soccorso di {{ship}}.',
  },
  distress: { en: 'A distress call from {{from}}, at {{at}}.', it: 'Richiesta di soccorso da {{from}}, in {{at}}.' },
} as const satisfies Phrases;
