import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { GameList } from '../../../src/protocol/api.ts';
import { pagesOf, squeezed } from '../../support/pdf.ts';
import { serverForFile } from '../../support/server/serving.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { newGame } from '../../support/server/game.ts';
import { plancia } from '../../support/server/server.ts';
import { LOOKALIKES, ODD_SCENARIO } from './junk.ts';

const server = serverForFile();

const STEERING = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

async function oddGame() {
  const game = await newGame(server, ODD_SCENARIO);
  await game.master.give({ type: 'start' });
  return game;
}

test('lookalikes come back letter for letter through the store, an export and each sentence', async () => {
  const { master, gameId } = await oddGame();
  await master.give({ type: 'openChannel', ship: 's0', from: 's5' });
  for (const text of LOOKALIKES) await master.give({ type: 'say', as: 's5', channel: '1', text, id: text });
  const save = await exportGame(server, gameId);
  await server.host.request('DELETE', `/api/games/${gameId}`);
  await importGame(server, save);
  await server.restart();

  expect((await server.host.get<GameList>('/api/games')).games[0].crews.map(({ name }) => name)).toEqual(LOOKALIKES);
  expect((await master.log()).filter(({ type }) => type === 'said').map(({ text }) => text)).toEqual(
    LOOKALIKES.map((said) => `${LOOKALIKES[5]} to ${LOOKALIKES[0]}: “${said}”`),
  );
});

test('they reach no header, print as they were typed, and add no tag to the exported debrief', async () => {
  const [plain, odd] = [await newGame(server), await oddGame()];
  const fetched = async ({ gameId, masterToken }: typeof odd, path: string) => {
    const token = path.endsWith('save') ? server.hostToken : masterToken;
    const response = await fetch(`${server.url}/api/${path.replace('ID', gameId)}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const headers = [...response.headers].filter(([name]) => !['date', 'content-length'].includes(name));
    return { status: response.status, headers, body: Buffer.from(await response.arrayBuffer()) };
  };
  const both = async (path: string) => {
    const answers = [await fetched(odd, path), await fetched(plain, path)];
    expect([answers[0].status, answers[0].headers]).toEqual([200, answers[1].headers]);
    return answers.map(({ body }) => body);
  };
  await both('games/ID/save');

  const [page, plainPage] = (await both('debrief.html')).map((body) => body.toString().split('<').length);
  expect(page).toBe(plainPage);

  const [pdf] = await both('print/position');
  const printed = (await pagesOf(pdf)).map(({ text }) => text).join('');
  for (const name of LOOKALIKES) expect(printed).toContain(squeezed(name.replaceAll(/[\p{Cc}\p{Cf}]/gu, '')));
});

test('no command lets them steer the terminal, nor add a tag to the simulation’s report', async () => {
  const [file, report] = [join(server.data, 'odd.yaml'), join(server.data, 'report.html')];
  writeFileSync(file, ODD_SCENARIO);
  writeFileSync(`${file}.faulty`, JSON.stringify({ format: 1, [LOOKALIKES[2]]: 1 }));
  for (const words of [
    ['check', `${file}.faulty`],
    ['check', LOOKALIKES[2]],
    ['simulate', file, '--games', '1', '--out', report],
    ['simulate', file, '--games', LOOKALIKES[2]],
    ['print', file, '--out', join(server.data, 'kit.pdf')],
  ]) {
    const { out, err } = await plancia(words).exit;
    expect(out + err).toContain(String.raw`\u001b[2J`);
    expect(out + err).not.toMatch(STEERING);
  }
  const page = readFileSync(report, 'utf8');
  expect(page).toContain('&lt;img src=x');
  expect(page).not.toMatch(/<img|<\/script/);
});
