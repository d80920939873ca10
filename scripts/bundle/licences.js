import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lockedPackages, ROOT } from '../packages.js';
import { nameOf } from './modules.js';

/** @typedef {import('./modules.js').Package} Package */

const IMPORT = /(?:from|import)[ (]'((?:@[\w.-]+\/)?\w[\w.-]*)/g;
const VC_RUNTIME =
  'Copyright Microsoft Corporation. It is distributable code under the Microsoft Visual Studio licence terms, and is not covered by Plancia’s licence.';

/** @returns {Package[]} Those that are built into the pages: whatever `src/web` imports, and what that needs. */
function pagePackages() {
  const [web, locked] = [join(ROOT, 'src', 'web'), new Map(lockedPackages())];
  const sources = readdirSync(web, { recursive: true, encoding: 'utf8' }).filter((file) => /\.(tsx?|css)$/.test(file));
  const imports = sources.flatMap((file) => [...readFileSync(join(web, file), 'utf8').matchAll(IMPORT)]);
  const folders = new Set(imports.map(([, name]) => `node_modules/${name}`));
  for (const folder of folders) {
    for (const name of Object.keys(locked.get(folder)?.dependencies ?? {})) {
      const own = `${folder}/node_modules/${name}`;
      folders.add(locked.has(own) ? own : `node_modules/${name}`);
    }
  }
  return [...locked].filter(([folder]) => folders.has(folder));
}

/**
 * @param {Package} one
 * @returns {[title: string, text: string]}
 */
function noticeOf([folder, { version, license }]) {
  const path = join(ROOT, folder);
  const files = existsSync(path) ? readdirSync(path, { withFileTypes: true }).filter((file) => file.isFile()) : [];
  const notices = files.filter(({ name }) => /^(licen[cs]e|copying|notice|third.party)/i.test(name));
  const text = notices.map(({ name }) => readFileSync(join(path, name), 'utf8')).join('\n');
  return [`${nameOf(folder)} ${version}`, text || `Its package has no licence file, and declares: ${license}.`];
}

/**
 * The licence of everything in a bundle.
 * @param {import('./runtime.js').Runtime} runtime
 * @param {Package[]} serverPackages
 * @returns {string}
 */
export function licences(runtime, serverPackages) {
  const notices = new Map([
    ['Plancia', readFileSync(join(ROOT, 'LICENSE'), 'utf8')],
    ...[...serverPackages, ...pagePackages()].map(noticeOf).toSorted(([a], [b]) => a.localeCompare(b, 'en')),
    [`Node.js ${runtime.version}`, runtime.licence],
  ]);
  if (runtime.vcRuntime) notices.set('vcruntime140.dll', VC_RUNTIME);
  return [...notices].map(([title, text]) => `===== ${title} =====\n\n${text.trim()}\n`).join('\n\n');
}
