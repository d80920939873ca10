import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Cell } from '../../rules/model/space.ts';

/** A number that the host chose, or a secret too long to guess. */
export type Seed = number | string;

/** What settles one game's draws, each by its id. */
export type Chance = Readonly<{
  /** The numbers from 0 up to `count`, in some order. */
  order: (id: string, count: number) => number[];
  /** Cells to try, in the rectangle from `low` to `high`. */
  cells: (id: string, low: Cell, high: Cell) => Cell[];
  /** For the checker: a text takes the longest words that it could be given. */
  longest: boolean;
}>;

/** The deal of the roles goes by this in place of an id. */
export const DEAL = '';

const TRIES = 100;

/** Each draw has its own stream, behind a one-way hash: knowing some results says nothing of the seed or the rest. */
function diceFor(seed: Seed, id: string): (least: number, most: number) => number {
  const digest = sha256(new TextEncoder().encode(JSON.stringify([seed, id])));
  const words = new DataView(digest.buffer, digest.byteOffset);
  const stream = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
  return (least, most) => uniformInt(stream, least, most);
}

/** An order made by taking, each time, one of the `left` that remain. */
export function orderBy(count: number, take: (left: number) => number): number[] {
  const rest = Array.from({ length: count }, (_, n) => n);
  return [...rest].flatMap(() => rest.splice(take(rest.length), 1));
}

export function chanceFrom(seed: Seed): Chance {
  return {
    order(id, count) {
      const roll = diceFor(seed, id);
      return orderBy(count, (left) => roll(0, left - 1));
    },
    cells(id, low, high) {
      const roll = diceFor(seed, id);
      return Array.from({ length: TRIES }, () => ({ x: roll(low.x, high.x), y: roll(low.y, high.y) }));
    },
    longest: false,
  };
}
