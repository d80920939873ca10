import { closeSync, existsSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { codeOf, FileError } from './errors.ts';

/** Text is read as bytes, with `CAST(… AS BLOB)`: libsql aborts the process on text that is not UTF-8. */
type Value = number | Buffer | null;
type Parameter = number | string | Uint8Array | null;

const MAGIC = 'SQLite format 3\0';
const WRITE_VERSION_AT = 18;
const USER_VERSION_AT = 60;
const WITHOUT_LOCKS = process.platform === 'win32' ? 'win32-none' : 'unix-none';

/** What makes up a database: the file, and the journal of its latest commits, which a kill leaves behind. */
export function partsOf(file: string): [file: string, journal: string] {
  return [file, `${file}-wal`];
}

/** SQLite opens a file that it may not write all the same, and fails later with codes that also stand for damage. */
export function assertAccess(file: string, flags: 'r' | 'r+'): void {
  for (const part of partsOf(file)) if (existsSync(part)) closeSync(openSync(part, flags));
}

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

  /** Takes no lock and writes nothing, so it also reads from a read-only disk. It drops a journal with no sound commit. */
  static forReading(file: string): Connection {
    assertAccess(file, 'r');
    const journalBytes = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
    const how = journalBytes > 0 ? `mode=ro&vfs=${WITHOUT_LOCKS}` : 'immutable=1';
    // A network path's server goes into the path, since SQLite takes no host.
    const { host, pathname } = pathToFileURL(file);
    return new Connection(`file://${host && `//${host}`}${pathname}?${how}`);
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
    if (row) return row;
    // For any error libsql gives no row, and that statement never works again. Run afresh, it names the error.
    this.#statements.delete(sql);
    this.#db.prepare(sql).run(parameters);
    return undefined;
  }

  /** Throws unless every page is in order, since damage that no read has met would fail a later write. */
  beginWriting(): void {
    const sound = this.row<[number]>("SELECT quick_check = 'ok' FROM pragma_quick_check");
    if (sound?.[0] !== 1) throw new FileError('damaged');
    try {
      this.#db.exec('PRAGMA writable_schema = RESET; PRAGMA file.journal_mode = WAL; BEGIN EXCLUSIVE; COMMIT');
    } catch (error) {
      throw codeOf(error) === 'SQLITE_READONLY' && this.#headerForbidsWriting() ? new FileError('damaged') : error;
    }
  }

  /** Its 19th byte is 1 or 2 in any file that SQLite has written. */
  #headerForbidsWriting(): boolean {
    return this.page(1).readUInt8(WRITE_VERSION_AT) > 2;
  }

  get pages(): number {
    return this.row<[number]>('PRAGMA file.page_count')?.[0] ?? 0;
  }

  /** The pages, counted from 1 and put end to end, are the file. */
  page(number: number): Buffer {
    const row = this.row<[Buffer]>("SELECT data FROM sqlite_dbpage('file') WHERE pgno = ?", number);
    if (!row) throw new Error(`There is no page ${number}`);
    return row[0];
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
    // Otherwise a damaged schema would stop it, and the file would stay locked.
    this.#db.exec('PRAGMA writable_schema = ON; DETACH file');
    this.#db.close();
  }
}
