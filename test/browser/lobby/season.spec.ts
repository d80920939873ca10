import type { Page } from '@playwright/test';
import type { SoloGame } from '../../../src/protocol/api.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { PARTY } from '../../support/scenarios/varied.ts';
import { Client } from '../../support/server/client.ts';
import { deleteSeasons, followed, nextGame, score, seasonList } from '../../support/server/season.ts';
import { expectAccessible } from '../support/axe.ts';
import { button, dialog, expectNoSidewaysScroll, field, press } from '../support/page.ts';
import { chooseNextGame, NEXT_GAME, seasonRows } from '../support/season.ts';
import { expect, test } from '../support/test.ts';

const ITALIAN = { locale: 'it-IT' };
const LAPTOP = { ...ITALIAN, size: 'laptop' } as const;
const ORDER = ['corvo', 'idra', 'aurora'];

/** The page and the token that a tab holds. */
function expectAt(page: Page, path: string, token: string) {
  return expect.poll(() => page.evaluate(() => [location.pathname, history.state.secret])).toEqual([path, token]);
}

test.afterEach(({ server }) => deleteSeasons(server));

test('a Master’s duty for one paper room follows that crew to its next ship', async ({ host }) => {
  const game = await host(untimedScenario());
  for (const ship of ['corvo', 'idra']) await game.master.give({ type: 'paper', ship, on: true });
  await game.start();
  const master = await game.console();
  await press(master, 'Duties');
  for (const name of [/^Idra/, /^Rulings/]) await master.getByRole('checkbox', { name }).tap();
  await press(master, 'Close');
  await game.master.give({ type: 'end' });
  const second = await nextGame(game.master, { scenario: PARTY });
  await expect.poll(async () => (await second.view()).duties.toSorted()).toEqual(['paper:c', 'rulings']);
});

