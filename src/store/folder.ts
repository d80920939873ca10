import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { FileNotice } from '../protocol/files.ts';
import { gameKeyOf } from './copies.ts';
import { FileError, problemOf } from './errors.ts';
import { type Entry, FORMAT, type NewEntry } from './format.ts';
import { FormerLinks } from './host/former-links.ts';
import { History } from './history/history.ts';
import { HostFile } from './host/host-file.ts';
import { stateOf } from './open-file.ts';
import { type Found, originalOf, Save } from './save.ts';
import { SeasonFiles } from './seasons/files.ts';
import { removeDatabase } from './sqlite.ts';
import { newToken } from './tokens.ts';
import { READY, writeSave } from './writing.ts';

const ENDING = '.plancia';

/** What a live game asks of its save. */
type Keeping = Pick<Save, 'history' | 'append' | 'readScratch' | 'noteCount' | 'close'>;
export type SavedGame = Readonly<{ id: string; save: Keeping; entries: readonly Entry[]; entriesLost: number }>;

function newId(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
}

/** The data folder: a file for each game, so that one bad save never touches another, and the host's own. */
export class DataFolder extends EventEmitter<{ notice: [FileNotice] }> {
  readonly path: string;
  readonly formerLinks: FormerLinks;
  readonly seasons: SeasonFiles;
  readonly #games: string;
  readonly #transit: string;
  readonly #host: HostFile;
  readonly #opened = new Map<string, Save>();
  /** The files that were removed or replaced while their games were open. */
  readonly #rewritten = new Set<string>();
  readonly #olderCopies = new Map<string, readonly string[]>();

  /** Throws if another server has the folder, or if it cannot be written and has no game to read. */
  constructor(path: string) {
    super();
    this.path = path;
    this.#games = join(path, 'games');
    this.#transit = join(path, 'host', 'transit');
    this.formerLinks = new FormerLinks(join(path, 'host', 'former-links'));
    this.seasons = new SeasonFiles(join(path, 'seasons'), () => this.ensure());
    this.#host = new HostFile(join(path, 'host', 'host.sqlite'));
    try {
      this.#makeGamesFolder();
      accessSync(this.#games, constants.R_OK);
      this.#host.lock();
      rmSync(this.#transit, { recursive: true, force: true });
    } catch (error) {
      if (problemOf(error) === 'inUse' || this.ids().length === 0) throw error;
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

  /** Makes the folder again if it has gone. Throws if another server has taken it. */
  ensure(): void {
    if (this.#isTaken()) throw new FileError('inUse');
    this.#makeGamesFolder();
  }

  /** Writes afresh whatever has been removed or replaced, without waiting for the game's next move. */
  check(): void {
    if (!this.#isTaken()) for (const save of this.#opened.values()) save.check();
  }

  fileOf(id: string): string {
    return join(this.#games, id + ENDING);
  }

  ids(): string[] {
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
    this.ensure();
    const file = this.fileOf(id);
    writeSave(file, history);
    return this.open(id, { history, format: FORMAT, entriesLost: 0, file, state: stateOf(file), halfReplaced: false });
  }

  /** A path for a file on its way in. Whatever a kill leaves there is cleared at the next start. */
  transitFile(): string {
    this.ensure();
    mkdirSync(this.#transit, { recursive: true, mode: 0o700 });
    return join(this.#transit, newId());
  }

  /** Takes in a save that was found at a transit path. */
  adoptGame(found: Found): SavedGame {
    const id = newId();
    this.ensure();
    renameSync(found.file, this.fileOf(id));
    return this.open(id, { ...found, file: this.fileOf(id) });
  }

  /** `close` is to close its save. It is not called if the folder is read-only. */
  deleteGame(id: string, close: () => void): void {
    const file = this.fileOf(id);
    this.ensure();
    accessSync(this.#games, constants.W_OK);
    close();
    this.#opened.delete(id);
    const originals = Array.from({ length: FORMAT - 1 }, (_, older) => originalOf(file, older + 1));
    for (const part of [file + READY, file, ...originals]) removeDatabase(part);
  }

  /** Throws if another program has the file. */
  open(id: string, found: Found): SavedGame {
    const save = new Save(found, { ensure: () => this.ensure(), tell: (notice) => this.#tell(notice) });
    save.open();
    this.#opened.set(id, save);
    return { id, save, entries: save.history.entries, entriesLost: save.entriesLost };
  }

  #tell(notice: FileNotice): void {
    if (notice.kind === 'rewritten') this.#rewritten.add(notice.file);
    this.emit('notice', notice);
  }

  isOpen(id: string): boolean {
    return this.#opened.has(id);
  }

  hasOpen(key: string | undefined): boolean {
    return [...this.#opened.values()].some(({ history }) => gameKeyOf(history.entries[0]) === key);
  }

  /** Whether the file holds all of an open game, so that nothing is lost if that leaves memory. */
  isWhole(id: string): boolean {
    const save = this.#opened.get(id);
    save?.check();
    return save?.problem === null;
  }

  closeGame(id: string): void {
    const save = this.#opened.get(id);
    this.#opened.delete(id);
    save?.close();
  }

  noteCopies(id: string, olderIds: readonly string[]): void {
    const [known = [], files] = [this.#olderCopies.get(id), olderIds.map((older) => this.fileOf(older))];
    this.#olderCopies.set(id, files);
    for (const file of files) {
      if (!known.includes(file)) this.emit('notice', { kind: 'olderCopy', file, newest: this.fileOf(id) });
    }
  }

  /** What the host should know about a game's files. */
  noticesOf(id: string): FileNotice[] {
    const [file, problem] = [this.fileOf(id), this.#opened.get(id)?.problem];
    const copies = this.#olderCopies.get(id)?.filter((copy) => existsSync(copy)) ?? [];
    return [
      ...(problem ? [{ kind: 'unsaved', file, reason: problem } as const] : []),
      ...(this.#rewritten.has(file) ? [{ kind: 'rewritten', file } as const] : []),
      ...copies.map((copy) => ({ kind: 'olderCopy', file: copy, newest: file }) as const),
    ];
  }

  close(): void {
    this.#host.close();
  }
}
