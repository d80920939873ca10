/** The big screen, and the Master's links to it. */
export const screen = {
  locked: 'This screen needs its own link',
  whereIsTheLink: 'The Master finds the links under Big screen: in the lobby, or in Rooms once the game is on.',
  round: 'Round',
  lastRound: 'Last round',
  practice: 'Practice round',
  shipsTime: 'Ship’s time',
  announcements: 'Announcements',
  welcome: 'Welcome aboard',
  soon: 'Starting soon',
  onTurn: 'On turn',
  stayInRooms: 'The next call is coming',
  standBy: 'Stand by',
  getReady: 'Plan your move',
  next: 'You’re next',
  inTurns: 'Up in {{count}} turns',
  clockStopped: 'The clock is stopped',
  paused: 'Paused',
  over: 'The game is over',
  playingOn: '{{ship}} has won. Play goes on for the other places.',
  debriefQr: 'QR code for the debrief',
  links: {
    title: 'Big screen',
    where: 'A screen for',
    corridor: 'Everybody',
    spectators: 'Spectators',
    qr: 'QR code for this screen',
    corridorShows:
      'Shows only what every crew may know: the round, whose call it is, the countdown and your announcements.',
    roomShows:
      'For this crew’s room: it turns red at their call, counts their time down, and shows nothing of their ship.',
    warning:
      'This link shows the true map, cloaked ships, every ship’s figures and every secret mission. Keep it, and its screen, away from the crews.',
    give: 'Make the spectators’ link',
    takeBack: 'Take the link back',
  },
} as const;
