import type { ComponentType } from 'react';
import type { Phrases } from '../words/phrases.ts';

type Page = ComponentType<Readonly<{ token: string }>>;
export type Loaded = Readonly<{ path: string; Page: Page; phrases: Phrases }>;

type Code = () => Promise<Readonly<{ default: Page }>>;
type Words = () => Promise<Readonly<{ CATALOGUE: Phrases }>>;

const allWords: Words = () => import('../words/catalogue.ts');

const JOIN: readonly [Code, Words?] = [() => import('./lobby/JoinPage.tsx')];
const PAGES: Readonly<Record<string, typeof JOIN>> = {
  '/bridge': [() => import('./bridge/BridgePage.tsx'), () => import('../words/catalogue/aboard.ts')],
  '/host': [() => import('./lobby/HostPage.tsx'), allWords],
  '/master': [() => import('./master/MasterPage.tsx'), () => import('../words/catalogue/console.ts')],
  '/desk': [() => import('./desk/DeskPage.tsx'), allWords],
  '/screen': [() => import('./screen/ScreenPage.tsx'), allWords],
  '/debrief': [() => import('./debrief/DebriefPage.tsx'), allWords],
  '/editor': [() => import('./editor/EditorPage.tsx'), allWords],
};

/** A page's code, and the phrases that it needs beyond those that every page starts with. */
export async function loadPage(path: string): Promise<Loaded> {
  const [code, words] = PAGES[path] ?? JOIN;
  const [page, more] = await Promise.all([code(), words?.()]);
  return { path, Page: page.default, phrases: more?.CATALOGUE ?? {} };
}
