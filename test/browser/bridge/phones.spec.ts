import type { Page } from '@playwright/test';
import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { gauge, giveOrder, goAboard, marker, orderBar, standing, tapCell } from '../support/bridge.ts';
import { button, field, holdCommands, log, openTab, press, watchToasts } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('a phone asleep for three turns is current on waking, with the message that it missed', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await game.start();
  await expect(standing(phone, 'Your turn')).toBeVisible();

  // As on a locked phone, no script runs, and the server gives the link up for dead.
  const scripts = await phone.context().newCDPSession(phone);
  await scripts.send('Debugger.enable');
  await scripts.send('Debugger.pause');
  await expect.poll(async () => (await phone.client.view()).seats[0].online, { timeout: 60_000 }).toBe(false);
  for (const row of [3, 4, 5]) await game.play(courseTo(1, row), STAY, STAY);
  await game.master.give({ type: 'message', text: 'Pizza is here.' });
  await scripts.send('Debugger.disable');

  await expect(marker(phone, 'Aurora, B6')).toBeVisible();
  await expect(phone.getByText('Round 4/')).toBeVisible();
  await expect(phone.getByText('From the Master: “Pizza is here.”')).toBeVisible();
  await press(phone, 'Understood');
  await openTab(phone, 'Log');
  await expect(log(phone).getByText('Aurora flies')).toHaveCount(3);
  await giveOrder(phone);
});

test('a seat is retaken while its old page is still open, on the same phone or on another', async ({ host, open }) => {
  const game = await host(untimedScenario());
  const link = `/join#${game.joinCodes.aurora}`;
  const old = await open(link);
  await goAboard(old, 'The whole bridge');
  await game.start();
  await expect(standing(old, 'Your turn')).toBeVisible();
  await tapCell(old, 'F6');

  const tab = await old.context().newPage();
  await tab.goto('/');
  await press(tab, 'Back to Aurora');
  await expect(orderBar(tab)).toContainText('To F6');

  const borrowed = await open(link);
  await expect(button(borrowed, 'Commander')).toHaveAccessibleDescription(/^Taken\./);
  await goAboard(borrowed, 'Commander');
  await expect(orderBar(borrowed)).toContainText('To F6');
  await giveOrder(borrowed);
  await expect(marker(tab, 'Aurora, F6')).toBeVisible();
});

test('when novices leave mid-game, any device in the room takes the empty seats', async ({ host }) => {
  const game = await host(untimedScenario());
  const novices = await game.seat('aurora', ['commander', 'navigator']);
  const engineer = await game.seat('aurora', ['engineer']);
  await game.start();
  await expect(standing(engineer, 'Your turn')).toBeVisible();
  await expect(button(engineer, 'Give the order')).toBeHidden();

  await novices.close();
  await expect(engineer.getByText('Nobody at: Commander, Navigator')).toBeVisible();
  await press(engineer, 'Take the seats');
  await expect(button(engineer, 'Give the order')).toBeVisible();
  await openTab(engineer, 'Chart');
  await tapCell(engineer, 'F6');
  await giveOrder(engineer);
  await expect(marker(engineer, 'Aurora, F6')).toBeVisible();
});

test('two officers’ edits at the same moment both land', async ({ host }) => {
  const game = await host(untimedScenario());
  // The edits are kept on the way until both are made, so that neither can build on the other.
  const edits: (() => void)[] = [];
  async function prepare(page: Page) {
    await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
    await page.route(/socket\.io/, (route) =>
      route.request().postData()?.includes('"draft"') ? edits.push(() => void route.continue()) : route.continue(),
    );
  }
  const navigator = await game.seat('aurora', ['navigator'], { prepare });
  const engineer = await game.seat('aurora', ['engineer'], { prepare });
  await game.start();

  await Promise.all([tapCell(navigator, 'F6'), press(engineer, 'Shields: more')]);
  await expect.poll(() => edits.length).toBe(2);
  for (const deliver of edits) deliver();

  await expect(orderBar(engineer)).toContainText('To F6 at warp 4');
  await openTab(navigator, 'Power');
  await expect(gauge(navigator, 'Shields')).toHaveText('Shields 1/6');
  await expect(navigator.getByRole('group', { name: 'Shields' })).toContainText('Engineer');
  await expect(engineer.getByRole('group', { name: 'Speed' })).toContainText('Navigator');
});

