import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Frames are left out: the only one holds the simulator's report, where no script may run. */
export async function expectAccessible(page: Page) {
  // Loading axe takes longer than most of its runs, so a page that has it keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = () =>
    page.evaluate(async () => {
      const { run } = (window as unknown as { axe: typeof axe }).axe;
      const { violations } = await run({ iframes: false, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
  // It judges the page once that has settled, and not a dialog that is half drawn.
  await expect.poll(faults).toEqual([]);
}
