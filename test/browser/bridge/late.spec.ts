import type { Page } from '@playwright/test';
import { WINNING_ORDER, untimedScenario } from '../../support/scenario.ts';
import { waitOutDoublePress } from '../support/desk.ts';
import { press, watchToasts } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

/** Loses the page's commands on their way. `back` lets the next try through. */
async function offTheWiFi(page: Page) {
  await page.route('**/api/commands', (route) => route.abort());
  return { tried: page.waitForRequest('**/api/commands'), back: () => page.unroute('**/api/commands') };
}

test('a reveal confirmed off the Wi-Fi opens nothing when the phone returns, even at a later ending', async ({
  host,
}) => {
  const game = await host(untimedScenario());
  const corvo = await game.join('corvo');
  await game.start();
  await game.play(WINNING_ORDER);
  // Its clock stands still, so that it does not give up however slow this machine is.
  const phone = await game.console({ size: 'phone', prepare: (page) => page.clock.setFixedTime(Date.now()) });
  const toasts = await watchToasts(phone);
  const { tried, back } = await offTheWiFi(phone);
  await press(phone, 'Reveal everything');
  await waitOutDoublePress(phone);
  await press(phone, 'Reveal');
  await tried;
  for (const type of ['playOn', 'end'] as const) await game.master.give({ type });
  await back();
  await expect.poll(toasts).toContainEqual(expect.stringContaining('after the game had moved on'));
  expect((await corvo.request('GET', '/api/debrief')).status).toBe(403);
});

test('a page stops trying a command after a while, so a resume cannot surprise the rooms minutes later', async ({
  host,
}) => {
  const game = await host(untimedScenario());
  await game.start();
  await game.master.give({ type: 'pause' });
  const phone = await game.console({ size: 'phone', prepare: (page) => page.clock.setFixedTime(Date.now()) });
  const toasts = await watchToasts(phone);
  const { tried, back } = await offTheWiFi(phone);
  await phone.getByRole('button', { name: 'Resume' }).first().tap();
  await tried;
  await phone.clock.setFixedTime(Date.now() + 60_000);
  await expect.poll(toasts).toContainEqual(expect.stringContaining('will not be sent again'));
  await back();
  expect((await game.master.view()).status).toBe('paused');
});
