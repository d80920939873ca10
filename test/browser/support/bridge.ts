import { expect, type Page } from '@playwright/test';
import { parseCell } from '../../../src/rules/model/space.ts';
import { button, dialog, field, press, region, type Scope } from './page.ts';

/** From a room's link to its bridge. `seats` are the tiles' names, such as `Navigator`. */
export async function goAboard(page: Page, ...seats: string[]) {
  for (const seat of seats) await press(page, seat);
  await press(page, 'Go aboard');
  await expect(page.getByRole('tablist', { name: 'Stations' })).toBeVisible();
}

export function chart(scope: Scope) {
  return scope.getByRole('application', { name: /^(Star chart|Mappa stellare)$/ });
}

/** Named like `Vesta, L14`, and then its date if it is a lost contact. */
export function marker(scope: Scope, name: string) {
  return chart(scope).getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
}

/** Taps the middle of a cell, such as `H9`, once the chart has come to rest. */
export async function tapCell(scope: Scope, cell: string) {
  const surface = chart(scope);
  const position = await surface.evaluate(async ({ dataset }, { x, y }) => {
    const view = () => JSON.stringify(dataset);
    // A change of size reaches the view only some frames later.
    for (let last = view(), still = 0; still < 3; last = view()) {
      await new Promise(requestAnimationFrame);
      still = view() === last && !('gliding' in dataset) ? still + 1 : 0;
    }
    const middle = (edge: string | undefined, index: number) => Number(edge) + (index + 0.5) * Number(dataset.cell);
    return { x: middle(dataset.left, x), y: middle(dataset.top, y) };
  }, parseCell(cell)!);
  await surface.tap({ position });
}

/** The drafted order in a sentence, its price, and the main button. */
export function orderBar(scope: Scope) {
  return region(scope, 'The order');
}

/** `Your turn`, `You’re next`, `Paused` and so on. */
export function standing(scope: Scope, text: string | RegExp) {
  return scope.getByRole('status').and(scope.getByText(text, { exact: true }));
}

/** Gives the drafted order, and waits until the page knows that the turn is over. */
export async function giveOrder(page: Page) {
  const answer = page.waitForResponse('**/api/commands');
  await press(page, 'Give the order');
  expect((await answer).status(), 'the answer to the order').toBe(200);
  await expect(standing(page, 'Your turn')).toBeHidden();
}

/** Picks a contact from the list of places, and returns its card. */
export async function pickContact(page: Page, name: string) {
  await press(page, 'Places');
  await press(dialog(page, 'Places'), new RegExp(`^${name} `));
  return region(page, name);
}

/** Types a far cell into the list of places, and returns the button that drafts its best route's first leg. */
export async function routeTo(page: Page, cell: string) {
  await press(page, 'Places');
  await field(page, 'A cell, such as H9').fill(cell);
  await press(page, 'Show');
  return button(region(page, cell), /^Fly to/).first();
}

/** Reads like `Shields 2/6`. */
export function gauge(scope: Scope, system: string) {
  return scope.getByRole('group', { name: system, exact: true }).getByRole('status');
}
