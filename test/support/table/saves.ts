import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { World } from '../../../src/rules/model/world.ts';
import type { Entry, Scratch } from '../../../src/store/format.ts';
import type { History } from '../../../src/store/history/history.ts';
import { readSave } from '../../../src/store/reading.ts';
import { type Row, rowOf } from '../../../src/store/history/rows.ts';
import { atOnce } from '../../../src/store/slices.ts';
import { writeSave } from '../../../src/store/writing.ts';
import { newFolder, removeFolder } from '../server/server.ts';

export type Entries = { entry: Entry; world: World }[];

function withFile<Result>(work: (file: string) => Result) {
  const folder = newFolder();
  try {
    return work(join(folder, 'save'));
  } finally {
    removeFolder(folder);
  }
}

function historyIn(bytes: Uint8Array) {
  return withFile((file) => {
    writeFileSync(file, bytes);
    return atOnce(readSave(file)).history;
  });
}

export function entriesOf(history: History): Entries {
  return history.entries.map((entry) => ({ entry, world: history.worldAt(entry.n) }));
}

export const entriesIn = (bytes: Uint8Array) => entriesOf(historyIn(bytes));

/** Each in its place, with its whole world and a checksum that is right, whatever it holds. */
export function rowsOf(entries: Entries) {
  return entries.map(({ entry, world }, n) => rowOf(entry, gzipSync(JSON.stringify(world ?? null))).with(0, n) as Row);
}

/** A save of exactly these rows. */
export function bytesOf(rows: Row[], scratch: Scratch | null = null) {
  return withFile((file) => {
    writeSave(file, { entries: rows, scratch, row: (n: number) => rows[n] } as unknown as History);
    return readFileSync(file);
  });
}
