import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { guard } from './scripts/guard.js';
import { guides } from './scripts/guides.js';
import { olderStyles } from './scripts/older-styles.js';
import { LANGUAGES } from './src/rules/model/text.ts';
import { FLOOR, TARGET } from './src/web/start/floor.ts';

/** React Aria brings its own few phrases in some thirty languages, of which only ours are kept. */
const ourLocales: Plugin = {
  name: 'our-locales',
  enforce: 'pre',
  load: {
    filter: {
      id: new RegExp(`/react-(aria|stately).*/intl/(.+/)?(?!${LANGUAGES.join('|')})[a-z]{2}-[A-Z]{2}\\.m?js$`),
    },
    handler: () => 'export default undefined;',
  },
};

/** Has Chromium compile a script on another core as it arrives, and not piece by piece while the page is drawn. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad';

/** Gzip only: over plain HTTP, browsers do not accept Brotli. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css|svg|html)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

/**
 * A few large files compress better than dozens of small ones, and a browser fetches only six at a time. Each holds
 * the files that lie directly in these folders of `src/`, and whatever they import that no earlier file holds. `**`
 * takes the subfolders too. What is left goes with the pages that use it.
 */
const CHUNKS = {
  start: ['web/start'],
  base: ['web/ui', 'web/client', 'web/join'],
  game: ['rules/**', 'views', 'words', 'web/chart/**', 'web/client/live', 'web/ui/game', 'web/ui/awake'],
  bridge: ['web/bridge/**', 'web/intercom'],
};

function isIn(folder: string, id: string): boolean {
  const within = dirname(relative('src', id)).replaceAll(sep, '/');
  return folder.endsWith('/**') ? `${within}/`.startsWith(folder.slice(0, -2)) : within === folder;
}

const groups = Object.entries(CHUNKS).map(([name, folders]) => ({
  name,
  // Vite's own helper for fetching chunks is needed from the start.
  test: (id: string) =>
    (name === 'start' && id.includes('vite/preload-helper')) || folders.some((folder) => isIn(folder, id)),
}));

/** One file for each namespace in each language, such as `it-bridge`. */
const phrases = {
  priority: 1,
  // One namespace may borrow another's phrases, which stay in their own file.
  includeDependenciesRecursively: false,
  name: (id: string) => /words[\\/]locales[\\/](\w+)[\\/](\w+)[\\/]/.exec(id)?.slice(1).join('-') ?? null,
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), guides, ourLocales, guard({ languages: LANGUAGES, floor: FLOOR, target: TARGET }), gzipped],
  css: { postcss: { plugins: [olderStyles] } },
  build: {
    target: TARGET,
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The server's content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: [...groups, phrases] }, postBanner: COMPILE_EAGERLY } },
  },
});
