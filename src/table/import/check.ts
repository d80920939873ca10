import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { getHeapStatistics } from 'node:v8';
import type { FileProblem } from '../../protocol/files.ts';
import { FileError } from '../../store/errors.ts';
import { parseStored } from '../../store/history/rows.ts';
import { Rejection } from '../rejection.ts';

const CHECK_PROCESS = fileURLToPath(new URL('./check-process.js', import.meta.url));
const MEGABYTE = 2 ** 20;
/** What any file may take, and what each of its megabytes adds, so that no real game is too large. */
const MEGABYTES = { base: 1024, each: 10 };
const SECONDS = { base: 60, each: 10 };

/** `figure` is its path within that entry or its world. */
export type Objection = Readonly<{ problem: FileProblem } | { figure: string; entry: number }>;

/** A file that is a save in every other way. */
export class ImpossibleSave extends Rejection {
  readonly where: Extract<Objection, { figure: string }>;

  constructor(where: ImpossibleSave['where']) {
    super('notASave');
    this.where = where;
  }
}

function rejectionFor(objection: Objection): Rejection {
  if ('figure' in objection) return new ImpossibleSave(objection);
  const { problem } = objection;
  if (problem === 'newer') return new Rejection('newerSave');
  // A file that no Plancia wrote can make any code throw.
  if (problem === 'damaged' || problem === 'fault') return new Rejection('notASave');
  return new Rejection('notStored', new FileError(problem));
}

/**
 * Rewrites a file from elsewhere as a clean save, or refuses it. A strange file can hang or abort SQLite, so that
 * happens in a process of its own, under a cap on time and memory, and the server opens only what it wrote.
 */
export async function checkImport(strange: string, clean: string): Promise<void> {
  const size = statSync(strange).size / MEGABYTE;
  const megabytes = Math.ceil(MEGABYTES.base + MEGABYTES.each * size);
  // The server is to hold the game afterwards.
  const heap = Math.min(megabytes, Math.floor(getHeapStatistics().total_available_size / MEGABYTE));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${heap}`, CHECK_PROCESS, strange, clean, String(megabytes * MEGABYTE)],
    { timeout: Math.ceil(SECONDS.base + SECONDS.each * size) * 1000, killSignal: 'SIGKILL' },
  ).catch(() => {
    throw new Rejection('notASave');
  });
  const objection = parseStored<Objection | null>(stdout);
  if (objection) throw rejectionFor(objection);
}
