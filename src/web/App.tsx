import { createElement, lazy, type ReactElement, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { inLanguage, LANGUAGES } from '../rules/text.ts';
import { words } from '../words/translator.ts';
import { type Loaded, loadPage, type Page } from './pages.ts';
import { usePlace } from './ui/navigation.ts';
import { Shell } from './ui/Shell.tsx';

const pages = new Map<string, Page>();

function withItsWords({ Page, phrases }: Loaded): Page {
  for (const language of LANGUAGES)
    words.addResourceBundle(language, 'translation', inLanguage(phrases, language), true);
  return Page;
}

function pageAt(path: string): Page {
  const page = pages.get(path) ?? lazy(async () => ({ default: withItsWords(await loadPage(path)) }));
  pages.set(path, page);
  return page;
}

function Route(): ReactElement {
  const { path, secret } = usePlace();
  return <Suspense>{createElement(pageAt(path), { key: secret, token: secret })}</Suspense>;
}

/** The first page comes loaded, since React holds back for 300 ms whatever has once been suspended. */
export function start(path: string, first: Loaded): void {
  pages.set(path, withItsWords(first));
  const root = document.querySelector('#root');
  if (!root) return;
  createRoot(root).render(
    <Shell>
      <Route />
    </Shell>,
  );
}
