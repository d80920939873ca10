/** The ways into the briefing, the first flight and the guides. */
export const learning = {
  briefing: {
    title: 'Briefing',
    open: 'Give the briefing',
    fullScreen: 'Full screen',
    resume: 'Back to the briefing',
    hint: 'The game in five minutes: pictures for the big screen, and the words for you to say.',
  },
  flight: {
    open: 'First flight',
    away: 'Your seat is kept. You go back to it when the game starts.',
    back: 'Back aboard',
    graduated: 'You have your wings. Your crew is waiting for you.',
    recalled: 'The first flight ends here: you are back aboard.',
  },
  practised_one: '1 crew of {{of}} has completed the practice mission.',
  practised_other: '{{count}} crews of {{of}} have completed the practice mission.',
  guide: {
    title: 'Guides',
    contents: 'Contents',
    'masters-guide': 'Master’s guide',
    paper: 'Paper guide',
    rules: 'Full rules',
  },
} as const;
