import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './packages.js';
import { giveUp, say } from './say.js';

export const ENTRY = join(ROOT, 'dist', 'cli', 'main.js');
const STAMP = join(ROOT, 'dist', '.built');
const SETTINGS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
  'vite.offline-debrief.config.ts',
  'scripts/dist.js',
  'scripts/guard.js',
  'scripts/guides.js',
  'scripts/older-styles.js',
];

const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
const VITE = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js');

/**
 * Hidden files are left out: the stamp is one, and editors and file managers leave others.
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(join(ROOT, folder))
    .filter((name) => !name.startsWith('.'))
    .toSorted()
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (statSync(join(ROOT, path)).isDirectory() ? filesIn(path) : [path]));
}

/**
 * Of contents, since copying a folder or switching branch leaves dates that say nothing.
 * @param {string[]} files
 * @returns {string}
 */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/** @returns {string} */
function sources() {
  const guides = filesIn('docs').filter((file) => /\/(masters-guide|paper|rules)\.md$/.test(file));
  return fingerprint([...SETTINGS, ...filesIn('src'), ...guides]);
}

/** @returns {boolean} */
export function hasBuildTools() {
  return existsSync(TSC) && existsSync(VITE);
}

/** @returns {void} */
export function build() {
  if (!hasBuildTools()) giveUp('notInstalled');
  say('building');
  const builtFrom = sources();
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  // Types are checked by `npm run lint`; a Master who is starting a game need not wait for that.
  for (const step of [
    [TSC, '--noCheck'],
    [join(ROOT, 'dist', 'cli', 'cards.js')],
    [VITE, 'build', '--logLevel', 'error'],
    [VITE, 'build', '--logLevel', 'error', '--config', 'vite.offline-debrief.config.ts'],
  ]) {
    const env = { ...process.env, NODE_ENV: 'production' };
    const { status } = spawnSync(process.execPath, step, { cwd: ROOT, env, stdio: ['ignore', 2, 2] });
    if (status !== 0) giveUp('buildFailed');
  }
  chmodSync(ENTRY, 0o755);
  writeFileSync(STAMP, builtFrom + fingerprint(filesIn('dist')));
}

/** @returns {void} */
export function buildIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources() + fingerprint(filesIn('dist'))) build();
}
