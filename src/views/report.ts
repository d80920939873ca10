import type { LogLine } from './types.ts';

/** The log without the practice rounds that are over, none of which belongs to the game. */
export function withoutPractice<Line extends LogLine>(log: readonly Line[]): readonly Line[] {
  const kept: Line[] = [];
  let practiceFrom: number | null = null;
  for (const line of log) {
    if (line.type === 'started' && line.practice) practiceFrom = kept.length;
    if (line.type === 'reset') kept.length = practiceFrom ?? kept.length;
    kept.push(line);
  }
  return kept;
}

/** These say that the turn which follows was played without the crew's own order. */
const PLAYED_FOR_THEM: ReadonlySet<LogLine['type']> = new Set([
  'timedOut',
  'readyOrderGiven',
  'sealPlayed',
  'masterOrdered',
]);

/**
 * A crew that gives or seals an order has looked at its screens, so `since` is the line on which its latest order begins, and
 * `unordered` holds the later lines of turns that were played without one.
 */
export function sinceLastOrder(log: readonly LogLine[]): Readonly<{ since: number; unordered: ReadonlySet<number> }> {
  let since = 0;
  let playedForThem = false;
  const unordered = new Set<number>();
  for (const { type, n } of log) {
    playedForThem = PLAYED_FOR_THEM.has(type) || (playedForThem && type !== 'sheet');
    if (playedForThem) unordered.add(n);
    else if (type === 'moved' || type === 'sealed') since = n;
  }
  return { since, unordered };
}
