import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { phoneAddresses } from '../../../src/server/addresses.ts';
import { pagesOf } from '../../support/pdf.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { ITALIAN_LAPTOP, ITALIAN_PHONE } from '../support/organiser.ts';
import { otherDevice } from '../support/other-device.ts';
import { dialog, expectNoSidewaysScroll, field, press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test.use({ ownServer: true });

/** A server on loopback has no address to offer, so the laptop's Wi-Fi is made up. No page opens it. */
function madeUpWifi(port: number, address: string) {
  const wifi = {
    address,
    prepare: (page: Page) =>
      page.route('**/api/addresses', (route) => {
        const wlan0 = [{ address: wifi.address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01' } as const];
        return route.fulfill({ json: { addresses: phoneAddresses({ wlan0 }, '0.0.0.0', port) } });
      }),
  };
  return wifi;
}

test('the venue check names a cause until a phone arrives, and the Wi-Fi’s code stands beside the room’s', async ({
  server,
  host,
  open,
}) => {
  await host(untimedScenario());
  const { prepare } = madeUpWifi(server.port, '192.0.2.20');
  const laptop = await open(`/host#${server.hostToken}`, { ...ITALIAN_LAPTOP, prepare });
  await press(laptop, 'Prova la rete');
  const check = dialog(laptop, 'Wi-Fi e telefoni');
  await expect(check).toContainText('Nessun telefono ha ancora raggiunto il portatile');
  await expect(check).toContainText('avviato solo per questo portatile');

  await field(check, 'Nome della rete Wi-Fi').fill('Oratorio');
  await field(check, 'Password del Wi-Fi').fill('corta');
  await press(check, 'Crea il codice QR');
  await expect(check).toContainText('ha da 8 a 64 caratteri');
  await field(check, 'Password del Wi-Fi').fill('san;giorgio');
  await press(check, 'Crea il codice QR');
  const wifiCode = laptop.getByRole('img', { name: 'Codice QR del Wi-Fi' });
  await expect(wifiCode).toBeVisible();
  await expectAccessible(laptop);

  const link = new URL((await check.getByRole('img', { name: 'Codice QR del portatile' }).getAttribute('data-link'))!);
  const device = await otherDevice(server.port);
  const phone = await open(device.url + link.pathname + link.search, ITALIAN_PHONE);
  await expect(phone.getByText('Questo telefono ha raggiunto il portatile')).toBeVisible();
  await expect(check).toContainText('Un telefono ha raggiunto il portatile');
  await expect(check).not.toContainText('avviato solo per questo portatile');
  device.close();

  await press(laptop, 'Chiudi');
  await press(laptop, /^Riprendi/);
  await expect(laptop.getByText('Un telefono ha raggiunto il portatile')).toBeVisible();
  expect(await laptop.content()).not.toContain('giorgio');
  await press(laptop, 'Mostra il codice: Aurora');
  await expect(wifiCode).toHaveAttribute('data-link', String.raw`WIFI:T:WPA;S:Oratorio;P:san\;giorgio;;`);
  await expect(laptop.getByRole('img', { name: /^Codice QR d.*Aurora/ })).toBeInViewport({ ratio: 1 });
  await expect(wifiCode).toBeInViewport({ ratio: 1 });
  await laptop.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(laptop);
});

test('when the laptop’s address changes, the lobby says so by itself and its codes follow', async ({
  server,
  host,
}) => {
  const game = await host(untimedScenario());
  const wifi = madeUpWifi(server.port, '192.0.2.20');
  const master = await game.console({ ...ITALIAN_LAPTOP, prepare: wifi.prepare });
  await expect(master.getByRole('main')).toContainText('Il portatile è all’indirizzo 192.0.2.20');

  wifi.address = '198.51.100.7';
  await expect(master.getByRole('main')).toContainText(/è cambiato da 192\.0\.2\.20:\d+ a 198\.51\.100\.7/);
  await press(master, 'Mostra il codice: Aurora');
  await expect(master.getByRole('img', { name: /^Codice QR d.*Aurora/ })).toHaveAttribute(
    'data-link',
    `http://198.51.100.7:${server.port}/join#${game.joinCodes.aurora}`,
  );
});

test('in play the console says that the address has changed, through a reload, until it is dismissed', async ({
  server,
  host,
}) => {
  const game = await host(untimedScenario());
  await game.start();
  const wifi = madeUpWifi(server.port, '192.0.2.20');
  const master = await game.console({ ...ITALIAN_LAPTOP, prepare: wifi.prepare });
  await expect.poll(() => master.evaluate(() => Object.values(localStorage).join())).toContain('192.0.2.20');
  const warning = master.getByText(/è cambiato da 192\.0\.2\.20:\d+ a 198\.51\.100\.7/);
  wifi.address = '198.51.100.7';
  await expect(warning).toBeVisible();
  await master.reload();
  await expect(warning).toBeVisible();
  await press(master, 'Mostra i codici');
  await press(master, 'Chiudi');
  await press(master, 'Ho capito');
  await expect(warning).toBeHidden();
});

test('join pages printed at home work at the venue, or say beforehand that they will not', async ({
  server,
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  const wifi = madeUpWifi(server.port, '192.0.2.20');
  const master = await game.console({ ...ITALIAN_LAPTOP, prepare: wifi.prepare });
  const paper = dialog(master, 'Stampa cartelli e schede');
  async function joinPageOf(room: string) {
    await paper.getByRole('radio', { name: room }).tap();
    const [kit] = await Promise.all([master.waitForEvent('download'), press(paper, 'Stampa il kit')]);
    const pages = await pagesOf(readFileSync(await kit.path()));
    expect(pages).toHaveLength(3);
    return pages[1].text;
  }

  await press(master, 'Stampa cartelli e schede');
  await expect(paper.getByRole('radio', { name: 'Altrove, o non so' })).toBeChecked();
  const anywhere = await joinPageOf('Aurora');
  expect(anywhere).not.toContain('192.0.2.20');
  await paper.getByRole('radio', { name: 'Su questa rete' }).tap();
  await expect(paper).toContainText('Su un’altra rete non funzionerà');
  await expectAccessible(master);
  expect(await joinPageOf('Corvo')).toContain('192.0.2.20');

  wifi.address = '198.51.100.7';
  await master.reload();
  await expect(master.getByRole('main')).toContainText(
    /stampate per 192\.0\.2\.20.*ora il portatile è a 198\.51\.100\.7/,
  );
  const phone = await open('/join?check', ITALIAN_PHONE);
  await field(phone, 'Codice della stanza').fill(/codicedellastanza(\w{6})/.exec(anywhere)![1]);
  await press(phone, 'Trova la mia nave');
  await expect(phone.getByRole('heading', { name: 'Aurora' })).toBeVisible();
});
