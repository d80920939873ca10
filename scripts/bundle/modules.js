// The packages that the server needs, exactly as locked, with the binaries of the bundle's system.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { lockedPackages, ROOT } from '../packages.js';
import { giveUp, say } from '../say.js';

/** @typedef {[folder: string, locked: import('../packages.js').Locked]} Package */

/** Windows is slow to extract small files, and half of them would be these. A nested package is copied by itself. */
const NEVER_RUN = /^(node_modules|tests?|docs|examples?|benchmarks?|\.[^/]+)$|\.([cm]?ts|map|md)$/;

/**
 * @param {string} folder Such as `node_modules/a/node_modules/b`.
 * @returns {string}
 */
export function nameOf(folder) {
  return folder.replace(/.*node_modules\//, '');
}

/**
 * @param {import('./runtime.js').Target} target
 * @returns {Package[]}
 */
export function serverPackages({ os, cpus, musl }) {
  return lockedPackages().filter(
    ([folder, locked]) =>
      !locked.dev &&
      !locked.devOptional &&
      !folder.includes('/@types/') &&
      (locked.os?.includes(os) ?? true) &&
      (locked.cpu?.some((cpu) => cpus.includes(cpu)) ?? true) &&
      !folder.endsWith(musl ? '-gnu' : '-musl'),
  );
}

/**
 * Has npm fetch them by a lock file of their own, so that it checks each against its hash.
 * @param {Package[]} packages
 * @param {string} cwd
 * @returns {void}
 */
function fetchInto(packages, cwd) {
  say('fetching');
  const dependencies = Object.fromEntries(packages.map(([folder, { version }]) => [nameOf(folder), version]));
  const wanted = packages.map(([folder, { os, cpu, optional, ...locked }]) => [folder, locked]);
  const lock = { lockfileVersion: 3, packages: { '': { dependencies }, ...Object.fromEntries(wanted) } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ dependencies }));
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify(lock));
  const command = 'npm ci --prefix . --ignore-scripts --no-audit --no-fund --loglevel error';
  if (spawnSync(command, { cwd, shell: true, stdio: ['ignore', 'ignore', 2] }).status !== 0) giveUp('installFailed');
}

/**
 * @param {Package[]} packages
 * @param {string} app The folder that is to have `node_modules`.
 * @returns {Promise<void>}
 */
export async function copyPackages(packages, app) {
  const foreign = packages.filter(([folder]) => !existsSync(join(ROOT, folder)));
  const fetched = mkdtempSync(join(tmpdir(), 'plancia-'));
  try {
    if (foreign.length > 0) fetchInto(foreign, fetched);
    for (const one of packages) {
      const from = join(foreign.includes(one) ? fetched : ROOT, one[0]);
      /** @type {(file: string) => boolean} */
      const filter = (file) => !NEVER_RUN.test(relative(from, file).replaceAll(sep, '/'));
      await cp(from, join(app, one[0]), { recursive: true, dereference: true, filter });
    }
  } finally {
    await rm(fetched, { recursive: true, force: true });
  }
}
