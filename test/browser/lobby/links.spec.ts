import type { Page } from '@playwright/test';
import { untimedScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { button, press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test.use({ ownServer: true });

async function expectToldEvenAfterReload(page: Page, cause: string) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(cause);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(cause);
}

test('every page of a deleted game says that it was deleted', async ({ server, host, open }) => {
  const game = await host(untimedScenario());
  const screen = await open(`/screen#${(await game.master.view()).screens.corridor}`);
  await expect(screen.getByRole('status')).toContainText('Starting soon');
  const pages = [screen, await game.console(), await game.seat('aurora')];
  await server.host.request('DELETE', `/api/games/${game.gameId}`);
  for (const page of pages) await expectToldEvenAfterReload(page, 'The host has deleted this game');
});

test('the host replaces a Master’s link and then the host’s own, and stays in', async ({ server, host, open }) => {
  const game = await host(untimedScenario());
  const console = await game.console();
  const page = await open(`/host#${server.hostToken}`, { size: 'laptop' });
  await press(page, 'New link: Dress rehearsal');
  await press(page, 'Replace it');
  await expectToldEvenAfterReload(console, 'The host has replaced this link');

  await press(page, 'Replace the host’s link');
  await press(page, 'Replace it');
  await expect(page.getByText('This tab has the new link')).toBeVisible();
  await expectToldEvenAfterReload(await open(`/host#${server.hostToken}`), 'The host has replaced this link');
  await page.reload();
  await expect(button(page, 'Replace the host’s link')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Resume: Dress rehearsal');
  await expect(button(page, 'Start the game')).toBeVisible();
});
