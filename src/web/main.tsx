import '@fontsource/oxanium/500.css';
import '@fontsource/oxanium/700.css';
import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import './ui/theme.css';
import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { usePlace } from './ui/navigation.ts';
import { Shell } from './ui/Shell.tsx';

type Page = ComponentType<Readonly<{ token: string }>>;

const JoinPage: Page = lazy(() => import('./lobby/JoinPage.tsx'));
const PAGES: Readonly<Record<string, Page>> = {
  '/host': lazy(() => import('./lobby/HostPage.tsx')),
  '/master': lazy(() => import('./master/MasterPage.tsx')),
  '/desk': lazy(() => import('./desk/DeskPage.tsx')),
  '/bridge': lazy(() => import('./bridge/BridgePage.tsx')),
  '/screen': lazy(() => import('./screen/ScreenPage.tsx')),
  '/debrief': lazy(() => import('./debrief/DebriefPage.tsx')),
  '/editor': lazy(() => import('./editor/EditorPage.tsx')),
};

function Route(): ReactElement {
  const { path, secret } = usePlace();
  const Page = PAGES[path] ?? JoinPage;
  return (
    <Suspense>
      <Page key={secret} token={secret} />
    </Suspense>
  );
}

const root = document.querySelector('#root');
if (root) {
  createRoot(root).render(
    <Shell>
      <Route />
    </Shell>,
  );
}
