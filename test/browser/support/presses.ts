import { expect, type Locator, type Page } from '@playwright/test';

export async function centreOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Stops the page's installed clock, so that the gap between two presses is the same on any machine. */
export async function stopTime(page: Page) {
  await expect(async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))).toPass();
  // Never ahead of the server's time, or the page would miss its heartbeats and drop the link.
  const pass = (ms: number) => page.waitForTimeout(ms).then(() => page.clock.runFor(ms));
  return {
    pass,
    /** Lets time pass until `check` holds. */
    until: (check: () => Promise<unknown>) => expect(() => pass(200).then(check)).toPass({ timeout: 15_000 }),
  };
}
