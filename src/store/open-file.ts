import { statSync } from 'node:fs';
import { assertAccess, Connection, partsOf } from './sqlite.ts';

const PAGE_BYTES = 4096n;

type PartState = Readonly<{ ino: bigint; size: bigint; mtimeNs: bigint }> | undefined;
/** What lies at a database's path, as far as can be told without reading it. */
export type FileState = readonly [file: PartState, journal: PartState];

export function stateOf(file: string): FileState {
  const [main, journal] = partsOf(file).map((part) => statSync(part, { bigint: true, throwIfNoEntry: false }));
  return [main, journal];
}

function isSamePart(a: PartState, b: PartState): boolean {
  return a?.ino === b?.ino && a?.size === b?.size && a?.mtimeNs === b?.mtimeNs;
}

export function isSameState(a: FileState, b: FileState): boolean {
  return isSamePart(a[0], b[0]) && isSamePart(a[1], b[1]);
}

function hasOnlyGrown(before: PartState, now: PartState): boolean {
  return before && now ? now.ino === before.ino && now.size >= before.size : before === now;
}

/**
 * A database that is locked for writing. SQLite goes on committing to a file that has been removed, replaced or
 * written over, where no restart would find it, so this keeps an eye on the path.
 */
export class OpenFile {
  readonly #file: string;
  readonly #db: Connection;
  #state: FileState;

  constructor(file: string) {
    assertAccess(file, 'r+');
    this.#file = file;
    this.#db = new Connection(file);
    try {
      this.#db.beginWriting();
      this.#state = stateOf(file);
    } catch (error) {
      this.#db.close();
      throw error;
    }
  }

  /** Whether nothing else has touched it since the last commit. */
  isInPlace(): boolean {
    return isSameState(this.#state, stateOf(this.#file));
  }

  /** All or nothing. False if something else touched the file meanwhile, so that the commit may not be in it. */
  commit(write: (db: Connection) => void): boolean {
    try {
      this.#db.inTransaction(() => write(this.#db));
    } catch (error) {
      this.#acceptOwnChanges();
      throw error;
    }
    return this.#acceptOwnChanges();
  }

  /** A commit adds to the journal, and now and then moves every page of that into the file. */
  #acceptOwnChanges(): boolean {
    const [file, journal] = this.#state;
    const now = stateOf(this.#file);
    const own =
      hasOnlyGrown(file, now[0]) &&
      hasOnlyGrown(journal, now[1]) &&
      (isSamePart(file, now[0]) || now[0]?.size === BigInt(this.#db.pages) * PAGE_BYTES);
    if (own) this.#state = now;
    return own;
  }

  close(): void {
    this.#db.close();
  }
}
