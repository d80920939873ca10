import type { FileProblem } from '../protocol/files.ts';

/** What the store has found out about a file by itself. */
export class FileError extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem);
    this.problem = problem;
  }
}

/** By the system's code or SQLite's. The first that matches decides. */
const PROBLEMS: readonly (readonly [RegExp, FileProblem])[] = [
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'inUse'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'diskFull'],
  [/^(SQLITE_READONLY|SQLITE_PERM|SQLITE_CANTOPEN|EACCES|EPERM|EROFS)/, 'noPermission'],
  [/^(SQLITE_IOERR|E[A-Z]+$)/, 'diskError'],
  // A damaged schema shows as a plain error: no such table, or no such column.
  [/^SQLITE_(CORRUPT|NOTADB|ERROR|TOOBIG|CONSTRAINT)/, 'damaged'],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : String(error);
}

/** Whatever is not known to come from the file or the disk is a fault of ours. */
export function problemOf(error: unknown): FileProblem {
  if (error instanceof FileError) return error.problem;
  if (error instanceof Error && error.cause) return problemOf(error.cause);
  return PROBLEMS.find(([codes]) => codes.test(codeOf(error)))?.[1] ?? 'fault';
}

/** Null where the file's own damage stops `work`. Any other error is thrown, since the file may be sound. */
export function unlessDamaged<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (problemOf(error) === 'damaged') return null;
    throw error;
  }
}
