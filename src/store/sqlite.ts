import { closeSync, openSync, readSync, rmSync } from 'node:fs';
import Database from 'libsql';

/** Text is read as bytes, with `CAST(… AS BLOB)`: libsql aborts the process on text that is not UTF-8. */
type Value = number | Buffer | null;
type Parameter = number | string | Uint8Array | null;

const MAGIC = 'SQLite format 3\0';
const USER_VERSION_AT = 60;

/** The file's `user_version`, or 0. Read without SQLite, which may write to any file that it opens. */
export function versionOf(file: string): number {
  const header = Buffer.alloc(USER_VERSION_AT + 4);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header.toString('latin1').startsWith(MAGIC) ? header.readUInt32BE(USER_VERSION_AT) : 0;
}

/** SQLite would replay a journal left behind into the next file of that name. */
export function removeJournals(file: string): void {
  for (const suffix of ['-wal', '-journal']) rmSync(file + suffix, { force: true });
}

export function removeDatabase(file: string): void {
  removeJournals(file);
  rmSync(file, { force: true });
}

/**
 * One file, known to SQL as `file`. A commit is on the disk before it returns, and no other process can open
 * the file meanwhile. It is attached, since libsql's own `close` holds a file until the next garbage collection.
 */
export class Connection {
  readonly #db = new Database(':memory:');
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    // With `writable_schema`, SQLite reads what is left of a file that has been cut short.
    this.#db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON');
    this.run('ATTACH ? AS file', file);
    this.#db.exec('PRAGMA file.cache_size = -128');
    // On macOS a plain flush stops at the drive's cache.
    this.#db.exec('PRAGMA file.synchronous = FULL; PRAGMA fullfsync = ON');
    // A short journal is soon written over, which flushes faster than a growing file, and no checkpoint takes long.
    this.#db.exec('PRAGMA wal_autocheckpoint = 200');
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  exec(sql: string): void {
    this.#db.exec(sql);
  }

  run(sql: string, ...parameters: Parameter[]): void {
    this.#prepared(sql).run(parameters);
  }

  /** A query's first row. `Row` must match its columns. */
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller knows what it selects
  row<Row extends Value[]>(sql: string, ...parameters: Parameter[]): Row | undefined {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each query casts its columns
    const row = this.#prepared(sql).raw().get(parameters) as Row | undefined;
    // libsql gives no row, and no error, for a damaged page, and that statement never works again.
    if (!row) this.#statements.delete(sql);
    return row;
  }

  /** Throws unless every page is in order, since damage that no read has met would fail a later write. */
  beginWriting(): void {
    const sound = this.row<[number]>("SELECT quick_check = 'ok' FROM pragma_quick_check");
    if (sound?.[0] !== 1) throw new Error('The file is damaged');
    this.#db.exec('PRAGMA writable_schema = RESET; PRAGMA file.journal_mode = WAL; BEGIN EXCLUSIVE; COMMIT');
  }

  inTransaction(write: () => void): void {
    this.run('BEGIN');
    try {
      write();
      this.run('COMMIT');
    } catch (error) {
      // A statement that has failed is not trusted again.
      this.#statements.clear();
      // A full disk has already rolled it back.
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    if (!this.#db.open) return;
    this.#db.exec('DETACH file');
    this.#db.close();
  }
}
