import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Unreadable } from '../../protocol/files.ts';
import { FileError, problemOf } from '../errors.ts';
import type { Season } from './format.ts';
import { MOST_SEASON_BYTES, seasonFrom, seasonText } from './text.ts';

const ENDING = '.season';

/** A small file for each season, replaced whole, so that a kill leaves the old one or the new one. */
export class SeasonFiles {
  #unreadable: readonly Unreadable[] = [];
  readonly #folder: string;
  readonly #ensure: () => void;

  /** `ensure` throws if another server has taken the data folder. */
  constructor(folder: string, ensure: () => void) {
    this.#folder = folder;
    this.#ensure = ensure;
  }

  get unreadable(): readonly Unreadable[] {
    return this.#unreadable;
  }

  #fileOf(id: string): string {
    return join(this.#folder, id + ENDING);
  }

  #attempt<T>(file: string, work: () => T[]): T[] {
    try {
      return work();
    } catch (error) {
      this.#unreadable = [...this.#unreadable, { file, reason: problemOf(error) }];
      return [];
    }
  }

  /** A file that will not open is noted, and left as it is. So is a copy under another name, without the note. */
  readAll(): Season[] {
    const names = this.#attempt(this.#folder, () => (existsSync(this.#folder) ? readdirSync(this.#folder) : []));
    return names
      .filter((name) => name.endsWith(ENDING) && !name.startsWith('.'))
      .map((name) => join(this.#folder, name))
      .flatMap((file) =>
        this.#attempt(file, () => {
          if (statSync(file).size > MOST_SEASON_BYTES) throw new FileError('damaged');
          const season = seasonFrom(readFileSync(file, 'utf8'));
          return file === this.#fileOf(season.id) ? [season] : [];
        }),
      );
  }

  /** An import may bring back a season whose file would not open. That file is kept beside the new one. */
  write(season: Season): void {
    const file = this.#fileOf(season.id);
    this.#ensure();
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.new`, seasonText(season), { flush: true });
    const others = this.#unreadable.filter((known) => known.file !== file);
    if (others.length < this.#unreadable.length && existsSync(file)) renameSync(file, `${file}.damaged-${Date.now()}`);
    renameSync(`${file}.new`, file);
    this.#unreadable = others;
  }

  remove(id: string): void {
    this.#ensure();
    rmSync(this.#fileOf(id), { force: true });
  }
}
