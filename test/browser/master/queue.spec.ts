import { contactAt } from '../../support/server/game.ts';
import { variantsIn } from '../../support/variants.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { queue, queued } from '../support/master.ts';
import { countTaps, expectNoSidewaysScroll, holdCommands, press, watchToasts } from '../support/page.ts';
import { QUEUE_CASES } from '../support/queue-cases.ts';
import { expect, type Game, test } from '../support/test.ts';

async function askAboutCorvo(game: Game) {
  const aurora = await game.join('aurora');
  await aurora.give({ type: 'ask', contact: contactAt(await aurora.view(), 4, 2), text: 'Is it armed?' });
  return aurora;
}

test('every kind of item in the queue takes the Master’s phone at most two taps, plus typing', async ({
  host,
  open,
}) => {
  expect(Object.keys(QUEUE_CASES).toSorted()).toEqual(variantsIn('views/types.ts')('QueueItem', 'kind'));
  const phone = await open('/master');

  for (const [kind, { raise, settle, ...setting }] of Object.entries(QUEUE_CASES)) {
    await test.step(kind, async () => {
      const game = await host(untimedScenario(setting));
      // These games have empty rooms, which are another case's business.
      const kinds = async () =>
        (await game.master.view()).queue.map((item) => item.kind).filter((one) => one !== 'absent' || one === kind);
      await raise(game);
      expect(await kinds()).toEqual([kind]);
      await phone.goto(`/master#${game.masterToken}`);
      const item = queue(phone)
        .getByRole('listitem')
        .and(phone.locator(`[data-kind=${kind}]`));
      await expect(item).toBeVisible();
      await expectNoSidewaysScroll(phone);

      const taps = await countTaps([phone], () => settle(item, phone));
      await expect.poll(kinds).not.toContain(kind);
      expect(taps).toBeGreaterThan(0);
      expect(taps).toBeLessThanOrEqual(2);
    });
  }
});

test('the Master scans the console onto a phone, and both show one queue, with what holds play first', async ({
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  await game.seat('aurora');
  const laptop = await game.console();
  await press(laptop, 'The console on your phone');
  await press(laptop, 'No crew is looking: show it');
  const link = await laptop.getByRole('img', { name: 'QR code for the Master’s console' }).getAttribute('data-link');
  const phone = await open(link!);
  await press(laptop, 'Close');

  await press(phone, 'Start the game');
  await expect(queue(laptop)).toContainText('Nothing for now.');
  await game.master.give({ type: 'distress', as: 'idra' });
  await press(phone, 'Pause');
  for (const page of [laptop, phone]) {
    await expect(queue(page).getByRole('listitem')).toContainText(['Holds play', 'Idra sends a distress call']);
  }

  await press(laptop, 'Resume the game');
  await expect(queue(phone).getByRole('listitem')).toHaveCount(1);
  await press(phone, 'Nobody hears');
  await expect(queue(laptop)).toContainText('Nothing for now.');
});

test('two Masters cannot answer one request twice, and the later is told so', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.seat('aurora');
  const masters = [await game.console(), await game.console({ size: 'phone' })];
  const toasts = await Promise.all(masters.map(watchToasts));
  await game.start();
  const aurora = await askAboutCorvo(game);

  const held = await holdCommands(...masters);
  await press(queued(masters[0], /^Aurora asks/), 'Yes');
  await press(queued(masters[1], /^Aurora asks/), 'No');
  await held.sent;
  held.release();

  const said = async () => (await Promise.all(toasts.map((read) => read()))).flat();
  await expect.poll(said).toEqual(expect.arrayContaining(['Done', 'That request has already been settled.']));
  expect((await aurora.log()).filter(({ type }) => type === 'answered')).toHaveLength(1);
  for (const page of masters) await expect(queue(page)).toContainText('Nothing for now.');
});
