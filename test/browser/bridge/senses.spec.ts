import type { Locator, Page } from '@playwright/test';
import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { goAboard, marker, orderBar, pickContact, standing } from '../support/bridge.ts';
import { press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await page.getByRole('timer', { name: 'Time left' }).innerText()).split(':');
  return Number(minutes) * 60 + Number(seconds);
}

/** Counts the tones and vibrations that a page starts, and notes each call as it appears, since it soon gives way. */
async function watchSignals(page: Page) {
  const signals = await page.evaluateHandle(() => {
    const seen = { tones: 0, buzzes: 0, calls: [] as { words: string; covers: boolean; colour: string }[] };
    // oxlint-disable-next-line typescript/unbound-method -- it is called on its own node below
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      seen.tones++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++seen.buzzes > 0;
    let last: Element | null = null;
    new MutationObserver(() => {
      const call = document.querySelector('.bridge [role=alert]');
      if (!call || call === last) return;
      last = call;
      const covers = call.clientWidth >= innerWidth && call.clientHeight >= innerHeight;
      seen.calls.push({ words: call.textContent, covers, colour: getComputedStyle(call).backgroundColor });
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  return () => signals.jsonValue();
}

/** The outline drawn for a marker, without its colours or its heading. */
function outline(of: Locator) {
  return of.evaluate((target) => target.parentElement!.querySelector('.shape')!.innerHTML);
}

test('a phone whose clock is ten minutes off shows the same countdown', async ({ host }) => {
  const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
  const offBy = (minutes: number) => ({
    prepare: (page: Page) => page.clock.setSystemTime(Date.now() + minutes * 60_000),
  });
  const phones = [
    await game.seat('aurora', ['commander'], offBy(10)),
    await game.seat('aurora', ['navigator'], offBy(-10)),
  ];
  const truth = async () => Math.ceil((await game.master.view()).turn!.msLeft / 1000);
  await game.start();

  for (const phone of phones) {
    expect(Math.abs((await phone.evaluate(() => Date.now())) - Date.now())).toBeGreaterThan(5 * 60_000);
    await expect.poll(() => secondsLeft(phone)).toBeLessThan(3599);
    await expect(async () => {
      const [before, shown, after] = [await truth(), await secondsLeft(phone), await truth()];
      expect(shown).toBeLessThanOrEqual(before + 1);
      expect(shown).toBeGreaterThanOrEqual(after);
    }).toPass({ timeout: 30_000 });
  }
  await game.master.give({ type: 'pause' });
  for (const phone of phones) await expect.poll(() => secondsLeft(phone)).toBe(await truth());
});

test('joining includes a sound check, and the call is plain when muted', async ({ host, open }) => {
  const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
  const phone = await open(`/join#${game.joinCodes.aurora}`);
  const signals = await watchSignals(phone);

  await press(phone, 'Sound check');
  await expect(phone.getByRole('main').getByRole('alert')).toContainText('Turn the volume up and silent mode off.');
  const check = await signals();
  expect(check.tones).toBeGreaterThan(0);

  await goAboard(phone, 'The whole bridge');
  await game.start();
  await expect.poll(signals).toMatchObject({ tones: 2 * check.tones, buzzes: 2 });

  await press(phone, 'Crew');
  await press(phone, 'Turn the sound off');
  await press(phone, 'Close');
  await game.play(STAY);
  await expect(standing(phone, 'Up in 2 turns')).toBeVisible();
  // One buzz warns that the call is near, and the next is the call.
  for (const buzzes of [3, 4]) {
    await game.play(STAY);
    await expect.poll(async () => (await signals()).buzzes).toBe(buzzes);
  }

  const { tones, calls } = await signals();
  expect(tones).toBe(2 * check.tones);
  expect(calls[1]).toMatchObject({ words: expect.stringMatching(/Your turn\d+:\d\d/), covers: true });
  const [red, green, blue] = calls[1].colour.match(/\d+/g)!.map(Number);
  expect(red).toBeGreaterThan(2 * Math.max(green, blue));
  await expect(standing(phone, 'Your turn')).toBeVisible();
});

test('a contact that has vanished stays on the chart, dimmed and dated', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  const opacity = () =>
    marker(phone, 'Corvo').evaluate((target) =>
      Number(getComputedStyle(target.parentElement!.querySelector('.shape')!).opacity),
    );
  await game.start();
  await expect(marker(phone, 'Corvo')).toHaveAccessibleName('Corvo, E3');
  const bright = await opacity();

  await game.play(STAY, courseTo(7, 2), STAY);
  await expect(marker(phone, 'Corvo')).toHaveAccessibleName('Corvo, E3, seen in round 1');
  await expect(phone.getByText('seen in round 1')).toBeVisible();
  await expect.poll(opacity).toBeLessThan(bright);
  expect(await opacity()).toBeGreaterThan(0);
});

test('kinds of contact, sheets and warnings are told apart without colour', async ({ host }) => {
  const things = { port: { kind: 'station', name: 'Port', at: 'A5' }, echo: { kind: 'unknown', at: 'C1' } };
  const game = await host(untimedScenario({ ships: { idra: { at: 'A2' } }, things }));
  const phone = await game.seat('aurora');
  await game.start();
  await game.play(STAY);
  await expect(phone.getByText('White sheet', { exact: true })).toBeVisible();
  await game.play({ ...STAY, action: { type: 'abandon' } }, STAY);
  await expect(phone.getByText('Red sheet', { exact: true })).toBeVisible();

  const names = ['Idra', 'Corvo’s pod', 'Wreck of Corvo', 'Vesta', 'Port', 'Unknown object.*'];
  const outlines = await Promise.all(names.map((name) => outline(marker(phone, name))));
  expect(new Set(outlines).size).toBe(names.length);

  await expect(orderBar(phone).locator('svg')).toHaveCount(0);
  await press(await pickContact(phone, 'Vesta'), /^Land −\d+ hull/);
  const warning = orderBar(phone).getByText(/^Landing costs \d+ points of hull\.$/);
  await expect(warning.locator('svg')).toBeVisible();
});
