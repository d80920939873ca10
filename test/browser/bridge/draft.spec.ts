import type { Page, WebSocketRoute } from '@playwright/test';
import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { giveOrder, marker, orderBar, pickContact, standing, tapCell } from '../support/bridge.ts';
import { button, field, openTab, press, region, watchToasts } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const TIMED = { table: { turnSeconds: 3600 } };
const inForce = (page: Page) => page.locator('.in-force');

/** Stands between a page and the server, where it can lose edits unnoticed, and then cut and mend the link. */
function faultyLink() {
  const link = { losing: false, down: false, sockets: [] as WebSocketRoute[] };
  async function prepare(page: Page) {
    await page.route(/socket\.io/, (route) =>
      link.down || (link.losing && route.request().postData()?.includes('"draft"')) ? route.abort() : route.continue(),
    );
    await page.routeWebSocket(/socket\.io/, (socket) => {
      if (link.down) return socket.close();
      const server = socket.connectToServer();
      link.sockets.push(socket, server);
      socket.onMessage((sent) => (link.losing && sent.includes('"draft"')) || server.send(sent));
    });
  }
  async function cut() {
    Object.assign(link, { down: true, losing: false });
    for (const socket of link.sockets.splice(0)) await socket.close();
  }
  return Object.assign(link, { prepare, cut });
}

test('T4 the bridge says what a timeout will do, then what it did, and never shows the draft as in force', async ({
  host,
}) => {
  const game = await host(untimedScenario(TIMED));
  const phone = await game.seat('aurora');
  await game.start();
  await game.play(courseTo(2, 4), STAY, STAY);
  await openTab(phone, 'Power');
  for (let points = 0; points < 4; points++) await press(phone, 'Shields: more');
  await press(phone, 'Cloak');
  await expect(orderBar(phone)).toContainText('Draft Hold position, cloaked, Shields 0→4');
  await expect(orderBar(phone)).toContainText('If time runs out, no draft counts: To C7 at warp 3.');
  await expect.poll(async () => (await phone.client.view()).draft.values.cloak).toBe(true);

  await game.master.give({ type: 'settings', settings: { turnSeconds: 5 } });
  const report = region(phone, 'Announcements');
  await expect(report).toContainText('Only drafted, and so not in force: Shields, Cloak.');
  await expect(report).toContainText('Aurora flies from C5 to C7');
  await expect(inForce(phone)).toHaveText('Now Shields 0 Warp 3 Turrets 0 Radar 4 No cloak');
  await expect(phone.getByRole('group', { name: 'Shields' })).toContainText('draft · now 0');
  await expect(phone.getByText('Not cloaked until the order is given.')).toBeVisible();
  await expect(phone.getByText('Unseen')).toBeHidden();
  await openTab(phone, 'Command');
  await expect(phone.locator('[data-part=cloak]')).toContainText('Yes draft · now No');
});

test('C2 an officer is told why Ready no longer stands', async ({ host }) => {
  const game = await host(untimedScenario(TIMED));
  const navigator = await game.seat('aurora', ['navigator']);
  const engineer = await game.seat('aurora', ['engineer']);
  await game.start();
  await tapCell(navigator, 'F6');
  await press(navigator, 'Ready');
  await expect(orderBar(engineer)).toContainText('To F6');
  await expect.poll(async () => (await navigator.client.view()).draft.ready).toEqual(['navigator']);

  await press(engineer, 'Speed: less');
  await expect(orderBar(navigator)).toContainText('no longer marked ready. Engineer changed the order (Speed).');
  await expect(button(navigator, 'Ready')).toHaveAttribute('aria-pressed', 'false');
});

test('a tap that falls just as another officer changes the order gives nothing', async ({ host }) => {
  const game = await host(untimedScenario());
  const commander = await game.seat('aurora', ['commander'], { prepare: (page) => page.clock.install() });
  const navigator = await game.seat('aurora', ['navigator']);
  await game.start();
  const give = button(commander, 'Give the order');
  await expect(commander.locator('.call')).toBeHidden();
  await expect(give).toBeEnabled();
  await commander.clock.pauseAt(await commander.evaluate(() => Date.now() + 2000));
  const orders: string[] = [];
  commander.on('request', (request) => request.url().endsWith('/api/commands') && orders.push(request.postData()!));

  await tapCell(navigator, 'F6');
  await expect(orderBar(commander)).toContainText('To F6');
  await give.tap({ force: true });
  await commander.clock.resume();
  await giveOrder(commander);
  expect(orders).toHaveLength(1);
});

