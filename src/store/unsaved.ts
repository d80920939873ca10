import type { SavedGame } from './folder.ts';
import type { NewEntry } from './format.ts';
import { History } from './history/history.ts';

/** A game that writes to no file, and lasts as long as something holds it. */
export function gameInMemory(id: string, history: History, entriesLost: number): SavedGame {
  const save: SavedGame['save'] = {
    history,
    append: (entries) => history.add(entries),
    readScratch: () => null,
    noteCount() {},
    close() {},
  };
  return { id, save, entries: history.entries, entriesLost };
}

export function unsavedGame(first: NewEntry): SavedGame {
  const history = new History();
  history.add([first]);
  return gameInMemory('unsaved', history, 0);
}
