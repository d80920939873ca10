import type { Locator, Page } from '@playwright/test';
import { LOCALES } from '../../../src/words/locales/index.ts';
import type { PhraseKey } from '../../../src/words/phrases.ts';
import { fill } from '../../../src/words/translate.ts';
import { translator } from '../../../src/words/translator.ts';
import { contactAt } from '../../support/server/game.ts';
import { STAY, untimedScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { orderBar } from '../support/bridge.ts';
import { queue, queued } from '../support/master.ts';
import { button, dialog, field, openTab, overflows, press, region } from '../support/page.ts';
import { expect, type Game, test } from '../support/test.ts';

const MOST_SCRIPT_BYTES = 300_000;
/** What a page shows in place of a phrase that it has not loaded. */
const BARE_KEY = new RegExp(`\\b(${Object.values(LOCALES.en).flatMap(Object.keys).join('|')})\\.[a-z]\\w+`);

/** Round 2, with Aurora on turn, a question and a hail in the queue, and a message from the Master. */
async function midGame(game: Game) {
  await game.start();
  await game.play(STAY, STAY, STAY);
  const aurora = await game.join('aurora');
  const contact = contactAt(await aurora.view(), 4, 2);
  await aurora.give({ type: 'ask', contact, text: 'Is it armed?' });
  await aurora.give({ type: 'hail', contact });
}

async function inspect(page: Page, what: string) {
  await test.step(what, async () => {
    expect.soft(await page.evaluate(overflows), `${what} overflows`).toEqual([]);
    expect.soft(await page.locator('body').ariaSnapshot()).not.toMatch(BARE_KEY);
    await expectAccessible(page);
  });
}

async function inspectDialog(page: Page, what: string) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect(page, what);
  await page.getByRole('dialog').press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function inspectEach(page: Page, choices: Locator, what: string) {
  await expect(choices.first()).toBeVisible();
  for (const [n, choice] of (await choices.all()).entries()) {
    await choice.tap();
    await inspect(page, `${what} ${n + 1}`);
  }
}

for (const [language, size] of [
  ['it', 'phone'],
  ['en', 'laptop'],
] as const) {
  const device = { size, locale: language };
  const say = (key: PhraseKey, values = {}) => fill(translator(language), key, values);

  test(`a crew’s pages are accessible and fit a ${size}, in ${language}`, async ({ host, open }) => {
    test.slow();
    const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
    await midGame(game);
    const page = await open('/', device);
    await expect(page.getByRole('textbox')).toBeVisible();
    await inspect(page, 'code');
    await page.goto(`/join#${game.joinCodes.aurora}`);
    await press(page, say('lobby.seat.whole'));
    await inspect(page, 'join');
    await button(page, say('lobby.seat.join')).press('Enter');
    await expect(page.getByRole('tablist')).toBeVisible();
    await expect(page.locator('.call')).toBeHidden();

    await press(page, say('navigator.places'));
    await inspectDialog(page, 'places');
    await press(page, say('bridge.crew.title'));
    await inspectDialog(page, 'crew');
    await page.locator('[data-at=E3]').tap();
    await inspectEach(page, page.getByRole('tab'), 'station');
    await openTab(page, say('bridge.tab.officers'));
    const officers = page.getByRole('radiogroup', { name: say('bridge.tab.officers') });
    await inspectEach(page, officers.getByRole('radio'), 'officer');

    await page.goto(`/join#${game.joinCodes.aurora}`);
    await press(page, say('lobby.seat.viewscreen'));
    await game.master.give({ type: 'message', text: 'Pizza at nine' });
    await expect(page.locator('[data-at=E3]')).toBeVisible();
    await expect(page.locator('.call')).toBeHidden();
    await inspect(page, 'viewscreen');
  });

  test(`the Master’s pages are accessible and fit a ${size}, in ${language}`, async ({ server, host, open }) => {
    test.slow();
    const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
    const page = await open(`/host#${server.hostToken}`, device);
    await expect(page.getByText(language === 'it' ? 'Prova generale' : 'Dress rehearsal')).toBeVisible();
    await inspect(page, 'host');
    await page.goto(`/master#${game.masterToken}`);
    await expect(button(page, say('master.lobby.start'))).toBeVisible();
    await inspect(page, 'lobby');
    await press(page, say('screen.links.title'));
    const screen = new URL((await page.getByRole('dialog').getByRole('link').getAttribute('href'))!);
    await inspectDialog(page, 'screens');

    await midGame(game);
    await expect(page.locator('[data-kind=hail]')).toBeVisible();
    if (size === 'phone') await inspectEach(page, page.getByRole('tab'), 'console');
    else await inspect(page, 'console');
    const dialogs = async (tab: PhraseKey, ...keys: PhraseKey[]) => {
      if (size === 'phone') await openTab(page, say(tab));
      for (const key of keys) {
        await press(page, say(key, { thing: 'Aurora' }));
        await inspectDialog(page, key);
      }
    };
    await dialogs('master.tab.queue', 'master.rooms.title', 'paper.title', 'master.settings.open');
    await dialogs('master.tab.ships', 'master.bar.undo', 'master.bar.skip', 'master.order.change', 'master.edit.title');
    await dialogs('master.tab.map', 'master.map.create');
    await dialogs('master.tab.radio', 'master.radio.call', 'master.radio.message');

    await game.master.give({ type: 'paper', ship: 'aurora', on: true });
    for (const path of [`/desk#${game.masterToken}`, `/screen${screen.hash}`]) {
      await page.goto(path);
      await expect(page.getByText('Aurora').first()).toBeVisible();
      await inspect(page, path.slice(1, path.indexOf('#')));
    }
  });
}

/** Presses Tab until `target` has the focus, which must show. */
async function reach(page: Page, target: Locator) {
  await expect(target).toBeEnabled();
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; !(await focused()); tabs++) {
    expect(tabs, 'presses of Tab').toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
  await expect(target).toHaveCSS('outline-style', 'solid');
}

async function use(page: Page, target: Locator) {
  await reach(page, target);
  await page.keyboard.press('Enter');
}

test('a turn is played from the chart’s list, and the queue settled, by keyboard alone', async ({ host }) => {
  const game = await host(untimedScenario());
  await midGame(game);
  const page = await game.seat('aurora', undefined, { size: 'laptop' });
  const console = await game.console();
  await use(console, button(queued(console, /^Aurora asks/), 'Yes'));
  await use(console, button(queued(console, /^Aurora hails/), 'Go'));
  await expect(queue(console)).toContainText('Nothing for now.');

  await use(page, button(page, 'Places'));
  await expect(dialog(page, 'Places')).toContainText('You are at C3');
  await expect(button(dialog(page, 'Places'), /^Corvo E3 · 2 .* · east$/)).toBeVisible();
  await expect(button(dialog(page, 'Places'), /^Vesta D5 · 2 .* · south-east$/)).toBeVisible();
  await reach(page, field(page, 'A cell, such as H9'));
  await page.keyboard.type('c5\n');
  await expect(region(page, 'C5')).toBeFocused();
  await use(page, button(region(page, 'C5'), 'Fly to C5').first());
  await expect(orderBar(page)).toContainText('C5');
  await use(page, page.getByRole('group', { name: 'Shields', exact: true }).getByRole('button').last());
  await use(page, button(page, 'Give the order'));
  await expect
    .poll(async () => (await page.client.view()).ship)
    .toMatchObject({ at: { x: 2, y: 4 }, power: { shields: 1 } });
});

test('a bridge fetches at most 300 KB of script, gzipped, and nothing of the other pages', async ({ host }) => {
  const game = await host(untimedScenario());
  const scripts: Promise<{ encoding?: string; bytes: number; text: string }>[] = [];
  const weigh = async (page: Page) =>
    page.on('response', (response) => {
      // The other language's phrases come later, in the background, and are weighed apart in docs/figures.md.
      if (response.request().resourceType() !== 'script' || response.url().includes('/it-')) return;
      const { 'content-encoding': encoding, 'content-length': bytes } = response.headers();
      scripts.push(response.text().then((text) => ({ encoding, bytes: Number(bytes), text })));
    });
  const phone = await game.seat('aurora', undefined, { prepare: weigh });
  await game.start();
  for (const tab of await phone.getByRole('tab').all()) await tab.tap();

  const fetched = await Promise.all(scripts);
  expect(new Set(fetched.map(({ encoding }) => encoding))).toEqual(new Set(['gzip']));
  expect(fetched.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(MOST_SCRIPT_BYTES);
  const signs = ['order-bar', 'queue-item', 'editor.', 'theatre', LOCALES.en.master.master.locked];
  expect(signs.filter((sign) => fetched.some(({ text }) => text.includes(sign)))).toEqual(['order-bar']);
});
