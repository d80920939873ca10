import type { Page } from '@playwright/test';
import { region } from './page.ts';

export function queue(page: Page) {
  return region(page, 'Needs you');
}

/** An item of the queue, by its headline. */
export function queued(page: Page, headline: string | RegExp) {
  return queue(page).getByRole('listitem', { name: headline, exact: true });
}

/** The path that a room's QR code opens. */
export async function roomLink(page: Page, ship: string) {
  const link = await page.getByRole('img', { name: `QR code for ${ship}` }).getAttribute('data-link');
  const { pathname, hash } = new URL(link!);
  return pathname + hash;
}
