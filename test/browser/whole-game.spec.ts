import type { Page } from '@playwright/test';
import type { CrewView, MasterView } from '../../src/views/types.ts';
import { Client } from '../support/server/client.ts';
import { gauge, giveOrder, goAboard, orderBar, pickContact, standing } from './support/bridge.ts';
import { queued, roomLink } from './support/master.ts';
import { button, dialog, expectNoSidewaysScroll, log, openTab, press, region } from './support/page.ts';
import { expect, test } from './support/test.ts';
import { followMission, headFor, onRadar, shipIn } from './support/voyage.ts';

/** It makes Idra the hospital ship, whose mission is all orbits. */
const SEED = 1;

/** Sets who calls the turns, and their seconds or no clock. */
async function setTable(master: Page, calls: 'Master' | 'Computer', seconds: number | null) {
  await press(master, 'Settings');
  const settings = dialog(master, 'Settings for this game');
  await settings.getByRole('radiogroup', { name: 'Who calls the turns' }).getByRole('radio', { name: calls }).tap();
  const noClock = settings.getByRole('checkbox', { name: 'No clock' });
  if ((await noClock.isChecked()) !== (seconds === null)) await noClock.tap();
  if (seconds !== null) await settings.getByRole('textbox', { name: 'Seconds a turn' }).fill(String(seconds));
  await press(settings, 'Save');
  await expect(settings).toBeHidden();
}

test('three crews play The Beacon to a win, through a timeout, a fight, a reload and a killed server', async ({
  server,
  open,
}) => {
  test.setTimeout(900_000);
  const master = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  await expect(button(master, 'Play The Beacon')).toBeVisible();
  // The page has no field for a seed.
  await master.route('**/api/games', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: SEED } }),
  );
  const opened = master.waitForResponse('**/api/games');
  await press(master, 'Play The Beacon');
  // Only read from: every move below is tapped.
  const umpire = new Client<MasterView>(server.url, (await (await opened).json()).masterToken);
  const viewOf = (ship: string) => umpire.get<CrewView>(`/api/view?ship=${ship}`);

  async function board(ship: string, seat: string, size?: 'tablet') {
    const page = await open(await roomLink(master, ship), { size });
    await goAboard(page, seat);
    return page;
  }
  const aurora = await board('Aurora', 'The whole bridge', 'tablet');
  const corvo = await board('Corvo', 'The whole bridge');
  const commander = await board('Idra', 'Commander');
  const navigator = await board('Idra', 'Navigator');
  const engineer = await board('Idra', 'Engineer');
  const rooms: Record<string, Page[]> = { aurora: [aurora], corvo: [corvo], idra: [commander, navigator, engineer] };
  const devices = Object.values(rooms).flat();
  let fought = false;

  /** Aurora and Corvo close until Aurora has fired once, and then stay put. Idra flies its mission. */
  async function playTurn() {
    const truth = await umpire.view();
    const { ship } = truth.turn!;
    const view = await viewOf(ship);
    for (const page of rooms[ship]) {
      await expect(page.getByText(`Round ${truth.round}/`)).toBeVisible();
      await expect(standing(page, 'Your turn')).toBeVisible();
    }
    if (ship === 'idra') {
      const moves = await followMission(navigator, view, truth, ship);
      if (moves) await expect(orderBar(commander)).toContainText(/^Draft (To|Orbit|Come alongside)/);
    } else if (!fought) {
      const [page] = rooms[ship];
      const rival = ship === 'aurora' ? 'corvo' : 'aurora';
      if (!onRadar(view, truth, rival)) await headFor(page, truth, rival);
      else if (ship === 'aurora') {
        await press(aurora, 'Turrets: more');
        await press(await pickContact(aurora, 'Corvo'), /^Fire torpedoes/);
        fought = true;
      }
    }
    await giveOrder(rooms[ship][0]);
  }

  async function playUntil(done: (truth: MasterView) => boolean) {
    while (!done(await umpire.view())) await playTurn();
  }

  await test.step('the first turn runs out of time', async () => {
    await setTable(master, 'Master', 5);
    await press(master, 'Start the game');
    await press(master, 'Call Aurora');
    await expect(log(master)).toContainText('Time is up: Aurora repeats its last move.', { timeout: 60_000 });
    await setTable(master, 'Computer', null);
  });

  await test.step('Aurora finds Corvo, and fires', async () => {
    await playUntil(() => fought);
    await openTab(corvo, 'Log');
    await expect(log(corvo)).toContainText(/Corvo is attacked by .* with \d+ torpedo/);
    await expect(log(master)).toContainText(/Aurora fires \d+ torpedo(es)? at Corvo/);
  });

  await test.step('the engineer reloads, and finds the draft as it was', async () => {
    await playUntil(({ turn }) => turn!.ship === 'idra');
    const shields = (await viewOf('idra')).ship.power.shields + 1;
    await press(engineer, 'Shields: more');
    await expect.poll(async () => (await viewOf('idra')).draft.values.shields).toBe(shields);
    await engineer.reload();
    await expect(gauge(engineer, 'Shields')).toContainText(`Shields ${shields}/`);
    await playTurn();
    expect(shipIn(await umpire.view(), 'idra').power.shields).toBe(shields);
  });

  await test.step('the server is killed, and the phones return by themselves to a paused game', async () => {
    const { things, turn } = await umpire.view();
    await server.kill();
    for (const page of [master, ...devices]) await expect(page.getByText('Link lost. Reconnecting…')).toBeVisible();
    await server.start();
    for (const page of devices) {
      await expect(page.getByText('Paused: Plancia has restarted, and every order is safe.').first()).toBeVisible();
    }
    expect(await umpire.view()).toMatchObject({ status: 'paused', things, turn: { ship: turn!.ship } });
    await press(queued(master, /^Paused/), 'Resume the game');
  });

  await test.step('Idra takes the Heart, and its rivals hear of it and see roughly where', async () => {
    await playUntil(({ leaders }) => leaders.length > 0);
    await expect(region(aurora, 'Announcements')).toContainText(/Idra is within a cell of \w+\. It has “Heart/);
    await expect(aurora.locator('.chart-hazard[data-type="leader"]')).toBeVisible();
  });

  await test.step('Idra completes its mission', async () => {
    await playUntil(({ status }) => status === 'over');
    expect((await umpire.view()).ending).toMatchObject({ reason: 'mission', winner: 'idra' });
    await expect(region(master, 'Game over')).toContainText('Idra wins');
    for (const page of rooms.idra) await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
    for (const page of [aurora, corvo]) await expect(page.getByRole('heading', { name: 'Idra wins' })).toBeVisible();
    for (const page of [master, ...devices]) await expectNoSidewaysScroll(page);
  });
});
