import { expect, type Page } from '@playwright/test';
import { button, dialog, field, press } from './page.ts';

export type Scelta = { nome?: string; emblema?: string; colore?: string };

/** On an Italian page that shows a ship's name, emblem and colour: fills them in, and saves nothing. */
export async function chooseForShip(page: Page, { nome, emblema, colore }: Scelta) {
  if (nome !== undefined) await field(page, 'Nome della nave').fill(nome);
  for (const name of [emblema, colore]) if (name) await page.getByRole('radio', { name, exact: true }).tap();
}

/** On a commander's Italian bridge, from its crew dialog, which is closed again afterwards. */
export async function nameTheShip(bridge: Page, scelta: Scelta) {
  await press(bridge, 'Equipaggio');
  await press(dialog(bridge, 'Equipaggio'), 'Nome ed emblema');
  await chooseForShip(bridge, scelta);
  const naming = dialog(bridge, 'Battezzate la nave');
  await press(naming, 'Salva');
  await expect(naming).toBeHidden();
  await press(dialog(bridge, 'Equipaggio'), 'Chiudi');
  if (scelta.nome) await expect(bridge.getByRole('heading', { level: 1 })).toHaveText(scelta.nome);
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
