import { scenarioOf } from '../../support/scene.ts';
import { expectAccessible } from '../support/axe.ts';
import { press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('a Master who speaks for a ship sends one of its own lines with a press', async ({ host }) => {
  const voice = 'voice: { greeting: Ula nai mirra, knows: [{ place: p, price: 40 }] }';
  const ships = { a: 'at: B2', m: `control: master, at: C2, ${voice}` };
  const game = await host(scenarioOf({ ships, things: { p: 'kind: planet, name: Orsa, at: K9' } }));
  await game.start();
  await game.master.give({ type: 'openChannel', ship: 'a', from: 'm' });
  const page = await game.console();
  await page.getByText('Its lines').tap();
  await expect(page.getByText('Sells Orsa, at K9, for 40 energy')).toBeVisible();
  await press(page, 'Ula nai mirra');
  await expect(page.locator('.open-channel > p')).toContainText('Ula nai mirra');
  await expectAccessible(page);
});
