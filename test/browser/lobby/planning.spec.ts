import type { GameList } from '../../../src/protocol/api.ts';
import { smallScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { ITALIAN_LAPTOP, ITALIAN_PHONE, planEvening, prepareEvening, proposals } from '../support/organiser.ts';
import { button, dialog, expectNoSidewaysScroll, field, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv');

test('17 people, 4 rooms and 2 hours become an evening that waits for its day', async ({ server, open }) => {
  const host = await open(`/host#${server.hostToken}`, ITALIAN_LAPTOP);
  const best = await planEvening(host, { people: 17, rooms: 4, minutes: 120 });
  await expect(best).toContainText('4 equipaggi · ritmo serrato');
  await expect(best).toContainText(/4 equipaggi da 4\. Comandante, Navigatore, Ufficiale Tecnico, /);
  await expect(best.getByRole('list', { name: 'Scaletta' })).toContainText(
    /0:00 Tutti a bordo.*Come si gioca.*Giro di prova.*La partita.*Fine/,
  );
  await expect(best.locator('svg.picture')).toBeVisible();
  await expectAccessible(host);
  await prepareEvening(host, 'Sabato degli scout', inDays(5));

  await server.restart();
  await host.reload();
  const upcoming = region(host, 'Sabato degli scout');
  await expect(upcoming).toContainText(/Pronta per .*21:00/);
  await press(upcoming, 'Apri l’imbarco');
  await expect(button(host, /^Mostra il codice/)).toHaveCount(4);
  await expect(host.getByRole('heading', { level: 1 })).toHaveText('Sabato degli scout');
  await expect(host.getByText(/^4 persone: Comandante/)).toHaveCount(4);
  await expect(region(host, 'Scaletta')).toContainText('21:00 Tutti a bordo');

  await press(host, 'Cambia scenario');
  const secret = () => host.evaluate(() => history.state.secret);
  const planned = await secret();
  await press(host, 'Porta tutti a bordo');
  await expect.poll(secret).not.toBe(planned);
  await expect(region(host, 'Scaletta')).toContainText('21:00 Tutti a bordo');
  await press(host, 'Pagina iniziale');
  await expect(field(host, 'Persone, con te')).toHaveValue('17');
  const namesakes = region(host, 'Partite salvate').getByRole('listitem').filter({ hasText: 'Sabato degli scout' });
  await expect(namesakes).toHaveText([/Pronta per/, /Sostituita da un altro scenario/]);
});

test('an evening for tonight opens its lobby, where one tap makes the game end on time', async ({ server, open }) => {
  const host = await open(`/host#${server.hostToken}`, ITALIAN_LAPTOP);
  await expect(await planEvening(host, { people: 10, rooms: 3, minutes: 90 })).toContainText('3 equipaggi');
  await prepareEvening(host, 'Stasera');
  const [hours, minutes] = (await region(host, 'Scaletta').locator('b').first().innerText()).split(':').map(Number);
  // Ten of the 90 minutes are kept for the debrief.
  const finish = new Date(Date.UTC(2000, 0, 1, hours, minutes + 80)).toISOString().slice(11, 16);
  await press(host, `Chiudi il gioco entro le ${finish}`);
  await expect(host.locator('.finishing-time')).toContainText(finish);
});

test('on a phone the proposals follow the answers, and say when the time is too short', async ({ server, open }) => {
  const host = await open(`/host#${server.hostToken}`, ITALIAN_PHONE);
  const best = await planEvening(host, { people: 10, rooms: 3, minutes: 20 });
  await expect(best).toContainText(/Servono \d+ minuti più di quelli che avete/);
  await field(host, 'Minuti in tutto').fill('183');
  await expect(best).toContainText('La rivincita');
  await expectNoSidewaysScroll(host);

  await field(host, 'Persone, con te').fill('100');
  await expect(best).toContainText(/da 33\. Un ruolo a testa per sette ufficiali, e 26 incarichi da inventare/);

  await field(host, 'Persone, con te').fill('3');
  await press(proposals(host).first(), /^Comincia senza Master/);
  const invitation = dialog(host, 'Invita gli amici');
  await expect(invitation.locator('[data-link*="/join#"]')).toBeVisible();
  await host.reload();
  await press(invitation, 'Chiudi');
  await press(host, 'Dai l’ordine');
  await expect(invitation).toBeHidden();
});

test('two games of one scenario are told apart by name, and a day that has passed is refused', async ({
  server,
  open,
}) => {
  for (const name of ['Lupetti', 'Esploratori'])
    await server.host.post('/api/games', { scenario: smallScenario(), name });
  const host = await open(`/host#${server.hostToken}`, ITALIAN_PHONE);
  await press(host, 'Nome e giorno: Lupetti');
  await field(host, 'Nome della partita').fill('Lupetti <i>grandi</i>');
  await host.getByRole('dialog').getByLabel('Giorno').fill(inDays(-2));
  await expect(host.getByRole('dialog')).toContainText('Quel giorno è già passato');
  await expect(button(host, 'Salva')).toBeDisabled();
  await host.getByRole('dialog').getByLabel('Giorno').fill('');
  await press(host, 'Salva');
  await expect(region(host, 'Partite salvate').getByRole('heading', { level: 3 })).toHaveText([
    'Lupetti <i>grandi</i>',
    'Esploratori',
  ]);
  await expectNoSidewaysScroll(host);
  expect((await server.host.get<GameList>('/api/games')).games[0].occasion.startsAt).toBeNull();
});
