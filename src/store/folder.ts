import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Entry, FORMAT, type NewEntry } from './format.ts';
import { entryOf, type Row, rowOf, Save } from './save.ts';
import { beginWriting, connect, type Connection, disconnect, rowsOf } from './sqlite.ts';

const ENDING = '.plancia';

export type SavedGame = Readonly<{ id: string; save: Save; entries: readonly Entry[]; entriesLost: number }>;
export type Unreadable = Readonly<{ file: string; reason: 'damaged' | 'newer' }>;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** The data folder: a file for each game, so that one bad save never touches another, and the host's own. */
export class DataFolder {
  readonly hostToken: string;
  /** The port last served on, which the phones will come back to. */
  readonly lastPort: number | null;
  readonly #games: string;
  readonly #host: Connection;

  /** Throws SQLITE_BUSY if another server has the folder: its lock dies with its process. */
  constructor(path: string) {
    this.#games = join(path, 'games');
    // Saves hold every secret and token.
    mkdirSync(this.#games, { recursive: true, mode: 0o700 });
    mkdirSync(join(path, 'host'), { recursive: true, mode: 0o700 });
    this.#host = connect(join(path, 'host', 'host.sqlite'));
    beginWriting(this.#host);
    this.#host.exec(
      'CREATE TABLE IF NOT EXISTS host (id INTEGER PRIMARY KEY, token TEXT NOT NULL, port INTEGER) STRICT',
    );
    const [row] = [...rowsOf<[string, number | null]>(this.#host, 'SELECT token, port FROM host')];
    [this.hostToken, this.lastPort] = row ?? [newToken(), null];
    this.rememberPort(this.lastPort);
  }

  rememberPort(port: number | null): void {
    this.#host.prepare('INSERT OR REPLACE INTO host VALUES (1, ?, ?)').run([this.hostToken, port]);
  }

  createGame(first: NewEntry): SavedGame {
    return this.#create([rowOf(first)], 0);
  }

  #create(rows: readonly Row[], entriesLost: number): SavedGame {
    const id = `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
    return { id, save: Save.create(join(this.#games, id + ENDING), rows), entries: rows.map(entryOf), entriesLost };
  }

  /** Hands each saved game to `open`, and returns those that it, or the store, could not open. */
  openGames(open: (game: SavedGame) => void): Unreadable[] {
    return readdirSync(this.#games)
      .filter((name) => name.endsWith(ENDING))
      .flatMap((name): Unreadable[] => {
        const file = join(this.#games, name);
        try {
          const save = new Save(file);
          if (save.format > FORMAT) return [{ file, reason: 'newer' }];
          open(this.#read(file, save));
          return [];
        } catch {
          return [{ file, reason: 'damaged' }];
        }
      });
  }

  #read(file: string, save: Save): SavedGame {
    const entries: Entry[] = [];
    const entriesLost = save.readSound((row) => entries.push(entryOf(row)));
    if (entries.length === 0) throw new Error('No entry can be read');
    if (entriesLost === 0) {
      save.beginWriting();
      return { id: basename(file, ENDING), save, entries, entriesLost };
    }
    // A damaged file is never written to again: its sound entries move to a new one, and it is set aside.
    const rows: Row[] = [];
    save.readSound((row) => rows.push(row));
    const mended = this.#create(rows, entriesLost);
    for (const suffix of ['', '-wal']) {
      if (existsSync(file + suffix)) renameSync(file + suffix, `${file}.damaged${suffix}`);
    }
    return mended;
  }

  close(): void {
    disconnect(this.#host);
  }
}
