import type { ComponentType } from 'react';
import type { Namespace } from '../../words/phrases.ts';

export type Page = ComponentType<Readonly<{ token: string }>>;

/** `namespaces` are fetched alongside the code, so that no component has to wait for its phrases. */
type Source = Readonly<{ code: () => Promise<Readonly<{ default: Page }>>; namespaces: readonly Namespace[] }>;

const JOIN: Source = { code: () => import('../join/JoinPage.tsx'), namespaces: [] };
const PAGES: Readonly<Record<string, Source>> = {
  '/bridge': { code: () => import('../bridge/BridgePage.tsx'), namespaces: ['game', 'bridge'] },
  '/host': { code: () => import('../lobby/HostPage.tsx'), namespaces: ['host', 'editor', 'evening', 'season'] },
  '/master': {
    code: () => import('../master/MasterPage.tsx'),
    namespaces: ['game', 'bridge', 'master', 'evening', 'school'],
  },
  '/desk': { code: () => import('../desk/DeskPage.tsx'), namespaces: ['game', 'bridge', 'master', 'desk'] },
  '/screen': {
    code: () => import('../screen/ScreenPage.tsx'),
    namespaces: ['game', 'bridge', 'master', 'debrief', 'school'],
  },
  '/debrief': { code: () => import('../debrief/DebriefPage.tsx'), namespaces: ['game', 'bridge', 'master', 'debrief'] },
  '/editor': { code: () => import('../editor/EditorPage.tsx'), namespaces: ['host', 'editor'] },
};

export function pageAt(path: string): Source {
  return PAGES[path] ?? JOIN;
}
