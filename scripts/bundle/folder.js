import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
// On Windows, Node 22's `cpSync` silently copies to a garbled name if the path has an accent.
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../packages.js';
import { licences } from './licences.js';
import { copyPackages, serverPackages } from './modules.js';
import { readMes } from './read-me.js';

/** @typedef {import('./runtime.js').Runtime} Runtime */

export const LAUNCHERS = { win32: 'Plancia.cmd', darwin: 'Plancia.command', linux: 'Plancia.sh' };
/** Windows looks for an add-on's libraries beside the add-on, and not beside Node. */
export const VC_RUNTIME = 'node_modules/@libsql/win32-x64-msvc/vcruntime140.dll';
const { name, version, license, type, files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/**
 * In the words that a laptop's owner finds under "About".
 * @param {Runtime} runtime
 * @returns {string}
 */
function systemName({ os, cpus, musl }) {
  if (os === 'win32') return 'windows';
  if (os === 'linux') return `linux-${cpus[0]}${musl ? '-musl' : ''}`;
  if (cpus.length > 1) return 'mac';
  return cpus[0] === 'arm64' ? 'mac-apple' : 'mac-intel';
}

/**
 * @param {Runtime} runtime
 * @param {string} app
 * @param {import('./modules.js').Package[]} packages
 * @returns {Promise<void>}
 */
async function fillApp(runtime, app, packages) {
  await copyPackages(packages, app);
  for (const folder of files) await cp(join(ROOT, folder), join(app, folder), { recursive: true });
  writeFileSync(join(app, 'package.json'), JSON.stringify({ name, version, license, type }));
  const node = join(app, runtime.os === 'win32' ? 'node.exe' : 'node');
  copyFileSync(runtime.file, node);
  chmodSync(node, 0o755);
  if (runtime.vcRuntime) copyFileSync(runtime.vcRuntime, join(app, VC_RUNTIME));
}

/**
 * Makes a bundle's folder in `out`, in place of any of the same name and its archive.
 * @param {Runtime} runtime
 * @param {string} out
 * @returns {Promise<string>} The folder.
 */
export async function makeFolder(runtime, out) {
  const { os } = runtime;
  const folder = join(out, `Plancia-${version}-${systemName(runtime)}`);
  for (const old of [folder, `${folder}.zip`]) await rm(old, { recursive: true, force: true });
  mkdirSync(join(folder, 'app'), { recursive: true });
  const packages = serverPackages(runtime);
  await fillApp(runtime, join(folder, 'app'), packages);

  /** @type {(text: string) => string} */
  const withLineEnds = (text) => text.replaceAll(/\r?\n/g, os === 'win32' ? '\r\n' : '\n');
  const texts = { ...readMes(os, version), 'LICENCES.txt': licences(runtime, packages) };
  // The mark tells Notepad and TextEdit that it is UTF-8.
  for (const [file, text] of Object.entries(texts)) writeFileSync(join(folder, file), `\uFEFF${withLineEnds(text)}`);
  const launcher = readFileSync(new URL(os === 'win32' ? 'launcher.cmd' : 'launcher.sh', import.meta.url), 'utf8');
  writeFileSync(join(folder, LAUNCHERS[os]), withLineEnds(launcher), { mode: 0o755 });
  return folder;
}
