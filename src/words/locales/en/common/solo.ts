/** A game with no Master, and the computer at the helm. */
export const solo = {
  title: 'Game',
  pause: 'Pause',
  resume: 'Resume',
  paused: 'A commander has paused the game.',
  ended: 'A commander has ended the game.',
  saved: 'Every move is saved: you can leave, and resume another day.',
  commanderOnly: 'Only a commander sets the clock, pauses or ends the game.',
  back: 'Back to the scenarios',
  distress: 'The other ships will learn where you are.',
  parties: 'The dice decide how it goes.',
  clock: {
    label: 'Time for a turn',
    none: 'No clock',
    seconds: '{{seconds}} s',
  },
  pace: {
    label: 'Pace',
    classic: 'Classic',
    brisk: 'Brisk',
    about: {
      classic: 'A crew’s clock starts when it is called, as in the rulebook.',
      brisk: 'A crew’s clock starts as its last turn ends, so all think at once and wait less.',
    },
  },
  invite: {
    title: 'Invite friends',
    where: 'Aboard which ship',
    ours: 'This crew',
    pick: 'Pick a ship to show its code. Whoever has a code can see that ship’s secrets.',
    taken: '{{ship}} has its own crew, who can invite others from their bridge.',
    lent: 'The computer is flying {{ship}} for its crew, who can take it back.',
    crewmate: 'A friend on this Wi-Fi scans the code, and joins you aboard {{ship}}.',
    rival: 'A friend on this Wi-Fi scans the code, takes {{ship}} over from the computer, and plays against you.',
  },
  awaited: {
    present: 'Waiting for the order of {{ship}}.',
    gone: 'Have they left?',
    noCommander: 'Waiting for {{ship}}, which has no commander connected.',
    offline: 'Waiting for {{ship}}, where nobody is connected.',
    empty: 'Waiting for {{ship}}, which has nobody aboard.',
  },
  handBack: {
    open: 'Hand to the computer',
    question: 'Hand {{ship}} to the computer?',
    consequence:
      'The computer plays its turns from now on. Its crew keeps its seats, and can take the ship back at any time.',
    confirm: 'Hand it over',
    done: 'The computer is flying {{ship}}.',
  },
  again: {
    open: 'Invite again',
    question: 'Invite somebody to {{ship}} again?',
    consequence:
      'Every device now aboard it loses its seat, and you get a new code to show. The ship, its chart and its log stay as they are.',
    confirm: 'Make a new code',
  },
  ownCode: {
    open: 'Has a rival seen this code?',
    question: 'Change the code for {{ship}}?',
    consequence:
      'The old code stops working, and every device that joined with a code, except this one, loses its seat.',
  },
  strength: {
    label: 'The computer’s strength',
    ofRivals: 'Computer rivals',
    cadet: 'Cadet',
    officer: 'Officer',
    veteran: 'Veteran',
  },
  suggest: {
    ask: 'Suggest an order',
    done: 'The order is drafted. Change what you like, then give it.',
  },
  autopilot: {
    leaving: 'Does the crew have to leave?',
    consequence:
      'The computer carries on with the mission, knowing only what the crew knows. The helm can be taken back at any time.',
    on: 'Let the computer fly',
    off: 'Take the ship back',
    flying: 'The computer is flying this ship.',
  },
} as const;
