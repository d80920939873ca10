// An Italian organiser's whole evening, by taps alone: nothing here sends a command of its own.
import type { Page } from '@playwright/test';
import { givePlayerName, nameTheShip } from './support/names.ts';
import { board, ITALIAN_LAPTOP, ITALIAN_PHONE, planEvening, prepareEvening, roomPaths } from './support/organiser.ts';
import { dialog, field, press } from './support/page.ts';
import { coachedPractice, giveBriefing } from './support/school.ts';
import { chooseNextGame, seasonRows } from './support/season.ts';
import { expect, test } from './support/test.ts';

const CREWS = [
  { name: 'Tempesta', emblem: 'Cometa', player: 'Anna' },
  { name: 'Il Lampo', emblem: 'Zampa', player: 'Bruno' },
];

// It leaves a season behind.
test.use({ ownServer: true });

/** Each crew plays a turn, in its order, and the Master then ends the game and reveals it. */
async function playAndFinish(master: Page, phones: Page[]) {
  await press(master, 'Inizia la partita');
  for (const phone of phones) {
    const [answer] = await Promise.all([phone.waitForResponse('**/api/commands'), press(phone, 'Dai l’ordine')]);
    expect(answer.status()).toBe(200);
  }
  await press(master, 'Opzioni');
  await press(master, 'Termina ora');
  await press(master, 'Termina la partita');
  // A name on one line: the tie-break beside it must not squeeze it.
  const name = (await master.getByRole('list', { name: 'Classifica' }).getByText('Tempesta').boundingBox())!;
  expect(name.height).toBeLessThan(30);
  await press(master, 'Svela tutto');
  await press(master, 'Svela');
  for (const phone of phones) await expect(phone.getByRole('link', { name: 'Apri il resoconto' })).toBeVisible();
}

test('an evening is planned, taught and played, and the same phones play the second game of a season', async ({
  server,
  open,
}) => {
  const master = await open(`/host#${server.hostToken}`, ITALIAN_LAPTOP);
  await expect(await planEvening(master, { people: 9, rooms: 2, minutes: 120 })).toContainText('2 equipaggi');
  await prepareEvening(master, 'Sabato al circolo');

  const paths = await roomPaths(master);
  const phones = await Promise.all(
    CREWS.map(async ({ player, ...ship }, room) => {
      const phone = await open(paths[room], ITALIAN_PHONE);
      await givePlayerName(phone, player);
      await board(phone, 'Tutta la plancia');
      await nameTheShip(phone, ship);
      return phone;
    }),
  );
  await press(master, 'Maxischermo');
  const { pathname, hash } = new URL((await master.locator('a[href*="/screen#"]').getAttribute('href'))!);
  const screen = await open(pathname + hash, ITALIAN_LAPTOP);
  await press(master, 'Chiudi');
  const crewsOnScreen = screen.getByRole('list', { name: 'Gli equipaggi' }).getByRole('listitem');
  await expect(crewsOnScreen).toHaveText(['Tempesta Anna', 'Il Lampo Bruno']);

  await giveBriefing(master, screen);
  await coachedPractice(master, ...phones);
  await playAndFinish(master, phones);
  await phones[1].getByRole('link', { name: 'Apri il resoconto' }).tap();
  await expect(phones[1]).toHaveURL(/debrief$/);

  const choosing = await chooseNextGame(master);
  await expect(choosing.getByRole('checkbox')).toBeInViewport();
  await choosing.getByRole('checkbox').tap();
  await field(choosing, 'Nome della stagione').fill('Inverno al circolo');
  await press(choosing, 'Porta tutti a bordo');
  await expect(crewsOnScreen).toHaveText(['Tempesta Anna', 'Il Lampo Bruno']);
  await expect(crewsOnScreen.first().locator('[data-emblem=comet]')).toBeVisible();
  for (const [room, phone] of phones.entries()) {
    await press(phone, 'Equipaggio');
    await expect(field(phone, 'Il tuo nome')).toHaveValue(CREWS[room].player);
    await press(dialog(phone, 'Equipaggio'), 'Chiudi');
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText(CREWS[room].name);
  }

  await playAndFinish(master, phones);
  await expect(screen.getByRole('heading', { name: 'Inverno al circolo' })).toBeVisible();
  await expect(seasonRows(screen)).toHaveCount(2);
  // With two crews each game gives 5 or 3.
  for (const { name } of CREWS)
    await expect(seasonRows(screen).filter({ hasText: name })).toHaveText(/[35][35](6|8|10)$/);
});
