import type { Page } from '@playwright/test';
import { play } from '../../support/server/game.ts';
import { courseTo, smallScenario, STAY, WINNING_ORDER } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { marker } from '../support/bridge.ts';
import { dialog, listener, press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const SCENARIO = smallScenario({ table: { turnSeconds: 600 } });
const SECRETS = /Shade|Vesta|must reach|for Idra alone|aurora|corvo|"x":|C3|E3/;

/** The path that the Master's dialog gives for one of its screens. */
async function linkFor(console: Page, screen: string) {
  await console.getByRole('radio', { name: screen }).tap();
  return `/screen${new URL((await dialog(console, 'Big screen').getByRole('link').getAttribute('href'))!).hash}`;
}

test('the corridor and a room follow the calls, and are told no secret', async ({ host, open }) => {
  const game = await host(SCENARIO);
  const { master } = game;
  const console = await game.console();
  await press(console, 'Big screen');
  const heard: string[] = [];
  const corridor = await open(await linkFor(console, 'Everybody'), { size: 'laptop', prepare: listener(heard) });
  const room = await open(await linkFor(console, 'Corvo'), { size: 'tablet', prepare: listener(heard) });
  await expectAccessible(console);
  const expectHeadlines = async (inCorridor: string, inRoom: string) => {
    await expect(corridor.getByRole('status')).toContainText(inCorridor);
    await expect(room.getByRole('status')).toContainText(inRoom);
    for (const page of [corridor, room]) heard.push(await page.locator('body').innerHTML());
  };
  await expectHeadlines('Starting soon', 'Starting soon');

  await master.give({ type: 'start' });
  await master.give({ type: 'message', text: 'Pizza at nine' });
  await master.give({ type: 'message', ship: 'idra', text: 'This is for Idra alone' });
  await expectHeadlines('On turn Aurora', 'You’re next');
  await expect(corridor.getByRole('timer')).toHaveText(/^9:[45]\d$/);
  await expect(corridor.getByRole('region', { name: 'Announcements' })).toHaveText('Pizza at nine');
  await expect(room.getByRole('timer')).toBeHidden();

  await play(master, courseTo(2, 1));
  await expectHeadlines('On turn Corvo', 'Your turn');
  await expect(room.locator('.screen')).toHaveCSS('background-color', 'rgb(217, 24, 43)');
  await expect(room.getByRole('timer')).toBeVisible();
  for (const page of [corridor, room]) await expectAccessible(page);
  await master.give({ type: 'pause' });
  await expectHeadlines('Paused', 'Paused');
  await master.give({ type: 'resume' });
  for (const order of [STAY, STAY, WINNING_ORDER]) await play(master, order);
  await expectHeadlines('Aurora wins', 'Aurora wins');
  expect(heard.filter((text) => text.includes('"announcements"')).length).toBeGreaterThanOrEqual(4);
  expect(heard.filter((text) => SECRETS.test(text))).toEqual([]);

  await expect(corridor.getByRole('link')).toBeHidden();
  await master.give({ type: 'reveal' });
  await corridor.getByRole('link', { name: 'Open the debrief' }).tap();
  await expect(marker(corridor, 'Shade, B24')).toBeVisible();
});

test('the spectators have the true map until the Master takes their link back', async ({ host, open }) => {
  const game = await host(SCENARIO);
  await game.master.give({ type: 'start' });
  const console = await game.console();
  await press(console, 'Rooms');
  await press(console, 'Big screen');
  await console.getByRole('radio', { name: 'Spectators' }).tap();
  await expect(dialog(console, 'Big screen')).toContainText('every secret mission');
  await press(console, 'Make the spectators’ link');
  await press(console, 'No crew is looking: show it');
  const heard: string[] = [];
  const screen = await open(await linkFor(console, 'Spectators'), { size: 'laptop', prepare: listener(heard) });
  await play(game.master, courseTo(3, 3));
  await expect(marker(screen, 'Aurora, D4')).toBeVisible();
  await expect(marker(screen, 'Shade, B24')).toBeVisible();
  expect(heard.join()).toMatch(SECRETS);
  await expectAccessible(screen);

  await press(console, 'Take the link back');
  await expect(screen.getByRole('heading', { name: 'The Master has taken this link back' })).toBeVisible();
  await expect(marker(screen, 'Shade')).toBeHidden();
});
