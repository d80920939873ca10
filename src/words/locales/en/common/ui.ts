/** What every page shares. */
export const ui = {
  openDebrief: 'Open the debrief',
  close: 'Close',
  cancel: 'Cancel',
  done: 'Done',
  mute: 'Turn the sound off',
  unmute: 'Turn the sound on',
  timeLeft: 'Time left',
  countsAs: 'From {{min}} to {{max}}: this counts as {{value}}.',
  connecting: 'Connecting…',
  reconnecting: 'Link lost. Reconnecting…',
  offline: 'The host’s laptop does not answer. Check that Plancia is running and that you are on the same Wi-Fi.',
  retrying: 'No link just now. Trying again…',
  gaveUp:
    'The laptop did not answer, and this will not be sent again. Once the link is back, check whether it was done.',
  earlierRefused: 'An earlier command did not go through. Check the console when nobody is looking.',
  noInternet:
    'If a phone says that this Wi-Fi has no internet, choose to stay connected. If the page still will not open, turn mobile data off.',
  entriesLost_one: 'This save was damaged. It opens at its last good point, without its last entry.',
  entriesLost_other: 'This save was damaged. It opens at its last good point, without its last {{count}} entries.',
  log: {
    title: 'Log',
    empty: 'Nothing has happened yet.',
    before: 'Before the start',
    undone: '(undone)',
    earlier: 'Show earlier lines',
  },
  goal: {
    state: {
      done: 'done',
      due: 'to do',
      later: 'later',
      spare: 'no longer needed',
    },
  },
} as const;
