// `npm run screenshots` remakes the README's pictures from a real game, flown by the computer's suggestions.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { Suggestion } from '../../src/protocol/api.ts';
import type { CrewView } from '../../src/views/types.ts';
import { press } from '../browser/support/page.ts';
import { expect, test } from '../browser/support/test.ts';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
/** Long enough for the call and any announcement to give way. */
const SETTLE_MS = 8000;

async function shoot(page: Page, name: string) {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: inProject(`docs/images/${name}.png`) });
}

const isRival = ({ kind, name }: CrewView['sheet']['contacts'][number]) => kind === 'ship' && name === 'Corvo';

test('the bridge, the console and the debrief', async ({ host, open }) => {
  const game = await host(readFileSync(inProject('scenarios/the-beacon.yaml'), 'utf8'), 4);
  const { master } = game;
  const suggested = async (ship: string) => (await master.get<Suggestion>(`/api/suggestion?ship=${ship}`)).order;
  const aurora = () => master.get<CrewView>('/api/view?ship=aurora');
  async function playUntil(enough: (view: CrewView) => boolean) {
    for (let { turn } = await master.view(); turn && !enough(await aurora()); { turn } = await master.view()) {
      await game.play(await suggested(turn.ship));
    }
  }

  await game.start();
  await playUntil(({ turn, sheet }) => turn !== null && sheet.contacts.some(isRival));
  expect((await aurora()).status).toBe('playing');
  await master.give({ type: 'settings', settings: { turnSeconds: 120 } });
  const bridge = await game.seat('aurora', undefined, { size: 'laptop' });
  await press(bridge, 'Understood');
  await press(bridge, 'Suggest an order');
  await shoot(bridge, 'bridge');
  const phone = await game.seat('aurora', ['navigator']);
  await press(phone, 'Understood');
  await shoot(phone, 'phone');

  const contact = (await aurora()).sheet.contacts.find(isRival)!.id;
  await bridge.client.give({ type: 'hail', contact });
  await bridge.client.give({ type: 'ask', contact, text: 'Is anything hidden in its hold?' });
  await shoot(await game.console(), 'console');

  await playUntil(() => false);
  await master.give({ type: 'reveal' });
  const debrief = await open(`/debrief#${game.masterToken}`, { size: 'laptop' });
  await debrief.getByRole('slider').first().focus();
  for (let turn = 0; turn < 24; turn++) await debrief.keyboard.press('ArrowRight');
  await shoot(debrief, 'debrief');
});
