import { renameSync } from 'node:fs';
import { crc32, gunzipSync, gzipSync } from 'node:zlib';
import type { World } from '../rules/world.ts';
import { type Entry, FORMAT, type NewEntry, type Scratch } from './format.ts';
import { Connection, removeDatabase, removeJournals } from './sqlite.ts';
import { Tally } from './tally.ts';

const SCHEMA = `
  CREATE TABLE file.entries (n INTEGER PRIMARY KEY, sum INTEGER NOT NULL, entry TEXT NOT NULL, world BLOB) STRICT;
  CREATE TABLE file.scratch (id INTEGER PRIMARY KEY, sum INTEGER NOT NULL, scratch TEXT NOT NULL) STRICT;
  PRAGMA file.user_version = ${FORMAT};
`;
const MOST_WORLD_BYTES = 64 * 1024 * 1024;
const ADD_ENTRY = 'INSERT INTO entries VALUES (?, ?, ?, ?)';

/** An entry as it lies on the disk, its world gzipped. */
export type Row = [n: number, sum: number, entry: string, world: Uint8Array | null];

function sumOf(text: string | Uint8Array, world: Uint8Array | null = null): number {
  return world ? crc32(world, crc32(text)) : crc32(text);
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller knows what it stored
function parseStored<T>(text: string): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own writing, and its checksum has been checked
  return JSON.parse(text) as T;
}

export function rowOf({ entry, world }: NewEntry): Row {
  const text = JSON.stringify(entry);
  const packed = world && gzipSync(JSON.stringify(world), { level: 1 });
  return [entry.n, sumOf(text, packed), text, packed];
}

export function entryOf(row: Row): Entry {
  return parseStored<Entry>(row[2]);
}

function writeScratch(db: Connection, scratch: Scratch): void {
  const text = JSON.stringify(scratch);
  db.run('INSERT OR REPLACE INTO scratch VALUES (1, ?, ?)', sumOf(text), text);
}

/** Damage can show as any error at all. */
function unlessDamaged<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/**
 * Writes a whole save beside `file`, and only then moves it there, so a kill never leaves half a game.
 * `makeRoom` runs in between.
 */
export function writeSave(file: string, rows: readonly Row[], makeRoom?: () => void, scratch?: Scratch | null): void {
  const unfinished = `${file}.new`;
  removeDatabase(unfinished);
  const db = new Connection(unfinished);
  try {
    db.inTransaction(() => {
      db.exec(SCHEMA);
      for (const row of rows) db.run(ADD_ENTRY, ...row);
      if (scratch) writeScratch(db, scratch);
    });
  } finally {
    db.close();
  }
  makeRoom?.();
  removeJournals(file);
  renameSync(unfinished, file);
}

/** One game's file: its entries, which are only ever added to, and its scratch. */
export class Save {
  readonly #db: Connection;
  readonly #tally: Tally;

  constructor(file: string) {
    this.#db = new Connection(file);
    this.#tally = new Tally(file);
  }

  /** A view or a trigger would run whatever its author liked. */
  hasOnlyTables(): boolean {
    return this.#db.row<[number]>("SELECT count(*) FROM file.sqlite_schema WHERE type != 'table'")?.[0] === 0;
  }

  /** Each entry up to the first that is damaged. Asked for one by one, since a failing query yields none. */
  soundRows(): Row[] {
    const rows: Row[] = [];
    for (let row = this.#soundRow(0); row; row = this.#soundRow(rows.length)) rows.push(row);
    return rows;
  }

  #soundRow(n: number): Row | null {
    return unlessDamaged(() => {
      const sql = 'SELECT CAST(sum AS INTEGER), CAST(entry AS BLOB), CAST(world AS BLOB) FROM entries WHERE n = ?';
      const row = this.#db.row<[number, Buffer, Buffer | null]>(sql, n);
      return row && row[0] === sumOf(row[1], row[2]) ? [n, row[0], row[1].toString(), row[2]] : null;
    });
  }

  /** How many entries lie, or once lay, from `n` on. Where damage hides the count, at least one does. */
  countFrom(n: number): number {
    const found = unlessDamaged(() => this.#db.row<[number]>('SELECT count(*) FROM entries WHERE n >= ?', n)?.[0]);
    return Math.max(found ?? 1, this.#tally.read() - n);
  }

  /** The world as it stood after entry `n`. */
  worldAt(n: number): World {
    const sql = 'SELECT CAST(world AS BLOB) FROM entries WHERE n <= ? AND world IS NOT NULL ORDER BY n DESC LIMIT 1';
    const row = this.#db.row<[Buffer]>(sql, n);
    if (!row) throw new Error(`No world is stored at entry ${n}`);
    return parseStored<World>(gunzipSync(row[0], { maxOutputLength: MOST_WORLD_BYTES }).toString());
  }

  readScratch(): Scratch | null {
    const row = this.#db.row<[number, Buffer]>('SELECT CAST(sum AS INTEGER), CAST(scratch AS BLOB) FROM scratch');
    return row && row[0] === sumOf(row[1]) ? parseStored<Scratch>(row[1].toString()) : null;
  }

  /** False if the file is too damaged to be added to. */
  beginWriting(): boolean {
    return (
      unlessDamaged(() => {
        this.readScratch();
        this.#db.beginWriting();
        return true;
      }) ?? false
    );
  }

  /** All or nothing, and on the disk when it returns. */
  append(entries: readonly NewEntry[], scratch: Scratch): void {
    this.#db.inTransaction(() => {
      for (const entry of entries) this.#db.run(ADD_ENTRY, ...rowOf(entry));
      writeScratch(this.#db, scratch);
    });
    const last = entries.at(-1);
    if (last) this.#tally.note(last.entry.n + 1);
  }

  close(): void {
    this.#db.close();
    this.#tally.remove();
  }
}
