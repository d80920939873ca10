/** Hails, talk and distress calls. */
export const radio = {
  hails: 'Hails',
  rule: 'You can hail any ship on your latest sheet, at any time. Talk begins at “Go”.',
  hailed: 'Hailing {{name}}.',
  waiting: 'Hailing {{name}}: wait for “Go”.',
  go: 'Go! Talk aloud, or type here.',
  talk: 'Talk with {{name}}',
  message: 'Message to {{name}}',
  send: 'Send',
  hangUp: 'Hang up',
  distress: {
    title: 'Distress call',
    text: 'A few words, if you like',
    send: 'Send SOS',
    sent: 'Your distress call has gone out.',
    rule: 'If the Master relays it, the other ships learn where you are.',
  },
} as const;
