import type { Page } from '@playwright/test';
import type { Suggestion } from '../../../src/protocol/api.ts';
import { idsShownIn, SHIPPED_NAMES, withMarkedIds } from '../../support/scenarios/marked-ids.ts';
import { wordsOn } from '../support/names.ts';
import { expect, type Game, test } from '../support/test.ts';

/** The Master adds one of everything, with no name. */
const KINDS = ['ship', 'planet', 'station', 'wreck', 'unknown'] as const;
const LOOK_EVERY = 15;
/** A lesson has no last round to speak of. */
const MOST_ROUNDS = 40;

/** The ids on a page, and on each of its tabs. */
async function idsOn(page: Page) {
  const texts = [await wordsOn(page)];
  for (const tab of await page.getByRole('tab').all()) {
    // The call covers a bridge's tabs, so they are not tapped.
    await tab.dispatchEvent('click');
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    texts.push(await wordsOn(page));
  }
  return [...new Set(texts.flatMap(idsShownIn))];
}

/** The first crew plays as the computer suggests, through the Master. The computer does all the rest. */
async function playUntil({ master }: Game, round: number) {
  for (;;) {
    const view = await master.view();
    if (view.status === 'over' || view.round >= round) return view;
    if (view.status === 'paused') await master.give({ type: 'resume' });
    else if (view.turn?.called && view.turn.ship === view.rooms[0]?.ship) {
      const { order } = await master.get<Suggestion>(`/api/suggestion?ship=${view.turn.ship}`);
      await master.give({ type: 'order', turn: view.turn.id, order });
    }
  }
}

for (const name of SHIPPED_NAMES) {
  test(`no page shows an id over a whole game of ${name}`, async ({ host, open }) => {
    test.slow();
    const game = await host(withMarkedIds(name));
    const { master } = game;
    const { rooms, table } = await master.view();
    const [ours, ...rivals] = rooms;
    const lastRound = Math.min(table.lastRound, MOST_ROUNDS);
    const hands = { calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' } as const;
    await master.give({ type: 'settings', settings: { ...hands, turnSeconds: null, lastRound } });
    for (const { ship } of rivals) await master.give({ type: 'autopilot', as: ship, on: true });
    for (const [x, kind] of KINDS.entries()) await master.give({ type: 'create', thing: { kind, at: { x, y: 0 } } });
    await master.give({ type: 'spectators', on: true });
    const { screens } = await master.view();
    const { token } = await game.join(ours.ship);

    // One page, which is away while the game is played: a page that followed every turn would take minutes.
    const page = await open('/', { locale: 'it-IT', size: 'laptop' });
    async function expectNoIdAt(path: string, shown: string) {
      await page.goto(path);
      await expect(page.locator(shown).first()).toBeVisible();
      expect(await idsOn(page), path).toEqual([]);
      await page.goto('about:blank');
    }
    async function lookEverywhere() {
      await expectNoIdAt(`/master#${game.masterToken}`, 'main h2');
      await expectNoIdAt(`/screen#${screens.spectators}`, '.chart-marker');
      await expectNoIdAt(`/bridge#${token}`, '[role=tab]');
    }

    await master.give({ type: 'start' });
    for (let round = 2; (await playUntil(game, round)).status !== 'over'; round += LOOK_EVERY) await lookEverywhere();
    await lookEverywhere();
    await expectNoIdAt(`/debrief#${game.masterToken}`, '[role=tab]');
  });
}
