import { sinceLastOrder } from '../../../views/report.ts';
import { isTalk } from '../../../views/talk.ts';
import type { LogEvent } from '../../../views/types.ts';
import { useRemembered } from '../../client/storage.ts';
import { useAboard } from '../context.ts';
import { useRadioRead } from '../radio/useUnread.ts';
import { alertStyleOf } from './alert-styles.ts';

const SAID_BY_THE_COACH: ReadonlySet<LogEvent['type']> = new Set(['objectiveDone', 'located']);

/** Lines of one thread outdate each other: the words on a channel, its places, or its offers and their answers. */
function threadOf(line: LogEvent): string | null {
  if (!isTalk(line)) return null;
  if (line.type === 'said' || line.type === 'placeSent') return `${line.channel} ${line.type} ${line.ours}`;
  return line.channel;
}

/**
 * What has happened since the crew last looked, and what dismisses it on this device. It is read from the log, so a
 * page that slept, reloaded or lost its link has the same lines as one that never did.
 */
export function useReport(): readonly [readonly LogEvent[], () => void] {
  const { view, log, memory } = useAboard();
  const [dismissed, setDismissed] = useRemembered(`${memory}.dismissed`);
  const [radioRead] = useRadioRead();
  const { since, unordered } = sinceLastOrder(log);

  function isDue(line: LogEvent): boolean {
    const manner = alertStyleOf(line);
    if (!manner?.tone || line.n <= Number(dismissed)) return false;
    if (manner.routine) return line.n > since && unordered.has(line.n);
    if (view.guided && SAID_BY_THE_COACH.has(line.type)) return false;
    if ((isTalk(line) || line.type === 'go') && line.n <= radioRead) return false;
    return line.n > since || (manner.stays === true && line.round >= view.round - 1);
  }

  const due = log.filter(isDue);
  // The radio has the rest of a conversation, which would otherwise crowd out an attack.
  const latest = new Map(log.map((line) => [threadOf(line), line.n]));
  const lines = due.filter((line) => threadOf(line) === null || latest.get(threadOf(line)) === line.n);
  // The latest round comes first, so that after a long absence it is not on the last page.
  return [lines.toSorted((a, b) => b.round - a.round), () => setDismissed(String(lines.at(-1)?.n ?? dismissed))];
}
