import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { duel, fire, flyTo, STAY } from '../unit/table/debrief/games.ts';
import { play } from '../support/server/game.ts';
import { expectAccessible } from './support/axe.ts';
import { marker } from './support/bridge.ts';
import { button, expectNoSidewaysScroll, openTab, press, region } from './support/page.ts';
import { expect, type Game, test } from './support/test.ts';

const MARKUP = '</script><!--<script><img src=x onerror=alert(1)> $& {{ship}}';
const AURORA = { mission: { briefing: { en: 'Sink Corvo.', it: 'Affondate il Corvo.' }, goal: { destroy: 'corvo' } } };
const SCENARIO = duel(
  { aurora: AURORA, corvo: { at: 'M3', hull: 3 } },
  { title: '</title><b>Duel', things: { vesta: { kind: 'planet', name: '<i>Vesta</i>', at: 'T20' } } },
);

async function playToTheEnd({ master }: Game) {
  await master.give({ type: 'start' });
  await master.give({ type: 'openChannel', ship: 'corvo', from: 'aurora' });
  await master.give({ type: 'say', as: 'corvo', channel: '1', text: MARKUP });
  for (const order of [flyTo('E3'), STAY, flyTo('L3'), STAY, fire(9)]) await play(master, order);
}

const turn = (page: Page) => region(page, 'This turn');
const scrubber = (page: Page) => page.getByRole('slider', { name: 'Moment of the game' });

test('the Master replays the game on a projector, by keyboard alone', async ({ host }) => {
  const game = await host(SCENARIO);
  await playToTheEnd(game);
  await game.master.give({ type: 'reveal' });
  const link = (await game.console()).getByRole('link', { name: 'Open the debrief' });
  const [page] = await Promise.all([link.page().context().waitForEvent('page'), link.press('Enter')]);
  await expect(marker(page, 'Aurora, C3')).toBeVisible();
  await expect(button(page, 'Back'), 'no way from the projector to the console').toBeHidden();
  await expectAccessible(page);

  await page.keyboard.press('ArrowRight');
  await expect(turn(page)).toContainText('Aurora flies from C3 to E3');
  await expect(page.getByRole('list', { name: 'Crews' })).toContainText('Energy 916');
  await page.keyboard.press('2');
  await expect(marker(page, 'Corvo, M3')).toBeVisible();
  await expect(marker(page, 'Aurora')).toBeHidden();
  await expect(turn(page)).not.toContainText('flies');
  await page.keyboard.press('0');
  await page.keyboard.press('PageDown');
  await expect(marker(page, 'Aurora, L3')).toBeVisible();
  await expect(button(page, /^First contact/)).toHaveAttribute('aria-current', 'true');

  await page.keyboard.press('Space');
  await expect(turn(page)).toContainText('Corvo is destroyed.');
  await expect(button(page, 'Play')).toBeVisible();
  await scrubber(page).press('ArrowLeft');
  await expect(scrubber(page)).toHaveAttribute('aria-valuetext', 'Round 2, Corvo');
  await button(page, /^The decisive shot/).press('Enter');
  await expect(scrubber(page)).toHaveValue('5');

  await page.getByRole('tab', { name: 'Highlights' }).focus();
  for (const text of ['Sink Corvo.', MARKUP, 'Aurora wins']) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('tabpanel')).toContainText(text);
    await expectAccessible(page);
  }
});

test('the keys still drive the replay after a click on any of its controls', async ({ host, open }) => {
  const game = await host(SCENARIO);
  await playToTheEnd(game);
  const page = await open(`/debrief#${game.masterToken}`, { size: 'laptop' });
  const corvo = page.getByRole('radio', { name: 'Corvo' });
  for (const control of [button(page, /^First contact/), page.getByRole('tab', { name: 'Missions' }), corvo]) {
    await control.click();
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await expect(scrubber(page)).toHaveValue('1');
    await page.keyboard.press('Space');
    await expect(scrubber(page)).not.toHaveValue('1');
    await page.keyboard.press('End');
    await expect(button(page, 'Play')).toBeVisible();
  }
  await expect(corvo).toBeChecked();
});

test('the Master goes from the end to the host’s page, and a deleted game’s debrief offers a way on', async ({
  server,
  host,
  open,
}) => {
  const game = await host(SCENARIO);
  await game.master.give({ type: 'autopilot', as: 'corvo', on: true });
  await game.master.give({ type: 'start' });
  await game.master.give({ type: 'end' });
  await game.master.give({ type: 'reveal' });
  const phone = await open(`/debrief#${(await game.master.view()).screens.corridor}`);
  await expect(scrubber(phone)).toBeVisible();

  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  await expect(region(page, 'Saved games')).toContainText('Aurora · Corvo');
  await press(page, /^Open: /);
  await expect(region(page, 'Game over')).toBeVisible();
  await expect(button(page, 'Let the computer fly')).toHaveCount(0);
  await press(page, 'Back to the scenarios');
  await press(page, /^Delete: /);
  await press(page, 'Delete the game');
  await expect(phone.getByRole('link', { name: 'Enter a code' })).toBeVisible();
});

