import { copyFileSync, existsSync, rmSync } from 'node:fs';
import type { FileNotice, FileProblem } from '../protocol/files.ts';
import { holdsAllOf } from './copies.ts';
import { FileError, problemOf, unlessDamaged } from './errors.ts';
import { FORMAT, type NewEntry, type Scratch } from './format.ts';
import type { History } from './history/history.ts';
import { type FileState, isSameState, OpenFile, stateOf } from './open-file.ts';
import { type Contents, readSave } from './reading.ts';
import { atOnce, type Work } from './slices.ts';
import { assertAccess, Connection, partsOf } from './sqlite.ts';
import { Tally } from './tally.ts';
import { READY, writeRow, writeSave, writeScratch } from './writing.ts';

/** A file's contents, and its state when they were read. `halfReplaced` after a kill in `writeSave`. */
export type Found = Contents & Readonly<{ file: string; state: FileState; halfReplaced: boolean }>;

export type SaveFolder = Readonly<{
  /** Makes the folder again if it has gone. Throws if another server has taken it. */
  ensure: () => void;
  tell: (notice: FileNotice) => void;
}>;

export function* findSave(file: string): Work<Found> {
  const [[before], halfReplaced] = [stateOf(file), existsSync(file + READY)];
  const contents = yield* readSave(halfReplaced ? file + READY : file);
  return { ...contents, file, state: [before, stateOf(file)[1]], halfReplaced };
}

/** Where the file of an older format is kept, for going back to the Plancia that wrote it. */
export function originalOf(file: string, format: number): string {
  return `${file}.format-${format}`;
}

function copyDatabase(from: string, to: string): void {
  for (const part of partsOf(from)) {
    const copy = to + part.slice(from.length);
    if (existsSync(part)) copyFileSync(part, copy);
    else rmSync(copy, { force: true });
  }
}

/** Keeps a game's history in its file. A file that cannot be added to is written afresh from memory. */
export class Save {
  readonly file: string;
  readonly history: History;
  entriesLost: number;
  /** Why nothing can be stored, for as long as that lasts. */
  problem: FileProblem | null = null;
  readonly #folder: SaveFolder;
  readonly #tally: Tally;
  #open: OpenFile | null = null;
  /** What the file was like when it was last known, while it is not open. */
  #state: FileState;
  /** Set while the file must be written afresh, with where to keep the old one. */
  #rewrite: Readonly<{ keepAs: string | null }> | null = null;

  constructor({ file, history, format, entriesLost, state, halfReplaced }: Found, folder: SaveFolder) {
    this.file = file;
    this.history = history;
    this.entriesLost = entriesLost;
    this.#folder = folder;
    this.#tally = new Tally(file);
    this.#state = state;
    if (entriesLost > 0) this.#noteDamage();
    else if (halfReplaced) this.#rewrite = { keepAs: null };
    else if (format < FORMAT) this.#rewrite = { keepAs: originalOf(file, format) };
  }

  #noteDamage(): void {
    // A damaged page can hide the last entries altogether, so the Master is always warned.
    this.entriesLost = Math.max(1, this.entriesLost);
    this.#rewrite = { keepAs: `${this.file}.damaged-${Date.now()}` };
  }

  /** Throws if another program has the file, which may then have changed while it was read. */
  open(): void {
    try {
      this.#opened();
    } catch (error) {
      if (problemOf(error) === 'inUse') throw error;
      this.#noteProblem(error);
    }
  }

  /** Sees to it that the file holds the history and can be added to, or else notes the `problem`. */
  check(): void {
    try {
      this.#opened();
    } catch (error) {
      this.#noteProblem(error);
    }
  }

  readScratch(): Scratch | null {
    return this.history.scratch;
  }

  /** All or nothing, and where a restart will find it when it returns. */
  append(entries: readonly NewEntry[], scratch: Scratch): void {
    try {
      this.history.add(entries, (rows) => {
        const write = (db: Connection): void => {
          for (const row of rows) writeRow(db, row);
          writeScratch(db, scratch);
        };
        // If the file went during the commit, the second try writes it afresh.
        if (!this.#opened().commit(write) && !this.#opened().commit(write)) throw new FileError('inUse');
      });
    } catch (error) {
      this.#noteProblem(error);
      throw error;
    }
    this.history.scratch = scratch;
    this.problem = null;
  }

  #noteProblem(error: unknown): void {
    const [before, reason] = [this.problem, problemOf(error)];
    this.problem = reason;
    if (reason !== before) this.#folder.tell({ file: this.file, kind: 'unsaved', reason });
  }

  #opened(): OpenFile {
    if (this.#open?.isInPlace()) return this.#open;
    this.#folder.ensure();
    if (this.#open || !isSameState(this.#state, stateOf(this.file))) this.#restore();
    try {
      if (!this.#rewrite) this.#open = unlessDamaged(() => new OpenFile(this.file));
      if (!this.#open) {
        if (!this.#rewrite) this.#noteDamage();
        this.#convert();
        this.#open = new OpenFile(this.file);
      }
    } finally {
      this.#state = stateOf(this.file);
    }
    this.problem = null;
    return this.#open;
  }

  /** For a file that was read as it is, but is damaged or of an older format. */
  #convert(): void {
    assertAccess(this.file, 'r+');
    this.#writeAfresh(this.#rewrite?.keepAs ?? null);
  }

  /** For a file that something else has removed or replaced. What lies there is kept if it holds anything more. */
  #restore(): void {
    const keepAs = this.#isExpendable() ? null : `${this.file}.replaced-${Date.now()}`;
    this.#writeAfresh(keepAs);
    this.#folder.tell({ file: this.file, kind: 'rewritten' });
  }

  #isExpendable(): boolean {
    try {
      return !existsSync(this.file) || holdsAllOf(this.history, atOnce(readSave(this.file)).history);
    } catch {
      return false;
    }
  }

  /** Throws if another program has the file. */
  #writeAfresh(keepAs: string | null): void {
    const lock = !this.#open && existsSync(this.file) ? unlessDamaged(() => new Connection(this.file)) : null;
    try {
      writeSave(this.file, this.history, () => {
        if (keepAs !== null) copyDatabase(this.file, keepAs);
        lock?.close();
        this.#release();
      });
    } finally {
      lock?.close();
    }
    this.#rewrite = null;
  }

  /** Kept apart from `append`, since nobody need wait for it. */
  noteCount(): void {
    this.#tally.note(this.history.entries.length);
  }

  #release(): void {
    this.#open?.close();
    this.#open = null;
    this.#tally.close();
  }

  close(): void {
    if (!this.#open) return;
    this.#release();
    this.#tally.remove();
  }
}
