import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { FileNotice, Unreadable } from '../protocol/files.ts';
import { compareAge, gameKeyOf } from './copies.ts';
import { FileError, problemOf } from './errors.ts';
import { type Entry, FORMAT, type NewEntry } from './format.ts';
import { FormerLinks } from './host/former-links.ts';
import { History } from './history/history.ts';
import { HostFile } from './host/host-file.ts';
import { stateOf } from './open-file.ts';
import { findSave, type Found, originalOf, Save } from './save.ts';
import { SeasonFiles } from './seasons/files.ts';
import { atOnce } from './slices.ts';
import { removeDatabase } from './sqlite.ts';
import { newToken } from './tokens.ts';
import { READY, writeSave } from './writing.ts';

const ENDING = '.plancia';

/** What a live game asks of its save. */
type Keeping = Pick<Save, 'history' | 'append' | 'readScratch' | 'noteCount' | 'close'>;
export type SavedGame = Readonly<{ id: string; save: Keeping; entries: readonly Entry[]; entriesLost: number }>;
type Opened = Readonly<{ save: Save; olderCopies: readonly string[] }>;

function newId(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
}

/** Of two that are alike, the copy is the one with the longer name. */
function newestFirst([idA, a]: [string, Found], [idB, b]: [string, Found]): number {
  return compareAge(b.history, a.history) || idA.length - idB.length;
}

/** The data folder: a file for each game, so that one bad save never touches another, and the host's own. */
export class DataFolder extends EventEmitter<{ notice: [FileNotice] }> {
  readonly formerLinks: FormerLinks;
  readonly seasons: SeasonFiles;
  readonly #games: string;
  readonly #transit: string;
  readonly #host: HostFile;
  readonly #opened = new Map<string, Opened>();

