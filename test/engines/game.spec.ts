import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { MasterView } from '../../src/views/types.ts';
import { untimedScenario } from '../support/scenario.ts';
import { Client } from '../support/server/client.ts';
import { play } from '../support/server/game.ts';
import { removeFolder, Server } from '../support/server/server.ts';
import { Device, ENTER, ESCAPE } from './device.ts';
import type { Engine, Size } from './driver.ts';
import { firefox } from './firefox.ts';
import { webkit } from './webkit.ts';

const PHONE = { width: 375, height: 700 };
const LAPTOP = { width: 1366, height: 768 };
const PAGE_ZOOMS = [0.75, 1.25, 2, 1];

type Venue = { server: Server; switchOn: (engine: Engine, size: Size) => Promise<Device> };

const test = base.extend<{ venue: Venue }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async venue({}, provide, run) {
    const server = await Server.start();
    const endings: (() => Promise<unknown>)[] = [() => server.dispose()];
    const devices: Device[] = [];
    await provide({
      server,
      async switchOn(engine, size) {
        const folder = mkdtempSync(join(tmpdir(), 'plancia-engine-'));
        // A browser's helpers may write there for a moment longer.
        endings.push(() => expect(() => removeFolder(folder)).toPass());
        const driver = await engine(size, folder, (end) => endings.push(end));
        const device = new Device(driver, `http://${driver.host}:${server.port}`);
        devices.push(device);
        return device;
      },
    });
    // A browser that has crashed gives no picture, and the others must still be ended.
    if (run.status !== 'passed') await Promise.allSettled(devices.map((device, n) => device.photograph(`failed-${n}`)));
    for (const end of endings.toReversed()) await end();
  },
});

/** At each zoom of the browser, and again with the chart's own zoom changed. */
async function expectInTheirCells(device: Device, marker: string) {
  await device.seesMarker(marker);
  for (const control of ['Zoom in', 'Zoom out']) {
    for (const zoom of PAGE_ZOOMS) {
      await device.zoom(zoom);
      await expect(async () => expect(await device.strays(), `at a zoom of ${zoom}`).toEqual([])).toPass();
    }
    await device.press(control);
  }
}

for (const [name, engine] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  test(`${name} plays a short game through every page`, async ({ venue: { server, switchOn } }) => {
    const laptop = await switchOn(engine, LAPTOP);
    const phone = await switchOn(engine, PHONE);

    await test.step('the host’s page, and the guide', async () => {
      await laptop.open(`/host#${server.hostToken}`);
      await laptop.sees('The Beacon', '.scenario');
      await laptop.look('host');
      await laptop.press('Guide');
      await laptop.sees('During the game', '.guide');
      await laptop.look('guide');
    });

    const master = await test.step('the editor, where the scenario is written', async () => {
      await laptop.open('/editor');
      await laptop.press('YAML file');
      await laptop.paste('textarea[aria-label="YAML file"]', untimedScenario());
      await laptop.sees('Dress rehearsal', 'header');
      await laptop.sees('Ready to play');
      await laptop.look('editor-text');
      await laptop.press('Map', '[role=tab]');
      await expectInTheirCells(laptop, 'Aurora, C3');
      await laptop.look('editor');
      // The simulation runs in a worker, which each engine starts in its own way.
      await laptop.press('Simulate');
      await laptop.sees(/[1-9]\d*%|\b[Ff]air\b/, '[role=progressbar], [role=dialog] [role=alert]');
      await laptop.press('Close');
      await laptop.press('Play');
      // This comes last, and moves the rooms down.
      await laptop.sees('no address that phones can reach');
      await laptop.press('Show the code: Aurora');
      return new Client<MasterView>(server.url, await laptop.run(() => history.state.secret));
    });

    await test.step('the lobby, and joining', async () => {
      const link = () => laptop.run(() => document.querySelector<SVGElement>('[data-link*=join]')?.dataset.link);
      await expect.poll(link).toBeTruthy();
      await laptop.look('lobby');
      await phone.open(`/join${new URL((await link())!).hash}`);
      await laptop.press('Close');
      await phone.press('The whole bridge');
      await phone.look('join');
      await phone.press('Go aboard');
      await phone.sees('You are aboard.');
      await phone.look('aboard');
    });

    await test.step('a part of the bridge that is asked for with the laptop off', async () => {
      await server.kill();
      await phone.press('Name and emblem');
      await phone.sees(/is missing.*Manca parte/, '#notice');
      await server.start();
      await phone.sees(/^$/, '#notice');
      await phone.sees('You are aboard.');
      // An engine that asks again for a failed script now shows the dialog. Any other has reloaded.
      await phone.type(ESCAPE);
      await phone.listen();
    });

    await test.step('the call, and an order', async () => {
      await master.give({ type: 'paper', ship: 'corvo', on: true });
      // The red screen goes by itself, so the page keeps a note of it.
      await phone.run(() => {
        const note = () => (document.body.dataset.call ||= document.querySelector('.call')?.textContent ?? '');
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      });
      await laptop.press('Start the game');
      await expect.poll(() => phone.run(() => document.body.dataset.call)).toMatch(/Aurora.*turn/i);
      await phone.look('call');
      await phone.sees(/^$/, '.call');
      await expectInTheirCells(phone, 'Corvo, E3');
      await phone.tapCell('B2');
      await phone.sees('B2', '.order-bar');
      await phone.look('bridge');
      await phone.press('Give the order');
    });

    await test.step('the console', async () => {
      await expectInTheirCells(laptop, 'Aurora, B2');
      await laptop.look('console');
    });

    await test.step('the desk, where Corvo plays on paper', async () => {
      await laptop.open(`/desk#${master.token}`);
      await laptop.press('Corvo’s turn');
      await laptop.press('Handed over');
      await laptop.press('Move in hand');
      await laptop.press('', '.desk input');
      await laptop.look('desk');
      await laptop.type(`f4${ENTER}`);
      await laptop.press('Copied: move on');
      await play(master);
    });

    await test.step('the big screen', async () => {
      await master.give({ type: 'spectators', on: true });
      await laptop.open(`/screen#${(await master.view()).screens.spectators}`);
      await expectInTheirCells(laptop, 'Corvo, F4');
      await laptop.look('screen');
    });

    await test.step('the winning move', async () => {
      await phone.sees('Round 2/');
      await phone.sees(/^$/, '.call');
      await phone.tapCell('A1');
      await phone.sees('A1', '.order-bar');
      await phone.press('Give the order');
      await phone.sees('Victory!');
      await phone.look('victory');
    });

    await test.step('the debrief', async () => {
      await laptop.open(`/debrief#${master.token}`);
      await expectInTheirCells(laptop, 'Aurora, ');
      await laptop.look('debrief');
    });

    await test.step('a marker that is out of its cell would have been seen', async () => {
      await laptop.run(() => document.querySelector('.chart-marker')!.setAttribute('transform', 'translate(9.5 9.5)'));
      expect(await laptop.strays()).toEqual([expect.stringContaining('is drawn in J10')]);
    });
  });
}
