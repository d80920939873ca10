import { parseCell } from '../../../rules/model/space.ts';
import { inPlaced } from '../../../scenario/keys.ts';
import { Cast } from '../../../scenario/variety/cast.ts';
import { chanceFrom } from '../../../scenario/variety/chance.ts';
import { Meanings } from '../../../scenario/variety/meanings.ts';
import { planOf, varies } from '../../../scenario/variety/plan.ts';
import type { Reading } from './reading.ts';

/** Which of a scenario's games the author is looking at. With no `crews`, or too many, it is the usual number. */
export type Sampling = Readonly<{ crews?: number; seed: number }>;

/** The reading, with its map and its cells as they fall out in one game. */
export function sampled(reading: Reading, { crews, seed }: Sampling): Reading {
  const { root, outline } = reading;
  const plan = varies(root, outline) ? planOf(root, outline, reading) : [];
  if (Array.isArray(plan)) return reading;
  const { min, max, usual } = plan.range;
  const cast = new Cast(plan, crews !== undefined && crews >= min && crews <= max ? crews : usual, chanceFrom(seed));
  const meanings = new Meanings(cast);
  const placed = outline.placed.map((one) => ({
    ...one,
    at: one.at ?? parseCell(meanings.plain(inPlaced(one.spot, 'at')) ?? ''),
  }));
  return { ...reading, outline: { ...outline, placed, map: meanings.map }, sample: { cast, meanings } };
}