test('a double tap gives one order, and so does a retry after its answer was lost', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  const toasts = await watchToasts(phone);
  const moves = async () => (await phone.client.log()).filter(({ type }) => type === 'moved');
  await game.start();

  await tapCell(phone, 'F6');
  const held = await holdCommands(phone);
  await press(phone, 'Give the order');
  await button(phone, 'Give the order').tap({ force: true });
  held.release();
  await held.sent;
  await expect.poll(toasts).toContain('Order given.');
  await expect(marker(phone, 'Aurora, F6')).toBeVisible();
  expect(await moves()).toHaveLength(1);

  await game.play(STAY, STAY);
  await phone.route(
    '**/api/commands',
    (route) => phone.client.post('/api/commands', route.request().postData()).then(() => route.abort()),
    { times: 1 },
  );
  await press(phone, 'Give the order');
  await expect.poll(async () => (await toasts()).filter((text) => text === 'Order given.')).toHaveLength(2);
  expect(await toasts()).toContain('No link just now. Trying again…');
  expect(await toasts()).not.toContain('That turn has already passed.');
  expect(await moves()).toHaveLength(2);
});

test('a tap meant for the last turn gives no order in the next, while it is new or behind its call', async ({
  host,
}) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora', undefined, { prepare: (page) => page.clock.install() });
  await game.start();
  await giveOrder(phone);
  const give = button(phone, 'Give the order');
  const { x, y, width, height } = (await button(phone, 'Seal the order').boundingBox())!;
  const tap = () => phone.touchscreen.tap(x + width / 2, y + height / 2);
  const orders: string[] = [];
  phone.on('request', (request) => request.url().endsWith('/api/commands') && orders.push(request.postData()!));
  await phone.clock.pauseAt(await phone.evaluate(() => Date.now() + 2000));

  await game.play(STAY, STAY);
  await expect(phone.locator('.call')).toBeVisible();
  await tap();
  await tap();
  await expect(give).toBeDisabled();

  await game.play(STAY, STAY, STAY);
  await expect(phone.locator('.call')).toBeVisible();
  await phone.clock.runFor(2000);
  await expect(give).toBeEnabled();
  await tap();
  await expect(phone.locator('.call')).toBeHidden();
  await phone.clock.resume();
  await expect(standing(phone, 'Your turn')).toBeVisible();
  expect(orders).toEqual([]);
  await giveOrder(phone);
  expect(orders).toHaveLength(1);
});

test('the draft and half-typed text survive updates and reloads, for a crew and for the Master', async ({ host }) => {
  const game = await host(untimedScenario());
  const [phone, master] = [await game.seat('corvo'), await game.console()];
  await game.start();
  await game.master.give({ type: 'openChannel', ship: 'corvo' });
  const [plea, reply] = [field(phone, 'Message to Master'), field(master, 'Speak as Master')];

  await tapCell(phone, 'H6');
  await openTab(phone, 'Radio');
  await plea.pressSequentially('We come in');
  await reply.pressSequentially('State your');
  await game.play(courseTo(2, 5));
  await expect(standing(phone, 'Your turn')).toBeVisible();
  await expect(marker(master, 'Aurora, C6')).toBeVisible();
  // Typed at whatever has the focus, which the update must not have taken away.
  await phone.keyboard.type(' pea');
  await master.keyboard.type(' busi');

  await Promise.all([phone.reload(), master.reload()]);
  await openTab(phone, 'Radio');
  await expect(plea).toHaveValue('We come in pea');
  await expect(reply).toHaveValue('State your busi');
  await expect(orderBar(phone)).toContainText('To H6');
});

test('a command shows its receipt or its refusal, and refused words are kept', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  const toasts = await watchToasts(phone);
  await game.start();
  await openTab(phone, 'Radio');
  await press(phone, 'Hail Corvo');
  await expect.poll(toasts).toContain('Hailing Corvo.');

  const plea = field(phone, 'A few words, if you like');
  await plea.fill('Adrift near Vesta');
  const held = await holdCommands(phone);
  await press(phone, 'Send SOS');
  await held.sent;
  await game.master.give({ type: 'end' });
  held.release();
  await expect.poll(toasts).toContainEqual(expect.stringMatching(/^That arrived after the game had moved on/));
  await expect(plea).toHaveValue('Adrift near Vesta');
});
