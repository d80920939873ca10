import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { newDice } from '../../rules/model/dice.ts';

export type Luck = Readonly<{
  between: (least: number, most: number) => number;
  shuffled: <T>(items: readonly T[]) => T[];
}>;

export function luckOf(seed: number, purpose: string): Luck {
  const stream = xoroshiro128plusFromState(newDice(seed, purpose));
  const between = (least: number, most: number): number => uniformInt(stream, least, most);
  return {
    between,
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: between(0, 2 ** 30) }))
        .toSorted((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}

/** Counts round and round a list that is not empty. */
export function nth<T>(items: readonly T[], n: number): T {
  const item = items[n % items.length];
  if (item === undefined) throw new Error('The list is empty');
  return item;
}
