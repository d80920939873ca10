import type { SavedGame } from './folder.ts';
import type { NewEntry } from './format.ts';
import { History } from './history/history.ts';

/** A game with no file, which lasts as long as something holds it. */
export function unsavedGame(first: NewEntry): SavedGame {
  const history = new History();
  history.add([first]);
  const save: SavedGame['save'] = {
    history,
    append: (entries) => history.add(entries),
    readScratch: () => null,
    noteCount() {},
    close() {},
  };
  return { id: 'unsaved', save, entries: history.entries, entriesLost: 0 };
}
