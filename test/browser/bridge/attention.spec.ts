import { untimedScenario } from '../../support/scenario.ts';
import { chart, orderBar, tapCell } from '../support/bridge.ts';
import { queue } from '../support/master.ts';
import { button, dialog, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('a phone’s news lies clear of its chart and its order, and the radio counts what is unread', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await game.start();
  await game.master.give({ type: 'openChannel', ship: 'aurora' });
  const channel = (await game.master.view()).channels[0].id;
  await tapCell(phone, 'C4');
  for (const text of ['One', 'Two']) await game.master.give({ type: 'say', channel, text });

  const news = region(phone, 'Announcements');
  await expect(news.getByRole('listitem')).toHaveText([/^Go/, /Two/]);
  const notice = (await news.boundingBox())!;
  expect(notice.y + notice.height).toBeLessThanOrEqual((await chart(phone).boundingBox())!.y);
  await tapCell(phone, 'C5');
  await expect(orderBar(phone)).toContainText('C5');

  const radio = phone.getByRole('tab', { name: /^Radio/ });
  await expect(radio).toHaveText('Radio2');
  await openTab(phone, 'Radio');
  await openTab(phone, 'Log');
  await expect(radio).toHaveText('Radio');
  await expect(news).toBeEmpty();
});

test('with no turret armed, the Tactical station offers the phasers', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await game.start();
  await openTab(phone, 'Officers');
  await phone.getByRole('radio', { name: 'Tactics' }).tap();
  await expect(phone.getByRole('radio', { name: /^Phaser/ })).toBeChecked();
});

test('the lobby lends an empty room’s ship to the computer, and a practice can end in its first round', async ({
  host,
}) => {
  const game = await host(untimedScenario());
  const master = await game.console();
  await expect(button(master, 'Show map and missions')).toBeInViewport({ ratio: 1 });
  await press(region(master, 'Corvo'), 'Let the computer fly');
  await press(dialog(master, 'Corvo'), 'Let the computer fly');
  await expect(button(region(master, 'Corvo'), 'Hand to the crew')).toBeVisible();

  await press(master, 'Practice round');
  await expect(button(queue(master), 'End the practice')).toBeVisible();
});
