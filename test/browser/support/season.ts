import { expect, type Page } from '@playwright/test';
import { button, dialog, press, region } from './page.ts';

export const NEXT_GAME = 'Prossima partita con questi equipaggi';

/** In Italian. Opens the choice of the next game, once its scenarios have come. */
export async function chooseNextGame(page: Page) {
  await press(page, NEXT_GAME);
  const choosing = dialog(page, NEXT_GAME);
  await expect(button(choosing, 'Porta tutti a bordo')).toBeVisible({ timeout: 60_000 });
  return choosing;
}

/** In Italian. The rows of a season's table, below its head. */
export function seasonRows(page: Page) {
  return region(page, 'Classifica della stagione').locator('tbody tr');
}
