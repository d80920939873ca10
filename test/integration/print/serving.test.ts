import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { DeskSheet } from '../../../src/order-line/sheet.ts';
import type { Venue } from '../../../src/protocol/venue.ts';
import { outcome } from '../../support/server/client.ts';
import { newGame, play, startedGame } from '../../support/server/game.ts';
import { courseTo, smallScenario } from '../../support/scenario.ts';
import { plancia } from '../../support/server/server.ts';
import { serverForFile } from '../../support/server/serving.ts';
import { pagesOf } from '../../support/pdf.ts';

const server = serverForFile();

async function printed(token: string, path: string) {
  const response = await fetch(`${server.url}/api/print/${path}`, { headers: { authorization: `Bearer ${token}` } });
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'application/pdf']);
  return pagesOf(new Uint8Array(await response.arrayBuffer()));
}

test('plancia print writes the kit in the language and size asked for', async () => {
  const [scenario, out] = [join(server.data, 'prova.yaml'), join(server.data, 'kit.pdf')];
  writeFileSync(scenario, smallScenario());
  expect(await plancia(['print', scenario, '--out', out, '--lang', 'it', '--paper', 'letter']).exit).toMatchObject({
    code: 0,
    err: '',
  });
  const pages = await pagesOf(readFileSync(out));
  expect(pages[4]).toMatchObject({ size: [612, 792], text: expect.stringContaining('FOGLIOROSSO') });
});

test('plancia print puts the scenario’s notes on the Master’s pages alone', async () => {
  const [scenario, out] = [join(server.data, 'noted.yaml'), join(server.data, 'noted.pdf')];
  writeFileSync(scenario, `${smallScenario()}notes: Shade is a spy.`);
  await plancia(['print', scenario, '--out', out, '--lang', 'en']).exit;
  const noted = (await pagesOf(readFileSync(out))).filter(({ text }) => text.includes('Shadeisaspy.'));
  expect(noted.map(({ text }) => text)).toEqual([expect.stringContaining('Dressrehearsal·Master')]);
});

test('plancia print says why it cannot, and writes nothing', async () => {
  const [faulty, out] = [join(server.data, 'faulty.yaml'), join(server.data, 'none.pdf')];
  writeFileSync(faulty, 'format: 1\n');
  const said = async (...args: string[]) => {
    const { code, err } = await plancia(['print', ...args]).exit;
    return `${code} ${err}`;
  };
  expect(await said(faulty, '--out', out)).toMatch(/^1 .*faulty\.yaml:1:1: /);
  expect(await said('the-beacon', '--out', faulty)).toMatch(/^1 .*ends in \.pdf/);
  expect(await said('the-beacon', '--out', join(out, 'kit.pdf'))).toMatch(/^1 .*cannot be written \(ENOENT\)/);
  expect([existsSync(out), readFileSync(faulty, 'utf8')]).toEqual([false, 'format: 1\n']);
});

test('a game’s kit has each room’s own code, and the real missions even during practice', async () => {
  const { master, masterToken, joinCodes } = await newGame(server);
  await master.give({ type: 'practise' });
  const pages = await printed(masterToken, `kit?url=${server.url}`);
  const where = (text: string) => pages.flatMap((page, index) => (page.text.includes(text) ? [index] : []));
  expect(Object.values(joinCodes).map(where)).toEqual([[1], [12], [23]]);
  expect(where('AuroramustreachA1')[0]).toBe(2);
});

const ownersOf = (pages: readonly { text: string }[]) =>
  pages.map(({ text }) => /·(Aurora|Corvo|Idra|Master)/.exec(text)?.[1][0]).join('');

test('the kit prints by room and by purpose, and each room’s cards suit how it plays', async () => {
  const { master, masterToken } = await newGame(server);
  await master.give({ type: 'paper', ship: 'corvo', on: true });
  const rooms = await printed(masterToken, 'kit?for=rooms');
  expect(ownersOf(rooms)).toBe('AAACCCCCCCCCCIII');
  expect(ownersOf(rooms.filter(({ text }) => text.includes('Tapacellonthechart')))).toBe('AI');
  expect(ownersOf(rooms.filter(({ text }) => text.includes('Youaloneleavetheroom')))).toBe('C');
  expect(ownersOf(await printed(masterToken, 'kit?for=doors'))).toBe('ACI');
  expect(ownersOf(await printed(masterToken, 'kit?room=idra'))).toBe('I'.repeat(11));
  expect(ownersOf(await printed(masterToken, 'kit?for=master'))).toMatch(/^M+$/);
  expect(outcome(await master.request('GET', '/api/print/kit?room=shade'))).toBe('404 notFound');
  expect(outcome(await master.request('GET', '/api/print/kit?for=fun'))).toBe('400 malformed');
});

