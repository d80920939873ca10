import { expect, onTestFinished, test } from 'vitest';
import { MOST } from '../../../src/rules/model/setup.ts';
import { cellName } from '../../../src/rules/model/space.ts';
import { logJson } from '../../../src/server/routes/play.ts';
import { wordedLog } from '../../../src/table/audience-views.ts';
import type { Debrief } from '../../../src/views/debrief/types.ts';
import { outcome } from '../../support/server/client.ts';
import { newGame, play, startedGame } from '../../support/server/game.ts';
import { STAY } from '../../support/scenario.ts';
import { serverForFile } from '../../support/server/serving.ts';
import { Sitting } from '../../support/table/sitting.ts';

const server = serverForFile();

const LARGE = JSON.stringify({
  format: 1,
  title: { en: 'Large', it: 'Grande' },
  map: { width: 50, height: 50 },
  table: { turnSeconds: null },
  ships: Array.from({ length: MOST.crews }, (_, n) => ({ id: `ship${n}`, at: cellName({ x: 2 * n, y: 20 }) })),
  things: Array.from({ length: MOST.things }, (_, n) => ({
    id: `thing${n}`,
    kind: 'planet',
    charted: true,
    at: cellName({ x: n % 50, y: Math.floor(n / 50) }),
  })),
});

/** More than can slip in while a request is still arriving, or its answer leaving. */
const SEVERAL = 5;

async function largeGame(orders: number) {
  const game = await newGame(server, LARGE);
  await game.master.give({ type: 'start' });
  for (let n = 0; n < orders; n++) await play(game.master, STAY);
  return game;
}

function ask(token: string, path: string, body?: object) {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
  return fetch(server.url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
}

/** How many requests of another game are answered, one after another, before this one's answer begins. */
async function answeredDuring(request: () => Promise<Response>) {
  const { aurora } = await startedGame(server);
  const heavy = { answered: false };
  const response = request().finally(() => (heavy.answered = true));
  let count = 0;
  for (; count < SEVERAL && !heavy.answered; count++) {
    await aurora.give({ type: 'pin', at: { x: count, y: 0 }, text: 'Still here' });
  }
  expect((await response).status).toBe(200);
  await (await response).arrayBuffer();
  return count;
}

test.each(['/api/games', '/api/solo'])('a live game plays on while %s reads the largest scenario', async (path) => {
  expect(await answeredDuring(() => ask(server.hostToken, path, { scenario: LARGE }))).toBe(SEVERAL);
});

test('a live game plays on during the largest game’s debrief, and again after a new entry', async () => {
  const { master, masterToken } = await largeGame(96);
  expect(await answeredDuring(() => ask(masterToken, '/api/debrief'))).toBe(SEVERAL);
  await play(master, STAY);
  expect(await answeredDuring(() => ask(masterToken, '/api/debrief.html'))).toBe(SEVERAL);
  const { title, frames, crews } = await master.with({ 'accept-language': 'it' }).get<Debrief>('/api/debrief');
  expect([title, frames.length, crews.length]).toEqual(['Grande', 98, MOST.crews]);
}, 120_000);

test('a long log is worded a little at a time, with other work in between', async () => {
  const game = new Sitting(LARGE);
  onTestFinished(() => game.close());
  game.give('master', { type: 'start' });
  for (let n = 0; n < 48; n++) game.play();
  const work = logJson(wordedLog(game.table, null, 0, 'en'));
  let [step, pauses] = [work.next(), 0];
  for (; !step.done; step = work.next()) pauses++;
  expect(JSON.parse(step.value)).toEqual({ events: game.log(null) });
  expect(pauses).toBe(game.log(null).length);
}, 120_000);

test('computer crews with large charts play a few at a time, and finish their round', async () => {
  const large = JSON.parse(LARGE);
  for (const ship of large.ships.slice(1)) ship.control = 'computer';
  const game = new Sitting(JSON.stringify(large));
  onTestFinished(() => game.close());
  game.give('master', { type: 'start' });
  game.play();
  expect(game.table.world.played.length).toBeLessThan(8);
  await expect.poll(() => game.table.world.round, { timeout: 60_000 }).toBe(2);
}, 120_000);

test('a crew gets no debrief of a game that was hidden again while it waited', async () => {
  const { master, join } = await largeGame(2);
  const crew = await join('ship0');
  for (const type of ['end', 'reveal'] as const) await master.give({ type });
  const asked = crew.request('GET', '/api/debrief');
  await crew.view();
  await master.give({ type: 'undo' });
  expect(outcome(await asked)).toBe('403 notRevealed');
});

test('the debrief is gzipped only for a client that takes that', async () => {
  const { master } = await startedGame(server);
  const [plain, gzipped] = await Promise.all(
    ['identity', 'gzip'].map((encoding) => master.with({ 'accept-encoding': encoding }).request('GET', '/api/debrief')),
  );
  expect([plain, gzipped].map(({ headers }) => headers.get('content-encoding'))).toEqual([null, 'gzip']);
  expect(plain.body).toMatchObject({ title: 'Dress rehearsal' });
  expect(gzipped.body).toEqual(plain.body);
});
