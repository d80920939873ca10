import { createElement, type ReactElement, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Rescue } from './start/guard/rescue.ts';
import { insistOn } from './start/insist.ts';
import { type Page, pageAt } from './start/pages.ts';
import { loadTranslation, prefetchOtherLanguages } from './client/language.ts';
import { usePlace } from './client/navigation.ts';
import { Shell } from './ui/Shell.tsx';

type Loaded = Readonly<{ path: string; Page: Page }>;

/** By then the page has come alive, and has the link to itself. */
const PREFETCH_AFTER_MS = 2000;

/** Not by Suspense, since React holds back for 300 ms whatever has once been suspended. */
function useLoaded(path: string): Loaded | null {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  useEffect(() => {
    const { code, namespaces } = pageAt(path);
    const wanted = new AbortController();
    void insistOn(() => Promise.all([code(), loadTranslation(...namespaces)]), wanted.signal).then(([page]) => {
      setTimeout(prefetchOtherLanguages, PREFETCH_AFTER_MS);
      return setLoaded({ path, Page: page.default });
    });
    return () => wanted.abort();
  }, [path]);
  return loaded?.path === path ? loaded : null;
}

function Route(): ReactElement | null {
  const { path, secret } = usePlace();
  const loaded = useLoaded(path);
  return loaded && createElement(loaded.Page, { key: secret, token: secret });
}

export function start(rescue: Rescue): void {
  const element = document.querySelector('#root');
  if (!element) return;
  const root = createRoot(element, {
    onUncaughtError(error) {
      reportError(error);
      rescue.redraw(draw);
    },
  });
  function draw(): void {
    root.render(
      <Shell>
        <Route />
      </Shell>,
    );
  }
  draw();
}
