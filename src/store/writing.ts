import { renameSync } from 'node:fs';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { FORMAT, type Scratch } from './format.ts';
import type { History } from './history/history.ts';
import { type Row, sumOf } from './history/rows.ts';
import { atOnce, inSlices, type Work } from './slices.ts';
import { Connection, removeDatabase, removeJournals } from './sqlite.ts';
import { Tally } from './tally.ts';

const SCHEMA = `
  CREATE TABLE file.entries (
    n INTEGER PRIMARY KEY, sum INTEGER NOT NULL, entry TEXT NOT NULL, world BLOB, patch TEXT
  ) STRICT;
  CREATE TABLE file.scratch (id INTEGER PRIMARY KEY, sum INTEGER NOT NULL, scratch TEXT NOT NULL) STRICT;
  PRAGMA file.user_version = ${FORMAT};
`;
const PAGES_A_CHUNK = 64;

/** Added to a save's name for its replacement, while that is being written. */
export const UNFINISHED = '.new';
/** Added to a save's name for its replacement, once that is whole. From then on the replacement is the save. */
export const READY = '.ready';

export function writeRow(db: Connection, row: Row): void {
  db.run('INSERT INTO entries VALUES (?, ?, ?, ?, ?)', ...row);
}

export function writeScratch(db: Connection, scratch: Scratch): void {
  const text = JSON.stringify(scratch);
  db.run('INSERT OR REPLACE INTO scratch VALUES (1, ?, ?)', sumOf(text), text);
}

/** Writes the history as it is when the work begins. */
function* fill(db: Connection, history: History): Work<void> {
  const { length } = history.entries;
  db.exec(SCHEMA);
  if (history.scratch) writeScratch(db, history.scratch);
  for (let n = 0; n < length; n++) yield writeRow(db, history.row(n));
}

/**
 * Puts a whole save at `file`. A file and its journal cannot be replaced in one step, so the new one is first made
 * ready beside them: wherever a kill falls, one of the two is whole. `makeRoom` runs just before that.
 */
export function writeSave(file: string, history: History, makeRoom?: () => void): void {
  const unfinished = file + UNFINISHED;
  removeDatabase(unfinished);
  try {
    const db = new Connection(unfinished);
    try {
      db.inTransaction(() => atOnce(fill(db, history)));
    } finally {
      db.close();
    }
    makeRoom?.();
    renameSync(unfinished, file + READY);
  } finally {
    removeDatabase(unfinished);
  }
  removeJournals(file);
  new Tally(file).remove();
  renameSync(file + READY, file);
}

async function* chunksOf(db: Connection): AsyncGenerator<Buffer> {
  const { pages } = db;
  for (let first = 1; first <= pages; first += PAGES_A_CHUNK) {
    const length = Math.min(PAGES_A_CHUNK, pages - first + 1);
    yield Buffer.concat(Array.from({ length }, (_, place) => db.page(first + place)));
    await setImmediate();
  }
}

/** The bytes of a whole save. It is made in memory, a little at a time, so it needs no disk and holds up no game. */
export async function streamSave(history: History): Promise<Readable> {
  const db = new Connection(':memory:');
  try {
    await inSlices(fill(db, history));
  } catch (error) {
    db.close();
    throw error;
  }
  return Readable.from(chunksOf(db), { objectMode: false }).once('close', () => db.close());
}
