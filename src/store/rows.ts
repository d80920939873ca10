import { crc32, gunzipSync, gzipSync } from 'node:zlib';
import { type Patch, patchBetween } from '../protocol/patch.ts';
import type { World } from '../rules/world.ts';
import type { Entry, NewEntry } from './format.ts';

const MOST_WORLD_BYTES = 64 * 1024 * 1024;

/** An entry as it lies on the disk. A changed world is there either whole and gzipped, or as a patch on the last. */
export type Row = [n: number, sum: number, entry: string, world: Uint8Array | null, patch: string | null];

export function sumOf(...columns: (string | Uint8Array | null)[]): number {
  return columns.reduce((sum: number, column) => (column?.length ? crc32(column, sum) : sum), 0);
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller knows what it stored
export function parseStored<T>(text: string | Buffer): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own writing, and its checksum has been checked
  return JSON.parse(text.toString()) as T;
}

/** With the world `before` it, the new one is stored as a patch. */
export function rowOf({ entry, world }: NewEntry, before: World | null = null): Row {
  const text = JSON.stringify(entry);
  const whole = world && !before ? gzipSync(JSON.stringify(world), { level: 1 }) : null;
  const patch = world && before ? JSON.stringify(patchBetween(before, world) ?? ({} satisfies Patch)) : null;
  return [entry.n, sumOf(text, whole, patch), text, whole, patch];
}

export function entryOf(row: Row): Entry {
  return parseStored<Entry>(row[2]);
}

export function unpackedWorld(whole: Buffer): World {
  return parseStored<World>(gunzipSync(whole, { maxOutputLength: MOST_WORLD_BYTES }));
}
