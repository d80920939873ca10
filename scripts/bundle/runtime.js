// What a Node program is, told from its bytes, since one for another system cannot be run and asked.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isNewEnough } from '../packages.js';
import { giveUp, say } from '../say.js';

/** @typedef {'win32' | 'darwin' | 'linux'} System */
/** @typedef {{ os: System, cpus: string[], musl: boolean }} Target */
/** @typedef {Target & { file: string, version: string, licence: string, vcRuntime?: string }} Runtime */

/** @type {Record<System, Record<number, string>>} The numbers that PE, Mach-O and ELF have for each processor. */
const CPUS = {
  win32: { 0x8664: 'x64', 0xaa64: 'arm64' },
  darwin: { 0x100_0007: 'x64', 0x100_000c: 'arm64' },
  linux: { 0x3e: 'x64', 0xb7: 'arm64' },
};
const HEADER_BYTES = 4096;
/** Beside the program in a download from nodejs.org, and where Linux packages put it. */
const LICENCES = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE', '../share/doc/node/LICENSE'];

/**
 * @param {string} file
 * @returns {Buffer}
 */
function bytesOf(file) {
  try {
    return readFileSync(file);
  } catch {
    return giveUp('unreadable', file);
  }
}

/**
 * @param {Buffer} header
 * @returns {[System, number[]] | null}
 */
function machinesOf(header) {
  const magic = header.toString('hex', 0, 4);
  if (magic === '7f454c46') return ['linux', [header.readUInt16LE(18)]];
  if (magic === 'cffaedfe') return ['darwin', [header.readUInt32LE(4)]];
  // The Node of macOS's installer is two programs in one file.
  if (magic === 'cafebabe') return ['darwin', [header.readUInt32BE(8), header.readUInt32BE(28)]];
  const signature = magic.startsWith('4d5a') ? header.readUInt32LE(60) : Infinity;
  return signature + 6 <= header.length ? ['win32', [header.readUInt16LE(signature + 4)]] : null;
}

/**
 * @param {Buffer} program
 * @returns {Target | null}
 */
function targetOf(program) {
  const header = Buffer.concat([program], HEADER_BYTES);
  const [os, machines = []] = machinesOf(header) ?? [];
  const cpus = os ? machines.flatMap((machine) => CPUS[os][machine] ?? []) : [];
  return os && cpus.length > 0 ? { os, cpus, musl: header.includes('ld-musl') } : null;
}

/**
 * @param {string} node
 * @param {string} [given]
 * @returns {string} Its text.
 */
function licenceOf(node, given) {
  const near = LICENCES.map((path) => join(dirname(realpathSync(node)), path)).filter((file) => existsSync(file));
  const texts = (given ? [given] : near).map((file) => bytesOf(file).toString());
  return texts.find((text) => text.includes('Node.js is licensed')) ?? giveUp('noNodeLicence', node);
}

/**
 * The database needs it, and a new Windows does not have it.
 * @param {string} node
 * @param {System} os
 * @param {string} [given]
 * @returns {string | undefined}
 */
function vcRuntimeOf(node, os, given) {
  const file = given ?? join(dirname(node), 'vcruntime140.dll');
  if (!given && (os !== 'win32' || !existsSync(file))) {
    if (os === 'win32') say('noVcRuntime');
    return undefined;
  }
  const library = bytesOf(file);
  const isRight = os === 'win32' && targetOf(library)?.cpus[0] === 'x64' && library.includes('VCRUNTIME140.dll');
  return isRight ? file : giveUp('notVcRuntime', file);
}

/**
 * Gives up, saying why, on a Node that would not run on somebody else's laptop.
 * @param {string} file
 * @param {string} [licence]
 * @param {string} [vcRuntime]
 * @returns {Runtime}
 */
export function runtimeOf(file, licence, vcRuntime) {
  const program = bytesOf(file);
  const target = targetOf(program) ?? giveUp('notNode', file);
  if (target.os === 'win32' && target.cpus.includes('arm64')) giveUp('windowsOnArm', file);
  // Node holds `process.config` as text. One that is only a front for libnode has none.
  const text = program.toString('latin1');
  const version = /node\.js\/v(\d+\.\d+\.\d+)/.exec(text)?.[1];
  if (!version) giveUp(text.includes('libnode') ? 'nodeNotWhole' : 'notNode', file);
  if (/"(node_shared\w*|icu_small)": ?true|icu-system\.gyp"/.test(text)) giveUp('nodeNotWhole', file);
  if (!isNewEnough(version)) giveUp('oldNode', `(${file}: ${version})`);
  const rest = { licence: licenceOf(file, licence), vcRuntime: vcRuntimeOf(file, target.os, vcRuntime) };
  return { ...target, file, version, ...rest };
}
