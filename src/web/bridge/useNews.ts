import { useEffect, useMemo, useState } from 'react';
import type { LogEvent } from '../../views/types.ts';

const FRESH_MS = 7000;

/** The lines that have come in during the last few seconds. What the log held on opening is not news. */
export function useNews(log: readonly LogEvent[]): readonly LogEvent[] {
  const last = log.at(-1)?.n ?? -1;
  const [staleUpTo, setStaleUpTo] = useState(last);
  useEffect(() => {
    // Left running when more lines come, so that each batch goes stale in its own time.
    setTimeout(() => setStaleUpTo(last), FRESH_MS);
  }, [last]);
  return useMemo(() => log.filter((line) => line.n > staleUpTo), [log, staleUpTo]);
}
