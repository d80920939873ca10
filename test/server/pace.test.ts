import { expect, onTestFinished, test, vi } from 'vitest';
import { createServer } from '../../src/server/server.ts';
import { CertificateFile } from '../../src/store/certificate.ts';
import { Client, outcome } from '../support/client.ts';
import { smallScenario } from '../support/scenario.ts';
import { connect } from '../support/serving.ts';
import { Sitting } from '../support/sitting.ts';

/** In this process, with time standing still, so that how fast the machine is decides nothing. */
async function serving() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const game = new Sitting(smallScenario());
  const server = await createServer(game.hall, '127.0.0.1', [], new CertificateFile(game.data));
  const { url } = await server.listen(0);
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
    game.close();
  });
  const { rooms } = game.table.journal.roster;
  const [aurora, corvo] = rooms.map(({ seats }) => new Client(url, seats[0].token));
  return { url, aurora, corvo, code: rooms[0].code };
}

function pass(seconds: number) {
  vi.advanceTimersByTime(seconds * 1000);
}

/** How many go through before the first that does not, and what that one gets. */
async function untilRefused(allowed: string | undefined, attempt: () => Promise<string | undefined>) {
  for (let count = 0; count < 1000; count += 1) {
    const answer = await attempt();
    if (answer !== allowed) return { count, answer };
  }
  throw new Error('Nothing was refused');
}

test('a seat may send 100 requests a second; past the limit it gets 429, alone, until the next second', async () => {
  const { aurora, corvo } = await serving();
  const reading = async (client: Client) => outcome(await client.request('GET', '/api/log'));
  const { count, answer } = await untilRefused('200', () => reading(aurora));
  expect([count >= 100, answer, await reading(corvo)]).toEqual([true, '429 tooFast', '200']);
  pass(1.1);
  expect(await reading(aurora)).toBe('200');
});

test('draft edits on the socket are limited too', async () => {
  const phone = await connect((await serving()).aurora);
  const editing = async () => (await phone.edit({ type: 'ready', ready: true }))?.code;
  const { count, answer } = await untilRefused(undefined, editing);
  expect([count >= 100, answer]).toEqual([true, 'tooFast']);
});

test('wrong codes shut their address out for a minute, whatever it calls itself, and seated phones play on', async () => {
  const { url, aurora, code } = await serving();
  const joining = async (typed: string, headers = {}) =>
    outcome(await new Client(url, '', headers).request('POST', '/api/join', { code: typed, roles: ['science'] }));
  for (let phone = 0; phone < 40; phone += 1) expect(await joining(code)).toBe('200');
  expect(await untilRefused('401 unknownCode', () => joining('000000'))).toMatchObject({ answer: '429 tooFast' });
  expect(await joining(code, { 'x-forwarded-for': '127.0.0.2' })).toBe('429 tooFast');
  expect(outcome(await aurora.request('GET', '/api/view'))).toBe('200');
  pass(61);
  expect(await joining(code)).toBe('200');
});
