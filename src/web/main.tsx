import './ui/theme.css';
import { type ComponentType, type ReactElement, Suspense, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { Shell } from './ui/Shell.tsx';

/** A page's secret, a token or a room's code, travels in the fragment, which no request carries. */
type Page = ComponentType<Readonly<{ token: string }>>;

const PAGES: Readonly<Record<string, Page>> = {};

function onFragmentChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

function Route(): ReactElement {
  const token = useSyncExternalStore(onFragmentChange, () => location.hash.slice(1));
  const Page = PAGES[location.pathname];
  return <Suspense>{Page && <Page key={token} token={token} />}</Suspense>;
}

const root = document.querySelector('#root');
if (root) {
  createRoot(root).render(
    <Shell>
      <Route />
    </Shell>,
  );
}
