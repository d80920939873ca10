import { renameSync } from 'node:fs';
import { type Patch, patched } from '../protocol/patch.ts';
import type { World } from '../rules/world.ts';
import { FORMAT, type NewEntry, type Scratch } from './format.ts';
import { parseStored, type Row, rowOf, sumOf, unpackedWorld } from './rows.ts';
import { Connection, removeDatabase, removeJournals } from './sqlite.ts';
import { Tally } from './tally.ts';

const SCHEMA = `
  CREATE TABLE file.entries (
    n INTEGER PRIMARY KEY, sum INTEGER NOT NULL, entry TEXT NOT NULL, world BLOB, patch TEXT
  ) STRICT;
  CREATE TABLE file.scratch (id INTEGER PRIMARY KEY, sum INTEGER NOT NULL, scratch TEXT NOT NULL) STRICT;
  PRAGMA file.user_version = ${FORMAT};
`;
const ADD_ENTRY = 'INSERT INTO entries VALUES (?, ?, ?, ?, ?)';
/** After this many patches a world is stored whole again, so that any world is quick to read. */
const MOST_PATCHES = 50;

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
  /** What the next patch builds on, and how many have been stored since the last whole world. */
  #written: Readonly<{ world: World | null; patches: number }> = { world: null, patches: 0 };
  /** A debrief reads every world in turn, so each is built on the one before. */
  #lastRead: Readonly<{ n: number; world: World }> | null = null;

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
      const row = this.#db.row<[number, Buffer, Buffer | null, Buffer | null]>(
        'SELECT CAST(sum AS INTEGER), CAST(entry AS BLOB), CAST(world AS BLOB), CAST(patch AS BLOB) FROM entries WHERE n = ?',
        n,
      );
      if (!row) return null;
      const [sum, entry, world, patch] = row;
      return sum === sumOf(entry, world, patch) ? [n, sum, entry.toString(), world, patch?.toString() ?? null] : null;
    });
  }

  /** How many entries lie, or once lay, from `n` on. Where damage hides the count, at least one does. */
  countFrom(n: number): number {
    const found = unlessDamaged(() => this.#db.row<[number]>('SELECT count(*) FROM entries WHERE n >= ?', n)?.[0]);
    return Math.max(found ?? 1, this.#tally.read() - n);
  }

  /** The world as it stood after entry `n`. */
  worldAt(n: number): World {
    const known = this.#lastRead && this.#lastRead.n <= n ? this.#lastRead : null;
    const whole = this.#db.row<[number, Buffer]>(
      'SELECT n, CAST(world AS BLOB) FROM entries WHERE n > ? AND n <= ? AND world IS NOT NULL ORDER BY n DESC LIMIT 1',
      known?.n ?? -1,
      n,
    );
    const base = whole ? { n: whole[0], world: unpackedWorld(whole[1]) } : known;
    const patches = this.#db.row<[Buffer | null]>(
      'SELECT CAST(group_concat(patch ORDER BY n) AS BLOB) FROM entries WHERE n > ? AND n <= ?',
      base?.n ?? n,
      n,
    );
    if (!base || !patches) throw new Error(`No world is stored at entry ${n}`);
    const world = parseStored<Patch[]>(`[${patches[0]?.toString() ?? ''}]`).reduce(patched, base.world);
    this.#lastRead = { n, world };
    return world;
  }

  readScratch(): Scratch | null {
    const row = this.#db.row<[number, Buffer]>('SELECT CAST(sum AS INTEGER), CAST(scratch AS BLOB) FROM scratch');
    return row && row[0] === sumOf(row[1]) ? parseStored<Scratch>(row[1]) : null;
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
    let { world, patches } = this.#written;
    this.#db.inTransaction(() => {
      for (const entry of entries) {
        const before = patches < MOST_PATCHES ? world : null;
        this.#db.run(ADD_ENTRY, ...rowOf(entry, before));
        if (entry.world) [world, patches] = [entry.world, before ? patches + 1 : 0];
      }
      writeScratch(this.#db, scratch);
    });
    this.#written = { world, patches };
  }

  /** Kept apart from `append`, since nobody need wait for it. */
  noteCount(entries: number): void {
    this.#tally.note(entries);
  }

  close(): void {
    this.#db.close();
    this.#tally.remove();
  }
}
