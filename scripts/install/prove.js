// `npm run prove -- install [NODE…]`: installs Plancia outside the checkout, as a Master would, and tries it out.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../packages.js';
import { tryOut } from './trial.js';

const { version, bin } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** npm's remarks on its own settings, and on any package that has a `prepare` script or comes from git. */
const USUAL =
  /^npm warn (install-scripts($| 1 package| Run| +plancia@)|Unknown \w+ config|skipping integrity check for git).*/gm;

/**
 * With `node` first on the path, and without what `npm run` has added about this checkout.
 * @param {string} node
 * @returns {NodeJS.ProcessEnv}
 */
function surroundings(node) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const kept = Object.entries(process.env).filter(([name]) => !/^(npm_|(PATH|Path|NODE|INIT_CWD)$)/.test(name));
  return { ...Object.fromEntries(kept), PATH: [dirname(node), ...folders].join(delimiter) };
}

/**
 * Runs the npm that came with `node`, or failing that the one that is running this. A warning is a failure.
 * @param {string} node
 * @param {string} cwd
 * @param {string[]} words
 * @returns {string}
 */
function npm(node, cwd, words) {
  const own = ['.', '../lib'].map((folder) => join(dirname(node), folder, 'node_modules/npm/bin/npm-cli.js'));
  const program = own.find((file) => existsSync(file)) ?? process.env.npm_execpath ?? '';
  const options = { cwd, env: surroundings(node) };
  const { status, stdout, stderr } = spawnSync(node, [program, ...words], { ...options, encoding: 'utf8' });
  assert.ok(status === 0 && !/\bwarn/i.test(stderr.replaceAll(USUAL, '')), `npm ${words.join(' ')}\n${stderr}`);
  return stdout;
}

/**
 * @param {string} node
 * @param {string} source
 * @param {string} cwd A folder that is not there yet.
 * @returns {Promise<void>}
 */
async function installAndTry(node, source, cwd) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  npm(node, cwd, ['install', source]);
  assert.equal(npm(node, cwd, ['exec', '--no', '--', 'plancia', '--version']).trim(), version);
  // On Windows the command is a batch file, which only a shell can start.
  const command =
    process.platform === 'win32'
      ? { program: node, args: [join(cwd, 'node_modules', 'plancia', bin.plancia)] }
      : { program: join(cwd, 'node_modules', '.bin', 'plancia'), args: [] };
  await tryOut({ ...command, cwd, env: surroundings(node) }, version);
}

/**
 * From git it is the last commit that is installed; the tarball holds the files as they are now.
 * @param {string[]} nodes Node's program files.
 * @returns {Promise<number>} The exit code.
 */
export async function proveInstall(nodes) {
  // With a space and an accent, as in many home folders.
  const folder = mkdtempSync(join(tmpdir(), 'plancia città '));
  let code = 0;
  try {
    npm(process.execPath, ROOT, ['pack', '--pack-destination', folder]);
    const sources = {
      tarball: join(folder, `plancia-${version}.tgz`),
      git: `git+${pathToFileURL(resolve(ROOT)).href}`,
    };
    for (const [n, node] of nodes.map((file) => resolve(file)).entries()) {
      const name = spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.trim() ?? node;
      for (const [way, source] of Object.entries(sources)) {
        try {
          await installAndTry(node, source, join(folder, `${way} ${n}`));
          console.log(`Node ${name}, ${way}: works`);
        } catch (error) {
          console.log(`Node ${name}, ${way}: fails\n`, error);
          code = 1;
        }
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return code;
}
