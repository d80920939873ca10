import { gzipSync } from 'node:zlib';
import type { World } from '../../rules/model/world.ts';
import type { Entry, NewEntry, Scratch } from '../format.ts';
import { storedPatch } from './patches.ts';
import { type PackedWorld, type Row, rowOf, unpacked } from './rows.ts';
import { wholeOf } from './wholes.ts';

/** The latest world, and what must still be stored as patches before a whole one is due. */
type Tip = Readonly<{ world: World; patchesLeft: number; bytesLeft: number }>;

const PATCHES_A_WHOLE = 50;

/** A whole world now and then keeps any world quick to read. It never takes more room than the patches before it. */
function pack(tip: Tip | null, world: World | null): [PackedWorld, Tip | null] {
  if (!world) return [null, tip];
  if (tip && (tip.patchesLeft > 0 || tip.bytesLeft > 0)) {
    const patch = JSON.stringify(storedPatch(tip.world, world) ?? {});
    return [patch, { world, patchesLeft: tip.patchesLeft - 1, bytesLeft: tip.bytesLeft - patch.length }];
  }
  const whole = gzipSync(JSON.stringify(wholeOf(world)), { level: 1 });
  // A copy, since zlib's small results keep a much larger buffer alive.
  return [new Uint8Array(whole), { world, patchesLeft: PATCHES_A_WHOLE, bytesLeft: whole.length }];
}

/** All that a save holds, in memory, so that a game can be read, exported or written afresh with no file. */
export class History {
  scratch: Scratch | null = null;
  readonly #entries: Entry[] = [];
  readonly #worlds: PackedWorld[] = [];
  #tip: Tip | null = null;
  /** Worlds that are read in turn are each built on the one before. */
  #lastRead: Readonly<{ n: number; world: World }> | null = null;

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** Takes in an entry as it was stored. */
  restore(entry: Entry, world: PackedWorld): void {
    this.#entries.push(entry);
    this.#worlds.push(world);
  }

  /** Takes in the entries, unless `store` throws. */
  add(entries: readonly NewEntry[], store?: (rows: readonly Row[]) => void): void {
    let tip = this.#tip;
    const added = entries.map(({ entry, world }) => {
      const [packed, next] = pack(tip, world);
      tip = next;
      return [entry, packed] as const;
    });
    store?.(added.map(([entry, packed]) => rowOf(entry, packed)));
    for (const [entry, packed] of added) this.restore(entry, packed);
    this.#tip = tip;
  }

  row(n: number): Row {
    const entry = this.#entries[n];
    if (!entry) throw new Error(`The game has no entry ${n}`);
    return rowOf(entry, this.#worlds[n] ?? null);
  }

  /** The latest world, for play to go on from. The next is compared with this very one, so what they share is skipped. */
  worldToPlayOn(): World {
    const world = this.worldAt(this.#entries.length - 1);
    this.#tip &&= { ...this.#tip, world };
    return world;
  }

  /** The world as it stood after entry `n`. */
  worldAt(n: number): World {
    const known = this.#lastRead && this.#lastRead.n <= n ? this.#lastRead : { n: -1, world: null };
    const since = this.#worlds.slice(known.n + 1, n + 1);
    const whole = since.findLastIndex((packed) => packed instanceof Uint8Array);
    let world: World | null = known.world;
    for (const packed of since.slice(Math.max(0, whole))) world = unpacked(world, packed);
    if (!world) throw new Error(`No world is stored at entry ${n}`);
    this.#lastRead = { n, world };
    return world;
  }
}
