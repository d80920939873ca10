// `npm run prove -- bundle [ARCHIVE…]`: extracts each bundle on a laptop with no Node, and tries it out.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { ROOT } from '../packages.js';
import { LAUNCHERS, VC_RUNTIME } from './folder.js';
import { newLaptop, tryBundle } from './trial.js';
import { makeWindows } from './wine.js';

/**
 * With the system's own program, which must keep the executable bits.
 * @param {string} archive
 * @param {string} cwd
 * @returns {string} The one folder in it.
 */
function extract(archive, cwd) {
  mkdirSync(cwd);
  const tar = join(process.env.SYSTEMROOT ?? '', 'System32', 'tar.exe');
  if (process.platform === 'win32') execFileSync(tar, ['-xf', archive], { cwd });
  else execFileSync('unzip', ['-q', archive], { cwd });
  const [folder = '', ...others] = readdirSync(cwd);
  assert.deepEqual(others, []);
  return join(cwd, folder);
}

/**
 * @param {string} archive
 * @param {string} home
 * @returns {Promise<string>} Where it ran.
 */
async function prove(archive, home) {
  const folder = extract(archive, join(home, 'Giochi (nuovi)'));
  const [os, name = ''] = Object.entries(LAUNCHERS).find(([, file]) => existsSync(join(folder, file))) ?? [];
  const [launcher, laptop] = [join(folder, name), newLaptop(home)];
  if (os === process.platform) return tryBundle(launcher, laptop).then(() => os);
  assert.equal(os, 'win32', 'It can be proved only on its own system');
  const env = makeWindows(join(home, 'windows'), laptop.env, existsSync(join(folder, 'app', VC_RUNTIME)));
  try {
    await tryBundle(launcher, { home, env });
    return 'Wine';
  } finally {
    spawnSync('wineserver', ['--wait'], { env, timeout: 60_000 });
  }
}

/**
 * With no archive, it makes one of the Node that is running.
 * @param {string[]} archives
 * @returns {Promise<number>} The exit code.
 */
export async function proveBundles(archives) {
  if (archives.length === 0) {
    const made = spawnSync(process.execPath, [join(ROOT, 'scripts', 'bundle.js')], { stdio: ['ignore', 'pipe', 2] });
    return made.status === 0 ? proveBundles(String(made.stdout).trim().split('\n').slice(-1)) : 1;
  }
  let code = 0;
  for (const archive of archives) {
    // With a space and an accent, as in many home folders.
    const home = mkdtempSync(join(tmpdir(), 'plancia città '));
    try {
      console.log(`${basename(archive)}: works on ${await prove(resolve(process.env.INIT_CWD ?? '', archive), home)}`);
    } catch (error) {
      console.log(`${basename(archive)}: fails\n`, error);
      code = 1;
    } finally {
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    }
  }
  return code;
}