test('phones follow to the next game, and so do the desk and the screen: awake, asleep or at the debrief', async ({
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  const [asleep, watching] = [
    await game.seat('aurora', undefined, ITALIAN),
    await game.seat('corvo', undefined, ITALIAN),
  ];
  const scanning = await game.join('idra');
  await score(game.master, ORDER);
  const { corridor } = (await game.master.view()).screens;
  const master = await game.console(ITALIAN);
  const desk = await open(`/desk#${game.masterToken}`, LAPTOP);
  const screen = await open(`/screen#${corridor}`, LAPTOP);
  // It has its seat from an earlier tab, and has scanned the debrief from the big screen.
  const scanner = await open(`/debrief#${corridor}`, {
    prepare: (page) => page.addInitScript((token) => localStorage.setItem('plancia.seat', token), scanning.token),
  });
  await watching.locator('a[href^="/debrief"]').tap();
  await expect(watching).toHaveURL(/debrief$/);
  await asleep.context().setOffline(true);

  const choosing = await chooseNextGame(master);
  await choosing.getByText('Di nuovo questo').tap();
  await choosing.getByRole('checkbox').tap();
  await field(choosing, 'Nome della stagione').fill('Inverno <b>in</b> città');
  await expectAccessible(master);
  await button(choosing, 'Porta tutti a bordo').dblclick();

  await expect(button(master, 'Cambia scenario')).toBeVisible();
  const second = await followed(game.master);
  await expectAt(desk, '/desk', second.token);
  await expectAt(screen, '/screen', (await second.view()).screens.corridor);
  await expectAt(watching, '/bridge', (await followed(watching.client)).token);
  await expectAt(scanner, '/bridge', (await followed(scanning)).token);
  await asleep.context().setOffline(false);
  await expectAt(asleep, '/bridge', (await followed(asleep.client)).token);

  await score(second, ['aurora', 'corvo', 'idra']);
  const rows = [/^1\s*Corvo\s*538$/, /^2\s*Aurora\s*257$/, /^3\s*Idra\s*325$/];
  await expect(seasonRows(screen)).toHaveText(rows);
  await expect(screen.getByRole('heading', { name: 'Inverno <b>in</b> città' })).toBeVisible();
  await expectAccessible(screen);
  await press(asleep, 'Classifica della stagione');
  await expect(seasonRows(asleep)).toHaveText(rows);
  await expectNoSidewaysScroll(asleep);
});

test('with no Master the host’s phone chooses, and a crew too many joins another', async ({ server, open }) => {
  const { token } = await server.host.post<SoloGame>('/api/solo', { scenario: PARTY });
  const host = new Client(server.url, token);
  const { rooms } = await host.get<{ rooms: { code: string }[] }>('/api/invitations');
  for (const { code } of rooms.slice(1)) await new Client(server.url).post('/api/join', { code, roles: ['commander'] });
  await host.give({ type: 'end' });
  const phone = await open(`/bridge#${token}`, ITALIAN);
  await expect(button(phone, NEXT_GAME)).toBeVisible();
  const choosing = await chooseNextGame(phone);
  await choosing.getByText('Di nuovo questo').tap();
  await choosing.getByRole('radio', { name: '2', exact: true }).tap();
  await expect(button(choosing, 'Porta tutti a bordo')).toBeDisabled();
  await choosing.getByRole('combobox', { name: /^Ciro/ }).selectOption({ label: 'Si unisce all’Alba' });
  await expectNoSidewaysScroll(phone);
  await press(choosing, 'Porta tutti a bordo');
  await expect(button(phone, NEXT_GAME)).toBeHidden();
  const again = await followed(host);
  await expectAt(phone, '/bridge', again.token);
  expect(await again.view()).toMatchObject({ seats: [{}, {}], crews: [{ name: 'Alba' }, { name: 'Bora' }] });
});

test('the host looks back on a season, carries it away and back, and opens its next evening', async ({
  server,
  host,
  open,
}) => {
  const { master } = await host(untimedScenario());
  await master.give({ type: 'nameShip', ship: 'corvo', name: 'Tempesta' });
  await score(master, ORDER);
  await score(await nextGame(master, { season: 'Inverno' }), ORDER);
  const page = await open(`/host#${server.hostToken}`, LAPTOP);
  await press(page, 'Apri: Inverno');
  await expect(seasonRows(page).first()).toHaveText(/^1\s*Tempesta\s*5510$/);
  await expectAccessible(page);

  const opening = page.context().waitForEvent('page');
  await button(page, 'Resoconto: Prova generale').first().tap();
  const debrief = await opening;
  await expect(debrief.getByRole('heading', { name: 'Prova generale' })).toBeVisible();
  await expectAt(debrief, '/debrief', (await master.view()).screens.corridor);
  await debrief.close();

  await press(page, 'Mostra sul maxischermo');
  await expect(button(page, 'Stampa')).toBeHidden();
  await expect(seasonRows(page)).toHaveCount(3);
  await page.keyboard.press('Escape');
  const saved = async (name: string) => (await Promise.all([page.waitForEvent('download'), press(page, name)]))[0];
  const printed = await saved('Stampa');
  expect(printed.suggestedFilename()).toBe('Inverno.pdf');
  const exported = await (await saved('Esporta con le sue partite')).path();
  await press(dialog(page, 'Classifica della stagione'), 'Elimina');
  await press(page, 'Elimina la stagione');
  await expect(button(page, 'Apri: Inverno')).toBeHidden();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Importa una stagione')]);
  await chooser.setFiles(exported);

  await press(page, 'Apri: Inverno');
  await press(page, 'Nuova partita');
  await page.getByRole('checkbox', { name: 'Aurora' }).tap();
  await page.getByRole('radio', { name: /^L’Ospite/ }).tap({ force: true });
  await page.getByRole('dialog').getByRole('radio', { name: '4', exact: true }).tap();
  await expect(page.getByRole('dialog').getByRole('radio', { name: 'Serrato' })).toBeChecked();
  await press(page, 'Prepara la partita');
  await expect(button(page, 'Nomi ed emblema: Tempesta')).toBeVisible();
  expect((await seasonList(server)).seasons[0].games.map(({ state }) => state)).toEqual(['scored', 'scored', 'toPlay']);
});
