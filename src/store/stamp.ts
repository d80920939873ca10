import { accessSync, constants, statSync } from 'node:fs';
import { partsOf } from './sqlite.ts';
import { tallyOf } from './tally.ts';
import { READY } from './writing.ts';

/** The coarsest that a disk keeps a file's times, which is FAT's. */
const GRAIN_MS = 2000;

/**
 * A save's files, as far as can be told without reading them. It is `alone` if no kill and no other program has left
 * anything beside it, and `settled` once any further change would be sure to alter the `text`.
 */
export type Stamp = Readonly<{ text: string; alone: boolean; settled: boolean }>;

export function stampOf(file: string): Stamp {
  const parts = [...partsOf(file), file + READY, tallyOf(file)];
  const stats = parts.map((part) => statSync(part, { bigint: true, throwIfNoEntry: false }));
  const [main, ...others] = stats;
  return {
    text: stats.map((part) => part && [part.ino, part.size, part.mtimeNs, part.ctimeNs].join()).join(' '),
    alone: others.every((part) => !part),
    settled: !!main && [main.mtimeMs, main.ctimeMs].every((time) => Math.abs(Date.now() - Number(time)) > GRAIN_MS),
  };
}

export function isWritable(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
