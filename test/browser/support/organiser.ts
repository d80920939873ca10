// An Italian organiser's steps, from the host's page to a full lobby.
import { expect, type Page } from '@playwright/test';
import { button, field, press, region } from './page.ts';

export const ITALIAN_LAPTOP = { size: 'laptop', locale: 'it-IT' } as const;
export const ITALIAN_PHONE = { size: 'phone', locale: 'it-IT' } as const;

type Party = { people: number; rooms: number; minutes: number; players?: 'Bambini' | 'Principianti' | 'Esperti' };

export function proposals(host: Page) {
  return host.getByRole('list', { name: 'Proposte' }).locator('> li');
}

/** Answers the planner's questions. Returns the proposal that it puts first. */
export async function planEvening(host: Page, { people, rooms, minutes, players = 'Principianti' }: Party) {
  const planner = region(host, 'Organizza la serata');
  await field(planner, 'Persone, con te').fill(String(people));
  await field(planner, 'Stanze libere').fill(String(rooms));
  await field(planner, 'Minuti in tutto').fill(String(minutes));
  await planner.getByRole('radio', { name: players }).tap();
  await press(planner, 'Proponi una serata');
  return proposals(host).first();
}

/** Takes the first proposal and names it. With a `day` it is kept for then, and without, its lobby opens. */
export async function prepareEvening(host: Page, name: string, day?: string) {
  await press(proposals(host).first(), /^Prepara questa serata/);
  const dialog = host.getByRole('dialog');
  await field(dialog, 'Nome della partita').fill(name);
  if (day) await dialog.getByLabel('Giorno').fill(day);
  await press(dialog, day ? 'Tieni per dopo' : 'Apri l’imbarco');
  await expect(day ? region(host, 'Partite salvate').getByText(name) : button(host, 'Inizia la partita')).toBeVisible();
}

/** The path in the QR code that a page is showing for a room. */
export async function scannedPath(page: Page) {
  const link = new URL((await page.locator('[data-link*="/join#"]').getAttribute('data-link'))!);
  return link.pathname + link.hash;
}

/** Shows each room's code in turn. Returns what a phone would scan, in the rooms' order. */
export async function roomPaths(master: Page) {
  const doors = button(master, /^Mostra il codice/);
  await expect(doors.first()).toBeVisible();
  const paths: string[] = [];
  for (const door of await doors.all()) {
    await door.tap();
    paths.push(await scannedPath(master));
    await press(master, 'Chiudi');
  }
  return paths;
}

/** On a phone that has scanned its room's code. */
export async function board(phone: Page, ...roles: string[]) {
  for (const role of roles) await press(phone, role);
  await press(phone, 'Sali a bordo');
  await expect(phone.getByRole('tablist')).toBeVisible();
}
