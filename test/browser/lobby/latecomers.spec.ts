import { untimedScenario } from '../../support/scenario.ts';
import { Client } from '../../support/server/client.ts';
import { expectAccessible } from '../support/axe.ts';
import { board, ITALIAN_LAPTOP, ITALIAN_PHONE, scannedPath } from '../support/organiser.ts';
import { button, expectNoSidewaysScroll, field, press, region, watchToasts } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('any officer shows the room’s code to a latecomer, and the Master sees the join', async ({ host, open }) => {
  const game = await host(untimedScenario());
  const engineer = await game.seat('corvo', ['engineer'], ITALIAN_PHONE);
  await game.start();
  const toasts = await watchToasts(await game.console(ITALIAN_LAPTOP));

  await press(engineer, 'Equipaggio');
  await press(engineer, 'Fate salire un ritardatario');
  const path = await scannedPath(engineer);
  expect(path).toBe(`/join#${game.joinCodes.corvo}`);
  await expectNoSidewaysScroll(engineer);
  await board(await open(path, ITALIAN_PHONE), 'Navigatore');
  await expect.poll(toasts).toEqual([expect.stringMatching(/Corvo.*Navigatore/)]);
});

test('a replaced phone leaves no dead seat behind', async ({ server, host, open }) => {
  const game = await host(untimedScenario());
  const code = game.joinCodes.aurora;
  // Phones that joined, and have not been heard from since.
  const gone = (roles: string[], player: string) =>
    new Client(server.url).post<{ token: string }>('/api/join', { code, roles, player });
  const giulias = await gone(['navigator'], 'Giulia');
  await gone(['engineer'], 'Marco');
  await gone(['science'], 'Sara');
  const room = region(await game.console(ITALIAN_LAPTOP), 'Aurora').getByRole('list', { name: 'A bordo' });

  const giulia = await open(`/join#${code}`, ITALIAN_PHONE);
  await press(giulia, 'Continua come Giulia (Navigatore)');
  await expect(giulia.getByRole('tablist')).toBeVisible();

  const marco = await open(`/join#${code}`, ITALIAN_PHONE);
  await press(marco, 'Ufficiale Tecnico');
  await expect(marco.getByRole('checkbox', { name: /^Sostituisci il telefono scollegato: Marco/ })).toBeChecked();
  await expectAccessible(marco);
  await board(marco);

  await press(giulia, 'Equipaggio');
  await press(giulia, 'Libera il posto: Ufficiale Scientifico');
  await press(giulia, 'Liberalo');
  await expect(button(giulia, /^Libera il posto/)).toBeHidden();
  await expect(room.getByRole('listitem')).toHaveText([/Giulia/, /Ufficiale Tecnico/]);
  await expect(room).not.toContainText('non in linea');

  const old = await open(`/bridge#${giulias.token}`, ITALIAN_PHONE);
  await expect(old.getByRole('heading')).toContainText('l’ha preso un altro dispositivo');
});

test('the whole bridge replaces a room’s dead phones, but beside a live officer only if asked', async ({
  server,
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  const gone = (code: string, role: string) => new Client(server.url).post('/api/join', { code, roles: [role] });
  const seatsOf = async (ship: string) => (await game.master.view()).rooms.find((room) => room.ship === ship)!.seats;
  async function takeWholeBridge(code: string, ticked: boolean) {
    const phone = await open(`/join#${code}`, ITALIAN_PHONE);
    await press(phone, 'Tutta la plancia');
    await expect(phone.getByRole('checkbox', { name: /^Sostituisci.*Navigatore/ })).toBeChecked({ checked: ticked });
    await expectNoSidewaysScroll(phone);
    await board(phone);
  }
  for (const role of ['commander', 'navigator']) await gone(game.joinCodes.aurora, role);
  await takeWholeBridge(game.joinCodes.aurora, true);
  expect(await seatsOf('aurora')).toHaveLength(1);

  await game.seat('corvo', ['commander']);
  await gone(game.joinCodes.corvo, 'navigator');
  await takeWholeBridge(game.joinCodes.corvo, false);
  expect(await seatsOf('corvo')).toHaveLength(3);
});

test('a phone that scans tonight’s code is not offered its seat in a game that is over', async ({ host, open }) => {
  const [earlier, tonight] = [await host(untimedScenario()), await host(untimedScenario())];
  const phone = await open(`/join#${earlier.joinCodes.aurora}`, ITALIAN_PHONE);
  await board(phone, 'Tutta la plancia');
  await earlier.start();
  await earlier.master.give({ type: 'end' });

  await phone.goto(new URL('/', phone.url()).href);
  const wayBack = region(phone, 'Hai già un posto');
  await expect(wayBack).toBeVisible();
  await field(phone, 'Codice della stanza').fill(tonight.joinCodes.aurora);
  await press(phone, 'Trova la mia nave');
  await expect(button(phone, 'Sali a bordo')).toBeVisible();
  await expect(wayBack).toBeHidden();
});
