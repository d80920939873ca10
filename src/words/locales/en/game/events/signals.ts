/** Sensors, radio and distress calls. */
export const signals = {
  scanned: '{{ship}} scans {{target}}. {{reading}}.',
  contactLost: '{{target}} is no longer on the radar. The question is not spent.',
  asked: '{{ship}} asks the sensors about {{target}}: “{{question}}”',
  answered: 'The sensors on {{target}}, asked “{{question}}”: {{answer}}',
  hailed: '{{ship}} hails {{target}}.',
  noAnswer: '{{ship}} gets no answer from {{target}}.',
  go: 'Go: {{ship}} and {{peer}} may talk.',
  stop: 'Stop: {{ship}} and {{peer}} may talk no more.',
  said: '{{from}} to {{to}}: “{{said}}”',
  quoted: '“{{said}}”',
  distressSent: '{{ship}} sends a distress call.',
  distressRelayed: 'The distress call of {{ship}} reaches every crew, with its position.',
  distressUnheard: 'Nobody hears the distress call of {{ship}}.',
  distress: 'A distress call from {{from}}, at {{at}}.',
} as const;
