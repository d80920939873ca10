import { untimedScenario } from '../../support/scenario.ts';
import { giveOrder, marker, orderBar } from '../support/bridge.ts';
import { waitOutDoublePress } from '../support/desk.ts';
import { queued } from '../support/master.ts';
import { button, dialog, expectNoSidewaysScroll, field, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('a paper crew sells a false place, and its buyer pays, steers for it, and bargains with the Master', async ({
  host,
  open,
}) => {
  const game = await host(untimedScenario({ ships: { corvo: { at: 'D3', energy: 100 } } }));
  const aurora = await game.seat('aurora');
  await game.master.give({ type: 'paper', ship: 'corvo', on: true });
  await game.start();
  await game.master.give({ type: 'openChannel', ship: 'corvo', from: 'aurora' });

  const desk = await open(`/desk#${game.masterToken}`, { size: 'laptop' });
  await press(desk, 'Corvo');
  await press(desk, 'Make an offer');
  const form = dialog(desk, 'An offer to Aurora');
  await press(form.getByRole('group', { name: 'You give' }), 'Position');
  await expect(field(form, 'In which cell')).toHaveValue('D5');
  await field(form, 'In which cell').fill('m9');
  await expect(form).toContainText('This is not on your chart.');
  await press(form.getByRole('group', { name: 'You ask' }), 'Energy');
  await field(form, 'How much energy').fill('70');
  await press(form, 'Send the offer');

  await expect(region(aurora, 'Announcements')).toContainText('it gives the position of Vesta, and asks for 70 energy');
  await openTab(aurora, 'Radio');
  await expectNoSidewaysScroll(aurora);
  await waitOutDoublePress(aurora);
  await press(aurora.getByRole('group', { name: 'An offer from Corvo' }), 'Accept');
  await expect(region(aurora, 'Deals')).toContainText('You owe 70 energy.');
  await waitOutDoublePress(aurora);
  await press(region(aurora, 'Deals'), /^Give/);
  await expect(orderBar(aurora)).toContainText('70');
  await giveOrder(aurora);
  await expect(region(desk, 'Deals')).toContainText('Aurora gave 70 energy.');

  await openTab(aurora, 'Chart');
  await expect(marker(aurora, 'Vesta\\?')).toHaveAccessibleName('Vesta?, M9, says Corvo');
  await press(aurora, 'Places');
  await press(dialog(aurora, 'Places'), 'M9 · Vesta? (says Corvo)');
  await expect(button(region(aurora, 'M9'), /^Fly to/).first()).toBeEnabled();

  const master = await game.console();
  await game.master.give({ type: 'openChannel', ship: 'aurora', from: 'shade' });
  await aurora.client.give({ type: 'offer', channel: '2', ask: { energy: 20 } });
  await press(queued(master, 'Aurora makes Shade an offer'), 'Accept');
  await expect(master.getByRole('list', { name: 'Deals' })).toContainText(
    /Shade owes 20 energy.*Aurora gave 70 energy/,
  );
});
