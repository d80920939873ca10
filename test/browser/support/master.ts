import type { Page } from '@playwright/test';
import { press, region } from './page.ts';

export function queue(page: Page) {
  return region(page, 'Needs you');
}

/** An item of the queue, by its headline. */
export function queued(page: Page, headline: string | RegExp) {
  return queue(page).getByRole('listitem', { name: headline, exact: true });
}

/** The path that the QR code on show opens. */
export async function shownLink(page: Page, ship: string) {
  const link = await page.getByRole('img', { name: `QR code for ${ship}` }).getAttribute('data-link');
  const { pathname, hash } = new URL(link!);
  return pathname + hash;
}

/** Shows a room's code in the lobby and puts it away again. Returns the path that it opens. */
export async function roomLink(page: Page, ship: string) {
  await press(page, `Show the code: ${ship}`);
  const link = await shownLink(page, ship);
  await press(page, 'Close');
  return link;
}
