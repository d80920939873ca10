import { smallScenario } from '../support/scenario.ts';
import { giveOrder, marker, orderBar, tapCell } from './support/bridge.ts';
import { countTaps } from './support/page.ts';
import { expect, test } from './support/test.ts';

const UNTIMED = smallScenario({ table: { turnSeconds: null } });

test('a plain move takes a crew on three phones at most three taps', async ({ host }) => {
  const game = await host(UNTIMED);
  const commander = await game.seat('aurora', ['commander']);
  const navigator = await game.seat('aurora', ['navigator']);
  const engineer = await game.seat('aurora', ['engineer']);
  await game.master.give({ type: 'start' });

  const taps = await countTaps([commander, navigator, engineer], async () => {
    await tapCell(navigator, 'F6');
    await expect(orderBar(commander)).toContainText('To F6 at warp 4');
    await giveOrder(commander);
  });
  await expect(marker(navigator, 'Aurora, F6')).toBeVisible();
  expect(taps).toBeGreaterThan(0);
  expect(taps).toBeLessThanOrEqual(3);
});
