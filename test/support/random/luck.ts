import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Cell } from '../../../src/rules/model/space.ts';

/** A square of cells, by its north-west corner. */
export type Zone = Cell & { side: number };

/** Seeded choices, for commands that depend on how the game has gone and so cannot be drawn beforehand. */
export class Luck {
  readonly #stream;

  constructor(seed: number) {
    this.#stream = xoroshiro128plus(Math.imul(seed, 0x9e3779b1) ^ 0x5bd1e995);
    // The first rolls of near seeds are alike.
    for (let roll = 0; roll < 8; roll++) this.#stream.next();
  }

  int(least: number, most: number): number {
    return uniformInt(this.#stream, least, Math.max(least, most));
  }

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  /** Undefined if there are no items. */
  any<T>(items: readonly T[]): T | undefined {
    return items[this.int(0, items.length - 1)];
  }

  pick<const T>(items: readonly T[]): T {
    return this.any(items)!;
  }

  /** Runs one of the options, each as often as its weight says. */
  weighted<T>(...options: [weight: number, make: () => T][]): T {
    let roll = this.int(
      1,
      options.reduce((sum, [weight]) => sum + weight, 0),
    );
    return options.find(([weight]) => (roll -= weight) <= 0)![1]();
  }

  shuffled<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.int(0, 1e6) }));
    return ranked.toSorted((a, b) => a.rank - b.rank).map(({ item }) => item);
  }

  cell({ x, y, side }: Zone): Cell {
    return { x: x + this.int(0, side - 1), y: y + this.int(0, side - 1) };
  }

  word(): string {
    return `w${this.int(0, 1e6).toString(36)}`;
  }
}
