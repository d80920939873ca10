/** Objectives, unknown objects and the scenario’s own events. */
export const story = {
  objectiveDone: '{{ship}} completes an objective: {{done}} of {{of}}.',
  hiddenFromGoal: {
    cloak: '{{ship}} is at the right place, but that does not count under cloak.',
    station: '{{ship}} is at the right place, but that does not count from inside a station.',
  },
  debris: {
    hit: 'Flying beyond its radar, {{ship}} strikes debris and loses {{damage}} hull.',
    stopped: 'Flying beyond its radar, {{ship}} strikes debris, but the shields hold.',
  },
  berthTaken: 'There is no free berth at {{target}}, so {{ship}} stays in open space.',
  planetDry: '{{target}} has no more energy to give.',
  lead: {
    objectives: 'No mission was completed, and {{winner}} came nearest.',
    hull: 'The leaders were level on objectives, and {{winner}} had more hull left.',
    energy: 'The leaders were level on objectives and hull, and {{winner}} had more energy left.',
  },
  touched: '{{ship}} makes contact with {{target}}.',
  encounter: {
    nothing: '{{target}} does nothing to {{ship}}.',
    damage: '{{target}} costs {{ship}} {{amount}} hull.',
    drain: '{{target}} drains {{amount}} energy from {{ship}}.',
    charge: '{{target}} gives {{ship}} {{amount}} energy.',
  },
  quirk: {
    mine: '{{target}} is a mine! It blows up, and costs {{ship}} {{amount}} hull.',
    wormhole: '{{target}} is a wormhole, and throws {{ship}} across the map.',
    nebula: '{{ship}} is inside a nebula ({{target}}): radar reaches one cell, in or out.',
    derelict: '{{ship}} finds that {{target}} is a derelict, which can be salvaged and boarded.',
    artefact: '{{ship}} takes an artefact aboard: {{target}}.',
    beacon: '{{target}} is a beacon. New places on the chart of {{ship}}: {{amount}}.',
    creature: '{{target}} is alive, and drains {{amount}} energy from {{ship}}.',
  },
  located: '{{ship}} learns that {{target}} is at {{at}}.',
  displaced: '{{ship}} finds itself at {{at}}.',
  affected: {
    damage: '{{ship}} loses {{amount}} hull.',
    drain: '{{ship}} loses {{amount}} energy.',
    charge: '{{ship}} gains {{amount}} energy.',
  },
  itemGained: '{{ship}} takes aboard: {{item}}.',
  delivered: '{{ship}} delivers: {{item}}.',
  itemGiven: '{{ship}} hands “{{item}}” to {{target}}.',
  itemReceived: '{{ship}} receives “{{item}}” from {{from}}.',
  holdFull: 'The hold of {{ship}} is full, at {{most}} items: the rest cannot come aboard.',
  newMission: '{{ship}} has new orders: see its mission.',
  twist: 'The scenario’s event {{event}} takes place.',
  runaway: 'The scenario’s event {{event}} kept setting itself off, and has been stopped.',
  noRoom:
    'The scenario’s event {{event}} could not create its ship or object, since the game already has as many as it can hold. Remove one, and create it yourself.',
  storyTo: 'To {{ship}}: {{said}}',
  impossible: '{{target}} is gone, so an objective of {{ship}} has become impossible.',
} as const;
