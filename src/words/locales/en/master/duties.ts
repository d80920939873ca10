export const duties = {
  open: 'Duties',
  title: 'This device’s duties',
  about:
    'With two or more Masters, tick on each device what it sees to. A device with nothing ticked gets whatever the others leave.',
  fallBack: 'While a Master’s phone is asleep or out of reach, its duties go back to the others.',
  name: { turns: 'Turns', paper: 'Paper rooms', voices: 'Voices', rulings: 'Rulings' },
  holds: {
    turns: 'Calling the crews, and rooms with nobody online',
    paper: 'Their turns at the desk, and the news to carry to them',
    voices: 'The radio, your own ships and the story’s cues',
    rulings: 'Questions to the sensors, boardings and unknown objects',
  },
  someRooms: 'Only some of the paper rooms',
  taken: 'On another device',
  takeTheRest: 'Take whatever is left',
  anotherMaster: 'Add a Master',
  elsewhere: 'With the other Masters: {{count}}',
} as const;
