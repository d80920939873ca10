import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { LANGUAGES } from './src/rules/text.ts';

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
 * the modules named, and whatever they import that no earlier file holds.
 */
const groups = Object.entries({
  pages: 'vite/preload-helper web/pages web/head-start',
  base: `web/App words/names rules/crew protocol/limits
    ui/Button ui/ConfirmButton ui/Masthead ui/Panel ui/StrengthChoice
    ui/download ui/fields ui/status ui/switches ui/useFetched ui/viewscreen`,

  live: `chart/Chart chart/useMagnify debrief/DebriefLink words/goals words/refusals
    rules/contacts rules/goals rules/legality rules/tuning
    ui/Countdown ui/GoalTree ui/Later ui/LogList ui/Tabs ui/commands ui/useLive`,
  bridge: 'bridge/Bridge intercom/Intercom',
  rooms: 'master/ships master/useMasterLink things/markers desk/download rules/events rules/setup ui/Address ui/WayIn',
}).map(([name, modules]) => ({ name, test: new RegExp(`(${modules.split(/\s+/).join('|')})\\.(js|tsx?)$`) }));

/** One file for each namespace in each language, such as `it-bridge`. */
const phrases = {
  priority: 1,
  name: (id: string) => /words[\\/]locales[\\/](\w+)[\\/](\w+)[\\/]/.exec(id)?.slice(1).join('-') ?? null,
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), ourLocales, gzipped],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The server's content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: [...groups, phrases] }, postBanner: COMPILE_EAGERLY } },
  },
});
