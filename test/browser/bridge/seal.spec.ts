import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { marker, orderBar, tapCell } from '../support/bridge.ts';
import { button, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('T8 a seal follows the commander’s word alone, through a changed draft, news and an undo', async ({ host }) => {
  const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
  const commander = await game.seat('corvo', ['commander']);
  const navigator = await game.seat('corvo', ['navigator', 'engineer']);
  await game.start();
  await tapCell(navigator, 'F6');
  await press(navigator, 'Ready');
  await expect(orderBar(commander)).toContainText('To F6');
  await press(commander, 'Seal the order');
  await expect(orderBar(navigator)).toContainText('Sealed To F6');

  await tapCell(navigator, 'G5');
  await expect(orderBar(commander)).toContainText('The sealed order is still: To F6');
  await press(commander, 'Seal again');
  await expect(orderBar(navigator)).toContainText('Sealed To G5');
  await commander.getByRole('checkbox', { name: 'Whatever happens' }).tap();
  await expect(orderBar(navigator)).toContainText('if it is still possible');
  await game.play(courseTo(3, 2));
  await expect(region(navigator, 'Announcements')).toContainText('Corvo carries out its sealed order.');
  await expect(marker(navigator, 'Corvo, G5')).toBeVisible();

  await press(commander, 'Seal the order');
  await expect(button(commander, 'Unseal')).toBeVisible();
  await game.master.give({ type: 'message', ship: 'corvo', text: 'Look out' });
  await expect(orderBar(commander)).toContainText('it will not go by itself');
  await game.play(STAY);
  await game.master.give({ type: 'undo' });
  await expect(region(commander, 'Announcements')).toContainText('The seal is broken');
  await expect(button(commander, 'Seal the order')).toBeEnabled();
});
