import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MOST_SCENARIO_BYTES } from '../protocol/limits.ts';
import type { BilingualCard, Shipped } from '../server/scenarios.ts';

const FOLDER = fileURLToPath(new URL('../../scenarios', import.meta.url));
export const BUILT_CARDS = new URL('cards.json', import.meta.url);

type FileTrouble = 'missing' | 'folder' | 'forbidden' | 'unreadable';

const FILE_TROUBLES: Readonly<Record<string, FileTrouble>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'folder',
  EACCES: 'forbidden',
  EPERM: 'forbidden',
};

/** The scenarios that come with Plancia, by name. */
export function shippedScenarios(): { name: string; text: string }[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml') && !file.startsWith('.'))
    .toSorted()
    .map((file) => ({ name: parse(file).name, text: legacyHookDecode(readFileSync(join(FOLDER, file))) }));
}

/** Each with the card that the build made of it, unless its file has changed since. */
export function shippedWithCards(): Shipped[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- cards.ts wrote it
  const cards = JSON.parse(readFileSync(BUILT_CARDS, 'utf8')) as readonly BilingualCard[];
  return shippedScenarios().map(({ name, text }) => ({
    name,
    text,
    card: cards.find((card) => card.name === name && card.scenario === text),
  }));
}

/** The text that a SCENARIO argument stands for: a file or, failing that, the shipped scenario of that name. */
export function findScenario(argument: string): { text: string } | { trouble: FileTrouble | 'tooLarge' } {
  try {
    const bytes = readUpTo(argument, MOST_SCENARIO_BYTES + 1);
    return bytes.length > MOST_SCENARIO_BYTES ? { trouble: 'tooLarge' } : { text: legacyHookDecode(bytes) };
  } catch (error) {
    const trouble = (error instanceof Error && 'code' in error && FILE_TROUBLES[String(error.code)]) || 'unreadable';
    const wanted = argument.toLowerCase().replace(/\.yaml$/, '');
    const shipped = shippedScenarios().find(({ name }) => name === wanted);
    return shipped && (trouble === 'missing' || trouble === 'folder') ? shipped : { trouble };
  }
}

/** A pipe has no size to ask for, and a huge file is not worth reading to its end. */
function readUpTo(file: string, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  const descriptor = openSync(file, 'r');
  try {
    let length = 0;
    for (let got = 1; got > 0 && length < most; length += got) got = readSync(descriptor, bytes.subarray(length));
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}
