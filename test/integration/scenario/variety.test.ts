import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { NewGame, SoloGame } from '../../../src/protocol/api.ts';
import { ScenarioReader } from '../../../dist/server/scenarios.js';
import type { MasterView } from '../../../src/views/types.ts';
import { pagesOf, squeezed } from '../../support/pdf.ts';
import { COURIER, PARTY } from '../../support/scenarios/varied.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { Client } from '../../support/server/client.ts';
import { newFolder, plancia, removeFolder } from '../../support/server/server.ts';
import { serverForFile } from '../../support/server/serving.ts';

const FILE = 'examples/the-courier.yaml';
const server = serverForFile();

async function made(options: object) {
  const game = await server.host.post<NewGame>('/api/games', { scenario: COURIER, ...options });
  const master = new Client<MasterView>(server.url, game.masterToken);
  return { ...game, master, view: await master.view() };
}

test('`crews` sets the rooms; a seed repeats the draw, and without one each game has its own', async () => {
  const [one, two] = [await made({ crews: 4, seed: 9 }), await made({ crews: 4, seed: 9 })];
  expect(Object.keys(one.joinCodes)).toEqual(['lampo', 'gazza', 'iride', 'lince']);
  expect([two.view.things, two.view.drawn]).toEqual([one.view.things, one.view.drawn]);
  const [first, second] = [await made({}), await made({})];
  expect(Object.keys(first.joinCodes)).toHaveLength(3);
  expect(second.view.drawn).not.toEqual(first.view.drawn);
});

test.each(['/api/games', '/api/solo'])('%s refuses a number outside the range, and gives the range', async (path) => {
  const { status, body } = await server.host.request('POST', path, { scenario: COURIER, crews: 5 });
  expect([status, body.error?.message]).toEqual([400, expect.stringContaining('for 2 to 4 crews, not 5')]);
});

test('a game with no Master takes `crews` too, and its host is not sent the truth', async () => {
  const { token } = await server.host.post<SoloGame>('/api/solo', { scenario: COURIER, crews: 2, seed: 1 });
  const host = new Client(server.url, token);
  expect(await host.get<{ rooms: object[] }>('/api/invitations')).toHaveProperty('rooms.length', 2);
  expect(await host.view()).not.toHaveProperty('drawn');
});

test('the truth survives an export, and its texts still follow a new name', async () => {
  const { gameId, master, view } = await made({ crews: 2, seed: 2 });
  const file = await exportGame(server, gameId);
  await server.host.delete(`/api/games/${gameId}`);
  await importGame(server, file);
  expect((await master.view()).drawn).toEqual(view.drawn);
  await master.give({ type: 'edit', thing: 'lampo', changes: { name: 'Saetta' } });
  const { notes, drawn } = await master.view();
  expect([notes, drawn.map(({ result }) => result)]).toEqual([
    view.notes!.replace('Lampo', 'Saetta'),
    expect.arrayContaining(['Saetta']),
  ]);
});

test('a card gives the range, and more minutes for more crews', async () => {
  const [card] = await new ScenarioReader([{ name: 'party', text: `${PARTY}minutes: 60` }]).shippedCards();
  expect(card).toMatchObject({ crews: 3, crewRange: { min: 2, max: 4 }, minutesAt: { classic: 60 } });
  expect(card.minutesByCrews[2].classic).toBeLessThan(60);
  expect(card.minutesByCrews[4].classic).toBeGreaterThan(60);
});

test('check gives the range, and simulate takes --crews and reports by role', async () => {
  const json = async (...args: string[]) => JSON.parse((await plancia([...args, '--json']).exit).out);
  expect(await json('check', FILE)).toMatchObject({ ok: true, crews: 3, crewRange: { min: 2, max: 4 } });
  const { wins, roles } = await json(
    'simulate',
    FILE,
    '--crews',
    '2',
    '--games',
    '2',
    '--styles',
    'none',
    '--threads',
    '1',
  );
  expect([Object.keys(wins), roles.map(({ name }) => name)]).toEqual([
    ['lampo', 'gazza'],
    ['The courier', 'The hunter'],
  ]);
  expect(await plancia(['simulate', FILE, '--crews', '7']).exit).toMatchObject({
    code: 1,
    err: expect.stringContaining('2 to 4'),
  });
});

test('the kit for a seed is the server’s game for it, with the truth on one page', async () => {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  const out = join(folder, 'kit.pdf');
  expect((await plancia(['print', FILE, '--crews', '2', '--seed', '9', '--out', out]).exit).out).toContain('--seed 9');
  const pages = (await pagesOf(readFileSync(out))).map(({ text }) => text);
  for (const { name, result } of (await made({ crews: 2, seed: 9 })).view.drawn)
    expect(pages.filter((text) => text.includes(squeezed(`${name}: ${result}`)))).toHaveLength(1);
  expect(pages.join()).not.toContain('Iride');
});
