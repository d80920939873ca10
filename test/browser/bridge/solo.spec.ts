import type { Page } from '@playwright/test';
import type { Invitations, SoloGame } from '../../../src/protocol/api.ts';
import { parseCell } from '../../../src/rules/model/space.ts';
import { Client } from '../../support/server/client.ts';
import { joinRoom, play } from '../../support/server/game.ts';
import { smallScenario } from '../../support/scenario.ts';
import { goAboard, orderBar, standing, tapCell } from '../support/bridge.ts';
import { queued, shownLink } from '../support/master.ts';
import { button, dialog, expectNoSidewaysScroll, field, listener, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const SOLO = /^Against the computer: The Beacon/;

const NO_MISSIONS = `format: 1
title: Drill
map: { width: 20, height: 16 }
table: { turnSeconds: null }
ships: [{ id: aurora, name: Aurora, at: A1 }]`;

function tokenOf(page: Page) {
  return page.evaluate((): string => history.state.secret);
}

/** Everything that a page is sent by the API and the socket. */
function overhear(heard: string[]) {
  return async (page: Page) => {
    await listener(heard)(page);
    // The host is sent the scenarios' own files, which are no secret.
    await page.route(/\/api\/(?!scenarios)/, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace('plancia.test', '127.0.0.1') });
      heard.push(await response.text());
      await route.fulfill({ response });
    });
  };
}

