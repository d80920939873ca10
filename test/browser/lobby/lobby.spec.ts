import type { GameList } from '../../../src/protocol/api.ts';
import { phoneAddresses } from '../../../src/server/addresses.ts';
import { courseTo, untimedScenario } from '../../support/scenario.ts';
import { Client } from '../../support/server/client.ts';
import { goAboard, marker, standing } from '../support/bridge.ts';
import { queued, roomLink } from '../support/master.ts';
import { button, dialog, expectNoSidewaysScroll, field, log, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const FAULTY = `format: 1
title: Typos
map: { width: 9, height: 9 }
ships:
  - id: aurora
    at: C4
    hul: 9
`;

test('a faulty upload is reported with its file, line and cause, and the mended file opens', async ({
  server,
  open,
}) => {
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  async function upload(text: string) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Upload a file')]);
    await chooser.setFiles({ name: 'typos.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  }

  await upload(FAULTY);
  await expect(region(page, 'Your own scenario').getByRole('alert').getByRole('listitem')).toHaveText(
    'typos.yaml, line 7: Unknown key “hul”. The nearest known here is “hull”.',
  );
  await upload(FAULTY.replace('hul', 'hull'));
  await expect(page.getByRole('heading', { name: 'Typos' })).toBeVisible();
  await expect(button(page, 'Start the game')).toBeVisible();
});

test('the host’s page gives the minutes at each pace, suggests brisk from four crews, and makes the game at the one chosen', async ({
  server,
  open,
}) => {
  const page = await open(`/host#${server.hostToken}`);
  const beacon = page.getByRole('article', { name: 'The Beacon' });
  const radio = (name: string) => beacon.getByRole('radio', { name: new RegExp(`^${name}`) });
  const minutes = async (pace: string) => Number(/\d+/.exec(await radio(pace).innerText()));
  await expect(radio('Classic')).toBeChecked();
  await radio('4').tap();
  await expect(radio('Brisk')).toBeChecked();
  await expect(beacon).toContainText('we suggest the brisk pace');
  expect(await minutes('Brisk')).toBeLessThan(await minutes('Classic'));
  await expectNoSidewaysScroll(page);

  await radio('3').tap();
  await radio('Brisk').tap();
  await press(beacon, /^Play/);
  await expect(button(page, 'Start the game')).toBeVisible();
  const { games } = await server.host.get<GameList>('/api/games');
  expect(await new Client(server.url, games[0].token).view()).toMatchObject({ pace: 'brisk' });
});

test('the host resumes a saved game where it was left', async ({ server, host, open }) => {
  const game = await host(untimedScenario());
  await game.start();
  await game.play(courseTo(2, 5));
  await server.restart('SIGINT');

  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  await expect(region(page, 'Saved games')).toContainText('Paused in round 1');
  await press(page, 'Resume: Dress rehearsal');
  await expect(marker(page, 'Aurora, C6')).toBeVisible();
  await press(queued(page, /^Paused/), 'Resume the game');
  await expect(standing(await game.seat('corvo'), 'Your turn')).toBeVisible();
});

test('the QR code holds the Wi-Fi address, and the lobby offers the others', async ({ server, host }) => {
  // A server on loopback has no address to offer, so this laptop's adapters are made up. No page opens them.
  const adapter = (address: string) => [
    { address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01' } as const,
  ];
  const adapters = { tun0: adapter('198.51.100.7'), wlan0: adapter('192.0.2.20') };
  const json = { addresses: phoneAddresses(adapters, '0.0.0.0', server.port) };
  const game = await host(untimedScenario());
  const master = await game.console({
    prepare: (page) => page.route('**/api/addresses', (route) => route.fulfill({ json })),
  });
  const code = master.getByRole('img', { name: 'QR code for Corvo' });
  const linkOn = (address: string) => `http://${address}:${server.port}/join#${game.joinCodes.corvo}`;

  await press(master, 'Show the code: Corvo');
  await expect(code).toHaveAttribute('data-link', linkOn('192.0.2.20'));
  await expect(master.getByRole('dialog')).toContainText(`192.0.2.20:${server.port}`);

  await press(master, 'Close');
  await master.getByRole('radio', { name: 'tun0' }).tap();
  await press(master, 'Show the code: Corvo');
  await expect(code).toHaveAttribute('data-link', linkOn('198.51.100.7'));
});

test('the lobby shows who has got in, by QR code or by typing, and who has dropped out', async ({ host, open }) => {
  const master = await (await host(untimedScenario())).console();
  const [aurora, corvo, idra] = ['Aurora', 'Corvo', 'Idra'].map((ship) => region(master, ship));

  const scanned = await open(await roomLink(master, 'Aurora'));
  await goAboard(scanned, 'Navigator');
  await expect(aurora.getByRole('list', { name: 'Aboard' })).toHaveText('Navigator');
  await expect(aurora).toContainText(/Still empty: Commander.*Engineer/);

  const typed = await open('/');
  await press(master, 'Show the code: Corvo');
  await field(typed, 'Room code').fill((await master.getByRole('definition').last().innerText()).toLowerCase());
  await press(master, 'Close');
  await press(typed, 'Find my ship');
  await goAboard(typed, 'The whole bridge');
  await expect(corvo).toContainText('Ready');
  await expect(idra).toContainText('Nobody aboard yet');

  await scanned.close();
  await expect(aurora).toContainText('Navigator (offline)');
});

test('a room is put on paper from its own card, and its kit is in sight', async ({ host }) => {
  const master = await (await host(untimedScenario())).console();
  await region(master, 'Corvo').getByRole('checkbox', { name: 'No phones, on paper' }).tap();
  await expect(region(master, 'Corvo')).toContainText('Plays on paper');
  await master.setViewportSize({ width: 1366, height: 600 });
  await press(master, 'Paper');
  await expect(dialog(master, 'Paper').getByRole('checkbox', { checked: true })).toHaveAccessibleName('Corvo');
  await expect(button(master, 'Print the kit')).toBeInViewport({ ratio: 1 });
});

test('a player’s long name leaves the lobby as wide as the Master’s phone', async ({ host, open }) => {
  const master = await (await host(untimedScenario())).console({ size: 'phone' });
  const phone = await open(await roomLink(master, 'Aurora'));
  await field(phone, 'Your name').fill('W'.repeat(30));
  await goAboard(phone, 'Navigator');
  await expect(region(master, 'Aurora')).toContainText('WWW');
  await expectNoSidewaysScroll(master);
});

test('the join card says what to do when Android leaves a Wi-Fi without internet', async ({ host }) => {
  const advice = /no internet, choose to stay connected.*turn mobile data off/;
  const master = await (await host(untimedScenario())).console();
  await expect(master.getByRole('main')).toContainText(advice);
  await press(master, 'Show the code: Aurora');
  await expect(region(dialog(master, 'Dress rehearsal'), 'Aurora')).toContainText(advice);
});

test('pages declare their language, follow the phone’s, and offer a switch', async ({ host, open }) => {
  const game = await host(untimedScenario());
  await game.start();
  const page = await open(`/join#${game.joinCodes.aurora}`, { locale: 'it-CH' });
  const html = page.locator('html');
  await expect(html).toHaveAttribute('lang', 'it');
  await expect(html).toHaveAttribute('translate', 'no');
  await expect(page.getByText('Prova generale')).toBeVisible();
  await expectNoSidewaysScroll(page);

  await press(page, 'English');
  await expect(html).toHaveAttribute('lang', 'en');
  await goAboard(page, 'The whole bridge');
  await page.reload();
  await openTab(page, 'Log');
  await expect(log(page)).toContainText('Red sheet at C3');

  await press(page, 'Crew');
  await press(page, 'Italiano');
  await page.keyboard.press('Escape');
  await expect(html).toHaveAttribute('lang', 'it');
  await expect(page.getByRole('log', { name: 'Diario di bordo' })).toContainText('Foglio rosso');
  await expectNoSidewaysScroll(page);

  const german = await open('/', { locale: 'de-DE' });
  await expect(german.getByRole('heading', { name: 'Come aboard' })).toBeVisible();
  await expect(german.locator('html')).toHaveAttribute('lang', 'en');
});
