import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { giveUp, say } from './say.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const MODULES = join(ROOT, 'node_modules');

/**
 * @typedef {object} Locked A package, as a lock file has it.
 * @property {string} [version]
 * @property {string} [license]
 * @property {boolean} [optional]
 * @property {boolean} [dev]
 * @property {boolean} [devOptional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [dependencies]
 */

/**
 * @param {string} nodeVersion
 * @returns {boolean}
 */
export function isNewEnough(nodeVersion) {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, Locked>}
 */
function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(lockFile, 'utf8')).packages ?? {};
  } catch {
    return {};
  }
}

/** @returns {[folder: string, locked: Locked][]} */
export function lockedPackages() {
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).filter(([folder]) => folder !== '');
}

/**
 * npm writes its own record of node_modules last, so an install that was cut short has none.
 * @returns {boolean}
 */
function isInstalled() {
  const installed = packagesIn(join(MODULES, '.package-lock.json'));
  const wanted = lockedPackages();
  return (
    wanted.length > 0 &&
    wanted.every(([folder, { version, optional }]) =>
      folder in installed
        ? installed[folder]?.version === version && existsSync(join(ROOT, folder, 'package.json'))
        : optional,
    )
  );
}

/** @returns {void} */
export function installIfStale() {
  if (isInstalled()) return;
  // `npm ci` would empty the folder behind the link, which other checkouts may be using.
  if (lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink()) giveUp('linked');
  say('installing');
  // The flags overrule NODE_ENV=production, and those of an outer `npm pack --dry-run` or `npm install --global`.
  const command = 'npm ci --include=dev --include=optional --no-dry-run --no-global';
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) giveUp('installFailed');
}
