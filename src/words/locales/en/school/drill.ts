/** The practice round's coach. `why` is what the officer learns, and `how` what to tap. */
export const drill = {
  caption: 'Practice · {{officer}}',
  hide: 'Do without the coach',
  done: 'Done',
  afresh: 'Start it again',
  mission: {
    why: 'You lead the crew. Nothing here counts, and there is no clock.',
    how: 'Read the mission aloud, under Command.',
  },
  answer: {
    why: 'An officer proposes something that is yours to decide.',
    how: 'Accept it or decline it, at the bottom.',
  },
  course: { why: 'You choose where the ship goes.', how: 'On the chart, tap {{cell}}.' },
  orbit: {
    why: 'A planet refuels the ship at each turn in orbit.',
    how: 'On the chart, tap {{name}}, then “{{deed}}”.',
  },
  radar: { why: 'The ship can make only for what its radar shows.', how: 'Bring the radar up to {{value}}.' },
  shields: { why: 'You share out the ship’s power.', how: 'Under Power, tap + to bring the shields to {{value}}.' },
  bill: {
    why: 'Whatever is switched on burns energy at each turn.',
    how: 'Tell the crew what this order costs: {{cost}}.',
  },
  scan: {
    why: 'The sensors answer at once, even off turn.',
    how: 'Ask them something about {{name}}, and tell the crew.',
  },
  fire: { why: 'You take aim. These shots do no lasting harm.', how: 'Under Tactics, read the odds and pick “Fire”.' },
  tracks: {
    why: 'You keep track of the other ships.',
    how: 'Under Strategy, see which is nearest, and tell the crew.',
  },
  beam: {
    why: 'You lead the landing party, once the Master allows it.',
    how: 'Under Away, pick “{{deed}}” for {{name}}.',
  },
  pick: { why: 'Your job is your crew’s own idea.', how: 'Pick one or two instruments, then “Use these”.' },
  propose: {
    why: 'A control with a dashed edge is another officer’s: tapping it proposes.',
    how: 'Under My job, propose one more point of radar.',
  },
  report: {
    why: 'You read your instruments for the crew. Dashed controls make a proposal.',
    how: 'Look under My job, and tell the crew one thing that you see.',
  },
  ready: { why: 'The order is at the bottom, the same for all of you.', how: 'If it suits you, press “{{button}}”.' },
  collect: { why: 'Only you can give the order. Ask the others first.', how: 'Not yet ready: {{officers}}.' },
  give: { why: 'It is your turn. The order and its cost are at the bottom.', how: 'Press “{{button}}”.' },
  seal: {
    why: 'You need not wait: a sealed order goes by itself, barring surprises.',
    how: 'Press “{{button}}”.',
  },
  illegal: { why: 'This order will not do. No harm done.', how: 'Change it, or start it again.' },
  standBy: { why: 'The others are working on the order.', how: 'Look round your instruments meanwhile.' },
  wait: { why: 'Your part is done. Ships play one at a time.', how: 'The screen turns red at your turn.' },
  pod: { why: 'The ship is lost, and you will soon have another.', how: 'The commander lets the turns go by.' },
  stranded: {
    why: 'The ship is too worn to finish the mission. No harm done.',
    how: 'Try whatever you like, and keep giving orders.',
  },
  passed: {
    why: 'Mission complete! Try whatever you like until the Master ends the practice.',
    how: 'Keep giving orders, so that the others get their turns.',
  },
} as const;
