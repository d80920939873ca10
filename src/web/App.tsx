import { createElement, type ReactElement, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { inLanguage, LANGUAGES } from '../rules/text.ts';
import { words } from '../words/translator.ts';
import { type Loaded, loadPage } from './pages.ts';
import { usePlace } from './ui/navigation.ts';
import { Shell } from './ui/Shell.tsx';

/** Not by Suspense, since React holds back for 300 ms whatever has once been suspended. */
function useLoaded(path: string): Loaded | null {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  useEffect(() => {
    void loadPage(path).then((page) => {
      for (const language of LANGUAGES) {
        words.addResourceBundle(language, 'translation', inLanguage(page.phrases, language), true, true, {
          skipCopy: true,
        });
      }
      return page.path === location.pathname && setLoaded(page);
    });
  }, [path]);
  return loaded?.path === path ? loaded : null;
}

function Route(): ReactElement | null {
  const { path, secret } = usePlace();
  const loaded = useLoaded(path);
  return loaded && createElement(loaded.Page, { key: secret, token: secret });
}

export function start(): void {
  const root = document.querySelector('#root');
  if (!root) return;
  createRoot(root).render(
    <Shell>
      <Route />
    </Shell>,
  );
}