test('a kit’s progress can be followed while it is made', async () => {
  const { master, masterToken } = await newGame(server);
  const making = printed(masterToken, 'kit');
  await expect
    .poll(() => master.get('/api/print/progress'), { interval: 10, timeout: 60_000 })
    .toMatchObject({ of: 4 });
  await making;
  await expect.poll(() => master.get('/api/print/progress')).toEqual({ done: 0, of: 0 });
});

test('a join page works anywhere or says that it will not, and has the Wi-Fi’s password only if asked', async () => {
  const { master, masterToken, joinCodes } = await newGame(server);
  await server.host.request('PUT', '/api/venue/wifi', { name: 'Oratorio', password: 'sangiorgio' });
  const joinPage = async (query: string) => (await printed(masterToken, `kit?for=phones&room=idra&${query}`))[1];
  const printedFor = async () => (await master.get<Venue>('/api/venue')).printedFor;

  const here = await joinPage('url=http://192.0.2.20:4747');
  expect(here.text).toMatch(/192\.0\.2\.20:4747.*worksonlyonthenetworkwhereitwasprinted/);
  expect(here.text).not.toContain('sangiorgio');
  await server.restart();
  expect(await printedFor()).toEqual(['http://192.0.2.20:4747']);

  const anywhere = await joinPage('address=false&wifi=true');
  expect(anywhere.text).toMatch(new RegExp(`Oratorio.*sangiorgio.*worksonanynetwork.*${joinCodes.idra}`));
  expect(anywhere.text).not.toMatch(/\d+\.\d+\.\d+/);
  expect([here.stray, anywhere.stray, await printedFor()]).toEqual([[], [], []]);
});

test('plancia print takes a purpose and a room, and names the rooms when it knows no such one', async () => {
  const [scenario, out] = [join(server.data, 'rooms.yaml'), join(server.data, 'room.pdf')];
  writeFileSync(scenario, smallScenario());
  await plancia(['print', scenario, '--out', out, '--for', 'paper', '--room', '2']).exit;
  expect(ownersOf(await pagesOf(readFileSync(out)))).toBe('C'.repeat(10));
  expect(await plancia(['print', scenario, '--out', out, '--room', 'Shade']).exit).toMatchObject({
    code: 1,
    err: expect.stringContaining('The rooms are 1 (Aurora), 2 (Corvo), 3 (Idra).'),
  });
});

test('the red sheet is ready before the call, and the white one has the turn’s news and the mission', async () => {
  const { master, masterToken, aurora } = await startedGame(server);
  await master.give({ type: 'paper', ship: 'corvo', on: true });
  await master.give({ type: 'message', ship: 'corvo', text: 'Beware' });
  await play(aurora, courseTo(3, 1));
  expect(await master.get('/api/sheet?ship=corvo&ahead=true')).toMatchObject({
    colour: 'red',
    contacts: ['#1 Aurora D2 (ship, 1 cell, facing north-east)', expect.stringContaining('#2 Vesta D5')],
    news: ['From the Master: “Beware”'],
    upTo: 1,
  });
  expect((await printed(masterToken, 'sheet?ship=corvo&ahead=true'))[0]?.text).toMatch(/REDSHEET.*#1AuroraD2.*Beware/);
  expect((await master.view()).turn).toMatchObject({ called: false });

  await master.give({ type: 'callTurn' });
  await master.give({ type: 'message', ship: 'corvo', text: 'Beware' });
  await play(master, courseTo(6, 2));
  const white = await master.get<DeskSheet>('/api/sheet?ship=corvo');
  expect(white).toMatchObject({ colour: 'white', place: 'At G3, facing east · Warp', upTo: 2 });
  expect(white.news).toEqual([
    'From the Master: “Beware”',
    'From the Master: “Beware”',
    expect.stringContaining('from E3 to G3'),
  ]);
  expect(white.mission).toEqual(['Objectives done: 0 of 1. Now:', 'Reach Z1']);
});

test('only the Master prints, and a wrong request is refused', async () => {
  const { master, aurora } = await startedGame(server);
  const paths = ['sheet?ship=aurora', 'print/sheet?ship=aurora', 'print/kit', 'print/position', 'print/progress'];
  for (const path of paths) expect(outcome(await aurora.request('GET', `/api/${path}`))).toBe('403 forbidden');
  expect(outcome(await master.request('GET', '/api/print/kit?paper=a3'))).toBe('400 malformed');
  expect(outcome(await master.request('GET', '/api/print/sheet?ship=nobody'))).toBe('404 notFound');
});
