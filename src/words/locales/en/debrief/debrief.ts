export const debrief = {
  name: 'Debrief',
  loading: 'Reading the logs…',
  opensByItself: 'The debrief will open here by itself.',
  retry: 'Try again',
  save: 'Save a copy',
  saved: 'The copy is among your downloads. It opens in a browser, with no connection.',
  viewpoint: 'Point of view',
  truth: 'The truth',
  believed: 'What {{ship}} believed',
  unaware: '{{ship}} learns nothing of this turn.',
  seenIn: 'round {{round}}',
  cloaked: 'cloaked',
  replay: 'Replay',
  play: 'Play',
  pause: 'Pause',
  back: 'Previous turn',
  leave: 'Back',
  forward: 'Next turn',
  speed: 'Speed {{speed}}×',
  scrubber: 'Moment of the game',
  turn: 'This turn',
  opening: 'The start',
  invitation: 'Press Play to see what really happened, or pick a highlight.',
  keys: 'Space plays and pauses, the arrows step, Page Down goes to the next highlight, and 0 to 9 change the point of view.',
  crews: 'Crews',
  objectives: 'Objectives: {{done}} of {{of}}',
  tab: {
    highlights: 'Highlights',
    missions: 'Missions',
    radio: 'Radio',
    standings: 'Standings',
  },
  noHighlights: 'A quiet voyage: nothing stands out.',
  noMissions: 'No crew had a mission.',
  newOrders: 'New orders, from round {{round}}',
  cameWithin: 'Came within {{cells}}',
  wasThere: 'Was right there',
  radioSilence: 'Radio silence, from start to finish.',
  between: '{{ship}} and {{other}}',
  nothingTyped: 'Nothing was typed. What is said aloud is not recorded.',
  unsettled: 'Something was still owed at the end.',
  wins: '{{ship}} wins',
  nobodyWins: 'Nobody wins',
  unfinished: 'The game is not over yet',
  figures: 'Hull {{hull}} · Energy {{energy}} · Damage dealt {{damage}}',
  sameCell: 'in the very same cell',
  cellsAway: '{{cells}} away',
  finale: 'The end of the story',
  finaleHint: 'How it ended, and an award for every crew.',
  awards: 'Awards',
  rank: { most: 'More than any other crew.', only: 'No other crew can say so.' },
  turns_one: 'one turn',
  turns_other: '{{count}} turns',
  award: {
    tricksters: {
      title: 'The silver tongues',
      deed_one: 'One lie or broken promise.',
      deed_other: '{{count}} lies or broken promises.',
    },
    pirates: {
      title: 'The pirates',
      deed_one: 'Boarded a ship and robbed its hold.',
      deed_other: 'Boarded and robbed {{count}} times.',
    },
    hunters: {
      title: 'The hunters',
      deed_one: 'Destroyed a ship.',
      deed_other: 'Destroyed {{count}} ships.',
    },
    frontRunners: {
      title: 'The front runners',
      deed_one: 'One turn in the lead.',
      deed_other: '{{count}} turns in the lead.',
    },
    ghosts: {
      title: 'The ghosts',
      deed_one: 'One turn under cloak.',
      deed_other: '{{count}} turns under cloak.',
    },
    gunners: {
      title: 'The gunners',
      deed_one: 'One shot struck home.',
      deed_other: '{{count}} shots struck home.',
    },
    traders: {
      title: 'The traders',
      deed_one: 'Struck a bargain.',
      deed_other: 'Struck {{count}} bargains.',
    },
    benefactors: {
      title: 'The open hands',
      deed: 'Handed over {{count}} energy.',
    },
    ironsides: {
      title: 'The ironsides',
      deed_one: 'Took a hit, and flew on.',
      deed_other: 'Took {{count}} hits, and flew on.',
    },
    phoenixes: {
      title: 'The phoenixes',
      deed_one: 'Lost their ship, and came back.',
      deed_other: 'Lost their ship and came back, {{count}} times.',
    },
    doves: { title: 'The doves', deed: 'Attacked nobody, from start to finish.' },
    traitors: {
      title: 'The traitors',
      deed_one: 'Turned on a ship that had reason to trust them.',
      deed_other: 'Turned on {{count}} ships that had reason to trust them.',
    },
    talkers: {
      title: 'The voices of the sector',
      deed_one: 'One message by radio.',
      deed_other: '{{count}} messages by radio.',
    },
    explorers: {
      title: 'The explorers',
      deed_one: 'Put one new place on the chart.',
      deed_other: 'Put {{count}} new places on the chart.',
    },
    scientists: {
      title: 'The curious',
      deed_one: 'One sensor reading.',
      deed_other: '{{count}} sensor readings.',
    },
    prospectors: {
      title: 'The prospectors',
      deed: 'Gathered {{count}} energy.',
    },
    voyagers: {
      title: 'The voyagers',
      deed_one: 'Flew one cell.',
      deed_other: 'Flew {{count}} cells.',
    },
    sentries: {
      title: 'The sentries',
      deed: 'Kept watch to the end.',
    },
  },
  highlight: {
    firstContact: {
      title: 'First contact',
      story: '{{ship}} sights {{other}}, {{cells}}.',
    },
    nearMiss: {
      title: 'The near miss',
      story: '{{ship}} passes {{other}}, {{cells}}, and neither sees the other.',
    },
    decisiveShot: {
      title: 'The decisive shot',
      story: '{{ship}} destroys {{other}}.',
    },
    heaviestVolley: {
      title: 'The hardest blow survived',
      story: '{{ship}} puts {{figure}} hits through the shields of {{other}}.',
    },
    longestCloak: {
      title: 'The longest cloak',
      story: '{{ship}} vanishes for {{figure}} turns.',
    },
    closestCall: {
      title: 'The closest call',
      story: '{{ship}} is down to hull {{figure}}, and lives.',
    },
    runningDry: {
      title: 'Running dry',
      story: '{{ship}} is down to {{figure}} energy.',
    },
    longestTalk: {
      title: 'The longest parley',
      story: '{{ship}} and {{other}} trade {{figure}} messages.',
    },
    falsePlace: {
      title: 'The false trail',
      story: '{{ship}} sends {{other}} a position where there is no such thing.',
    },
    brokenPromise: {
      title: 'The broken promise',
      story: '{{ship}} does not give {{other}} what it promised.',
    },
    beat: {
      title: 'A moment of the story',
      story: '{{text}}',
    },
    twist: {
      title: 'A twist',
      story: '{{text}}',
    },
    unseen: {
      title: 'Right under their noses',
      story: '{{ship}} lies cloaked beside {{other}}, {{cells}}.',
    },
    firstBlood: {
      title: 'First blood',
      story: '{{ship}} strikes {{other}}, and the peace is over.',
    },
    ambush: {
      title: 'The ambush',
      story: '{{ship}} drops its cloak and strikes {{other}}.',
    },
    robbery: {
      title: 'Robbed',
      story: '{{ship}} boards {{other}} and carries off “{{text}}”.',
    },
    kill: {
      title: 'A ship is lost',
      story: '{{ship}} destroys {{other}}.',
    },
    wrecked: {
      title: 'Shipwreck',
      story: '{{ship}} breaks up, and its crew takes to the pod.',
    },
    holed: {
      title: 'Holed by boarders',
      story: '{{ship}} does not survive the visit from {{other}}, and its crew takes to the pod.',
    },
    scuttled: {
      title: 'Abandon ship',
      story: 'The crew of {{ship}} blows up its own ship.',
    },
    deal: {
      title: 'A bargain',
      story: '{{ship}} promises {{other}} {{give}}, in return for {{get}}.',
    },
    favour: {
      title: 'Something for nothing',
      story: '{{ship}} promises {{other}} {{give}}, and is owed nothing for it.',
    },
    handover: { title: 'Handed over', story: '{{ship}} lets {{other}} have “{{text}}”.' },
    betrayal: {
      title: 'The betrayal',
      story: '{{ship}} attacks {{other}}, with the ink on their bargain still wet.',
    },
    turncoat: {
      title: 'The mask falls',
      story: '{{ship}} attacks {{other}}, the very ship that it was sent to guard.',
    },
    takesLead: {
      title: 'Named on the radio',
      story: '{{ship}} is closing on its goal, and now everybody knows.',
    },
    takesPrize: {
      title: 'In the lead',
      story: '{{ship}} has “{{text}}” aboard, and the radio tells everybody.',
    },
    snatch: {
      title: 'The lead changes hands',
      story: '{{ship}} boards {{other}} and makes off with “{{text}}”.',
    },
    stopped: {
      title: 'The leader is stopped',
      story: '{{ship}} knocks {{other}} out of the lead.',
    },
    stoppedAtLast: {
      title: 'One turn short',
      story: '{{other}} needs just one more turn, and {{ship}} stops it.',
    },
    overtakes: {
      title: 'A new leader',
      story: '{{ship}} passes {{other}}: no crew is further on with its mission.',
    },
    cellsShort: {
      title: 'So near',
      story: '{{ship}} ends with its last objective only {{cells}}.',
    },
    turnsShort: {
      title: 'So near',
      story: '{{ship}} is in place, and ends just {{turns}} short of its mission.',
    },
    winningMove: {
      title: 'The winning move',
      story: '{{ship}} completes its mission.',
    },
  },
} as const;
