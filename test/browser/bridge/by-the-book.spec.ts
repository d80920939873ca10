import { STAY, smallScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { chart, giveOrder, orderBar, pickContact, routeTo } from '../support/bridge.ts';
import { waitOutDoublePress } from '../support/desk.ts';
import { queued } from '../support/master.ts';
import { button, log, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('leaving the book brings back the table as it was, and a double tap counts once', async ({ host }) => {
  const game = await host(smallScenario({ table: { pace: 'brisk', turnSeconds: 90, radio: 'auto', advice: false } }));
  const { table } = await game.master.view();
  const master = await game.console();
  const book = button(master, 'By the book');
  await book.dblclick({ delay: 100 });
  await expect(book).toHaveAttribute('aria-pressed', 'true');
  await waitOutDoublePress(master);
  await book.tap();
  await expect(book).toHaveAttribute('aria-pressed', 'false');
  expect((await game.master.view()).table).toEqual(table);
});

test('a round by the book: three officers, each at one station, salvage a distant wreck', async ({ host }) => {
  const things = { argo: { kind: 'wreck', name: 'Argo', at: 'C6', energy: 50 } };
  const game = await host(smallScenario({ ships: { aurora: { race: 'brannik', energy: 100 } }, things }));
  const master = await game.console();
  await press(master, 'By the book');
  await expect(button(master, 'By the book')).toHaveAttribute('aria-pressed', 'true');
  const commander = await game.seat('aurora', ['commander']);
  const navigator = await game.seat('aurora', ['navigator']);
  const engineer = await game.seat('aurora', ['engineer']);
  await game.start();

  await expect(commander.getByRole('tab')).toHaveText(['Command', 'Away', 'Radio', 'Log']);
  await expect(navigator.getByRole('tab')).toHaveText(['Chart', 'Strategy', 'Radio', 'Log']);
  await expect(engineer.getByRole('tab')).toHaveText(['Power', 'Officers', 'Radio', 'Log']);
  await expect(chart(commander)).toBeHidden();
  await expect(button(commander, 'Suggest an order')).toBeHidden();
  await expect(engineer.getByText('Cruiser, builder race: Brannik, combat skill +1.')).toBeVisible();
  await expect(region(master, 'Aurora')).toContainText('Brannik (+1)');
  const firstLeg = await routeTo(navigator, 'T3');
  await expect(region(navigator, 'T3')).toContainText('17 AU');
  await expect(firstLeg).toBeHidden();

  await press(await pickContact(navigator, 'Wreck of Argo'), /^Salvage/);
  await expect(region(navigator, 'Proposals')).toContainText('waits for: Engineer');
  await expect(region(engineer, 'Proposals')).toContainText(
    'Navigator proposes Come alongside the wreck of Argo, salvage',
  );
  await expectAccessible(engineer);
  await press(engineer, 'Accept');
  await expect(orderBar(commander)).toContainText('salvage the wreck of Argo');
  await expect(button(commander, 'Give the order')).toBeDisabled();
  await press(master, 'Call Aurora');
  await giveOrder(commander);

  await openTab(commander, 'Radio');
  await press(commander, 'Hail Corvo');
  await press(queued(master, 'Aurora hails Corvo'), 'Go');
  await expect(region(commander, 'On air with Corvo')).toContainText('Until the Master’s “Stop”');
  await expect(button(commander, 'Hang up')).toBeHidden();
  await press(master.getByRole('listitem', { name: 'Aurora – Corvo' }), 'Stop');
  await expect(region(commander, /^On air/)).toBeHidden();

  for (const rival of ['Corvo', 'Idra']) {
    const called = master.waitForResponse('**/api/commands');
    await press(master, `Call ${rival}`);
    await called;
    await game.play(STAY);
  }
  await expect(button(master, 'Call Aurora')).toBeVisible();
  await openTab(engineer, 'Log');
  await expect(log(engineer)).toContainText('Aurora salvages 50 energy from the wreck of Argo.');
});
