import { describe, expect, test } from 'vitest';
import type { GameList } from '../../../src/protocol/api.ts';
import type { CrewView } from '../../../src/views/types.ts';
import { type Asked, Client, outcome } from '../../support/server/client.ts';
import { contactAt, newGame, play, startedGame, turnOf } from '../../support/server/game.ts';
import { courseTo, smallScenario, STAY, WINNING_ORDER } from '../../support/scenario.ts';
import { serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
const [aString, aNumber] = [expect.any(String), expect.any(Number)];

describe('shapes', () => {
  test('a new game has an id, a Master’s token and a code for each crew, and is listed', async () => {
    const code = expect.stringMatching(/^[2-9A-HJKMNP-Z]{6}$/);
    const { gameId, masterToken: token, joinCodes } = await newGame(server);
    expect(joinCodes).toEqual({ aurora: code, corvo: code, idra: code });
    const { games } = await server.host.get<GameList>('/api/games');
    expect(games).toContainEqual(expect.objectContaining({ gameId, token, status: 'lobby' }));
  });

  test('a crew’s view and the Master’s hold the published fields', async () => {
    const { master, aurora, idra } = await startedGame(server, { table: { turnSeconds: 3600 } });
    const power = { shields: 0, speed: 0, turrets: 0, radar: 4 };
    const limits = { shields: 6, speed: 6, turrets: 6, radar: 6, hull: 20, energy: 9000, phasers: aNumber };
    const contacts = [
      { id: aString, kind: 'ship', at: { x: 4, y: 2 } },
      { id: aString, kind: 'planet', name: 'Vesta', at: { x: 3, y: 4 } },
    ];
    expect(await aurora.view()).toMatchObject({
      status: 'playing',
      round: 1,
      winner: null,
      turn: { id: aString, msLeft: aNumber, clockRunning: true },
      turnsUntilOurs: 0,
      ship: { kind: 'ship', at: { x: 2, y: 2 }, energy: 9000, hull: 20, power, cloaked: false, limits, berth: 'space' },
      sheet: { colour: 'red', contacts },
      questionsLeft: 3,
      channels: [],
    });
    expect(await idra.view()).toMatchObject({ turn: null, turnsUntilOurs: 2 });
    const { things, ...rest } = await master.view();
    expect(rest).toMatchObject({ status: 'playing', round: 1, requests: [], channels: [] });
    expect(rest.turn).toMatchObject({ id: await turnOf(aurora), ship: 'aurora', msLeft: aNumber });
    expect(things.map(({ id }) => id)).toEqual(['aurora', 'corvo', 'idra', 'shade', 'vesta']);
    expect(things[3]).toMatchObject({ kind: 'ship', at: { x: 1, y: 23 }, energy: 9000, hull: 20 });
  });

  test('no answer to a crew holds a scenario id, a code or another token, or may be cached', async () => {
    const { aurora, corvo, masterToken, joinCodes } = await startedGame(server);
    await play(aurora);
    const replies = [await aurora.request('GET', '/api/view'), await aurora.request('GET', '/api/log')];
    const secrets = ['aurora', 'corvo', 'vesta', 'Shade', 'idra', '"seed"', masterToken, corvo.token, joinCodes.corvo];
    expect(secrets.filter((secret) => JSON.stringify(replies).includes(secret))).toEqual([]);
    expect(replies.map(({ headers }) => headers.get('cache-control'))).toEqual(['no-store', 'no-store']);
  });

  test('?ship= gives the Master that ship’s view and log, and a crew nothing', async () => {
    const { master, aurora, corvo } = await startedGame(server);
    expect(await master.get<CrewView>('/api/view?ship=corvo')).toEqual(await corvo.view());
    expect(await master.get('/api/log?ship=corvo')).toEqual({ events: await corvo.log() });
    expect(outcome(await master.request('GET', '/api/view?ship=nobody'))).toBe('404 notFound');
    const paths = ['view?ship=corvo', 'view?ship=nobody', 'log?ship=corvo'];
    for (const path of paths) expect(outcome(await aurora.request('GET', `/api/${path}`))).toBe('403 forbidden');
  });

  test('a log counts from 1 without gaps, and ?after= pages it', async () => {
    const { aurora, corvo } = await startedGame(server);
    await play(aurora);
    await play(corvo);
    const log = await corvo.log();
    expect(log).toMatchObject(log.map((_, index) => ({ n: index + 1, type: aString, round: aNumber })));
    expect([await corvo.log(2), await corvo.log(log.length), await corvo.log(1e6)]).toEqual([log.slice(2), [], []]);
    expect(outcome(await corvo.request('GET', '/api/log?after=-1'))).toBe('400 malformed');
  });

  test.each([
    ['it', 'Prova generale'],
    ['it-IT,it;q=0.9,en;q=0.8', 'Prova generale'],
    ['de-DE, it;q=0.8, en;q=0.5', 'Prova generale'],
    ['en;q=0.2, it;q=0.9', 'Prova generale'],
    ['en-GB,it;q=0.5', 'Dress rehearsal'],
    ['it;q=0, en', 'Dress rehearsal'],
    ['fr', 'Dress rehearsal'],
    ['*', 'Dress rehearsal'],
  ])('Accept-Language: %s gets “%s”', async (languages, title) => {
    const { master } = await newGame(server);
    expect((await master.with({ 'accept-language': languages }).view()).title).toBe(title);
  });

  test('the log and each refusal follow the language, and codes do not', async () => {
    const { corvo } = await startedGame(server);
    const [english, italian] = await Promise.all(
      [corvo, corvo.with({ 'accept-language': 'it' })].map(async (client) => ({
        ...(await client.attempt({ type: 'order', turn: 'x', order: STAY })).body.error,
        line: (await client.log())[0]?.text,
      })),
    );
    expect(italian?.code).toBe(english?.code);
    expect([italian?.message === english?.message, italian?.line === english?.line]).toEqual([false, false]);
  });
});

describe('failures', () => {
  test.each([
    ['no JSON', '{"id":', /JSON/],
    ['an empty body', '', /JSON/],
    ['a list', [], /object/],
    ['no id', { type: 'pause' }, /id/],
    ['an unknown type', { id: 'a', type: 'selfDestruct' }, /type/],
    ['an unknown field', { id: 'a', type: 'pause', now: true }, /now/],
    ['half a point', { id: 'a', type: 'order', turn: '1', order: { power: { ...STAY.power, radar: 0.5 } } }, /Radar/],
    ['501 characters of speech', { id: 'a', type: 'message', text: 'x'.repeat(501) }, /500/],
  ])('400 for %s, naming the cause', async (_what, body, cause) => {
    const { master } = await newGame(server);
    const reply = await master.request('POST', '/api/commands', body);
    expect([reply.status, reply.body]).toEqual([
      400,
      { error: { code: 'malformed', message: expect.stringMatching(cause) } },
    ]);
  });

  test.each([
    [{ cargo: ['Ore', 'x'.repeat(61)] }, 'Carico, voce 2: al massimo 60 caratteri.'],
    [{ name: { it: ' ', en: 'Crow' } }, 'Nome: non si può lasciare in bianco.'],
    [{ limits: { hull: 10_000 } }, 'Danni sopportabili: al massimo 9999.'],
  ])('400 for %j, in the words of the form that it came from', async (changes, sentence) => {
    const { masterToken } = await newGame(server);
    const reply = await fetch(`${server.url}/api/commands`, {
      method: 'POST',
      headers: { authorization: `Bearer ${masterToken}`, 'accept-language': 'it', 'content-type': 'application/json' },
      body: JSON.stringify({ id: 'a', type: 'edit', thing: 'corvo', changes }),
    });
    expect(await reply.json()).toEqual({ error: { code: 'malformed', message: `Così non va. ${sentence}` } });
  });

  test('400 for an address that cannot be decoded, in the same shape', async () => {
    expect(outcome(await server.host.request('GET', '/api/%E0%A4%A'))).toMatch(/^40[04] (malformed|notFound)$/);
  });

  test('400 for a faulty scenario, with its line', async () => {
    const scenario = smallScenario().replace('at: C3', 'at: C99');
    const line = scenario.split('\n').findIndex((text) => text.includes('C99')) + 1;
    const { status, body } = await server.host.request('POST', '/api/games', { scenario });
    expect([status, body.error]).toMatchObject([400, { message: expect.stringContaining(`Line ${line}`) }]);
  });

  test('413 for a scenario or a command that is too large', async () => {
    const { master } = await newGame(server);
    const scenario = `${smallScenario()}#`.padEnd(1_100_000, 'x');
    expect(outcome(await server.host.request('POST', '/api/games', { scenario }))).toBe('413 tooLarge');
    const reply = await master.attempt({ type: 'message', text: 'x'.repeat(70_000) });
    expect([outcome(reply), reply.body.error?.message]).toEqual(['413 tooLarge', expect.stringContaining('64 KB')]);
  });

  test('422 for what the rules refuse, which changes nothing and does not use up its id', async () => {
    const { master, aurora, corvo } = await startedGame(server);
    const [turn, before] = [await turnOf(aurora), [await master.view(), await master.log()]];
    const refused: [Client, Asked, string][] = [
      [aurora, { id: 'a', type: 'order', turn, order: courseTo(20, 20) }, '422 tooSlow'],
      [aurora, { type: 'order', turn: 'old', order: STAY }, '422 staleTurn'],
      [aurora, { type: 'scan', contact: '99', topic: 'hull' }, '422 unknownContact'],
      [aurora, { type: 'scan', contact: 'corvo', topic: 'hull' }, '422 unknownContact'],
      [corvo, { type: 'order', turn, order: STAY }, '422 notYourTurn'],
    ];
    for (const [client, command, expected] of refused) expect(outcome(await client.attempt(command))).toBe(expected);
    expect([await master.view(), await master.log()]).toEqual(before);
    expect(outcome(await aurora.attempt({ id: 'a', type: 'order', turn, order: STAY }))).toBe('200');
  });
});

test('each token opens only its own doors', async () => {
  const { master, aurora } = await startedGame(server);
  const clients = [new Client(server.url), new Client(server.url, 'wrong'), server.host, master, aurora];
  const doors: [string, string, unknown, ...number[]][] = [
    ['GET', '/api/games', undefined, 200, 403, 403],
    ['POST', '/api/games', { scenario: smallScenario() }, 200, 403, 403],
    ['GET', '/api/scenarios', undefined, 200, 403, 403],
    ['GET', '/api/addresses', undefined, 200, 200, 403],
    ['GET', '/api/view', undefined, 403, 200, 200],
    ['GET', '/api/log', undefined, 403, 200, 200],
    ['GET', '/api/undo', undefined, 403, 422, 403],
    ['GET', '/api/debrief', undefined, 403, 200, 403],
    ['PUT', '/api/seat', { roles: ['commander'] }, 403, 403, 200],
    ['POST', '/api/commands', { id: 'a', type: 'pause' }, 403, 200, 403],
  ];
  for (const [method, path, body, ...statuses] of doors) {
    const replies = await Promise.all(clients.map((client) => client.request(method, path, body)));
    expect([path, ...replies.map(({ status }) => status)]).toEqual([path, 401, 401, ...statuses]);
  }
});

test('a crew gives none of the Master’s commands, nor any for another ship, and only its commander orders', async () => {
  const { aurora, join } = await startedGame(server);
  const order = { type: 'order', turn: await turnOf(aurora), order: STAY } as const;
  const masters: Asked[] = [
    ...(['start', 'callTurn', 'pause', 'resume', 'undo', 'reveal', 'end', 'skip'] as const).map((type) => ({ type })),
    ...(['answer', 'permit', 'deny'] as const).map((type) => ({ type, request: '1' })),
    { type: 'closeChannel', channel: '1' },
    { type: 'handOver', ship: 'corvo' },
    { type: 'edit', thing: 'aurora', changes: { hull: 1 } },
    { ...order, as: 'corvo' },
  ];
  for (const command of masters) expect(outcome(await aurora.attempt(command))).toBe('403 forbidden');
  const navigator = await join('aurora', ['navigator', 'engineer']);
  expect(outcome(await navigator.attempt(order))).toBe('403 notCommander');
  const scan = { type: 'scan', contact: contactAt(await navigator.view(), 4, 2), topic: 'hull' } as const;
  expect(await navigator.give(scan)).toEqual({ reading: { value: 20 } });
});

test('the debrief is the Master’s until the reveal, and again after an undo', async () => {
  const { master, aurora, idra } = await startedGame(server);
  const forIdra = async () => outcome(await idra.request('GET', '/api/debrief'));
  await play(aurora, WINNING_ORDER);
  expect([await idra.view(), await forIdra()]).toMatchObject([
    { status: 'over', winner: { name: 'Aurora' } },
    '403 notRevealed',
  ]);
  await master.give({ type: 'reveal' });
  expect(await idra.get('/api/debrief')).toEqual(await master.get('/api/debrief'));
  expect(JSON.stringify(await idra.get('/api/debrief'))).toContain('Shade');
  await master.give({ type: 'undo' });
  expect([await idra.view(), await forIdra()]).toMatchObject([{ status: 'paused', winner: null }, '403 notRevealed']);
});
