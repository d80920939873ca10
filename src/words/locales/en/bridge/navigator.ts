/** The chart and the helm. */
export const navigator = {
  title: 'Navigation',
  stay: 'Stay',
  places: 'Places',
  placesHint: 'You are at {{cell}}, facing {{facing}}. Pick a place to see it on the chart, with the best way there.',
  cell: {
    label: 'A cell, such as H9',
    show: 'Show',
    wrong: 'Type a cell from A1 to {{last}}.',
  },
  objective: 'Objective',
  gunfire: 'Shots, round {{round}}',
  courseTo: 'Fly to {{cell}}',
  alsoHere: 'Also here',
  facingHint: 'On impulse the ship can end its move facing any way. Aim and shields are best to the fore.',
  asCourse: 'As the course',
  route: {
    fastest: 'Fastest route',
    cheapest: 'Cheapest route',
    short: 'Not enough energy',
    figures_one: '1 turn · {{energy}} energy',
    figures_other: '{{count}} turns · {{energy}} energy',
    firstLeg: 'Fly to {{cell}}',
    none: 'No power is left for the engines: lower the shields, turrets or radar.',
  },
  note: {
    add: 'Pin a note',
    on: 'A note on {{cell}}',
    text: 'Note',
    pin: 'Pin it',
    remove: 'Remove note',
  },
} as const;
