import { crc32, gunzipSync, gzipSync } from 'node:zlib';
import type { World } from '../rules/world.ts';
import { type Entry, FORMAT, type NewEntry, type Scratch } from './format.ts';
import { beginWriting, connect, type Connection, disconnect, inTransaction, rowsOf } from './sqlite.ts';

const SCHEMA = `
  CREATE TABLE entries (n INTEGER PRIMARY KEY, sum INTEGER NOT NULL, entry TEXT NOT NULL, world BLOB) STRICT;
  CREATE TABLE scratch (id INTEGER PRIMARY KEY, sum INTEGER NOT NULL, scratch TEXT NOT NULL) STRICT;
  PRAGMA user_version = ${FORMAT};
`;

/** An entry as it lies on the disk, its world gzipped. */
export type Row = [n: number, sum: number, entry: string, world: Uint8Array | null];

function sumOf(text: string, world: Uint8Array | null = null): number {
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

/** One game's file: its entries, which are only ever added to, and its scratch. */
export class Save {
  readonly #db: Connection;
  #statements: Readonly<Record<'entry' | 'scratch', ReturnType<Connection['prepare']>>> | null = null;

  constructor(file: string) {
    this.#db = connect(file);
  }

  /** The schema and the first entries land together, so a kill never leaves half a game. */
  static create(file: string, rows: readonly Row[]): Save {
    const save = new Save(file);
    beginWriting(save.#db);
    inTransaction(save.#db, () => {
      save.#db.exec(SCHEMA);
      save.#write(rows, null);
    });
    return save;
  }

  /** 0 for a file whose creation was cut short. */
  get format(): number {
    const [[version] = [0]] = [...rowsOf<[number]>(this.#db, 'PRAGMA user_version')];
    return version;
  }

  /** Hands `read` each entry up to the first that is damaged, and says how many lie beyond. */
  readSound(read: (row: Row) => void): number {
    let next = 0;
    let damaged = false;
    try {
      for (const row of rowsOf<Row>(this.#db, 'SELECT n, sum, entry, world FROM entries ORDER BY n')) {
        damaged ||= row[0] !== next || row[1] !== sumOf(row[2], row[3]);
        if (!damaged) read(row);
        if (!damaged) next += 1;
      }
      const [[last] = [0]] = [...rowsOf<[number]>(this.#db, 'SELECT ifnull(max(n), 0) FROM entries')];
      return damaged ? Math.max(1, last + 1 - next) : 0;
    } catch {
      // SQLite cannot read on, so nobody can tell how many there were.
      return 1;
    }
  }

  /** The world as it stood after entry `n`. */
  worldAt(n: number): World {
    const sql = 'SELECT world FROM entries WHERE n <= ? AND world IS NOT NULL ORDER BY n DESC LIMIT 1';
    const [row] = [...rowsOf<[Uint8Array]>(this.#db, sql, n)];
    if (!row) throw new Error(`No world is stored at entry ${n}`);
    return parseStored<World>(gunzipSync(row[0]).toString());
  }

  readScratch(): Scratch | null {
    const [row] = [...rowsOf<[number, string]>(this.#db, 'SELECT sum, scratch FROM scratch')];
    return row && row[0] === sumOf(row[1]) ? parseStored<Scratch>(row[1]) : null;
  }

  beginWriting(): void {
    beginWriting(this.#db);
  }

  /** All or nothing, and on the disk when it returns. */
  append(entries: readonly NewEntry[], scratch: Scratch): void {
    inTransaction(this.#db, () => this.#write(entries.map(rowOf), scratch));
  }

  #write(rows: readonly Row[], scratch: Scratch | null): void {
    this.#statements ??= {
      entry: this.#db.prepare('INSERT INTO entries VALUES (?, ?, ?, ?)'),
      scratch: this.#db.prepare('INSERT OR REPLACE INTO scratch VALUES (1, ?, ?)'),
    };
    for (const row of rows) this.#statements.entry.run(row);
    if (!scratch) return;
    const text = JSON.stringify(scratch);
    this.#statements.scratch.run([sumOf(text), text]);
  }

  close(): void {
    disconnect(this.#db);
  }
}
