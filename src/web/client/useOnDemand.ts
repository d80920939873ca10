import { useEffect, useState } from 'react';
import type { Namespace } from '../../words/phrases.ts';
import { loadTranslation, prefetchOtherLanguages } from './language.ts';

const RETRY_MS = 2000;

/**
 * Code that few visits need, with its phrases, or null until both have come. A link that is down only delays it, where
 * React's `lazy` would take the whole page down. `load` must be the same function each time.
 */
export function useOnDemand<Code>(load: () => Promise<Code>, namespace: Namespace = 'common'): Code | null {
  const [loaded, setLoaded] = useState<Readonly<{ load: typeof load; code: Code }> | null>(null);
  useEffect(() => {
    let [retry, wanted]: [ReturnType<typeof setTimeout> | undefined, boolean] = [undefined, true];
    async function attempt(): Promise<void> {
      try {
        const [code] = await Promise.all([load(), loadTranslation(namespace)]);
        prefetchOtherLanguages();
        if (wanted) setLoaded({ load, code });
      } catch {
        if (wanted) retry = setTimeout(attempt, RETRY_MS);
      }
    }
    void attempt();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [load, namespace]);
  return loaded?.load === load ? loaded.code : null;
}
