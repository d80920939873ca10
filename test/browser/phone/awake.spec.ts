import type { Page } from '@playwright/test';
import { STAY, untimedScenario } from '../../support/scenario.ts';
import { standing } from '../support/bridge.ts';
import { button, dialog, openTab, press } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const ADVICE = 'A locked phone misses the call.';

function film(page: Page) {
  return page.locator('video').evaluate((video: HTMLVideoElement) => ({
    playing: !video.paused && video.currentTime > 0,
    fillsThePage: video.clientWidth >= innerWidth && video.clientHeight >= innerHeight,
    muted: video.muted,
    loop: video.loop,
  }));
}

/** Chromium has no `audioSession`, so Safari's is stood in for. Notes each type that the page declares. */
function asSafari(page: Page) {
  return page.addInitScript(() => {
    const audioSession = {
      declared: [] as string[],
      set type(type: string) {
        this.declared.push(type);
      },
    };
    Object.assign(navigator, { audioSession });
  });
}

const declared = (page: Page) => page.evaluate(() => Reflect.get(navigator, 'audioSession').declared);

test('on plain HTTP a film keeps every page of a game awake, and the lobby says once what to set', async ({
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  const { corridor } = (await game.master.view()).screens;
  for (const path of [`/master#${game.masterToken}`, `/desk#${game.masterToken}`, `/screen#${corridor}`]) {
    const page = await open(path);
    await expect.poll(() => film(page), path).toMatchObject({ playing: true });
    await page.close();
  }
  await expect.poll(() => film(phone)).toEqual({ playing: true, fillsThePage: true, muted: true, loop: false });
  const video = phone.locator('video');
  await video.evaluate((playing: HTMLVideoElement) => (playing.currentTime = playing.duration - 3));
  await expect.poll(() => video.evaluate((playing: HTMLVideoElement) => playing.currentTime)).toBeLessThan(5);
  // As a phone does when it leaves the page.
  await video.evaluate((playing: HTMLVideoElement) => playing.pause());
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect.poll(() => film(phone)).toMatchObject({ playing: true });

  await expect(phone.getByText(ADVICE)).toBeVisible();
  await press(phone, 'What to set');
  await expect(dialog(phone, 'Keep the screen on')).toContainText(/iPhone.*Auto-Lock.*Android.*Screen timeout/);
  await press(phone, 'Understood');
  await phone.reload();
  await expect(phone.getByText('You are aboard.')).toBeVisible();
  await expect(phone.getByText(ADVICE)).toBeHidden();

  await game.start();
  await game.master.give({ type: 'end' });
  await expect(video).toHaveCount(0);
});

test('a secure page holds a wake lock, takes it again after a sleep, and lets go at the end', async ({
  server,
  host,
}) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora');
  await phone.context().grantPermissions(['screen-wake-lock']);
  await phone.addInitScript(() => {
    const locks: WakeLockSentinel[] = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (type) => request(type).then((lock) => (locks.push(lock), lock));
    Object.assign(window, { locks });
  });
  await phone.goto(`http://127.0.0.1:${server.port}/bridge#${phone.client.token}`);
  const locks = await phone.evaluateHandle((): WakeLockSentinel[] => Reflect.get(window, 'locks'));
  const held = () => locks.evaluate((all) => all.map(({ released }) => !released));
  await expect.poll(held).toEqual([true]);
  await expect(phone.getByText('You are aboard.')).toBeVisible();
  await expect(phone.getByText(ADVICE)).toBeHidden();
  await expect(phone.locator('video')).toHaveCount(0);

  await locks.evaluate(([lock]) => lock.release());
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect.poll(held).toEqual([false, true]);
  await game.start();
  await game.master.give({ type: 'end' });
  await expect.poll(held).toEqual([false, false]);
});

test('blocked sound is shown, one tap allows it, and what was missed meanwhile is never played', async ({ host }) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora', undefined, { prepare: (page) => page.clock.install() });
  const audio = await phone.evaluateHandle(() => {
    const seen = { tones: 0, context: null as AudioContext | null };
    // oxlint-disable-next-line typescript/unbound-method -- it is called on its own node below
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      Object.assign(seen, { tones: seen.tones + 1, context: this.context });
      start.call(this, when);
    };
    return seen;
  });
  const tones = () => audio.evaluate((seen) => seen.tones);
  const allow = button(phone, 'Tap for sound');
  await allow.tap();
  await expect(allow).toBeHidden();
  await game.start();
  await expect.poll(tones).toBeGreaterThan(0);

  await audio.evaluate(({ context }) => context!.suspend());
  await expect(allow).toBeVisible();
  const before = await tones();
  for (const round of [2, 3]) {
    await game.play(STAY, STAY, STAY);
    await expect(phone.getByText(`Round ${round}/`)).toBeVisible();
  }
  await expect(standing(phone, 'Your turn')).toBeVisible();
  await phone.clock.fastForward(2000);
  await allow.tap();
  await expect.poll(() => audio.evaluate(({ context }) => context!.state)).toBe('running');
  await expect(allow).toBeHidden();
  expect(await tones()).toBe(before);
  await game.play(STAY, STAY, STAY);
  await expect.poll(tones).toBeGreaterThan(before);
});

test('a device that can make no sound asks for one tap only', async ({ host }) => {
  const game = await host(untimedScenario());
  const prepare = (page: Page) =>
    page.addInitScript(() => {
      // As in Firefox with no loudspeaker, the context never starts.
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
      AudioContext.prototype.addEventListener = () => null;
    });
  const laptop = await game.seat('aurora', undefined, { size: 'laptop', prepare });
  await press(laptop, 'Tap for sound');
  await expect(button(laptop, 'Tap for sound')).toBeHidden();
});

test('Safari is told that the page plays media, or records it too, and gets a film with its sound on', async ({
  server,
  host,
}) => {
  const game = await host(untimedScenario());
  const phone = await game.seat('aurora', undefined, { prepare: asSafari });
  await press(phone, 'Tap for sound');
  expect(await declared(phone)).toEqual(['playback']);
  await openTab(phone, 'Log');
  await expect.poll(() => film(phone)).toMatchObject({ playing: true, muted: false });

  // This browser has no microphone, so the try ends by itself.
  await phone.goto(`http://127.0.0.1:${server.port}/bridge#${phone.client.token}`);
  await openTab(phone, 'Radio');
  await press(phone, 'Check the microphone');
  await expect.poll(() => declared(phone)).toEqual(['playback', 'play-and-record', 'playback']);
});
