import type { Page } from '@playwright/test';
import { smallScenario } from '../../support/scenario.ts';
import { Client } from '../../support/server/client.ts';
import { play } from '../../support/server/game.ts';
import { expectAccessible } from '../support/axe.ts';
import { standing } from '../support/bridge.ts';
import { button, expectNoSidewaysScroll, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const ITALIAN = { locale: 'it-IT' };
const ship = (page: Page) => page.getByRole('heading', { level: 1 });

test('a navigator flies from the lobby, keeps the seat, and is brought back by the start', async ({ host, server }) => {
  const game = await host(smallScenario());
  const phone = await game.seat('aurora', ['navigator'], ITALIAN);
  await press(phone, 'Primo volo');
  await expect(region(phone, 'Istruttore')).toContainText('Passo 1/7');
  await expect(button(phone, 'Partita')).toBeHidden();
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  const { token } = await phone.client.post<{ token: string }>('/api/flight', {});
  await play(new Client(server.url, token), { power: { shields: 2, speed: 0, turrets: 0, radar: 3 } });

  await phone.reload();
  await expect(region(phone, 'Istruttore')).toContainText('Passo 2/7');
  expect((await game.master.view()).rooms[0].seats).toMatchObject([{ roles: ['navigator'], online: true }]);
  await press(phone, 'Torna a bordo');
  await expect(ship(phone)).toHaveText('Aurora');
  await press(phone, 'Primo volo');
  await expect(region(phone, 'Istruttore')).toContainText('Passo 2/7');

  await game.master.give({ type: 'start' });
  await expect(ship(phone)).toHaveText('Aurora');
  await expect(standing(phone, 'Tocca a voi')).toBeVisible();
  await expect(button(phone, 'Primo volo')).toBeHidden();
});

test.describe(() => {
  test.use({ ownServer: true });

  test('a flight that a restart has lost leaves its pupil aboard', async ({ host, server }) => {
    const phone = await (await host(smallScenario())).seat('aurora', undefined, ITALIAN);
    await press(phone, 'Primo volo');
    await expect(ship(phone)).toHaveText('Rondine');
    await server.restart();
    await expect(ship(phone)).toHaveText('Aurora');
    await press(phone, 'Primo volo');
    await expect(ship(phone)).toHaveText('Rondine');
  });
});
