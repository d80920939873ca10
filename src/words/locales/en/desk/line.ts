/** Why an order line cannot be read. */
export const line = {
  faults: {
    word: 'I cannot read “{{word}}”.',
    unclear: '“{{word}}” could be: {{options}}.',
    number: 'A whole number from {{least}} to {{most}} goes here.',
    contact: 'A contact on the sheet goes here, by number or by name.',
    item: 'An item of the hold goes here: {{options}}.',
    emptyHold: 'The hold is empty.',
    topic: 'What to scan for goes here: {{options}}.',
    facing: 'A direction goes here: {{options}}.',
    equipment: 'What to improve goes here: {{options}}.',
    text: 'The question goes here, in the crew’s own words.',
    twice: '“{{word}}” sets something that the line has already set.',
    secondCell:
      '“{{word}}” is a cell, and the line already has a move. For a setting, leave a space before the number.',
    inFull: 'To abandon ship, type the whole word.',
    tooLong: 'A line has at most {{most}} characters.',
  },
} as const;
