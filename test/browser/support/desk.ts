import { expect, type Page } from '@playwright/test';
import { button, field, region } from './page.ts';

export function line(desk: Page) {
  return field(desk, 'The navigator says');
}

/** Waits until another press would be a new one, and no longer the second half of the last. */
export async function waitOutDoublePress(page: Page) {
  await expect(page.locator('.press-shield')).toHaveCount(0);
}

/** Presses Enter, deliberately, once the main button reads `step`. */
export async function enter(desk: Page, step: string) {
  await expect(button(desk, step)).toBeEnabled();
  await waitOutDoublePress(desk);
  // A screen takes the focus a moment after it is drawn.
  await expect(desk.locator('main :focus')).toHaveCount(1);
  await desk.keyboard.press('Enter');
}

/** From the neutral screen to a crew's red sheet, with its clock running if it has one. */
export async function callCrew(desk: Page, ship: string, { timed = true } = {}) {
  await enter(desk, `${ship}’s turn`);
  await enter(desk, timed ? 'Handed over: start the clock' : 'Handed over');
  await expect(button(desk, timed ? 'Move in hand: stop the clock' : 'Move in hand')).toBeVisible();
}

export async function say(desk: Page, text: string) {
  await desk.keyboard.type(text);
  await desk.keyboard.press('Enter');
  await expect(line(desk)).toHaveValue('');
}

/** Gives the order, reads the white sheet, and goes back to the neutral screen. */
export async function finishTurn(desk: Page, order: string, written: string) {
  await say(desk, order);
  await expect(region(desk, 'White sheet')).toContainText(written);
  await enter(desk, 'Copied: move on');
  await expect(desk.getByRole('heading', { name: 'The navigator’s desk' })).toBeVisible();
}

/** How many keys went down on the page during `work`, as the page itself felt it. */
export async function countKeys(desk: Page, work: () => Promise<unknown>) {
  const counter = await desk.evaluateHandle(() => {
    const count = { keys: 0 };
    addEventListener('keydown', (event) => event.isTrusted && count.keys++, { capture: true });
    return count;
  });
  await work();
  return counter.evaluate(({ keys }) => keys);
}

/** Starts a record of all the text that the page shows, even for a moment. Returns what reads it. */
export async function watchText(desk: Page) {
  const shown = await desk.evaluateHandle(() => {
    const texts = new Set<string>();
    const look = () => texts.add(document.body.textContent);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
    return texts;
  });
  return () => shown.evaluate((texts) => [...texts].join('\n'));
}
