import type { Page } from '@playwright/test';
import { contactAt } from '../../support/server/game.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { queue, queued } from '../support/master.ts';
import { button, dialog, expectNoSidewaysScroll, field, press } from '../support/page.ts';
import { centreOf, stopTime } from '../support/presses.ts';
import { QUEUE_CASES } from '../support/queue-cases.ts';
import { expect, test } from '../support/test.ts';

const WITH_CLOCK = { prepare: (page: Page) => page.clock.install() };

test('a message keeps its recipient with its text, and never falls back to everyone', async ({ host }) => {
  const game = await host(untimedScenario());
  const [corvo, idra, master] = [await game.join('corvo'), await game.join('idra'), await game.console()];
  await game.start();
  const box = dialog(master, 'Send a message');
  await press(master, 'Message');
  await box.getByRole('radio', { name: 'Corvo' }).tap();
  await field(box, 'Message').fill('Idra has the relic.');
  await master.mouse.click(5, 5);
  await expect(box).toBeHidden();
  await master.reload();

  await game.master.give({ type: 'autopilot', as: 'corvo', on: true });
  await press(master, 'Message');
  await expect(box).toContainText('This was for Corvo');
  await expect(button(box, 'Send')).toBeDisabled();
  await field(box, 'Message').press('Enter');
  await game.master.give({ type: 'autopilot', as: 'corvo', on: false });
  await expect(box.getByRole('radio', { name: 'Corvo' })).toBeChecked();
  await press(box, 'Send');
  await expect(box).toBeHidden();
  expect((await corvo.log()).filter(({ type }) => type === 'message')).toHaveLength(1);
  expect((await idra.log()).filter(({ type }) => type === 'message')).toEqual([]);

  await press(master, 'Message');
  await expect(box.getByRole('radio', { name: 'Everyone' })).toBeChecked();
  await expect(field(box, 'Message')).toHaveValue('');
});

test('an edit does not overwrite what play has changed since, unless the Master says so', async ({ host }) => {
  const game = await host(untimedScenario());
  const master = await game.console();
  await game.start();
  const aurora = async () => (await game.master.view()).things[0];
  const meanwhile = (changes: object) => game.master.give({ type: 'edit', thing: 'aurora', changes });
  const box = dialog(master, 'Edit Aurora');

  await press(master, 'Edit Aurora');
  await field(box, 'Cargo, an item on each line').fill('Map');
  await field(box, 'Life forms').fill('A cat');
  await meanwhile({ cargo: ['Relic'], hull: 7 });
  await expect(box.getByRole('alert')).toHaveText('Changed in the game while you were editing: Cargo (Relic).');
  await expect(button(box, 'Save')).toBeDisabled();
  await press(box, 'Keep the game’s');
  await press(box, 'Save');
  await expect.poll(aurora).toMatchObject({ cargo: ['Relic'], hull: 7, life: 'A cat' });

  await press(master, 'Edit Aurora');
  await press(box, 'Increase Hull');
  await meanwhile({ hull: 3 });
  await expect(box.getByRole('alert')).toContainText('Hull 3');
  await press(box, 'Keep mine');
  await press(box, 'Save');
  await expect.poll(aurora).toMatchObject({ hull: 8 });
});

test('a look at another kind loses nothing that was set for a new thing', async ({ host }) => {
  const game = await host(untimedScenario());
  const master = await game.console();
  await game.start();
  await press(master, 'Create');
  const box = master.getByRole('dialog');
  const choose = (name: string) => box.getByRole('radio', { name, exact: true }).tap();
  await choose('Patrol');
  await box.getByRole('button', { name: /^Vesta/ }).tap();
  await choose('Hold');
  await choose('Patrol');
  await expect(box.getByRole('status').filter({ hasText: /^D5$/ })).toBeVisible();

  await choose('Planet');
  await field(box, 'Energy a turn').fill('77');
  await field(box, 'Name').tap();
  await choose('Station');
  await choose('Planet');
  await expect(field(box, 'Energy a turn')).toHaveValue('77');
});

