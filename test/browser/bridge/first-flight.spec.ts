import type { Page } from '@playwright/test';
import { expectNoSidewaysScroll } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const MOST_TAPS = 80;

/** Taps whatever the coach points at, and nothing else. Returns the steps that it showed. */
async function followTheCoach(page: Page, victory: string) {
  const pointer = page.locator('.coach-pointer');
  const won = page.getByRole('heading', { name: victory });
  const steps = new Set<string>();
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    await expect(pointer.or(won)).toBeVisible();
    if (await won.isVisible()) break;
    // A person looks before tapping, and the pointer follows the page a moment behind.
    await page.waitForTimeout(400);
    await page.waitForFunction(() => {
      const box = document.querySelector('.coach-pointer')?.getBoundingClientRect();
      const under = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return !document.querySelector('.call') && !under?.closest('.order-bar')?.querySelector(':disabled');
    });
    const seen = await page.evaluate(() => {
      const box = document.querySelector('.coach-pointer')?.getBoundingClientRect();
      const step = document.querySelector('.coach .caption')?.textContent;
      return box && step ? { x: box.x + box.width / 2, y: box.y + box.height / 2, step } : null;
    });
    if (!seen) continue;
    steps.add(seen.step);
    await page.touchscreen.tap(seen.x, seen.y);
  }
  await expect(won).toBeVisible();
  return [...steps];
}

const PUPILS = [
  {
    size: 'small',
    locale: 'en-GB',
    learn: 'Learn to fly',
    step: 'Step',
    victory: 'Victory!',
    back: 'Back to the scenarios',
  },
  {
    size: 'laptop',
    locale: 'it-IT',
    learn: 'Impara a volare',
    step: 'Passo',
    victory: 'Vittoria!',
    back: 'Torna agli scenari',
  },
] as const;

for (const { size, locale, learn, step, victory, back } of PUPILS) {
  test(`the first flight is won by tapping where the coach points: ${size}, ${locale}`, async ({ server, open }) => {
    const page = await open(`/host#${server.hostToken}`, { size, locale });
    await page.getByRole('button', { name: learn }).tap();

    expect(await followTheCoach(page, victory)).toEqual([1, 2, 3, 4, 5, 6, 7].map((n) => `${step} ${n}/7`));
    await expectNoSidewaysScroll(page);
    await expect(page.getByRole('main')).not.toContainText('Master');
    await page.getByRole('button', { name: back }).tap();
    await expect(page.getByRole('button', { name: learn })).toBeVisible();
  });
}