test('a phone gets the debrief at the reveal, and loses it at an undo', async ({ host }) => {
  const game = await host(SCENARIO);
  const phone = await game.seat('corvo', undefined, { locale: 'it-IT' });
  await playToTheEnd(game);
  await game.master.give({ type: 'reveal' });
  await phone.getByRole('link', { name: 'Apri il resoconto' }).tap();
  await expect(phone.getByRole('tabpanel')).toBeVisible();
  const title = await phone.getByRole('heading', { level: 1 }).boundingBox();
  expect(title!.width, 'the tools leave the title its row').toBeGreaterThan(0.9 * phone.viewportSize()!.width);
  await phone.setViewportSize({ width: 375, height: 553 });
  const [stage, controls] = await Promise.all(
    ['.stage', '.transport'].map((part) => phone.locator(part).boundingBox()),
  );
  expect(stage!.y + stage!.height, 'the controls hide none of the chart').toBeLessThanOrEqual(controls!.y);
  await phone.getByRole('slider').focus();
  expect(await phone.evaluate(() => scrollY), 'the controls keep the chart in sight').toBe(0);
  await openTab(phone, 'Missioni');
  await expect(phone.getByRole('tabpanel')).toContainText('Affondate il Corvo.');
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);
  await game.master.give({ type: 'undo' });
  await expect(phone.getByRole('heading', { name: 'svelata' })).toBeVisible();
});

test('the saved copy opens offline in both languages, and its words stay text', async ({
  host,
  open,
  browser,
}, info) => {
  const game = await host(SCENARIO);
  await playToTheEnd(game);
  const page = await open(`/debrief#${game.masterToken}`);
  const download = page.waitForEvent('download');
  await press(page, 'Save a copy');
  const file = info.outputPath('debrief.html');
  await (await download).saveAs(file);

  const home = await browser.newContext({ offline: true, hasTouch: true, locale: 'en-GB', reducedMotion: 'reduce' });
  const copy = await home.newPage();
  const [requests, faults]: [string[], string[]] = [[], []];
  copy.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  copy.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  copy.on('pageerror', (error) => faults.push(error.message));
  await copy.goto(pathToFileURL(file).href);
  await expect(copy.getByRole('heading', { level: 1 })).toHaveText('</title><b>Duel');
  await expect(marker(copy, '<i>Vesta</i>, T20')).toBeVisible();
  await press(copy, 'Next turn');
  await expect(turn(copy)).toContainText(`Corvo to Aurora: “${MARKUP}”`);
  await press(copy, 'Italiano');
  await openTab(copy, 'Missioni');
  await expect(copy.getByRole('tabpanel')).toContainText('Affondate il Corvo.');

  const fonts = await copy.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded'),
  );
  expect(fonts.length).toBeGreaterThanOrEqual(2);
  expect(await copy.content()).not.toContain(game.masterToken);
  expect([await copy.locator('img').count(), requests, faults]).toEqual([0, [pathToFileURL(file).href], []]);
  await expectAccessible(copy);
  await home.close();
});

test('a debrief that does not load says why, and asks for a code only when the link is bad', async ({ host, open }) => {
  const game = await host(SCENARIO);
  const enterACode = (page: Page) => page.getByRole('link', { name: 'Enter a code' });
  const page = await open(`/debrief#${game.masterToken}`, {
    prepare: (device) => device.route('**/api/debrief', (route) => route.abort()),
  });
  await expect(page.getByRole('heading')).toContainText('The host’s laptop does not answer.');
  await expect(page.getByText('The debrief will open here by itself.')).toBeVisible();
  await expect(enterACode(page)).toBeHidden();

  const error = { code: 'internal', message: 'A fault of its own.' };
  await page.route('**/api/debrief', (route) => route.fulfill({ status: 500, json: { error } }));
  await expect(page.getByRole('heading')).toHaveText(error.message);
  await expect(enterACode(page)).toBeHidden();
  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(marker(page, 'Aurora, C3')).toBeVisible();

  const stranger = await open('/debrief#no-such-token');
  await expect(stranger.getByRole('heading')).toContainText('This link is not valid');
  await expect(enterACode(stranger)).toBeVisible();
});
