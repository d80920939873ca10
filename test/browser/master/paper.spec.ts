import { readFileSync } from 'node:fs';
import { pagesOf } from '../../support/pdf.ts';
import { smallScenario } from '../../support/scenario.ts';
import { giveOrder, standing, tapCell } from '../support/bridge.ts';
import { callCrew, countKeys, enter, finishTurn, line, say, watchText } from '../support/desk.ts';
import { queued } from '../support/master.ts';
import { button, dialog, expectNoSidewaysScroll, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const SCENARIO = smallScenario({ table: { turnSeconds: 600 } });

test('one crew plays on paper against two on phones, and wins', async ({ host }) => {
  const game = await host(SCENARIO);
  const [corvo, idra] = [await game.seat('corvo'), await game.seat('idra')];
  const master = await game.console();
  await press(master, 'Paper');
  await dialog(master, 'Paper').getByRole('checkbox', { name: 'Aurora' }).tap();
  await expect(dialog(master, 'Paper').getByRole('checkbox', { name: 'Aurora' })).toBeChecked();
  const [kit] = await Promise.all([master.waitForEvent('download'), press(master, 'Print the kit')]);
  const pages = await pagesOf(readFileSync(await kit.path()));
  expect(pages).toHaveLength(10 + 3 + 3);
  const [doorSign, joinPage] = pages.slice(10);
  expect(doorSign.text).not.toContain(game.joinCodes.corvo);
  expect(joinPage.text).toContain(game.joinCodes.corvo);
  await press(master, 'Close');
  await expect(region(master, 'Aurora')).toContainText('Plays on paper');
  await game.master.give({ type: 'start' });
  await expect(region(master, 'Aurora').getByRole('list', { name: 'Aboard' })).toHaveText('Plays on paper');
  await press(queued(master, 'Aurora is next'), 'Open the desk');

  await expect(button(master, 'Aurora’s turn')).toBeVisible();
  const shown = await watchText(master);
  const keys = await countKeys(master, async () => {
    await callCrew(master, 'Aurora');
    await enter(master, 'Move in hand: stop the clock');
    await finishTurn(master, 'b2', 'At B2, facing north-west');
  });
  expect(keys).toBeGreaterThan(0);
  expect(keys).toBeLessThanOrEqual(20);

  await expect(standing(corvo, 'Your turn')).toBeVisible();
  const { turn, sheet } = await corvo.client.view();
  const action = {
    type: 'fire',
    weapon: 'torpedo',
    count: 1,
    contact: sheet.contacts.find(({ name }) => name === 'Aurora')!.id,
  } as const;
  await corvo.client.give({
    type: 'order',
    turn: turn!.id,
    order: { power: { shields: 0, speed: 0, turrets: 1, radar: 4 }, action },
  });
  expect((await game.master.view()).queue).toMatchObject([{ kind: 'carry', news: [{ type: 'struck' }] }]);
  await expect(standing(idra, 'Your turn')).toBeVisible();
  await tapCell(idra, 'U21');
  await giveOrder(idra);

  await enter(master, 'Aurora’s turn');
  await expect(region(master, 'Red sheet')).toContainText('1 torpedo');
  await enter(master, 'Handed over: start the clock');
  await expect.poll(async () => (await game.master.view()).queue).toEqual([]);
  await finishTurn(master, 'a1 scudi 3 radar 4', 'Aurora wins');
  expect((await corvo.client.view()).winner).toEqual({ name: 'Aurora', number: 1 });
  expect((await shown()).match(/Idra|Shade|U21|Z1\b/g)).toBeNull();
});

test('paper crews alone play a game from the keyboard', async ({ host, open }) => {
  const game = await host(SCENARIO);
  const master = await game.console();
  await press(master, 'Paper');
  await master.getByRole('checkbox', { name: 'Every crew' }).tap();
  await expect(master.getByRole('checkbox', { name: 'Every crew' })).toBeChecked();
  await press(master, 'Open the desk');
  await game.master.give({ type: 'start' });

  await callCrew(master, 'Aurora');
  const shown = await watchText(master);
  await say(master, '? corvo hull hail corvo');
  await expect(region(master, 'Red sheet')).toContainText('Hull 20');
  expect((await game.master.view()).turn).toMatchObject({ clockRunning: true });
  await master.keyboard.type('d4 scdi 3');
  await expect(master.getByRole('mark')).toHaveText('scdi');
  await master.keyboard.press('Enter');
  await master.keyboard.type('sh');
  await master.keyboard.press('End');
  await master.keyboard.type(' tur');
  await master.keyboard.press('Tab');
  await expect(line(master)).toHaveValue('d4 sh 3 turrets ');
  await master.keyboard.type('9');
  await expect(master.getByText('To D4 at warp 1')).toBeVisible();
  await master.keyboard.press('Enter');
  expect((await game.master.view()).turn).toMatchObject({ ship: 'aurora', clockRunning: false });
  await master.keyboard.press('Backspace');
  await say(master, '2');
  await expect(region(master, 'White sheet')).toContainText('Turrets2/6');
  await expect(button(master, 'Copied: move on')).toBeVisible();
  expect((await shown()).match(/Idra|Shade|Z1\b|Corvo’s turn/g)).toBeNull();
  await enter(master, 'Copied: move on');

  await callCrew(master, 'Corvo');
  await finishTurn(master, 'orbita vesta', 'In orbit · Vesta');
  await callCrew(master, 'Idra');
  await finishTurn(master, 'w23', 'Reach Z26');
  for (const [ship, order] of [
    ['Aurora', 'stay'],
    ['Corvo', 'repeat'],
  ] as const) {
    await callCrew(master, ship);
    await finishTurn(master, order, `${ship} stays`);
  }

  // The last move is tapped in, on the Master's phone.
  const phone = await open(`/desk#${game.masterToken}`);
  await press(phone, 'Idra’s turn');
  await press(phone, 'Handed over: start the clock');
  await press(phone, 'Tap it in');
  await tapCell(phone, 'Z26');
  await press(phone, 'Give the order');
  await expect(region(phone, 'White sheet')).toContainText('Idra wins');
  await expectNoSidewaysScroll(phone);
  await expect(master.getByText('The game is over: Idra wins.')).toBeVisible();
});
