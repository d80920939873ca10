import type { LogEvent } from '../../views/types.ts';

/** Without the lines of any practice that is over, whose talk would read as the game's. */
export function withoutPastPractice(log: readonly LogEvent[]): readonly LogEvent[] {
  const end = log.findLastIndex(({ type }) => type === 'reset');
  const start = log.slice(0, end).findLastIndex((line) => line.type === 'started' && line.practice);
  if (end === -1 || start === -1) return log;
  return [...withoutPastPractice(log.slice(0, start)), ...log.slice(end + 1)];
}
