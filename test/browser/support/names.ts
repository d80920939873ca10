import { expect, type Page } from '@playwright/test';
import { button, dialog, field, press } from './page.ts';

type Choice = { name?: string; emblem?: string; colour?: string };

/** On an Italian page that shows a ship's name, emblem and colour: fills them in, and saves nothing. */
export async function chooseForShip(page: Page, { name, emblem, colour }: Choice) {
  if (name !== undefined) await field(page, 'Nome della nave').fill(name);
  for (const part of [emblem, colour]) if (part) await page.getByRole('radio', { name: part, exact: true }).tap();
}

/** On a commander's Italian bridge, from its crew dialog, which is closed again afterwards. */
export async function nameTheShip(bridge: Page, choice: Choice) {
  await press(bridge, 'Equipaggio');
  await press(dialog(bridge, 'Equipaggio'), 'Nome ed emblema');
  await chooseForShip(bridge, choice);
  const naming = dialog(bridge, 'Battezzate la nave');
  await press(naming, 'Salva');
  await expect(naming).toBeHidden();
  await press(dialog(bridge, 'Equipaggio'), 'Chiudi');
  if (choice.name) await expect(bridge.getByRole('heading', { level: 1 })).toHaveText(choice.name);
}

/** On the Italian page where a phone picks its roles. */
export function givePlayerName(page: Page, name: string) {
  return field(page, 'Il tuo nome').fill(name);
}

/** On the Master's Italian lobby, or in its rooms: opens a crew's names. */
export async function openNames(master: Page, ship: string) {
  await button(master, `Nomi ed emblema: ${ship}`).tap();
  return master.getByRole('dialog', { name: /nomi ed emblema$/ });
}

/** All that a page shows or says, to the eye or to a screen reader. */
export function wordsOn(page: Page) {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder]')].flatMap((element) =>
      ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    );
    return [document.title, document.body.textContent, ...labels].join('\n');
  });
}
