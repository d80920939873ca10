import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newFolder, plancia, removeFolder } from '../../support/server/server.ts';

// Whole games take long on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

const simulate = (...args: string[]) =>
  plancia(['simulate', 'the-beacon', '--games', '8', '--style-games', '1', ...args]).exit;

test('the same seed gives the same report on any number of threads, and another seed another', async () => {
  const one = await simulate('--json', '--threads', '1');
  expect(await simulate('--json', '--threads', '3')).toEqual(one);
  const { games, wins, unfinished, rivalry } = JSON.parse(one.out);
  expect([games, wins.aurora + wins.corvo + wins.idra + unfinished]).toEqual([8, 8]);
  expect(JSON.parse((await simulate('--json', '--seed', '2')).out).rivalry).not.toEqual(rivalry);
});

test('the extra games can be chosen, and each figure stands beside its target', async () => {
  const only = ['--replays', '0', '--styles', 'hider, racer'];
  const { styles, targets } = JSON.parse((await simulate('--json', ...only)).out);
  expect(styles.map(({ style, games }) => `${style} ${games}`).join()).toBe(
    'racer 1,racer 1,racer 1,hider 1,hider 1,hider 1',
  );
  expect(targets[0]).toMatchObject({ figure: 'lively', of: 8, atLeast: 0.8 });
  const { out } = await simulate('--styles', 'none');
  expect(out).toMatch(/idle rivals +\d+% +at most 25% +(probably )?(met|missed)/);
  expect(out).not.toContain('racer');
});

test('--out writes a page that needs nothing else, and says where', async () => {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  const file = join(folder, 'report.html');
  const { code, out, err } = await simulate('--out', file);
  expect([code, out, err]).toEqual([0, expect.stringContaining('Aurora'), '']);
  expect(out.split('\n').at(-2)).toBe(`The report is in ${file}.`);
  expect(JSON.parse((await simulate('--json', '--out', file)).out).games).toBe(8);
  const page = readFileSync(file, 'utf8');
  expect(page.match(/role="img"/g)).toHaveLength(5);
  expect(page).not.toMatch(/https?:\/\/|<script/);
});

test.each([
  [['--games', '0'], 'from 1 to'],
  [['--styles', 'racer,dancer'], 'racer, brawler, hider'],
  [['--seed', 'x'], 'whole number'],
  [['--out', 'mine.yaml'], 'looks like a scenario'],
  [['--out', join('no', 'such', 'folder.html')], 'ENOENT'],
])('%j is refused with its cause', async (args, cause) => {
  expect(await simulate('--styles', 'none', '--replays', '0', ...args)).toMatchObject({
    code: 1,
    err: expect.stringContaining(cause),
  });
});
