import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, FORMAT, type NewEntry } from './format.ts';
import { entryOf, type Row, rowOf } from './rows.ts';
import { Save, writeSave } from './save.ts';
import { Connection, removeDatabase, versionOf } from './sqlite.ts';

const ENDING = '.plancia';
export const TOKEN = /^[\w-]{32}$/;
/** The file may be sound, for all that these errors say. */
const NOT_DAMAGE = /^SQLITE_(BUSY|FULL|IOERR|CANTOPEN)/;

export type SavedGame = Readonly<{ id: string; save: Save; entries: readonly Entry[]; entriesLost: number }>;
export type Unreadable = Readonly<{ file: string; reason: 'damaged' | 'newer' }>;
type Host = Readonly<{ db: Connection; token: string; port: number | null }>;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

function newId(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
}

function openHost(file: string): Host {
  const db = new Connection(file);
  try {
    db.beginWriting();
    db.exec('CREATE TABLE IF NOT EXISTS file.host (id INTEGER PRIMARY KEY, token TEXT NOT NULL, port INTEGER) STRICT');
    const row = db.row<[Buffer, number | null]>('SELECT CAST(token AS BLOB), port & 65535 FROM host WHERE id = 1');
    if (row && TOKEN.test(row[0].toString())) return { db, token: row[0].toString(), port: row[1] };
    const token = newToken();
    db.run('INSERT OR REPLACE INTO host VALUES (1, ?, NULL)', token);
    return { db, token, port: null };
  } catch (error) {
    db.close();
    throw error;
  }
}

/** It holds only the port and a token that is printed at every start, so a damaged one is begun afresh. */
function openOrRenewHost(file: string): Host {
  try {
    return openHost(file);
  } catch (error) {
    if (error instanceof Error && 'code' in error && NOT_DAMAGE.test(String(error.code))) throw error;
    removeDatabase(file);
    return openHost(file);
  }
}

/** A damaged file is never added to: its sound entries move to a new one, and a copy of it is kept. */
function mend(file: string, damaged: Save, sound: readonly Row[]): void {
  const copy = `${file}.damaged-${Date.now()}`;
  writeSave(file, sound, () => {
    for (const suffix of ['', '-wal']) if (existsSync(file + suffix)) copyFileSync(file + suffix, copy + suffix);
    damaged.close();
  });
}

/** The data folder: a file for each game, so that one bad save never touches another, and the host's own. */
export class DataFolder {
  hostToken: string;
  /** The port last served on, which the phones will come back to. */
  readonly lastPort: number | null;
  readonly #games: string;
  readonly #transit: string;
  readonly #host: Connection;

  /** Throws SQLITE_BUSY if another server has the folder: its lock dies with its process. */
  constructor(path: string) {
    this.#games = join(path, 'games');
    // Saves hold every secret and token.
    mkdirSync(this.#games, { recursive: true, mode: 0o700 });
    mkdirSync(join(path, 'host'), { recursive: true, mode: 0o700 });
    const host = openOrRenewHost(join(path, 'host', 'host.sqlite'));
    this.#transit = join(path, 'host', 'transit');
    rmSync(this.#transit, { recursive: true, force: true });
    mkdirSync(this.#transit);
    this.#host = host.db;
    this.hostToken = host.token;
    this.lastPort = host.port;
  }

  /** A port that is already known writes nothing, so a full disk does not stop a restart. */
  rememberPort(port: number): void {
    this.#host.run('UPDATE host SET port = ?1 WHERE port IS NOT ?1', port);
  }

  /** The old token opens nothing from then on. Throws, and changes nothing, if the new one cannot be stored. */
  replaceHostToken(): string {
    const token = newToken();
    this.#host.run('UPDATE host SET token = ?', token);
    this.hostToken = token;
    return token;
  }

  #fileOf(id: string): string {
    return join(this.#games, id + ENDING);
  }

  createGame(first: NewEntry): SavedGame {
    const id = newId();
    writeSave(this.#fileOf(id), [rowOf(first)]);
    return this.#read(id);
  }

  /** A path for a file on its way in or out. Whatever a kill leaves there is cleared at the next start. */
  transitFile(): string {
    return join(this.#transit, newId());
  }

  /** Takes in a save that was written at a transit path. */
  adoptGame(file: string): SavedGame {
    const id = newId();
    renameSync(file, this.#fileOf(id));
    return this.#read(id);
  }

  /** Its save must be closed. */
  deleteGame(id: string): void {
    removeDatabase(this.#fileOf(id));
  }

  /** Hands each saved game to `open`, and returns those that it, or the store, could not open. */
  openGames(open: (game: SavedGame) => void): Unreadable[] {
    // macOS leaves a hidden namesake beside each file on a memory stick.
    const names = readdirSync(this.#games).filter((name) => name.endsWith(ENDING) && !name.startsWith('.'));
    return names.flatMap((name): Unreadable[] => {
      const file = join(this.#games, name);
      let game: SavedGame | undefined;
      try {
        if (versionOf(file) > FORMAT) return [{ file, reason: 'newer' }];
        game = this.#read(name.slice(0, -ENDING.length));
        open(game);
        return [];
      } catch {
        game?.save.close();
        return [{ file, reason: 'damaged' }];
      }
    });
  }

  #read(id: string): SavedGame {
    const file = this.#fileOf(id);
    const save = new Save(file);
    try {
      const rows = save.soundRows();
      const entries = rows.map(entryOf);
      if (entries.length === 0) throw new Error('No entry can be read');
      const beyond = save.countFrom(entries.length);
      if (beyond === 0 && save.beginWriting()) return { id, save, entries, entriesLost: 0 };
      mend(file, save, rows);
      const mended = new Save(file);
      mended.beginWriting();
      // A damaged page can hide the last entries altogether, so the Master is always warned.
      return { id, save: mended, entries, entriesLost: Math.max(1, beyond) };
    } catch (error) {
      save.close();
      throw error;
    }
  }

  close(): void {
    this.#host.close();
  }
}
