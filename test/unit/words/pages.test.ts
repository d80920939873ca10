import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/words/catalogue.ts';
import { CATALOGUE as ABOARD } from '../../../src/words/catalogue/aboard.ts';
import { CATALOGUE as CONSOLE } from '../../../src/words/catalogue/console.ts';
import { CATALOGUE as FIRST } from '../../../src/words/catalogue/first.ts';

/** The source of a page and of all that it imports. */
function sourcesOf(file: URL, found = new Map<string, string>()) {
  if (found.has(file.href) || file.href.includes('/words/catalogue')) return found;
  const source = readFileSync(file, 'utf8');
  found.set(file.href, source);
  for (const [, path] of source.matchAll(/^import (?!type )[^;]*?from '(\.[^']*\.tsx?)';/gm)) {
    sourcesOf(new URL(path, file), found);
  }
  return found;
}

function groupsUsedBy(page: string) {
  const source = [...sourcesOf(new URL(`../../../src/web/${page}`, import.meta.url)).values()].join('\n');
  const used = [...source.matchAll(/['`](\w+)\.(?!ts|css)[\w$]/g)].map(([, group]) => group);
  return [...new Set(used)].filter((group) => group in CATALOGUE);
}

// The types know only the whole catalogue, while these pages fetch a part of it.
test.each([
  ['lobby/JoinPage.tsx', FIRST],
  ['bridge/BridgePage.tsx', { ...FIRST, ...ABOARD }],
  ['master/MasterPage.tsx', { ...FIRST, ...CONSOLE }],
])('%s is sent every group of phrases that it uses', (page, sent) => {
  const used = groupsUsedBy(page);
  expect(used).toContain('ui');
  expect(used.filter((group) => !(group in sent))).toEqual([]);
});
