import type { Locator, Page } from '@playwright/test';
import { contactAt } from '../support/server/game.ts';
import { courseTo, STAY, untimedScenario } from '../support/scenario.ts';
import { giveOrder, orderBar, standing } from './support/bridge.ts';
import { button, field, log, openTab, press, region } from './support/page.ts';
import { expect, type Game, test } from './support/test.ts';

/** Aurora runs on every point of its hull, so that the first hit sheds power. */
const FRAIL = { aurora: { hull: 7, power: { shields: 0, speed: 0, turrets: 3, radar: 4 } } };

async function corvoFires(game: Game) {
  const contact = contactAt(await (await game.join('corvo')).view(), 2, 2);
  await game.play({ ...STAY, action: { type: 'fire', contact, weapon: 'phaser', count: 2 } });
}

/** Whether each line is wholly in sight, with nothing on top of it, not even what lets touches through. */
function arePlain(lines: Locator) {
  return lines.evaluateAll((items) => {
    const call = document.querySelector<HTMLElement>('.call');
    call?.style.setProperty('pointer-events', 'auto');
    const plain = items.map((item) => {
      const { left, right, top, bottom } = item.getBoundingClientRect();
      return [document.elementFromPoint(left + 2, top + 2), document.elementFromPoint(right - 2, bottom - 2)].every(
        (found) => found === item,
      );
    });
    call?.style.removeProperty('pointer-events');
    return plain;
  });
}

test('an attack just before the turn is whole at the call, on a phone, after a reload and on the viewscreen', async ({
  host,
}) => {
  const game = await host(untimedScenario({ ships: FRAIL, table: { turnSeconds: 3600 } }));
  const prepare = { prepare: (page: Page) => page.clock.install() };
  const phone = await game.seat('aurora', undefined, prepare);
  const tv = await game.seat('aurora', ['science'], { size: 'laptop', ...prepare });
  await press(tv, 'Viewscreen');
  await game.start();
  await giveOrder(phone);
  await corvoFires(game);
  // The call would give way by itself.
  for (const page of [phone, tv]) await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await game.play(STAY);

  const news = [/attacked by Corvo.*Energy spent: 0\.$/, /fires back/, /sheds power/];
  for (const page of [phone, tv]) {
    const lines = region(page, 'Announcements').getByRole('listitem');
    await expect(page.locator('.call')).toBeVisible();
    await expect(lines).toHaveText(news);
    expect(await arePlain(lines)).toEqual([true, true, true]);
    await page.clock.resume();
  }

  await phone.reload();
  const report = region(phone, 'Announcements');
  await expect(report.getByRole('listitem')).toHaveText(news);
  const { y, height } = (await report.boundingBox())!;
  expect(y + height).toBeLessThan((await orderBar(phone).boundingBox())!.y);
  await giveOrder(phone);
  for (const page of [phone, tv]) await expect(page.getByText('attacked by Corvo')).toBeHidden();
});

test('news that does not fit is paged through before it can be dismissed, and stays dismissed', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await game.start();
  for (let n = 1; n <= 14; n++) await game.master.give({ type: 'message', text: `Notice number ${n}` });
  const last = phone.getByText('Notice number 14');
  await expect(last).toBeAttached();
  await expect(button(phone, 'Understood')).toBeHidden();
  await press(phone, 'More');
  await expect(last).toBeInViewport({ ratio: 0.9 });
  await press(phone, 'Understood');
  await phone.reload();
  await expect(standing(phone, 'Your turn')).toBeVisible();
  await expect(last).toBeHidden();
});

test('nothing undone is news', async ({ host }) => {
  const game = await host(untimedScenario({ ships: FRAIL }));
  const phone = await game.seat('aurora');
  await game.start();
  await giveOrder(phone);
  await corvoFires(game);
  const report = region(phone, 'Announcements');
  await expect(report).toContainText('attacked by Corvo');
  await game.master.give({ type: 'undo' });
  await expect(report.getByRole('listitem')).toHaveText([/takes a turn back/]);
});

test('nothing of the practice round shows in the real game', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await game.master.give({ type: 'practise' });
  await game.play(courseTo(6, 3));
  await game.master.give({ type: 'message', text: 'Only a drill' });
  await game.master.give({ type: 'openChannel', ship: 'aurora' });
  await game.master.give({ type: 'say', channel: (await game.master.view()).channels[0].id, text: 'Testing' });
  await expect(phone.getByText('Testing')).toBeVisible();
  await openTab(phone, 'Radio');
  await field(phone, 'A few words, if you like').fill('Pretend SOS');

  await game.master.give({ type: 'reset' });
  await game.start();
  await expect(standing(phone, 'Your turn')).toBeVisible();
  await expect(region(phone, 'Announcements').getByRole('listitem')).toHaveText([/^Practice is over/]);
  await openTab(phone, 'Radio');
  await expect(field(phone, 'A few words, if you like')).toHaveValue('');
  await openTab(phone, 'Log');
  await expect(log(phone)).toContainText('The game begins.');
  await expect(phone.getByRole('main')).not.toContainText(/Only a drill|Testing|Alfa|flies/);
});

test('under two calls and a run of news, a phone keeps a chart that can be used', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await game.start();
  await openTab(phone, 'Chart');
  for (const from of ['corvo', 'shade']) await game.master.give({ type: 'openChannel', ship: 'aurora', from });
  for (let n = 1; n <= 9; n++) await game.master.give({ type: 'message', text: `Notice ${n}` });
  await expect(region(phone, 'Announcements')).toContainText('Notice 9');
  expect((await phone.getByRole('tabpanel').boundingBox())!.height).toBeGreaterThan(225);
});
