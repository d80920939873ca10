import { expect, type Page } from '@playwright/test';
import { LOCALES } from '../../../src/words/locales/index.ts';

type Notice = keyof typeof LOCALES.en.server.notices;

export async function expectNotice(page: Page, notice: Notice) {
  for (const { server } of Object.values(LOCALES)) {
    await expect(page.getByRole('heading', { name: server.notices[notice].title })).toBeVisible();
  }
}

export async function expectNoNotice(page: Page) {
  await expect(page.locator('#notice')).toBeEmpty();
}

/** For `prepare`: an error that the test causes on purpose does not fail it. */
export function excusing(words: string) {
  return (page: Page) =>
    page.addInitScript(
      (excused) => addEventListener('error', (event) => event.message.includes(excused) && event.preventDefault()),
      words,
    );
}
