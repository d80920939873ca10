import { useLayoutEffect } from 'react';
import { isTalk } from '../../../views/talk.ts';
import { useRemembered } from '../../client/storage.ts';
import { useAboard } from '../context.ts';

/** The last line of the log that this device has had in sight on the radio. */
export function useRadioRead(): readonly [number, (line: string) => void] {
  const [readUpTo, setReadUpTo] = useRemembered(`${useAboard().memory}.radioRead`);
  return [Number(readUpTo), setReadUpTo];
}

/** How many lines have come in on the open channels since this device was last `reading` them. */
export function useUnread(reading: boolean): number {
  const { view, log } = useAboard();
  const [readUpTo, setReadUpTo] = useRadioRead();
  const unread = log.filter(
    (line) =>
      (line.type === 'go' || (isTalk(line) && !line.ours)) &&
      line.n > readUpTo &&
      view.channels.some(({ id }) => id === line.channel),
  );
  const last = unread.at(-1)?.n;
  // Before painting, or the line would flash up among the announcements too.
  useLayoutEffect(() => {
    if (reading && last !== undefined) setReadUpTo(String(last));
  }, [reading, last, setReadUpTo]);
  return reading ? 0 : unread.filter(({ type }) => type !== 'go').length;
}
