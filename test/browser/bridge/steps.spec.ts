import { untimedScenario } from '../../support/scenario.ts';
import { chart } from '../support/bridge.ts';
import { button, dialog, expectNoSidewaysScroll, press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const BRIEFING = '1. Call at C5.\n2. Find the planet.\n3. Fly to C7.';
const MISSION = {
  briefing: BRIEFING,
  goal: { sequence: [{ reach: 'C5' }, { orbit: 'orsa', near: 'P12', within: 3 }, { reach: 'C7' }] },
};

test('a navigator reads the mission, step by step, without leaving the chart', async ({ host }) => {
  const game = await host(
    untimedScenario({ ships: { aurora: { mission: MISSION } }, things: { orsa: { kind: 'planet', at: 'Q13' } } }),
  );
  await game.start();
  const page = await game.seat('aurora', ['navigator']);
  await expect(chart(page).locator('.chart-goal:not([data-later])')).toHaveText('Step 1');
  await expect(chart(page).locator('.chart-goal[data-later]')).toHaveCount(2);
  await expectNoSidewaysScroll(page);

  await press(page, 'Step 1/3 Reach C5');
  const mission = dialog(page, 'Mission');
  expect(await mission.locator('.briefing').evaluate((text: HTMLElement) => text.innerText)).toBe(BRIEFING);
  await press(mission, 'Show P12 on the chart');
  await expect(mission).toBeHidden();
  await expect(chart(page).locator('.chart-goal', { hasText: 'Step 2' })).toBeInViewport();

  await game.master.give({ type: 'tick', ship: 'aurora', objective: 0, done: true });
  await expect(button(page, 'Step 2/3 Orbit a planet (look within 3 cells of P12)')).toBeVisible();
  await expect(chart(page).locator('.chart-hazard[data-type="search"]')).toBeAttached();
});
