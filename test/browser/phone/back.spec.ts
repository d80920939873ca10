import type { Page } from '@playwright/test';
import { followed, nextGame, score } from '../../support/server/season.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { giveOrder, goAboard, marker, standing } from '../support/bridge.ts';
import { button, dialog, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

/** Presses Back on a page that keeps it, and waits for the page to be ready for the next. */
async function backAndStay(page: Page) {
  const moves = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    addEventListener('popstate', ({ isTrusted }) => isTrusted && seen.count++);
    return seen;
  });
  await page.goBack({ waitUntil: 'commit' });
  await expect.poll(() => moves.jsonValue()).toEqual({ count: 2 });
}

/** Chrome and Safari skip an entry that was added with no tap since the last Back. */
function forbidUntappedEntries(page: Page) {
  return page.addInitScript(() => {
    let tapped = false;
    addEventListener('pointerdown', () => (tapped = true), { capture: true });
    addEventListener('popstate', ({ isTrusted }) => (tapped &&= !isTrusted));
    const push = history.pushState.bind(history);
    history.pushState = (...entry) => {
      if (!tapped) reportError(new Error('An entry was added to the history with no tap.'));
      push(...entry);
    };
  });
}

test('Back closes what is open, one at a time, and never leaves a live bridge', async ({ host, open }) => {
  const game = await host(untimedScenario());
  const phone = await open(`/join#${game.joinCodes.aurora}`, { prepare: forbidUntappedEntries });
  await goAboard(phone, 'The whole bridge');
  await press(phone, 'Crew');
  await press(dialog(phone, 'Crew'), 'Keep the screen on');
  for (const name of ['Keep the screen on', 'Crew']) {
    await expect(dialog(phone, name)).toBeVisible();
    await backAndStay(phone);
    await expect(dialog(phone, name)).toBeHidden();
  }

  await game.start();
  await expect(standing(phone, 'Your turn')).toBeVisible();
  await marker(phone, 'Corvo').tap();
  await press(region(phone, 'Corvo'), /^Scan/);
  for (const opened of [dialog(phone, 'Corvo'), region(phone, 'Corvo')]) {
    await expect(opened).toBeVisible();
    await backAndStay(phone);
    await expect(opened).toBeHidden();
  }
  for (let swipes = 0; swipes < 3; swipes++) await backAndStay(phone);
  await expect(phone.getByText('You stay aboard. To leave, open Crew.')).toBeVisible();
  await phone.reload();
  await expect(standing(phone, 'Your turn')).toBeVisible();
  await backAndStay(phone);
  await giveOrder(phone);

  await press(phone, 'Crew');
  await press(phone, 'Leave the bridge');
  await press(phone, 'Back to Aurora');
  await expect(standing(phone, 'Up in 2 turns')).toBeVisible();
  await game.master.give({ type: 'end' });
  await expect(standing(phone, 'Game over')).toBeVisible();
  await phone.goBack({ waitUntil: 'commit' });
  await expect(button(phone, 'Back to Aurora')).toBeVisible();
});

test('after the end, Back leads to the room’s own page, which offers the seat again', async ({ host, open }) => {
  const game = await host(untimedScenario());
  const phone = await open(`/join#${game.joinCodes.aurora}`);
  await goAboard(phone, 'The whole bridge');
  await game.start();
  await game.master.give({ type: 'end' });
  await expect(standing(phone, 'Game over')).toBeVisible();
  await phone.goBack({ waitUntil: 'commit' });
  await expect(button(phone, 'Go aboard')).toBeVisible();
  await press(phone, 'Back to Aurora');
  await expect(standing(phone, 'Game over')).toBeVisible();
});

test('Back keeps a phone in the next game, not the one that it has followed its crew from', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora', undefined, { prepare: forbidUntappedEntries });
  await game.start();
  await giveOrder(phone);
  await score(game.master, []);
  await nextGame(game.master);
  await expect(standing(phone, 'Not started')).toBeVisible();
  const { token } = await followed(phone.client);
  const secrets = await phone.evaluateHandle(() => {
    const seen: string[] = [];
    addEventListener('popstate', () => seen.push(history.state.secret));
    return seen;
  });
  await backAndStay(phone);
  expect(await secrets.jsonValue()).toEqual([token, token]);
});

test('on the Master’s pages Back closes a dialog or the map, and then goes back in one press', async ({
  server,
  host,
  open,
}) => {
  await host(untimedScenario());
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop', prepare: forbidUntappedEntries });
  await press(page, /^Resume: Dress rehearsal/);
  await press(page, 'Show map and missions');
  await press(page, 'Guides');
  await expect(page.getByRole('dialog')).toBeVisible();
  await backAndStay(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await backAndStay(page);
  await press(region(page, 'Corvo'), 'Let the computer fly');
  await press(dialog(page, 'Corvo'), 'Close');
  await page.goBack({ waitUntil: 'commit' });
  await expect(button(page, /^Resume: Dress rehearsal/)).toBeVisible();
});
