/** The host replaces a link that somebody else has seen. */
export const links = {
  confirm: 'Replace it',
  host: {
    title: 'The host’s link',
    lead: 'It opens this page, and from here every game. Replace it if somebody else has had it.',
    open: 'Replace the host’s link',
    question: 'Replace the host’s link?',
    consequence:
      'The old link stops working at once, and so does your link to each unfinished game, which it could open. Resume them from this page. Crews keep their seats.',
    gamesLeft_one: 'Replaced, but one game could not be saved, and keeps its old link. Check the laptop’s disk.',
    gamesLeft_other:
      'Replaced, but {{count}} games could not be saved, and keep their old links. Check the laptop’s disk.',
    done: 'Replaced. This tab has the new link, and Plancia prints it in its own window.',
  },
  game: {
    open: 'New link',
    question: {
      master: 'Replace the Master’s link to “{{title}}”?',
      bridge: 'Replace your link to “{{title}}”?',
    },
    consequence: {
      master:
        'Every console of this game closes at once, and so does the spectators’ screen. Crews keep their seats and codes, which you can change under Rooms.',
      bridge: 'Any device that is in your seat loses it at once. Your friends keep theirs.',
    },
    done: 'Replaced. Open the game again from this page.',
  },
} as const;