test('a friend takes over a rival by QR code, and nobody has the true map until the end', async ({ server, open }) => {
  const heard: string[] = [];
  const host = await open(`/host#${server.hostToken}`, { size: 'laptop', prepare: overhear(heard) });
  await press(host, SOLO);
  await expect(standing(host, 'Your turn')).toBeVisible();

  await press(host, 'Game');
  await press(host, 'Invite friends');
  const rival = dialog(host, 'Invite friends').getByRole('radio').nth(1);
  const name = await rival.innerText();
  const codes = host.getByRole('img', { name: /^QR code/ });
  await expect(codes).toHaveCount(0);
  await rival.tap();
  const link = await shownLink(host, name);
  const friend = await open(link, { prepare: overhear(heard) });
  await goAboard(friend, 'The whole bridge');
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(dialog(host, 'Invite friends')).toContainText(`${name} has its own crew`);
  await expect(codes).toHaveCount(0);
  await press(host, 'Close');

  await press(host, 'Suggest an order');
  await expect(orderBar(host)).toContainText('at warp');
  await press(host, 'Give the order');
  await expect(standing(friend, 'Your turn')).toBeVisible();

  const tokens = [await tokenOf(host), await tokenOf(friend), server.hostToken];
  const debriefs = () =>
    Promise.all(
      tokens.map(async (token) => (await new Client(server.url, token).request('GET', '/api/debrief')).status),
    );
  expect(await debriefs()).toEqual([403, 403, 403]);
  expect(heard.join()).toContain('"sheet"');
  expect(heard.join()).not.toMatch(/"things"|masterToken/);

  await press(friend, 'Game');
  await expect(button(friend, 'Back to the scenarios')).toBeHidden();
  await press(friend, 'End now');
  await press(friend, 'End the game');
  await press(host, 'Reveal everything');
  await press(host, 'Reveal');
  await expect.poll(debriefs).toEqual([200, 200, 403]);
  // The reveal has each page ask for more, which may still be on its way.
  for (const page of [host, friend]) await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('the host sees that a friend has left, invites another, and at last hands the ship back', async ({
  server,
  open,
}) => {
  const { token } = await server.host.post<SoloGame>('/api/solo', { scenario: smallScenario(), seed: 1 });
  const seat = new Client(server.url, token);
  const left = await joinRoom(server.url, (await seat.get<Invitations>('/api/invitations')).rooms[1].code);
  await play(seat);
  const host = await open(`/bridge#${token}`);
  await expect(host.getByText('Waiting for Corvo, where nobody is connected.')).toBeVisible();
  await expectNoSidewaysScroll(host);

  await press(host, 'Invite again');
  await press(dialog(host, 'Invite friends'), 'Invite again');
  await press(host, 'Make a new code');
  const friend = await open(await shownLink(host, 'Corvo'));
  await press(host, 'Close');
  await goAboard(friend, 'Navigator');
  await expect(host.getByText('Waiting for Corvo, which has no commander connected.')).toBeVisible();
  const back = await open(`/bridge#${left.token}`);
  await expect(back.getByRole('heading')).toHaveText('A new invitation to this ship has closed this seat');

  await press(host, 'Hand to the computer');
  await press(host, 'Hand it over');
  await expect(standing(host, 'Your turn')).toBeVisible();
  await expect(friend.getByText('The computer is flying this ship.')).toBeVisible();
  await press(friend, /^Take th/);
  await expect(friend.getByText('The computer is flying this ship.')).toBeHidden();
  await play(seat);
  await expect(host.getByText('Waiting for the order of Corvo.')).toBeVisible();
  await press(host, 'Have they left?');
  await expect(button(dialog(host, 'Invite friends'), 'Hand to the computer')).toBeVisible();
});

test('a commander sets the clock, pauses, resumes after a restart, and lends the ship to the computer', async ({
  server,
  open,
}) => {
  const page = await open(`/host#${server.hostToken}`);
  await press(page, SOLO);
  await press(page, 'Game');
  await page.getByRole('radio', { name: '120 s' }).tap();
  await expect(page.getByRole('radio', { name: '120 s' })).toBeChecked();
  await press(page, 'Pause');
  await expect(dialog(page, 'Game')).toBeHidden();
  await expect(standing(page, 'Paused')).toBeVisible();
  await press(page, 'Resume');
  await expect(page.getByRole('timer')).toBeVisible();

  await server.restart();
  await expect(page.getByText('Plancia has restarted').first()).toBeVisible();
  await press(page, 'Crew');
  await page.getByText('Does the crew have to leave?').tap();
  await press(page, 'Let the computer fly');
  await press(page, 'Take the ship back');
  await press(page, 'Resume');
  await expect(standing(page, 'Your turn')).toBeVisible();

  for (const tab of ['Chart', 'Power', 'Command', 'Officers', 'Radio', 'Log', 'Rules']) {
    await openTab(page, tab);
    await expect(page.getByRole('main')).not.toContainText('Master');
  }
  await expect(page.getByRole('tabpanel')).not.toContainText('{{');
});

test('the Master gives a new ship a patrol on the map, takes its helm, and lends a crew to the computer', async ({
  host,
}) => {
  const game = await host(NO_MISSIONS);
  await game.master.give({ type: 'start' });
  const page = await game.console();
  const thing = async (name: string) => (await game.master.view()).things.find((each) => each.name === name);

  await press(page, 'Create');
  const form = dialog(page, 'Something new on the map');
  await field(form, 'Name').fill('Ronda');
  await field(form, 'Cell').fill('K10');
  await form.getByRole('radio', { name: 'Patrol' }).tap();
  await expect(button(form, 'Create')).toBeDisabled();
  for (const cell of ['H12', 'L8']) await tapCell(form, cell);
  await form.getByRole('radio', { name: 'Veteran' }).tap();
  await press(form, 'Create');
  const route = ['H12', 'L8'].map(parseCell);
  await expect.poll(() => thing('Ronda')).toMatchObject({ strength: 'veteran', orders: { type: 'patrol', route } });

  await press(region(page, 'Ronda'), 'Take the helm');
  await press(page, 'Back to the console');
  await press(region(page, 'Aurora'), 'Let the computer fly');
  await press(dialog(page, 'Aurora'), 'Let the computer fly');

  const waiting = queued(page, 'Ronda waits for your order');
  await expect(waiting).toBeVisible();

  await press(region(page, 'Aurora'), 'Hand to the crew');
  await expect.poll(() => thing('Aurora')).toMatchObject({ control: 'crew' });
  await press(waiting, 'As the computer would');
  await expect.poll(() => game.master.view()).toMatchObject({ round: 2, turn: { ship: 'aurora' } });
  expect((await thing('Ronda')).at).not.toEqual(parseCell('K10'));
});
