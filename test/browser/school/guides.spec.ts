import type { Page } from '@playwright/test';
import { smallScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { expectNoSidewaysScroll, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const ITALIAN = { locale: 'it-IT' };
const heading = (page: Page, name: string) => page.getByRole('article').getByRole('heading', { name, exact: true });

test('the host’s page, the lobby, the console and the desk each open the guides', async ({ host, open, server }) => {
  const page = await open(`/host#${server.hostToken}`, { ...ITALIAN, size: 'laptop' });
  await press(page, 'Guide');
  await page.getByRole('article').getByRole('link', { name: 'tavolo del regolamento' }).tap();
  await expect(heading(page, 'Da regolamento (C7)')).toBeInViewport();
  await expectAccessible(page);
  await page.reload();
  await press(page, 'Guide');
  await press(page.getByRole('dialog'), /English/);
  await expect(heading(page, 'During the game')).toBeAttached();

  const game = await host(smallScenario());
  const desk = await open(`/desk#${game.masterToken}`, ITALIAN);
  await press(desk, 'Guide');
  await expect(heading(desk, 'Un turno al tavolo')).toBeAttached();
  await expectNoSidewaysScroll(desk);
  const console = await game.console(ITALIAN);
  await expect(console.getByRole('button', { name: 'Guide', exact: true })).toBeVisible();
  await game.start();
  await expect(region(console, 'Serve il Master')).toBeVisible();
  await press(console, 'Guide');
  await expect(heading(console, 'Durante la partita')).toBeAttached();
});

test('the rules card leads with pictures, has this game’s figures behind them, and opens the rules', async ({
  host,
}) => {
  const game = await host(smallScenario({ table: { seals: false }, tuning: { shieldCost: 7 } }));
  const phone = await game.seat('aurora', undefined, ITALIAN);
  await openTab(phone, 'Regole');
  const combat = region(phone, 'Chi spara se le cerca');
  await expect(combat.locator('.illustration')).toContainText('Parato');
  await expect(combat.getByText('costa 7 a ogni attacco')).toBeHidden();
  await combat.getByText('I numeri').tap();
  await expect(combat.getByText('costa 7 a ogni attacco')).toBeVisible();
  await expect(phone.getByRole('tabpanel')).not.toContainText(/sigill/i);
  await expectAccessible(phone);

  await press(phone, 'Regole complete');
  await phone.getByRole('navigation', { name: 'Indice' }).getByRole('link', { name: 'Il carico' }).tap();
  await expect(heading(phone, 'Il carico')).toBeInViewport();
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'Aurora' })).toBeVisible();
});

test('a rules card that could not be fetched leaves the bridge working, and comes once it can', async ({ host }) => {
  const game = await host(smallScenario());
  const card = /RulesCard-.*\.js/;
  const phone = await game.seat('aurora', undefined, {
    ...ITALIAN,
    prepare: (page) => page.route(card, (route) => route.abort()),
  });
  await Promise.all([phone.waitForEvent('requestfailed'), openTab(phone, 'Regole')]);
  await expect(phone.getByRole('heading', { name: 'Aurora' })).toBeVisible();
  await phone.unroute(card);
  await expect(region(phone, 'La fretta si paga')).toBeVisible();
});
