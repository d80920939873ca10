// What is kept of each format: its types, written out, and real saves. `npm run saves` writes the current one's.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { FORMAT } from '../../src/store/format.ts';
import { MIGRATIONS } from '../../src/store/migrations/migrator.ts';
import { folderOf, FORMATS, SEASON_FORMATS, seasonFolderOf } from './files.ts';
import { makeCorpus } from './games.ts';
import { makeSeasonCorpus } from './seasons.ts';
import { savedTypes, seasonTypes } from './types.ts';

const SEAL = 'released.sha256';
const PIN = 'types.txt';

/** Saves and seasons are numbered apart, so one may be released while the other still changes. */
const STORES = [
  { what: 'save', folders: FORMATS.map(folderOf), types: savedTypes, make: makeCorpus },
  { what: 'season', folders: SEASON_FORMATS.map(seasonFolderOf), types: seasonTypes, make: makeSeasonCorpus },
].map((store) => ({ ...store, current: store.folders.at(-1)! }));

const isReleased = (folder: string) => existsSync(join(folder, SEAL));

function sumsOf(folder: string) {
  const names = readdirSync(folder).filter((name) => name !== SEAL && !name.startsWith('.'));
  const sum = (name: string) => createHash('sha256').update(readFileSync(join(folder, name)));
  return names
    .toSorted()
    .map((name) => `${sum(name).digest('hex')}  ${name}\n`)
    .join('');
}

beforeAll(async () => {
  const task = process.env.PLANCIA_SAVES;
  if (!task) return;
  const open = STORES.filter(({ current }) => !isReleased(current));
  if (open.length === 0) throw new Error('Every format has been released. Raise the one that changes, and migrate it.');
  for (const { current, types, make } of open) {
    mkdirSync(current, { recursive: true });
    writeFileSync(join(current, PIN), types());
    if (task !== 'pin') await make(current);
    if (task === 'release') writeFileSync(join(current, SEAL), sumsOf(current));
  }
}, 600_000);

test.each(STORES)(
  'no type of a $what has changed without a new format (see “Add a saved field” in docs/architecture.md)',
  ({ current, types }) => {
    expect(types()).toBe(readFileSync(join(current, PIN), 'utf8'));
  },
);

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

test('a new colour is noticed in a season', () => {
  expect(seasonTypes((_file, text) => text.replace("'amber', ", "'amber', 'mauve', "))).not.toBe(seasonTypes());
});

test('every earlier format has been released, and has its migration', () => {
  expect(STORES.flatMap(({ folders }) => folders.slice(0, -1)).filter((folder) => !isReleased(folder))).toEqual([]);
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
});

test.each(
  STORES.flatMap(({ folders }) => folders)
    .filter(isReleased)
    .map((folder) => [basename(folder), folder]),
)('what is kept of %s is as it was released', (_name, folder) => {
  expect(sumsOf(folder)).toBe(readFileSync(join(folder, SEAL), 'utf8'));
});
