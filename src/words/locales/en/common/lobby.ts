/** The way aboard. */
export const lobby = {
  code: {
    title: 'Come aboard',
    lead: 'Scan your room’s QR code, or type the code that is shown with it.',
    label: 'Room code',
    short: 'A code has {{length}} letters and digits.',
    find: 'Find my ship',
  },
  back: {
    title: 'You already have a seat',
    go: 'Back to {{ship}}',
  },
  swap: {
    title: 'Changed phones?',
    take: 'Carry on as {{seat}}',
    replace: 'Replace the phone that has gone: {{seats}}',
  },
  seat: {
    pick: 'Pick one role or more',
    further: 'For a larger crew',
    whole: 'The whole bridge',
    job: {
      commander: 'Has the last word, and gives the order.',
      navigator: 'Reads the chart and sets the course.',
      engineer: 'Runs power, shields and weapons.',
      science: 'Questions the sensors.',
      tactical: 'Weighs the odds and aims.',
      strategic: 'Tracks the other ships.',
      explorer: 'Leads landings and boardings.',
      whole: 'Every role on this one device.',
    },
    taken: 'Taken.',
    takenOffline: 'Taken, but offline.',
    viewscreen: 'Use as the viewscreen',
    viewscreenHint: 'For a laptop or a TV: the chart and the alerts, large, for the whole room. It takes no role.',
    viewscreenPost: 'Viewscreen',
    invent: 'Or invent a job',
    example: 'Ship’s doctor, diplomat, cook…',
    invented: 'Already aboard: {{jobs}}',
    pickOne: 'First pick a role, or invent a job.',
    sound: 'Sound check',
    soundHelp:
      'That is the sound of your turn. Heard nothing? Turn the volume up and silent mode off. The screen turns red either way.',
    join: 'Go aboard',
  },
} as const;
