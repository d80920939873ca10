import { constants } from 'node:buffer';
import { crc32, gunzipSync } from 'node:zlib';
import type { World } from '../../rules/model/world.ts';
import type { Entry, StoredPatch } from '../format.ts';
import { withStoredPatch } from './patches.ts';
import { worldOf } from './wholes.ts';

/** An entry as it lies on the disk. A changed world is there either whole and gzipped, or as a patch on the last. */
export type Row = [n: number, sum: number, entry: string, world: Uint8Array | null, patch: string | null];
/** What a row holds of the world: the whole, a patch, or nothing. */
export type PackedWorld = Uint8Array | string | null;

export function sumOf(...columns: (string | Uint8Array | null)[]): number {
  return columns.reduce((sum: number, column) => (column?.length ? crc32(column, sum) : sum), 0);
}

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller knows what it stored
export function parseStored<T>(text: string | Buffer): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- our own writing, and its checksum has been checked
  return JSON.parse(text.toString()) as T;
}

export function rowOf(entry: Entry, packed: PackedWorld): Row {
  const text = JSON.stringify(entry);
  const [whole, patch] = typeof packed === 'string' ? [null, packed] : [packed, null];
  return [entry.n, sumOf(text, whole, patch), text, whole, patch];
}

export function entryOf(row: Row): Entry {
  return parseStored<Entry>(row[2]);
}

export function packedWorldOf(row: Row): PackedWorld {
  return row[3] ?? row[4];
}

export function worldAfter(before: World | null, row: Row): World | null {
  return unpacked(before, packedWorldOf(row));
}

/** An older format may bring its own reader of patches. */
export function unpacked(before: World | null, packed: PackedWorld, withPatch = withStoredPatch): World | null {
  if (packed === null) return before;
  if (typeof packed !== 'string') {
    return worldOf(parseStored(gunzipSync(packed, { maxOutputLength: constants.MAX_STRING_LENGTH })));
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the patch was made between two worlds
  return withPatch(before, parseStored<StoredPatch>(packed)) as World;
}
