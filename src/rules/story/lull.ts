import type { News } from '../model/news.ts';
import type { World } from '../model/world.ts';
import type { Step } from '../step.ts';

const STIRRING: ReadonlySet<News['type']> = new Set(['fired', 'boarded', 'dealt', 'objectiveDone', 'beat']);

export function noteStir({ world, events }: Step): void {
  const last = events.findLast(({ news }) => STIRRING.has(news.type));
  if (last) world.stirred = last.round;
}

/** The whole rounds that have gone by with no shot, boarding, deal, objective or beat. */
export function lullOf({ round, stirred = 0 }: World): number {
  return Math.max(0, round - stirred - 1);
}
