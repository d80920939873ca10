import { closeSync, constants, existsSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';

export function tallyOf(save: string): string {
  return `${save}-tally`;
}

/**
 * How many entries a save in use holds, noted beside it. SQLite takes damage in its journal for a commit cut
 * short, and silently drops all that follows; this shows the loss. It may lag, so it is never flushed.
 */
export class Tally {
  readonly #file: string;
  #descriptor: number | null = null;

  constructor(save: string) {
    this.#file = tallyOf(save);
  }

  read(): number {
    const text = existsSync(this.#file) ? readFileSync(this.#file, 'latin1') : '';
    return /^\d{1,9}$/.test(text) ? Number(text) : 0;
  }

  /** The count only grows, so each covers the last. */
  note(entries: number): void {
    try {
      this.#descriptor ??= openSync(this.#file, constants.O_WRONLY | constants.O_CREAT);
      writeSync(this.#descriptor, String(entries), 0);
    } catch {
      // The entries are stored, and must be acknowledged all the same.
    }
  }

  close(): void {
    if (this.#descriptor !== null) closeSync(this.#descriptor);
    this.#descriptor = null;
  }

  remove(): void {
    try {
      rmSync(this.#file, { force: true });
    } catch {
      // On a disk that has become read-only it stays, and is still true.
    }
  }
}
