import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export function hashOf(seed: number, text: string): number {
  let mixed = seed | 0;
  for (let index = 0; index < text.length; index++) mixed = Math.imul(mixed, 0x9e3779b1) + text.charCodeAt(index);
  return mixed | 0;
}

/** Each ship has its own stream, drawn from its id, so an unseen fight changes nobody else's rolls. */
export function newDice(seed: number, shipId: string): number[] {
  return freshDice(xoroshiro128plus(hashOf(seed, shipId)).getState());
}

/** A stream that shares no rolls with the given one. */
export function freshDice(dice: readonly number[]): number[] {
  const stream = xoroshiro128plusFromState(dice);
  stream.jump();
  return [...stream.getState()];
}

/** Hands `play` a die of 1 to 100 from the ship's stream, and moves the stream on by what was rolled. */
export function withDice<T>(ship: { dice: readonly number[] }, play: (roll: () => number) => T): T {
  const stream = xoroshiro128plusFromState(ship.dice);
  const result = play(() => uniformInt(stream, 1, 100));
  ship.dice = stream.getState();
  return result;
}
