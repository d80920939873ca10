import { useEffect } from 'react';
import { useRemembered } from '../../ui/storage.ts';
import { useAboard } from '../context.ts';

/** How many lines have come in on the open channels since this device was last `reading` them. */
export function useUnread(reading: boolean): number {
  const { view, log, memory } = useAboard();
  const [readUpTo, setReadUpTo] = useRemembered(`${memory}.radioRead`);
  const unread = log.filter(
    (line) =>
      line.type === 'said' &&
      !line.ours &&
      line.n > Number(readUpTo || -1) &&
      view.channels.some(({ id }) => id === line.channel),
  );
  const last = unread.at(-1)?.n;
  useEffect(() => {
    if (reading && last !== undefined) setReadUpTo(String(last));
  }, [reading, last, setReadUpTo]);
  return reading ? 0 : unread.length;
}
