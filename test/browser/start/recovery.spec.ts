import type { Page, Route } from '@playwright/test';
import { translator } from '../../../src/words/translator.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { giveOrder, orderBar, tapCell } from '../support/bridge.ts';
import { excusing, expectNoNotice, expectNotice } from '../support/notices.ts';
import { button, field, openTab, press } from '../support/page.ts';
import { expect, type Game, test } from '../support/test.ts';

const ENTRY = /\/assets\/index-.*\.js$/;
const TEXT = 'format: 1\ntitle: Half an idea\n';
const CHRISTEN = translator('en')('names.open');
const FAULTY = excusing('a fault for the test');

async function phoneWithDraft(game: Game, device?: Parameters<Game['console']>[0]) {
  const phone = await game.seat('aurora', undefined, device);
  await game.start();
  await tapCell(phone, 'C5');
  await expect.poll(async () => JSON.stringify((await phone.client.view()).draft.values)).toContain('"x":2,"y":4');
  return phone;
}

async function expectBackWithDraft(phone: Page) {
  await expect(orderBar(phone)).toContainText(/Draft.*C5/);
  await expectNoNotice(phone);
  await expect(phone.locator('.bridge')).toHaveCSS('display', 'flex');
  await expect(phone.locator('body')).toHaveCSS('margin', '0px');
}

function countLoads(page: Page) {
  const loads = { count: 0 };
  page.on('request', (request) => request.isNavigationRequest() && loads.count++);
  return loads;
}

/** Keeps files from a page. Returns what lets them through again. */
async function lose(page: Page, files: RegExp) {
  await page.route(files, (route) => route.abort());
  return () => page.unroute(files);
}

/** As after a new build, whose files have other names: what the page in hand asks for is gone for good. */
async function rebuild(page: Page) {
  await page.route('**/assets/*', (route) => route.fulfill({ status: 404 }));
  await page.route(page.url(), async (route) => {
    if (route.request().isNavigationRequest()) await page.unroute('**/assets/*');
    await route.continue();
  });
}

/** Runs in the page: drawing a button throws, until the page is reloaded or `createElement` is deleted. */
function breakDrawing() {
  const create = document.createElement.bind(document);
  document.createElement = (name: string) => {
    if (name === 'button') throw new Error('a fault for the test');
    return create(name);
  };
}

async function openSource(page: Page) {
  await openTab(page, 'YAML file');
  return field(page, 'YAML file');
}

for (const [part, files] of Object.entries({
  'first script': ENTRY,
  'shared script': /\/assets\/base-.*\.js$/,
  'own script': /\/assets\/bridge-.*\.js$/,
  phrases: /\/assets\/en-game-/,
  'first style sheet': /\/assets\/index-.*\.css$/,
  'own style sheet': /\/assets\/bridge-.*\.css$/,
})) {
  test(`a bridge that cannot fetch its ${part} says so, and comes back with its seat and draft`, async ({ host }) => {
    const phone = await phoneWithDraft(await host(untimedScenario()));
    const restore = await lose(phone, files);
    await phone.reload({ waitUntil: 'commit' });
    await expectNotice(phone, 'missing');
    await restore();
    await expectBackWithDraft(phone);
  });
}

test('a page whose Wi-Fi has gone waits for the laptop without reloading', async ({ host, open }) => {
  const game = await host(untimedScenario());
  const phone = await open(`/join#${game.joinCodes.aurora}`);
  await press(phone, 'The whole bridge');
  const loads = countLoads(phone);
  const restore = await lose(phone, /\/assets\/|\/bridge$/);
  await press(phone, 'Go aboard');
  await expectNotice(phone, 'missing');
  for (let asked = 0; asked < 2; asked++) await phone.waitForRequest((request) => request.method() === 'HEAD');
  expect(loads.count).toBe(0);
  await restore();
  await expect(phone.getByText('You are aboard.')).toBeVisible();
});

test('a file that never comes brings ever fewer reloads, even with no storage to count them in', async ({ open }) => {
  const times: number[] = [];
  const phone = await open('/join');
  await phone.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) Reflect.deleteProperty(window, name);
  });
  await lose(phone, ENTRY);
  phone.on('request', (request) => request.isNavigationRequest() && times.push(performance.now()));
  await phone.reload({ waitUntil: 'commit' });
  await expect.poll(() => times.length, { timeout: 120_000 }).toBe(4);
  // A slow machine only widens the gaps.
  expect(times[2] - times[1]).toBeGreaterThan(3500);
  expect(times[3] - times[2]).toBeGreaterThan(7500);
  await expectNotice(phone, 'missing');
});

test('a download that hangs is announced, and in the end begun again', async ({ open }) => {
  const phone = await open('/join', { prepare: (page) => page.clock.install() });
  await phone.route(/\/assets\/index-.*\.css$/, () => {}, { times: 1 });
  await phone.reload({ waitUntil: 'commit' });
  await expectNotice(phone, 'loading');
  await expect(async () => {
    await phone.clock.fastForward(46_000);
    await expect(phone.getByRole('textbox')).toBeVisible({ timeout: 5000 });
  }).toPass();
  await expectNoNotice(phone);
});

