import type { Page } from '@playwright/test';
import { untimedScenario } from '../../support/scenario.ts';
import { goAboard, standing } from '../support/bridge.ts';
import { button, press } from '../support/page.ts';
import { otherDevice } from '../support/other-device.ts';
import { expect, test } from '../support/test.ts';

const SOLO = /^Against the computer: The Beacon/;

/** Which of `secrets` are in the page or its address. */
async function onShow(page: Page, secrets: string[]) {
  const shown = page.url() + (await page.content());
  return secrets.filter((secret) => shown.includes(secret));
}

const stored = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));

test('the lobby holds no code or link until one is asked for, and then only that one', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.master.give({ type: 'spectators', on: true });
  const spectators = (await game.master.view()).screens.spectators!;
  const secrets = [...Object.values(game.joinCodes), game.masterToken, spectators];
  const page = await game.console();
  await expect(button(page, /^Show the code/)).toHaveCount(3);
  expect(await onShow(page, secrets)).toEqual([]);

  async function expectOnly(secret: string) {
    await expect.poll(() => onShow(page, secrets)).toEqual([secret]);
    await press(page, 'Close');
    await expect.poll(() => onShow(page, secrets)).toEqual([]);
  }
  async function uncover() {
    await expect(button(page, /show it$/)).toBeVisible();
    expect(await onShow(page, secrets)).toEqual([]);
    await press(page, /show it$/);
  }

  await press(page, 'Show the code: Corvo');
  await expectOnly(game.joinCodes.corvo);
  await press(page, 'The console on your phone');
  await uncover();
  await expectOnly(game.masterToken);
  await press(page, 'Big screen');
  await page.getByRole('radio', { name: 'Spectators' }).tap();
  await uncover();
  await expectOnly(spectators);
});

test('no page leaves its secret in the address bar, and each survives a reload', async ({ server, host, open }) => {
  const game = await host(untimedScenario());
  const page = await open('/', { size: 'laptop' });
  for (const [path, secret, sign] of [
    ['/host', server.hostToken, '.scenario'],
    ['/editor', server.hostToken, '.chart-grid'],
    ['/master', game.masterToken, '.room-card'],
    ['/desk', game.masterToken, '.desk-neutral'],
    ['/screen', (await game.master.view()).screens.corridor, '.headline'],
    ['/bridge', (await game.join('aurora')).token, '.chart-marker'],
    ['/join', game.joinCodes.corvo, '.seat-tile'],
  ]) {
    // The second time, only the fragment changes.
    for (const arrive of [
      () => page.goto(`${path}#${secret}`),
      () => page.goto(`${path}#${secret}`),
      () => page.reload(),
    ]) {
      await arrive();
      await expect(page.locator(sign).first()).toBeVisible();
      await expect.poll(() => onShow(page, [secret]), path).toEqual([]);
    }
  }
  await goAboard(page, 'The whole bridge');
  expect(new URL(page.url()).hash).toBe('');
});

test('a phone that plays solo keeps its seat and nothing of the host’s', async ({ server, open }) => {
  test.skip(process.platform === 'darwin', 'macOS has a single loopback address');
  const phone = await otherDevice(server.port);
  const page = await open(`${phone.url}/host#${server.hostToken}`);
  await press(page, SOLO);
  await press(page, 'Game');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(button(page, 'Back to the scenarios')).toBeHidden();
  expect(await stored(page)).not.toContain(server.hostToken);

  // Past the entry that keeps a stray Back on the bridge.
  await page.evaluate(() => history.go(-2));
  await expect(page).toHaveURL(/host$/);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This page needs the host’s link' })).toBeVisible();
  await page.goto(phone.url);
  await press(page, /^Back to /);
  await expect(standing(page, 'Your turn')).toBeVisible();
  phone.close();
});

test('the laptop keeps its way back in that tab alone, and a token stored for good is removed', async ({
  server,
  open,
}) => {
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  await press(page, SOLO);
  await expect(standing(page, 'Your turn')).toBeVisible();
  await page.evaluate((token) => localStorage.setItem('plancia.host', token), server.hostToken);

  const other = await page.context().newPage();
  await other.goto('/host');
  await expect(other.getByRole('heading', { name: 'This page needs the host’s link' })).toBeVisible();
  expect(await stored(other)).not.toContain(server.hostToken);

  await page.reload();
  await press(page, 'Game');
  await press(page, 'Back to the scenarios');
  await expect(button(page, /^Resume: The Beacon/)).toBeVisible();
});
