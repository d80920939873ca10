import { expect, type Locator, type Page } from '@playwright/test';

export type Scope = Page | Locator;
type Name = string | RegExp;

/** A string must be the whole name, here and below. */
export function button(scope: Scope, name: Name) {
  return scope.getByRole('button', { name, exact: true });
}

export function region(scope: Scope, name: Name) {
  return scope.getByRole('region', { name, exact: true });
}

export function dialog(page: Page, name: Name) {
  return page.getByRole('dialog', { name, exact: true });
}

export function field(scope: Scope, name: Name) {
  return scope.getByRole('textbox', { name, exact: true });
}

export function log(scope: Scope) {
  return scope.getByRole('log', { name: 'Log', exact: true });
}

/** Taps a button. */
export function press(scope: Scope, name: Name) {
  return button(scope, name).tap();
}

/** A tab's name may end in the count on its badge. */
export function openTab(scope: Scope, name: string) {
  return scope.getByRole('tab', { name: new RegExp(`^${name}`) }).tap();
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, 'the page is wider than its screen').toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** Whatever scrolls sideways, and any text that runs off the screen or out of its button or tab. */
export function overflows() {
  const found = [...document.querySelectorAll('html, body *')].filter((box) => {
    if (box.closest('svg, .visually-hidden') || !box.checkVisibility() || box.clientWidth <= 1) return false;
    const { overflowX, textOverflow } = getComputedStyle(box);
    const holds = /auto|scroll/.test(overflowX) || box.matches('html, button, a, [role=tab]');
    if (holds && !box.matches('input') && box.scrollWidth > box.clientWidth + 1) return true;
    const texts = [...box.childNodes].filter((node) => node instanceof Text && textOverflow !== 'ellipsis');
    return texts.some((text) => {
      const range = new Range();
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      return left < -1 || right > document.documentElement.clientWidth + 1;
    });
  });
  return found.map((box) => box.outerHTML.slice(0, 160));
}

/** Starts a record of the toasts that a page shows, since each is gone in a moment. Returns what reads it. */
export async function watchToasts(page: Page) {
  const shown = await page.evaluateHandle(() => {
    const toasts = new Set<Element>();
    const look = () => document.querySelectorAll('[role=alertdialog]').forEach((toast) => toasts.add(toast));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return toasts;
  });
  return () => shown.evaluate((toasts) => [...toasts].map((toast) => toast.textContent));
}

/** How many times a finger came down on these pages during `work`, as the pages themselves felt it. */
export async function countTaps(pages: Page[], work: () => Promise<unknown>) {
  const counters = await Promise.all(
    pages.map((page) =>
      page.evaluateHandle(() => {
        const counter = { taps: 0 };
        addEventListener('pointerdown', (event) => event.isTrusted && counter.taps++, { capture: true });
        return counter;
      }),
    ),
  );
  await work();
  const counts = await Promise.all(counters.map((counter) => counter.evaluate(({ taps }) => taps)));
  return counts.reduce((sum, count) => sum + count);
}

/** Keeps the pages' commands on the way until `release`, so that they cross. `sent` waits for one from each page. */
export async function holdCommands(...pages: Page[]) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  for (const page of pages) await page.route('**/api/commands', (route) => released.then(() => route.continue()));
  return { release, sent: Promise.all(pages.map((page) => page.waitForRequest('**/api/commands'))) };
}

/** For `prepare`: keeps in `heard` all that the server pushes to a page, by polling or by WebSocket. */
export function listener(heard: string[]) {
  return async (page: Page) => {
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
    page.on('response', async (response) => {
      if (response.url().includes('/socket.io/'))
        heard.push(...(await response.text().catch(() => '')).split('\u001E'));
    });
  };
}
