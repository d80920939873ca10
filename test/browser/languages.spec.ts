import type { Page } from '@playwright/test';
import { translator } from '../../src/words/translator.ts';
import { untimedScenario } from '../support/scenario.ts';
import { orderBar, tapCell } from './support/bridge.ts';
import { press, watchToasts } from './support/page.ts';
import { expect, test } from './support/test.ts';

const PHRASES = /\/assets\/((?:en|it)-[a-z]+)-[\w-]+\.js$/;
const ITALIAN = /\/assets\/it-/;
const ENGLISH_BRIDGE = ['en-bridge', 'en-common', 'en-game'];

/** The files of phrases that a page has received, as `it-bridge`. */
function watchPhrases() {
  const files: string[] = [];
  const prepare = async (page: Page) =>
    page.on('requestfinished', (request) => files.push(...(PHRASES.exec(request.url())?.slice(1) ?? [])));
  return { files, prepare };
}

test('a bridge comes alive on its own phrases, and can then change language with the link down', async ({ host }) => {
  const game = await host(untimedScenario());
  const { files, prepare } = watchPhrases();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const phone = await game.seat('aurora', undefined, {
    async prepare(page) {
      await prepare(page);
      await page.route(ITALIAN, (route) => released.then(() => route.continue()));
    },
  });
  await game.start();
  await tapCell(phone, 'F6');
  await expect(orderBar(phone)).toContainText('F6');
  expect(files.toSorted()).toEqual(ENGLISH_BRIDGE);

  release();
  await expect.poll(() => files.toSorted()).toEqual([...ENGLISH_BRIDGE, 'it-bridge', 'it-common', 'it-game']);
  await phone.context().setOffline(true);
  await press(phone, 'Crew');
  await press(phone, 'Italiano');
  await phone.keyboard.press('Escape');
  await expect(phone.locator('html')).toHaveAttribute('lang', 'it');
  await expect(phone.locator('.order-bar')).toContainText(/Bozza.*F6/);
});

test('a language whose phrases never came leaves the page as it was, and says why', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora', undefined, {
    prepare: (page) => page.route(ITALIAN, (route) => route.abort()),
  });
  const toasts = await watchToasts(phone);
  await game.start();
  await tapCell(phone, 'F6');
  await phone.context().setOffline(true);
  await press(phone, 'Crew');
  await press(phone, 'Italiano');
  await expect.poll(toasts).toContain(translator('en')('ui.offline'));
  await phone.keyboard.press('Escape');
  await expect(phone.locator('html')).toHaveAttribute('lang', 'en');
  await expect(orderBar(phone)).toContainText(/Draft.*F6/);
});
