import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { FileError, unlessDamaged } from '../errors.ts';
import { OpenFile } from '../open-file.ts';
import { Connection, removeDatabase } from '../sqlite.ts';
import { newToken, TOKEN } from '../tokens.ts';

/** `port` is the one last served on, which the phones will come back to. */
export type Host = Readonly<{ token: string; port: number | null }>;

function storedHost(file: string): Host | null {
  let db: Connection | undefined;
  try {
    db = existsSync(file) ? Connection.forReading(file) : undefined;
    const row = db?.row<[Buffer, number | null]>('SELECT CAST(token AS BLOB), port & 65535 FROM host WHERE id = 1');
    return row && TOKEN.test(row[0].toString()) ? { token: row[0].toString(), port: row[1] } : null;
  } catch {
    // The token is printed at every start, so a new one locks nobody out.
    return null;
  } finally {
    db?.close();
  }
}

/** What is already there writes nothing, so a full disk does not stop a restart. */
function store(open: OpenFile, { token, port }: Host): void {
  const stored = open.commit((db) => {
    db.exec('CREATE TABLE IF NOT EXISTS file.host (id INTEGER PRIMARY KEY, token TEXT NOT NULL, port INTEGER) STRICT');
    db.run(
      'INSERT INTO host VALUES (1, ?1, ?2) ON CONFLICT DO UPDATE SET token = ?1, port = ?2 WHERE token != ?1 OR port IS NOT ?2',
      token,
      port,
    );
  });
  if (!stored) throw new FileError('inUse');
}

/** The host's token and the port. Its lock, which dies with its process, is what turns a second server away. */
export class HostFile {
  host: Host;
  readonly #file: string;
  #open: OpenFile | null = null;

  constructor(file: string) {
    this.#file = file;
    this.host = storedHost(file) ?? { token: newToken(), port: null };
  }

  /** Takes the lock. A file that is damaged, or has gone, is begun afresh. */
  lock(): OpenFile {
    if (this.#open?.isInPlace()) return this.#open;
    this.close();
    mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
    this.#open = unlessDamaged(() => this.#opened());
    if (!this.#open) removeDatabase(this.#file);
    return (this.#open ??= this.#opened());
  }

  #opened(): OpenFile {
    const open = new OpenFile(this.#file);
    try {
      store(open, this.host);
      return open;
    } catch (error) {
      open.close();
      throw error;
    }
  }

  /** Changes nothing unless it is stored. */
  change(changes: Partial<Host>): void {
    const host = { ...this.host, ...changes };
    store(this.lock(), host);
    this.host = host;
  }

  close(): void {
    this.#open?.close();
    this.#open = null;
  }
}