test('a live bridge plays on while a part is missing, and gets it from a new build', async ({ host }) => {
  const phone = await phoneWithDraft(await host(untimedScenario()));
  const loads = countLoads(phone);
  const restore = await lose(phone, /\/assets\/|\/bridge$/);
  await press(phone, 'Crew');
  await press(phone, CHRISTEN);
  await expectNotice(phone, 'missing');
  await expect(phone.locator('.order-bar')).toContainText('C5');
  expect(loads.count).toBe(0);

  await rebuild(phone);
  await restore();
  await expect.poll(() => loads.count).toBe(1);
  await expectBackWithDraft(phone);
  await giveOrder(phone);
});

test('an error in drawing is announced, and the bridge is drawn again with no reload', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await phoneWithDraft(game, { prepare: FAULTY });
  const loads = countLoads(phone);
  await phone.evaluate(breakDrawing);
  // The page is drawn again only once it has asked after the laptop, so the notice waits to be read.
  const asking = new Promise<Route>((resolve) => void phone.route('**/bridge', resolve, { times: 1 }));
  await press(phone, 'Crew');
  await expectNotice(phone, 'broken');
  await phone.evaluate(() => Reflect.deleteProperty(document, 'createElement'));
  await (await asking).continue();
  await expectBackWithDraft(phone);
  expect(loads.count).toBe(0);
});

test('an error that drawing again does not cure is cured by a reload', async ({ host }) => {
  const phone = await phoneWithDraft(await host(untimedScenario()), { prepare: FAULTY });
  const loads = countLoads(phone);
  await phone.evaluate(breakDrawing);
  await press(phone, 'Crew');
  await expect.poll(() => loads.count).toBe(1);
  await expectBackWithDraft(phone);
});

test('an error as the first script starts is announced, and cured by a reload', async ({ open }) => {
  const phone = await open('/join', { prepare: FAULTY });
  const body = 'throw new Error("a fault for the test")';
  await phone.route(ENTRY, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await phone.reload({ waitUntil: 'commit' });
  await expectNotice(phone, 'broken');
  await phone.unroute(ENTRY);
  await expect(phone.getByRole('textbox')).toBeVisible();
});

test('a language that a new build has moved comes by a reload, and the editor keeps its text', async ({
  open,
  server,
}) => {
  const editor = await open(`/editor#${server.hostToken}`, { size: 'laptop', prepare: (page) => lose(page, /\/it-/) });
  await (await openSource(editor)).fill(TEXT);
  await editor.unrouteAll();
  await rebuild(editor);
  await press(editor, 'Italiano');
  await openTab(editor, 'File YAML');
  await expect(field(editor, 'File YAML')).toHaveValue(TEXT);
});

test('an editor whose text the browser refused to keep is drawn again, and never reloaded', async ({
  open,
  server,
}) => {
  const editor = await open(`/editor#${server.hostToken}`, { size: 'laptop', prepare: FAULTY });
  await editor.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('no room');
    };
  });
  await (await openSource(editor)).fill(TEXT);
  const loads = countLoads(editor);
  let failures = 0;
  editor.on('response', (response) => response.request().method() === 'HEAD' && failures++);
  const opener = await button(editor, 'Open').elementHandle();
  await editor.evaluate(breakDrawing);
  // The editor's own check of the text may draw a button first.
  await opener.dispatchEvent('click');
  // Any other page would have reloaded at the second.
  await expect.poll(() => failures).toBeGreaterThanOrEqual(2);
  await editor.evaluate(() => Reflect.deleteProperty(document, 'createElement'));
  await expect(await openSource(editor)).toHaveValue(TEXT);
  expect(loads.count).toBe(0);
});

test('a scenario that the editor cannot draw is shown as bare text, to be mended', async ({ open, server }) => {
  const editor = await open(`/editor#${server.hostToken}`, { size: 'laptop', prepare: FAULTY });
  const source = await openSource(editor);
  // As if the editor had a bug that only this scenario brings out.
  await editor.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name: string) => {
      const isCursed = JSON.stringify(localStorage).includes('Cursed');
      if (isCursed && ['i', 'header'].includes(name)) throw new Error('a fault for the test');
      return create(name);
    };
  });
  await source.fill('format: 1\n# Cursed\n');
  await expect(editor.getByRole('heading', { name: 'The editor cannot show this scenario' })).toBeVisible();
  await expect(source).toHaveValue(/Cursed/);
  await source.fill(TEXT);
  await press(editor, 'Try again');
  await expect(editor.getByText('Half an idea').first()).toBeVisible();
  await expect(await openSource(editor)).toHaveValue(TEXT);
});
