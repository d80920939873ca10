/** A crew's printed pages, and `plancia print`. */
export const kit = {
  help: {
    print: 'make the paper kit, as a PDF',
    out: 'the PDF to write',
    lang: 'the kit’s language',
    paper: 'the paper size',
    for: 'which pages: for rooms with phones or on paper, the door signs, the Master’s, or all',
    room: 'only this room’s pages: its crew’s number, or its ship’s name',
  },
  noRoom: 'There is no room “{{room}}”. The rooms are {{rooms}}.',
  noCrews: 'This scenario has no crew of people, so it has only the Master’s pages.',
  written: 'The kit for “{{title}}” is in {{file}}.',
  unwritable: '{{file}} cannot be written ({{cause}}).',
  outputCut: 'The output could not be written whole ({{cause}}).',
  notPdf: '{{file}} is not a PDF’s name. Give --out a name that ends in .pdf.',
  secret: 'For this crew alone',
  round: 'Round',
  cell: 'Cell',
  name: 'Name',
  kind: 'Kind',
  notes: 'Notes',
  timed: '{{seconds}} seconds',
  untimed: 'all the time it takes',
  door: {
    keepOut: 'No entry without the Master',
  },
  join: {
    title: 'Come aboard',
    keep: 'Keep this page inside the room: the code lets anyone aboard.',
    wifi: 'Join the Wi-Fi',
    open: 'Open Plancia',
    orOpen: 'Or open this address',
    anywhere:
      'Scan the QR code that the Master shows under “Check the venue”. This page holds no address, so it works on any network.',
    onlyHere:
      'This QR code works only on the network where it was printed, while the laptop keeps this address. If it does not open, scan the one that the Master shows, and type the code below.',
    code: 'Type your room’s code',
    codeIfAsked: 'If it asks, type your room’s code',
  },
  briefing: {
    title: 'Your mission',
    hide: 'Read it aloud with the door shut. Turn it over if anyone comes aboard.',
    none: 'The Master will tell you what to do.',
  },
  ship: {
    title: 'Ship card',
    limits: 'Each box reads now / limit. Shields, speed, turrets and radar together may not exceed the hull left.',
    log: 'Ship’s log',
  },
  costs: {
    title: 'What energy goes on',
    upkeep: 'Every turn',
    upkeepIs: 'shields + turrets + radar + the engines, from the table below (speed squared, at warp)',
    cloakIs: 'that sum times {{factor}}, plus {{extra}}',
    torpedoIs: '{{cost}} each, return fire included; one for each armed turret',
    phaserIs: '{{cost}} a bank; range {{range}}',
    breach: 'Robbed',
    breachIs: 'a ship also loses {{breach}} hull to boarders who force their way in and take its cargo',
    debris: 'Debris',
    debrisIs: '{{chance}}% for each cell flown beyond the radar: {{hits}} hits on the bow, which shields may stop',
    attacked: 'Under attack',
    attackedIs: '{{cost}} for each point of shields, at each attack',
  },
  chart: {
    title: 'Star chart',
    ours: 'Us',
    seen: 'Last seen',
    charted: 'On the charts',
  },
  sheet: {
    red: 'Before the move: it is your turn.',
    white: 'After the move: plan the next.',
    reuse:
      'Write in pencil, or on a plastic sleeve. You are the dot: put the columns and rows in the rim. Small figures are distances.',
  },
  slip: {
    title: 'Order slips',
    about: 'One move and one action a turn. Power left blank stays as it was; the move sets the speed.',
    order: 'Order',
    sealed: 'Sealed',
    always: 'Whatever happens',
    to: 'Course to',
    orbit: 'Orbit',
    land: 'Land',
    dock: 'Dock',
    facing: 'Facing (on impulse)',
    shots: 'shots',
    at: 'at #',
    action: 'Other action',
    sensors: 'Sensors',
    radio: 'Hail',
  },
  onPhones: {
    commander:
      'Keep the mission in mind and the crew talking. Your phone shows the order as the others build it, and you alone give it. When the screen turns red you have {{time}}, so plan while the others play.',
    navigator:
      'Tap a cell on the chart to set the course, and see what it costs. Keep enough radar to see where you are going, tell the crew what comes into sight, and say when your part is ready.',
    engineer:
      'Share the power among shields, speed, turrets and radar, and choose the turn’s action. Your phone prices the order: tell the commander how many turns of energy remain, and when to refuel.',
    science:
      'Pick a contact on your phone and question the sensors, {{questionsATurn}} times a turn. Read each answer aloud: the others are looking at their own instruments.',
    tactical:
      'Your phone gives the odds of every shot. Say when a fight is worth it and when to run, and choose the target. Phasers reach {{phaserRange}} cells, torpedoes as far as the radar.',
    strategic:
      'Your phone keeps the track of every ship that you have sighted. Guess where each is bound and why, pin notes on the chart, and say whom to hail and whom to avoid.',
    explorer:
      'You beam down to planets and board other ships. Change room only when your phone or the Master says so, keep your eyes open there, and come back when you are called.',
  },
  officers: {
    title: 'The officers',
    name: 'Name',
    invented: 'A job of your own',
    commander:
      'Keep the mission in mind and the crew talking. Hear the navigator and the engineer, then decide: the last word is yours. From the red sheet you have {{time}} to finish the slip, so plan while the others play.',
    navigator:
      'Keep the star chart and propose the course. You alone leave the room: follow the Master with both sheets, state the move, wait for the white sheet and come straight back, without a word to other crews.',
    engineer:
      'Keep the ship card. Share the power among shields, speed, turrets and radar, within the hull left, and price each order before it goes. Tell the commander how many turns of energy remain.',
    science:
      'Choose the {{questionsATurn}} sensor questions of each turn, and write down the answers. Ask anything about what is on the sheet. To ask before the move, say so as the red sheet is handed over.',
    tactical:
      'Judge each fight before it starts. Get close, match the target’s motion and keep it ahead of you. Phasers reach {{phaserRange}} cells, torpedoes as far as the radar. Armed turrets always fire back.',
    strategic:
      'Mark every ship that you sight on the chart, with the round. Join the marks, guess where each is bound and what its mission is, and say whom to hail and whom to avoid.',
    explorer:
      'You beam down to planets and board other ships. Change room only when the Master says so, keep your eyes open there, and come back when you are called.',
    other: 'Radio operator, timekeeper, doctor, chronicler: invent the post that your ship lacks, and write it here.',
  },
} as const;