test('a number is in the order as it is typed, and is given so at the next tap', async ({ host }) => {
  const game = await host(untimedScenario({ ships: { corvo: { at: 'D3', energy: 100 } } }));
  const phone = await game.seat('aurora');
  await game.start();
  await press(await pickContact(phone, 'Corvo'), /^Give energy/);
  await openTab(phone, 'Power');
  const amount = field(phone, 'Energy to give');
  await amount.fill('');
  await expect(orderBar(phone)).toContainText('give 50 energy');
  await amount.pressSequentially('9999');
  await expect(orderBar(phone)).toContainText('The order costs 10003 energy');
  await amount.fill('10');
  await expect(orderBar(phone)).toContainText('give 10 energy');
  await expect(amount).toBeFocused();
  await giveOrder(phone);
  expect((await phone.client.log()).find(({ type }) => type === 'gave')).toMatchObject({ amount: 10 });
});

test('a number may be typed through values that are too small, and one left out of range says what it counts as', async ({
  host,
}) => {
  const game = await host(untimedScenario(TIMED));
  const master = await game.console();
  await game.start();
  await press(master, 'Settings');
  const seconds = field(master, /^Seconds/);
  await seconds.fill('');
  await seconds.pressSequentially('1');
  await expect(seconds).toHaveValue('1');
  await expect(master.getByText('this counts as 5.')).toBeVisible();
  await seconds.pressSequentially('20');
  await press(master, /^Increase Seconds/);
  await expect(seconds).toHaveValue('121');
  await seconds.fill('90');
  await press(master, 'Save');
  await expect.poll(async () => (await game.master.view()).table.turnSeconds).toBe(90);
});

test('with the link down nothing is set, and no page counts down', async ({ host }) => {
  const game = await host(untimedScenario(TIMED));
  const [link, consoleLink] = [faultyLink(), faultyLink()];
  const phone = await game.seat('aurora', undefined, link);
  const master = await game.console(consoleLink);
  const toasts = await watchToasts(phone);
  await game.start();
  for (const page of [phone, master]) await expect(page.getByRole('timer')).toHaveText(/\d:\d\d/);

  await Promise.all([link.cut(), consoleLink.cut()]);
  await expect(standing(phone, 'No link')).toBeVisible();
  for (const page of [phone, master]) await expect(page.getByRole('timer')).toHaveText('–:––');
  await expect(phone.getByText('Link lost.')).toHaveCSS('opacity', '1');
  await tapCell(phone, 'F6');
  await expect.poll(toasts).toContain('No link: nothing was changed.');
  await expect(orderBar(phone)).not.toContainText('F6');

  link.down = false;
  await expect(phone.getByRole('timer')).toHaveText(/\d:\d\d/);
  expect((await phone.client.view()).draft.values).toEqual({});
});

test('an edit that a failing link swallowed is marked, and is made on its own turn or not at all', async ({ host }) => {
  const game = await host(untimedScenario());
  const link = faultyLink();
  const phone = await game.seat('aurora', undefined, link);
  const toasts = await watchToasts(phone);
  const unconfirmed = phone.getByText('Not set yet');
  const drafted = async () => (await phone.client.view()).draft.values.move;
  async function tapInVain(cell: string) {
    link.losing = true;
    await tapCell(phone, cell);
    await expect(unconfirmed).toBeVisible();
    await link.cut();
  }
  await game.start();

  await tapInVain('F6');
  link.down = false;
  await expect(unconfirmed).toBeHidden();
  expect(await drafted()).toMatchObject({ to: { x: 5, y: 5 } });

  await tapInVain('C6');
  await game.play(STAY, STAY, STAY);
  link.down = false;
  await expect.poll(toasts).toContain('Your change came after its turn, and was not made.');
  expect(await drafted()).toBeUndefined();
  await expect(marker(phone, 'Aurora, C3')).toBeVisible();
});
