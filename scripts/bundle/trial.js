// Uses a bundle as an organiser would, through its launcher alone.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, openSync } from 'node:fs';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { asking, fetchPages, json, play } from '../install/trial.js';

/** @typedef {{ home: string, env: NodeJS.ProcessEnv }} Laptop */
/** @typedef {{ said: () => string, ending: () => number | string | null, close: () => Promise<void> }} Window */

const WINDOWS = process.platform === 'win32';
/** The proof opens no browser, and serves this machine alone. */
const WORDS = ['--host', '127.0.0.1', '--port', '0', '--no-open'];
const LINK = /(http:\S+)\/host#(\S{32})\s/;
const PATIENCE_MS = 300_000;
/** All that the launcher and Wine may use. So there is no Node, and the machine's own sleep is left alone. */
const TOOLS = ['readlink', 'dirname', 'uname', 'chmod', 'xattr', 'wine', 'wineserver'];

/**
 * A laptop with an empty home folder, and no Node on its path.
 * @param {string} home
 * @returns {Laptop}
 */
export function newLaptop(home) {
  const { SYSTEMROOT = '', COMSPEC, PATH = '' } = process.env;
  if (WINDOWS) {
    const folders = { USERPROFILE: home, LOCALAPPDATA: home, TEMP: home };
    return { home, env: { SYSTEMROOT, COMSPEC, PATH: join(SYSTEMROOT, 'System32'), ...folders } };
  }
  const tools = join(home, 'tools');
  mkdirSync(tools);
  for (const tool of TOOLS) {
    const places = PATH.split(delimiter).map((folder) => join(folder, tool));
    const found = places.find((file) => existsSync(file));
    if (found) symlinkSync(found, join(tools, tool));
  }
  return { home, env: { HOME: home, PATH: tools, LC_ALL: 'C.UTF-8' } };
}

/**
 * @param {string} launcher
 * @returns {string[]}
 */
function commandFor(launcher) {
  if (!launcher.endsWith('.cmd')) return [launcher, ...WORDS];
  // As Explorer does it: Windows hands a batch file to cmd.exe, by its whole path.
  if (WINDOWS) return ['cmd.exe', '/d', '/s', '/c', `""${launcher}" ${WORDS.join(' ')}"`];
  return ['wine', `Z:${launcher.replaceAll('/', '\\')}`, ...WORDS];
}

/**
 * @param {string} launcher
 * @param {Laptop} laptop
 * @returns {Window}
 */
function doubleClick(launcher, { home, env }) {
  const [program = '', ...words] = commandFor(launcher);
  // Under Wine, Node cannot write to a pipe.
  const log = join(mkdtempSync(join(home, 'window ')), 'said');
  const output = openSync(log, 'a');
  const how = { cwd: home, env, detached: !WINDOWS, windowsVerbatimArguments: true };
  // A shell ends before its server has saved. The server inherits this pipe, which closes only when both are gone.
  const lifeline = launcher.endsWith('.cmd') ? 'ignore' : 'pipe';
  const child = spawn(program, words, { ...how, stdio: ['ignore', output, output, lifeline] });
  closeSync(output);
  const exit = once(child, 'close');
  /** @type {Window['ending']} */
  const ending = () => child.exitCode ?? child.signalCode;
  /** @type {Window['close']} */
  const close = async () => {
    if (child.pid === undefined || ending() !== null) return exit.then(() => undefined);
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid, 'SIGHUP');
    await exit;
  };
  return { said: () => readFileSync(log, 'utf8'), ending, close };
}

/**
 * @param {() => boolean | Promise<boolean>} isSo
 * @param {() => string} complaint
 * @returns {Promise<void>}
 */
async function until(isSo, complaint) {
  for (const end = Date.now() + PATIENCE_MS; !(await isSo()); await setTimeout(100)) {
    assert.ok(Date.now() < end, complaint());
  }
}

/**
 * For a start that must end by itself.
 * @param {string} launcher
 * @param {Laptop} laptop
 * @param {number} code
 * @returns {Promise<string>} What it said.
 */
async function runToItsEnd(launcher, laptop, code) {
  const { said, ending, close } = doubleClick(launcher, laptop);
  await until(() => ending() !== null, said).finally(close);
  assert.equal(ending(), code, said());
  return said();
}

/**
 * Serves for as long as `work` takes, and then has its window closed, which must stop the server.
 * @template T
 * @param {string} launcher
 * @param {Laptop} laptop
 * @param {(served: import('../install/trial.js').Served, link: string) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function whileOpen(launcher, laptop, work) {
  const { said, ending, close } = doubleClick(launcher, laptop);
  try {
    await until(() => ending() !== null || LINK.test(said()), said);
    const [link, url = '', hostToken = ''] = LINK.exec(said()) ?? assert.fail(`It did not start:\n${said()}`);
    const result = await work({ ask: asking(url), hostToken }, link);
    await close();
    /** @type {() => Promise<boolean>} */
    const isGone = async () => !(await fetch(url, { method: 'HEAD' }).catch(() => null));
    await until(isGone, () => 'It outlives its window');
    return result;
  } finally {
    await close();
  }
}

/**
 * Throws at the first thing that does not work. The bundle is moved on the way.
 * @param {string} launcher
 * @param {Laptop} laptop
 * @returns {Promise<void>}
 */
export async function tryBundle(launcher, laptop) {
  const folder = join(launcher, '..');
  const files = () => readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted();
  const before = files();

  // Opened from inside its zip, the launcher is extracted alone.
  const alone = join(laptop.home, basename(launcher));
  copyFileSync(launcher, alone);
  assert.match(await runToItsEnd(alone, laptop, 1), /Extract the[^]*Prima estrai/);

  const { token, ship } = await whileOpen(launcher, laptop, async (served, link) => {
    await fetchPages(served);
    const played = await play(served);
    assert.equal(LINK.exec(await runToItsEnd(launcher, laptop, 0))?.[0], link);
    return played;
  });
  assert.deepEqual(files(), before, 'It wrote in its own folder');

  // As after an upgrade, another folder finds the same games.
  const moved = `${folder} (2)`;
  // Windows holds a program's folder for a moment after it has ended.
  await until(
    () =>
      rename(folder, moved).then(
        () => true,
        () => false,
      ),
    () => 'Its folder stays in use',
  );
  const view = await whileOpen(join(moved, basename(launcher)), laptop, ({ ask }) =>
    json(ask('GET', '/api/view', token)),
  );
  assert.deepEqual(view.ship, ship);
}
