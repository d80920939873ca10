import Database from 'libsql';

export type Connection = Database.Database;

/** A commit is on the disk before it returns, and no other process can open the file meanwhile. */
export function connect(file: string): Connection {
  const db = new Database(file);
  db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA cache_size = -512');
  return db;
}

/** Apart from `connect`, since it writes to the file, and a newer format must be left untouched. */
export function beginWriting(db: Connection): void {
  db.exec('PRAGMA journal_mode = WAL; BEGIN EXCLUSIVE; COMMIT');
}

/** libsql keeps a file open until its statements are collected, so the lock is given up by hand. */
export function disconnect(db: Connection): void {
  db.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema');
  db.close();
}

export function inTransaction(db: Connection, write: () => void): void {
  db.exec('BEGIN');
  try {
    write();
    db.exec('COMMIT');
  } catch (error) {
    // A full disk has already rolled it back.
    if (db.inTransaction) db.exec('ROLLBACK');
    throw error;
  }
}

/** Rows as arrays, one at a time. `Row` must match the query's columns. */
export function rowsOf<Row extends unknown[]>(db: Connection, sql: string, ...values: number[]): IterableIterator<Row> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own STRICT tables fix each column's type
  return db.prepare(sql).raw().iterate(values) as IterableIterator<Row>;
}
