import type { Page } from '@playwright/test';
import { contactAt } from '../../support/server/game.ts';
import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { chart, marker, standing } from '../support/bridge.ts';
import { press, region } from '../support/page.ts';
import { expect, type Game, test } from '../support/test.ts';

const ARMED = { ...STAY.power, turrets: 3 };

/** The order with which `ship` fires at whatever it sees on a cell. */
async function volley(game: Game, ship: string, x: number, y: number) {
  const contact = contactAt(await (await game.join(ship)).view(), x, y);
  return { power: ARMED, action: { type: 'fire', contact, weapon: 'torpedo', count: 1 } } as const;
}

/** Notes each tone that a page starts, as its wave and its first pitch. Returns what takes those since last time. */
async function listen(page: Page) {
  const tones = await page.evaluateHandle(() => {
    const heard: string[] = [];
    const pitches = new WeakMap<AudioParam, number>();
    /* oxlint-disable typescript/unbound-method -- each is called on its own object below */
    const { setValueAtTime } = AudioParam.prototype;
    const { start } = OscillatorNode.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      pitches.set(this, value);
      return setValueAtTime.call(this, value, time);
    };
    OscillatorNode.prototype.start = function (when) {
      if (this.context.state === 'running') heard.push(`${this.type} ${pitches.get(this.frequency)}`);
      start.call(this, when);
    };
    return heard;
  });
  return async () => {
    await expect.poll(() => tones.jsonValue()).not.toEqual([]);
    return tones.evaluate((heard) => heard.splice(0).join());
  };
}

test('a TV joins as the viewscreen, takes no role, and shows the move and the volley', async ({ host, open }) => {
  const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
  const tv = await open(`/join#${game.joinCodes.aurora}`, { size: 'laptop' });
  await press(tv, 'Use as the viewscreen');
  await expect(region(tv, 'Viewscreen')).toBeVisible();
  expect((await game.master.view()).rooms[0].seats).toMatchObject([{ roles: [], title: 'Viewscreen' }]);
  await expect(tv.getByRole('tablist')).toBeHidden();

  await game.start();
  await expect(tv.getByRole('timer')).toBeVisible();
  expect((await chart(tv).boundingBox())!.width).toBeGreaterThan(tv.viewportSize()!.width * 0.6);
  for (const figure of [
    tv.getByRole('timer'),
    tv.locator('[data-figure=energy] b'),
    tv.locator('[data-figure=hull] b'),
  ]) {
    expect((await figure.boundingBox())!.height).toBeGreaterThan(60);
  }
  await expect(tv.locator('.chart-sweep')).toBeHidden();
  await tv.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(tv.locator('.chart-sweep')).toBeVisible();
  await tv.emulateMedia({ reducedMotion: 'reduce' });

  await game.play(courseTo(3, 1));
  await expect(marker(tv, 'Aurora')).toHaveAccessibleName('Aurora, D2');
  await expect(tv.locator('.chart-track')).toBeVisible();
  await game.play(await volley(game, 'corvo', 3, 1));
  await expect(tv.locator('.chart-volley').first()).toHaveCSS('opacity', '1');
  await expect(region(tv, 'Announcements')).toContainText('Corvo');
});

test('one tap opens the viewscreen, it survives a reload, and one tap or Escape leaves it', async ({ host }) => {
  const game = await host(untimedScenario());
  const laptop = await game.seat('aurora', ['navigator'], { size: 'laptop' });
  const silent = laptop.getByText('Tap anywhere to turn the sound on.');
  await press(laptop, 'Viewscreen');
  await laptop.reload();
  await expect(region(laptop, 'Viewscreen')).toBeVisible();
  await silent.tap();
  await expect(silent).toBeHidden();

  await press(laptop, 'Crew');
  await laptop.keyboard.press('Escape');
  await expect(laptop.getByRole('dialog')).toBeHidden();
  await press(laptop, 'Leave the viewscreen');
  await press(laptop, 'Viewscreen');
  await expect(laptop.getByRole('tablist')).toBeHidden();
  await laptop.keyboard.press('Escape');
  await expect(laptop.getByRole('tablist')).toBeVisible();
});

test('the call, a hail, go, stop, a volley, a hit and the last seconds each have their sound', async ({ host }) => {
  const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
  const { master } = game;
  const phone = await game.seat('aurora');
  const next = await listen(phone);
  await standing(phone, 'Not started').tap();
  const heard: Record<string, string> = {};

  await game.start();
  heard.call = await next();
  await phone.client.give({ type: 'hail', contact: contactAt(await phone.client.view(), 4, 2) });
  heard.hail = await next();
  await master.give({ type: 'permit', request: (await master.view()).requests[0].id });
  heard.go = await next();
  await master.give({ type: 'closeChannel', channel: (await master.view()).channels[0].id });
  heard.stop = await next();
  await game.play(await volley(game, 'aurora', 4, 2));
  await expect(standing(phone, 'Your turn')).toBeHidden();
  heard.volley = await next();
  await game.play(await volley(game, 'corvo', 2, 2));
  heard.hit = await next();
  await game.play(STAY);
  await next();
  await master.give({ type: 'settings', settings: { turnSeconds: 10 } });
  heard.tick = (await next()).split(',')[0];

  expect(new Set(Object.values(heard)).size, JSON.stringify(heard)).toBe(7);
});
