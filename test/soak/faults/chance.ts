import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function chanceFrom(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike.
  generator.jump();
  const upTo = (most: number) => uniformInt(generator, 0, most);
  return {
    upTo,
    percent: (odds: number) => upTo(99) < odds,
    pick: <T>(items: readonly T[]) => items[upTo(Math.max(0, items.length - 1))],
  };
}

export type Chance = ReturnType<typeof chanceFrom>;

/** A whole number from the environment, for the long runs and for replaying a failure. */
export function setting(name: string, usual: number) {
  const value = Number(process.env[name] ?? usual);
  if (!Number.isInteger(value)) throw new Error(`${name} must be a whole number`);
  return value;
}
