import { useEffect, useState } from 'react';
import type { Namespace } from '../../words/phrases.ts';
import { insistOn } from '../start/insist.ts';
import { loadTranslation, prefetchOtherLanguages } from './language.ts';

/**
 * Code that few visits need, with its phrases, or null until both have come. A link that is down only delays it, where
 * React's `lazy` would take the whole page down. `load` must be the same function each time.
 */
export function useOnDemand<Code>(load: () => Promise<Code>, namespace: Namespace = 'common'): Code | null {
  const [loaded, setLoaded] = useState<Readonly<{ load: typeof load; code: Code }> | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    void insistOn(() => Promise.all([load(), loadTranslation(namespace)]), wanted.signal).then(([code]) => {
      prefetchOtherLanguages();
      return setLoaded({ load, code });
    });
    return () => wanted.abort();
  }, [load, namespace]);
  return loaded?.load === load ? loaded.code : null;
}
