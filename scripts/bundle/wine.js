// A Windows of the proof's own, where there is no real one.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Wine 8 lacks bcryptprimitives.dll, which every Windows 10 has and the database needs. This stands in for it: a
 * library with no code, whose one export is forwarded to the same function under its older name.
 * @returns {Buffer}
 */
function bcryptPrimitives() {
  const [pe, optional, section, inFile, inMemory, size] = [64, 88, 328, 0x200, 0x1000, 0x200];
  const file = Buffer.alloc(inFile + size);
  /** @type {(at: number, ...words: number[]) => void} */
  const put = (at, ...words) => words.forEach((word, n) => file.writeUInt32LE(word, at + 4 * n));
  file.write('MZ');
  put(60, pe);
  // The signature; x64 and one section; the optional header's length, and the flags of a library.
  put(pe, 0x4550, 0x1_8664, 0, 0, 0, 0x2022_00f0);
  put(optional, 0x20b);
  // Its base, alignments, versions, sizes and subsystem.
  put(optional + 24, 0x8000_0000, 1, inMemory, inFile, 6, 0, 6, 0, 2 * inMemory, inFile, 0, 0x160_0003);
  put(optional + 108, 16, inMemory, size);
  file.write('.edata', section);
  put(section + 8, size, inMemory, size, inFile, 0, 0, 0, 0x4000_0040);
  // The export directory, and then its tables of addresses, names and ordinals.
  const [library, name, forward] = [64, 96, 128];
  put(inFile + 12, inMemory + library, 1, 1, 1, ...[40, 44, 48, forward, name].map((at) => inMemory + at));
  file.write('bcryptprimitives.dll', inFile + library);
  file.write('ProcessPrng', inFile + name);
  file.write('advapi32.SystemFunction036', inFile + forward);
  return file;
}

/**
 * Makes a Windows 10 in `prefix`.
 * @param {string} prefix
 * @param {NodeJS.ProcessEnv} surroundings
 * @param {boolean} hasOwnVcRuntime Wine's is then turned off, as on a new Windows.
 * @returns {NodeJS.ProcessEnv}
 */
export function makeWindows(prefix, surroundings, hasOwnVcRuntime) {
  const WINEDLLOVERRIDES = `mscoree,mshtml,winemenubuilder.exe=${hasOwnVcRuntime ? ';vcruntime140=n' : ''}`;
  const env = { ...surroundings, WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES };
  const { status, error } = spawnSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  assert.equal(status, 0, `A bundle for Windows is proved on Windows, or under Wine: ${error}`);
  const library = join(prefix, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll');
  if (!existsSync(library)) writeFileSync(library, bcryptPrimitives());
  return env;
}