  /** Throws if another server has the folder, or if it cannot be written and has no game to read. */
  constructor(path: string) {
    super();
    this.#games = join(path, 'games');
    this.#transit = join(path, 'host', 'transit');
    this.formerLinks = new FormerLinks(join(path, 'host', 'former-links'));
    this.seasons = new SeasonFiles(join(path, 'seasons'), () => this.#ensure());
    this.#host = new HostFile(join(path, 'host', 'host.sqlite'));
    try {
      this.#makeGamesFolder();
      accessSync(this.#games, constants.R_OK);
      this.#host.lock();
      rmSync(this.#transit, { recursive: true, force: true });
    } catch (error) {
      if (problemOf(error) === 'inUse' || this.#ids().length === 0) throw error;
    }
  }

  get hostToken(): string {
    return this.#host.host.token;
  }

  get lastPort(): number | null {
    return this.#host.host.port;
  }

  rememberPort(port: number): void {
    try {
      this.#host.change({ port });
    } catch {
      // The games can still be read and exported, and it is stored when the folder can next be written.
      this.#host.host = { ...this.#host.host, port };
    }
  }

  /** The old token opens nothing from then on. Throws, and changes nothing, if the new one cannot be stored. */
  replaceHostToken(): string {
    this.#host.change({ token: newToken() });
    return this.hostToken;
  }

  #makeGamesFolder(): void {
    // Saves hold every secret and token.
    mkdirSync(this.#games, { recursive: true, mode: 0o700 });
  }

  /** Whether another server has the folder. Games can be saved even where the host's file cannot. */
  #isTaken(): boolean {
    try {
      this.#host.lock();
      return false;
    } catch (error) {
      return problemOf(error) === 'inUse';
    }
  }

  #ensure(): void {
    if (this.#isTaken()) throw new FileError('inUse');
    this.#makeGamesFolder();
  }

  /** Writes afresh whatever has been removed or replaced, without waiting for the game's next move. */
  check(): void {
    if (!this.#isTaken()) for (const { save } of this.#opened.values()) save.check();
  }

  #fileOf(id: string): string {
    return join(this.#games, id + ENDING);
  }

  #ids(): string[] {
    const names = existsSync(this.#games) ? readdirSync(this.#games) : [];
    const saves = names.map((name) => (name.endsWith(READY) ? name.slice(0, -READY.length) : name));
    // macOS leaves a hidden namesake beside each file on a memory stick.
    return [...new Set(saves)]
      .filter((name) => name.endsWith(ENDING) && !name.startsWith('.'))
      .map((name) => name.slice(0, -ENDING.length));
  }

  createGame(first: NewEntry): SavedGame {
    const [id, history] = [newId(), new History()];
    history.add([first]);
    this.#ensure();
    const file = this.#fileOf(id);
    writeSave(file, history);
    return this.#open(id, { history, format: FORMAT, entriesLost: 0, file, state: stateOf(file), halfReplaced: false });
  }

  /** A path for a file on its way in. Whatever a kill leaves there is cleared at the next start. */
  transitFile(): string {
    this.#ensure();
    mkdirSync(this.#transit, { recursive: true, mode: 0o700 });
    return join(this.#transit, newId());
  }

  /** Takes in a save that was found at a transit path. */
  adoptGame(found: Found): SavedGame {
    const id = newId();
    this.#ensure();
    renameSync(found.file, this.#fileOf(id));
    return this.#open(id, { ...found, file: this.#fileOf(id) });
  }

  /** `close` is to close its save. It is not called if the folder is read-only. */
  deleteGame(id: string, close: () => void): void {
    const file = this.#fileOf(id);
    this.#ensure();
    accessSync(this.#games, constants.W_OK);
    close();
    this.#opened.delete(id);
    const originals = Array.from({ length: FORMAT - 1 }, (_, older) => originalOf(file, older + 1));
    for (const part of [file + READY, file, ...originals]) removeDatabase(part);
  }

  /** Hands the newest file of each game to `open`, and returns the files that it, or the store, could not open. */
  openGames(open: (game: SavedGame) => void, warn: (error: unknown) => void): Unreadable[] {
    const unreadable: Unreadable[] = [];
    const attempt = (id: string, work: () => void): void => {
      try {
        work();
      } catch (error) {
        this.#opened.get(id)?.save.close();
        this.#opened.delete(id);
        const failed = { file: this.#fileOf(id), reason: problemOf(error) };
        if (failed.reason === 'fault') warn(error);
        unreadable.push(failed);
        this.emit('notice', { kind: 'unreadable', ...failed });
      }
    };
    const games = new Map<string | undefined, [id: string, found: Found][]>();
    for (const id of this.#ids()) {
      attempt(id, () => {
        const found = atOnce(findSave(this.#fileOf(id)));
        const key = gameKeyOf(found.history.entries[0]);
        games.set(key, [...(games.get(key) ?? []), [id, found]]);
      });
    }
    for (const copies of games.values()) {
      const [newest, ...older] = copies.toSorted(newestFirst);
      const olderCopies = older.map(([, { file }]) => file);
      if (newest) attempt(newest[0], () => open(this.#open(...newest, olderCopies)));
    }
    return unreadable;
  }

  #open(id: string, found: Found, olderCopies: readonly string[] = []): SavedGame {
    const save = new Save(found, { ensure: () => this.#ensure(), tell: (notice) => this.emit('notice', notice) });
    save.open();
    this.#opened.set(id, { save, olderCopies });
    for (const file of olderCopies) this.emit('notice', { kind: 'olderCopy', file, newest: save.file });
    return { id, save, entries: save.history.entries, entriesLost: save.entriesLost };
  }

  /** What the host should know about a game's files. */
  noticesOf(id: string): FileNotice[] {
    const opened = this.#opened.get(id);
    if (!opened) return [];
    const { file, problem, rewritten } = opened.save;
    const copies = opened.olderCopies.filter((copy) => existsSync(copy));
    return [
      ...(problem ? [{ kind: 'unsaved', file, reason: problem } as const] : []),
      ...(rewritten ? [{ kind: 'rewritten', file } as const] : []),
      ...copies.map((copy) => ({ kind: 'olderCopy', file: copy, newest: file }) as const),
    ];
  }

  close(): void {
    this.#host.close();
  }
}
