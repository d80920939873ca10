// `npm run bundle`: a folder, and its archive, that holds Plancia and a Node and starts by double-click.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { makeFolder } from './bundle/folder.js';
import { runtimeOf } from './bundle/runtime.js';
import { zipFolder } from './bundle/zip.js';
import { ROOT } from './packages.js';
import { giveUp } from './say.js';

/** @returns {Partial<Record<string, string>>} Paths, taken from where `npm run` was typed. */
function pathsAsked() {
  const path = /** @type {const} */ ({ type: 'string' });
  try {
    const { values } = parseArgs({ options: { node: path, 'node-licence': path, vcruntime: path, out: path } });
    const from = process.env.INIT_CWD ?? '';
    return Object.fromEntries(Object.entries(values).map(([name, typed]) => [name, resolve(from, typed)]));
  } catch {
    return giveUp('bundleUsage');
  }
}

const { node = process.execPath, 'node-licence': licence, vcruntime, out = join(ROOT, 'bundles') } = pathsAsked();
const runtime = runtimeOf(node, licence, vcruntime);
try {
  const folder = await makeFolder(runtime, out);
  console.log(`${folder}\n${await zipFolder(folder)}`);
} catch (error) {
  giveUp('bundleFailed', String(error));
}
