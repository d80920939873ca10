import { expect, onTestFinished, test, vi } from 'vitest';
import { createServer } from '../../../src/server/server.ts';
import { CertificateFile } from '../../../src/store/host/certificate.ts';
import { VenueFile } from '../../../src/store/host/venue.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { smallScenario } from '../../support/scenario.ts';
import { connect } from '../../support/server/serving.ts';
import { Sitting } from '../../support/table/sitting.ts';

/** In this process, with time standing still, so that how fast the machine is decides nothing. */
async function serving() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const game = new Sitting(smallScenario());
  const files = { certificate: new CertificateFile(game.data), venue: new VenueFile(game.data) };
  const server = await createServer(game.registry, '127.0.0.1', [], files);
  const { url } = await server.listen(0);
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
    game.close();
  });
  const { rooms } = game.table.journal.roster;
  const [aurora, corvo] = rooms.map(({ seats }) => new Client(url, seats[0].token));
  return { url, game, aurora, corvo, code: rooms[0].code };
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

async function tryCode(url: string, code: string, headers = {}) {
  return outcome(await new Client(url, '', headers).request('POST', '/api/join', { code, roles: ['science'] }));
}

test('forty people behind one address, with five mistakes each in the same minute, all get in', async () => {
  const { url, code } = await serving();
  for (let person = 0; person < 40; person += 1) {
    for (let mistake = 0; mistake < 5; mistake += 1) expect(await tryCode(url, '222222')).toBe('401 unknownCode');
    expect(await tryCode(url, code)).toBe('200');
  }
});

test('guesses shut their address out for the rest of the minute, whatever it calls itself, and seated phones play on', async () => {
  const { url, aurora, code } = await serving();
  const guessing = () => untilRefused('401 unknownCode', () => tryCode(url, '222222'));
  expect(await guessing()).toEqual({ count: 220, answer: '429 tooFast' });
  expect(await tryCode(url, code, { 'x-forwarded-for': '127.0.0.2' })).toBe('429 tooFast');
  expect(outcome(await aurora.request('GET', '/api/view'))).toBe('200');
  pass(61);
  expect(await tryCode(url, code)).toBe('200');
  expect(await guessing()).toEqual({ count: 20, answer: '429 tooFast' });
  pass(3600);
  expect(await guessing()).toEqual({ count: 220, answer: '429 tooFast' });
});

test('a code that has been changed is no guess, however many scan it', async () => {
  const { url, game, code } = await serving();
  game.give('master', { type: 'changeCode', ship: 'aurora' });
  for (let scan = 0; scan < 230; scan += 1) expect(await tryCode(url, code)).toBe('401 unknownCode');
  expect(await tryCode(url, game.master.rooms[0].code)).toBe('200');
});