test('an item that slides under a finger, by a double tap or by itself, is not answered', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const aurora = await game.join('aurora');
  const contact = contactAt(await aurora.view(), 4, 2);
  const corvo = await game.join('corvo');
  await aurora.give({ type: 'ask', contact, text: 'One?' });
  await aurora.give({ type: 'ask', contact, text: 'Two?' });
  await corvo.give({ type: 'ask', contact: contactAt(await corvo.view(), 2, 2), text: 'Three?' });
  const phone = await game.console({ size: 'phone', ...WITH_CLOCK });
  const items = queue(phone).getByRole('listitem', { name: /asks the sensors/ });
  await button(items.first(), 'Yes').tap({ trial: true });
  const time = await stopTime(phone);
  const { x, y } = await centreOf(button(items.first(), 'Yes'));

  await phone.touchscreen.tap(x, y);
  await expect(items).toHaveCount(2);
  await time.pass(450);
  await phone.touchscreen.tap(x, y);
  await time.pass(1000);
  expect((await game.master.view()).requests).toHaveLength(2);

  await game.master.give({ type: 'answer', request: (await game.master.view()).requests[0].id, verdict: 'no' });
  await expect(items).toHaveCount(1);
  await phone.touchscreen.tap(x, y);
  await time.pass(1000);
  await expect(items).toContainText('Three?');
  await press(items, 'No');
  await expect(items).toHaveCount(0);
  expect((await corvo.log()).filter(({ type }) => type === 'answered')).toMatchObject([{ verdict: 'no' }]);
});

test('the tap that asks a question cannot answer it, nor can one Enter pause and resume', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const master = await game.console(WITH_CLOCK);
  await press(master, 'Skip');
  const confirm = await centreOf(button(master, 'Skip the turn'));
  await press(master, 'Cancel');
  // Wherever a layout may put the two, here the confirmation comes up right under the button that asks for it.
  await button(master, 'Skip').evaluate((skip, { x, y }) => {
    Object.assign(skip.style, { position: 'fixed', left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 50 });
  }, confirm);
  const time = await stopTime(master);
  await master.touchscreen.tap(confirm.x, confirm.y);
  await expect(button(master, 'Skip the turn')).toBeVisible();
  await time.pass(250);
  await master.touchscreen.tap(confirm.x, confirm.y);
  await time.pass(1000);
  await press(dialog(master, 'Skip this turn for Aurora?'), 'Cancel');
  await time.pass(1000);

  await button(master, 'Pause').press('Enter');
  await expect(button(master, 'Resume')).toBeVisible();
  await time.pass(400);
  await master.keyboard.press('Enter');
  await time.pass(1000);
  expect(await game.master.view()).toMatchObject({ status: 'paused', turn: { ship: 'aurora' } });
});

test('after the Master’s consent to boarders, the queue asks who goes', async ({ host }) => {
  const { raise, settle: _, ...scene } = QUEUE_CASES.consent;
  const game = await host(untimedScenario(scene));
  const master = await game.console({ size: 'phone' });
  await raise(game);
  await press(queued(master, 'Aurora asks to come aboard Shade'), 'Agree');

  const item = queued(master, 'Aurora is ready to board Shade');
  await expect(item).toContainText('Who goes');
  expect((await game.master.view()).away).toEqual([]);
  for (const name of ['Engineer', 'Explorer', 'Permit']) await press(item, name);
  await expect.poll(async () => (await game.master.view()).away).toMatchObject([{ officers: ['engineer'] }]);
});

test('a finishing time is shown, and one that has passed is refused, or mended in the lobby', async ({ host }) => {
  const game = await host(untimedScenario());
  const master = await game.console({ size: 'phone', ...WITH_CLOCK });
  const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toTimeString().slice(0, 5);
  const finishAt = async () => (await game.master.view()).table.finishAt;
  const box = dialog(master, 'Settings for this game');
  const [past, soon, later] = [inMinutes(-5), inMinutes(30), inMinutes(120)];

  await press(master, 'Settings');
  await box.getByLabel('Finishing time').fill(past);
  await expect(box).toContainText(`The finishing time, ${past}, has passed.`);
  await Promise.all([master.waitForResponse('**/api/commands'), press(box, 'Save')]);
  expect(await finishAt()).toBeNull();
  await box.getByLabel('Finishing time').fill(soon);
  await press(box, 'Save');
  await expect(box).toBeHidden();
  await expect(master.getByText(new RegExp(`^Finishing (tomorrow )?at ${soon}`))).toBeVisible();

  await master.clock.setFixedTime(Date.now() + 3_600_000);
  await expect(master.getByRole('main').getByRole('alert')).toHaveText(`The finishing time, ${soon}, has passed.`);
  await expectNoSidewaysScroll(master);
  await master.getByLabel('Finishing time').fill(later);
  await press(master, 'Set this time');
  await press(master, 'Start the game');
  await expect(master.getByRole('banner')).toContainText(later);
});

test('a finishing time that passes in the lobby is cleared in one tap', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.master.give({ type: 'settings', settings: { finishAt: Date.now() + 600_000 } });
  const master = await game.console({ prepare: (page) => page.clock.install({ time: Date.now() + 900_000 }) });
  await press(master, 'No finishing time');
  await expect.poll(async () => (await game.master.view()).table.finishAt).toBeNull();
});
