export const archive = {
  export: 'Export',
  import: 'Import a saved game',
  imported: 'The game is here. Each room joins it with the code that it had.',
  delete: 'Delete',
  question: 'Delete “{{title}}”?',
  consequence:
    'The game and its debrief go for good, and anyone playing it is cut off. Export it first to keep a copy.',
  confirm: 'Delete the game',
  unreadable: {
    damaged: '{{file}} is too damaged to open. It has been left as it is.',
    newer: '{{file}} was saved by a newer Plancia, and has been left as it is. Update to open it.',
    other:
      '{{file}} could not be opened: {{cause}}. It has been left as it is, and will be tried again at the next start.',
  },
  unsaved:
    'Nothing can be saved to {{file}}: {{cause}}. You can read this game, see its debrief and export it. Play can go on as soon as that is put right.',
  cause: {
    damaged: 'the file is damaged',
    newer: 'it comes from a newer Plancia',
    noPermission: 'the file or its folder is read-only, or closed to this user',
    diskFull: 'the disk is full',
    diskError: 'the disk reports an error',
    inUse: 'another program is using it',
    fault: 'Plancia has run into a fault of its own',
  },
  rewritten:
    '{{file}} was removed or replaced while Plancia was running. It has been written again, and no move was lost. If a program syncs or cleans that folder, have it leave the folder alone.',
  olderCopy: 'An older copy of the game has been left as it is: {{file}}. The newest has been opened: {{newest}}.',
} as const;
