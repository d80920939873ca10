/** The settings that say how a table plays. */
export const playing = {
  title: 'How the crews play',
  seals: {
    label: 'Sealed orders',
    on: 'A crew can settle its order while it waits. It is played as soon as the turn comes.',
    off: 'A crew gives its order only in its own turn.',
  },
  ownInstruments: {
    label: 'Own instruments',
    on: 'Each phone shows its own officer’s station alone, so the room has to talk.',
    off: 'Every phone shows every station: chart, power, sensors and the rest.',
  },
  advice: {
    label: 'Advice from the computer',
    on: 'It suggests orders, routes and the best cell to fire from.',
    off: 'Crews judge for themselves. They still see what an order costs, and whether it is allowed.',
  },
  bargains: {
    label: 'Bargains',
    on: 'On the radio, crews can send positions and make offers. The computer keeps track of their promises.',
    off: 'On the radio, crews only talk, and remember their promises for themselves.',
  },
  hangUp: {
    label: 'Crews may hang up the radio',
    on: 'Either crew can end a talk.',
    off: 'A talk lasts until you give stop.',
    waits: 'Until the Master’s “Stop”',
  },
  book: {
    label: 'By the book',
    hint: 'The original game: you call each one-minute turn and give stop on the radio. No sealed orders, advice or written bargains, and each officer sees one station.',
    set: 'The table now plays by the book.',
    restored: 'The table is back as it was.',
    left: 'The table is back to the usual settings.',
  },
} as const;
