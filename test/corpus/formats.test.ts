// What is kept of each format: its types, written out, and real saves. `npm run saves` writes the current one's.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { FORMAT } from '../../src/store/format.ts';
import { MIGRATIONS } from '../../src/store/migrations/migrator.ts';
import { folderOf, FORMATS } from './files.ts';
import { makeCorpus } from './games.ts';
import { savedTypes } from './types.ts';

const SEAL = 'released.sha256';
const PIN = join(folderOf(FORMAT), 'types.txt');

const isReleased = (format: number) => existsSync(join(folderOf(format), SEAL));

function sumsOf(format: number) {
  const names = readdirSync(folderOf(format)).filter((name) => name !== SEAL && !name.startsWith('.'));
  const sum = (name: string) => createHash('sha256').update(readFileSync(join(folderOf(format), name)));
  return names
    .toSorted()
    .map((name) => `${sum(name).digest('hex')}  ${name}\n`)
    .join('');
}

beforeAll(async () => {
  const task = process.env.PLANCIA_SAVES;
  if (!task) return;
  if (isReleased(FORMAT)) throw new Error(`Format ${FORMAT} has been released. Raise FORMAT, and add a migration.`);
  mkdirSync(folderOf(FORMAT), { recursive: true });
  writeFileSync(PIN, savedTypes());
  if (task !== 'pin') await makeCorpus(folderOf(FORMAT));
  if (task === 'release') writeFileSync(join(folderOf(FORMAT), SEAL), sumsOf(FORMAT));
}, 600_000);

test('no saved type has changed without a new format (see “Add a saved field” in docs/architecture.md)', () => {
  expect(savedTypes()).toBe(readFileSync(PIN, 'utf8'));
});

const withEdit = (name: string, from: string, to: string) =>
  savedTypes((file, text) => {
    if (!file.endsWith(`/${name}`)) return text;
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  });

test.each([
  ['a new key deep in a ship', 'contacts.ts', 'cloud?: number;', 'cloud?: number; glow?: number;'],
  ['a key that becomes optional', 'world.ts', 'seed: number;', 'seed?: number;'],
  ['another kind of news', 'news.ts', "'castOff'", "'castOff' | 'drifted'"],
  ['a new value in a list of constants', 'order.ts', "['torpedo', 'phaser']", "['torpedo', 'phaser', 'mine']"],
  ['another type in the roster', 'format.ts', 'seatsIssued: number', 'seatsIssued: string'],
  ['another type in a draft', 'draft.ts', 'cloak: boolean', 'cloak: number'],
  ['another shape of patch', 'format.ts', "kind: 'list'", "kind: 'array'"],
])('%s is noticed', (_what, file, from, to) => {
  expect(withEdit(file, from, to)).not.toBe(savedTypes());
});

test('a type that is only renamed is no change', () => {
  expect(withEdit('world.ts', 'Placed', 'OnTheMap')).toBe(savedTypes());
});

test('every earlier format has been released, and has its migration', () => {
  expect(FORMATS.slice(0, -1).filter((format) => !isReleased(format))).toEqual([]);
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
});

test.each(FORMATS.filter(isReleased))('what is kept of format %i is as it was released', (format) => {
  expect(sumsOf(format)).toBe(readFileSync(join(folderOf(format), SEAL), 'utf8'));
});
