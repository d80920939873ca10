import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { FORMAT } from '../store/format.ts';
import { versionOf } from '../store/sqlite.ts';
import { Rejection } from './rejection.ts';

const VET = fileURLToPath(new URL('./vet.js', import.meta.url));
const MOST_MEGABYTES = 256;
const MOST_MS = 20_000;

/**
 * Rewrites a file from elsewhere as a clean save, or refuses it. A strange file can hang or abort SQLite, so that
 * happens in a process of its own, under a cap on time and memory, and the server opens only what it wrote.
 */
export async function vet(strange: string, clean: string): Promise<void> {
  const format = versionOf(strange);
  if (format === 0) throw new Rejection('notASave');
  if (format > FORMAT) throw new Rejection('newerSave');
  const options = { timeout: MOST_MS, killSignal: 'SIGKILL' } as const;
  await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${MOST_MEGABYTES}`, VET, strange, clean],
    options,
  ).catch(() => {
    throw new Rejection('notASave');
  });
}
