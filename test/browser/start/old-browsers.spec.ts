import type { Page } from '@playwright/test';
import { FLOOR } from '../../../src/web/start/floor.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { giveOrder, goAboard, marker, tapCell } from '../support/bridge.ts';
import { excusing, expectNoNotice, expectNotice } from '../support/notices.ts';
import { expectNoSidewaysScroll } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('an old tablet with no toSorted plays', async ({ host, open }) => {
  const game = await host(untimedScenario());
  const tablet = await open(`/join#${game.joinCodes.aurora}`, {
    size: 'tablet',
    prepare: (page) =>
      page.addInitScript(() => {
        for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
          Reflect.deleteProperty(Array.prototype, name);
        Reflect.deleteProperty(AbortSignal, 'timeout');
        Reflect.deleteProperty(Navigator.prototype, 'userActivation');
      }),
  });
  await goAboard(tablet, 'The whole bridge');
  await game.start();
  await expect(tablet.getByText('You are aboard.')).toBeHidden();
  await tapCell(tablet, 'C5');
  await giveOrder(tablet);
  await expect(marker(tablet, 'Aurora, C5')).toBeVisible();
  await expectNoNotice(tablet);

  const copies = await tablet.evaluate(() => {
    const list = [2, 10, 1];
    return [list.toSorted((a, b) => a - b), list.toReversed(), list.toSpliced(1, 1, 7, 8), list.with(2, 5), list];
  });
  expect(copies.join(' ')).toBe('1,2,10 1,10,2 2,7,8,1 2,10,5 2,10,1');
});

const TOO_OLD: Record<string, (page: Page) => Promise<unknown>> = {
  'lacks :has()': (page) => page.addInitScript(() => (CSS.supports = (sign: string) => !sign.includes(':has'))),
  'cannot even read the scripts': (page) =>
    page.route(/\/join$|\.js$/, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace('plancia.test', '127.0.0.1') });
      const text = await response.text();
      const body = text.includes('<script>') ? text.replace('<script>', '<script>@') : '@';
      await route.fulfill({ body, contentType: response.headers()['content-type'] });
    }),
};

for (const [lack, age] of Object.entries(TOO_OLD)) {
  test(`a browser that ${lack} is told so, and what to do, and is offered no seat`, async ({ host, open }) => {
    const game = await host(untimedScenario());
    const phone = await open(`/join#${game.joinCodes.aurora}`, {
      prepare: (page) => excusing('SyntaxError')(page).then(() => age(page)),
    });
    await expectNotice(phone, 'tooOld');
    await expect(phone.getByText(`Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome}`)).toHaveCount(2);
    await expect(phone.getByText(/borrow a phone.*paper/)).toBeVisible();
    await expect(phone.locator('#root')).toBeEmpty();
    await expectNoSidewaysScroll(phone);
  });
}

test('with scripts switched off, the page says that and nothing else', async ({ browser, server }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${server.url}/join`);
  // Playwright's own locators look into no <noscript>.
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const headings = nodes.filter(({ role }) => role?.value === 'heading').map(({ name }) => name?.value);
  expect(headings).toEqual(['JavaScript is switched off', 'JavaScript è disattivato']);
  await expect(page.locator('[data-notice=tooOld]')).toHaveCSS('display', 'none');
  await page.close();
});
