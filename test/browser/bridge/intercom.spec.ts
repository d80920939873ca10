import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import config from '../../../playwright.config.ts';
import { contactAt, OFFICERS } from '../../support/server/game.ts';
import { smallScenario } from '../../support/scenario.ts';
import { button, dialog, expectNoSidewaysScroll, field, openTab, press, watchToasts } from '../support/page.ts';
import { expect, type Game, test } from '../support/test.ts';

const UNTIMED = smallScenario({ table: { turnSeconds: null, calls: 'master' } });
/** A sentence of Italian, spoken by eSpeak NG. The fake microphone repeats it. */
const SPEECH = fileURLToPath(new URL('../support/speech.wav', import.meta.url));
const FAKE_MICROPHONE = [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-audio-capture=${SPEECH}`,
  '--use-fake-ui-for-media-stream',
];
const PATIENT = { timeout: 60_000 };
const { launchOptions } = config.use!;

test.use({
  ownServer: true,
  launchOptions: { ...launchOptions, args: [...launchOptions!.args!, ...FAKE_MICROPHONE] },
  // Stands for the two taps on the browser's own warning.
  ignoreHTTPSErrors: true,
});

// Sound runs in real time, on several pages at once.
test.slow();

/** Each frame of sound that the page has `played`, and each that its microphone has `caught`. */
type Wired = typeof window & { played: number[][]; caught: number[][]; microphones: MediaStreamTrack[] };

function prepare(page: Page) {
  return page.addInitScript(() => {
    const wired = Object.assign(window, { played: [], caught: [], microphones: [] }) as Wired;
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start(when?: number) {
        wired.played.push([...this.buffer!.getChannelData(0)]);
        super.start(when);
      }
    };
    const devices = navigator.mediaDevices as MediaDevices | undefined;
    if (!devices) return;
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(context: BaseAudioContext, name: string) {
        super(context, name);
        this.port.addEventListener('message', ({ data }) => wired.caught.push([...data]));
      }
    };
    const ask = devices.getUserMedia.bind(devices);
    devices.getUserMedia = async (wanted) => {
      const stream = await ask(wanted);
      wired.microphones.push(...stream.getTracks());
      return stream;
    };
  });
}

/** The loudness of each frame since it was last asked. */
function played(page: Page) {
  return page.evaluate(() => (window as Wired).played.splice(0).map((frame) => Math.max(...frame)));
}

/** The best correlation of a frame with any of `spoken`, which the codec delays by about 6.5 ms. 1 is the same wave. */
function likeness(frame: number[], spoken: number[][]) {
  const dot = (a: number[], b: number[]) => a.reduce((sum, sample, n) => sum + sample * b[n], 0);
  const late = Array.from({ length: 16 }, (_, n) => frame.slice(96 + n));
  const alike = (a: number[], b: number[]) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
  return Math.max(...spoken.flatMap((said) => late.map((heard) => alike(heard, said.slice(0, heard.length)))));
}

async function expectToHear(page: Page) {
  await played(page);
  await expect.poll(async () => Math.max(...(await played(page))), PATIENT).toBeGreaterThan(0.05);
}

function openMicrophones(page: Page) {
  return page.evaluate(() => (window as Wired).microphones.filter(({ readyState }) => readyState === 'live').length);
}

function talkButton(page: Page, name: string) {
  return button(page, `Hold to talk: ${name}`);
}

/** A seat whose officer has touched the page, without which a browser plays nothing. */
async function room(game: Game, ship: string) {
  const page = await game.seat(ship, OFFICERS, { prepare });
  await openTab(page, 'Radio');
  return page;
}

/** Opens a channel from Aurora to Corvo, and answers the Master's id for it. */
async function giveGo(game: Game, aurora: Awaited<ReturnType<Game['join']>>) {
  await game.master.give({ type: 'start' });
  await aurora.give({ type: 'hail', contact: contactAt(await aurora.view(), 4, 2) });
  await game.master.give({ type: 'permit', request: (await game.master.view()).requests[0].id });
  return (await game.master.view()).channels[0].id;
}

test('a voice arrives in the other room after go, and in no room after stop or outside the channel', async ({
  host,
}) => {
  const game = await host(UNTIMED);
  const aurora = await room(game, 'aurora');
  const corvo = await room(game, 'corvo');
  const idra = await room(game, 'idra');
  const master = await game.console({ prepare });
  const channel = await giveGo(game, aurora.client);

  await press(aurora.getByRole('region', { name: 'Intercom' }), 'Turn on voice');
  await expect(dialog(aurora, 'Turn on voice')).toContainText('Tap “Advanced”, then “Proceed”.');
  // A room that has yet to hear anything gets ready to.
  await Promise.all([idra.waitForResponse(/opus-decoder/), press(aurora, 'Continue')]);
  await aurora.waitForURL(/^https:\/\/plancia.test:\d+\/bridge$/, PATIENT);
  const toasts = await watchToasts(aurora);
  await press(dialog(aurora, 'Intercom'), 'Check the microphone');
  await expect.poll(toasts, PATIENT).toContain('The microphone is ready.');
  expect((await aurora.client.view()).seats).toHaveLength(1);

  await talkButton(aurora, 'Corvo').hover();
  await aurora.mouse.down();
  await expectToHear(corvo);
  await expect(corvo.getByText('Talking: Aurora')).toBeVisible();
  expect(await Promise.all([aurora, idra, master].map(played))).toEqual([[], [], []]);

  const warnings = [aurora, corvo].map((page) => page.getByText('The Master is listening to your channel'));
  await press(master, 'Listen in');
  for (const warning of warnings) await expect(warning).toBeVisible();
  await expectToHear(master);
  await expectNoSidewaysScroll(aurora);
  await press(master, 'Stop listening');
  for (const warning of warnings) await expect(warning).toBeHidden();

  // With the button still down.
  await game.master.give({ type: 'closeChannel', channel });
  await expect(corvo.getByText('Talking: Aurora')).toBeHidden();
  await expect(talkButton(aurora, 'Corvo')).toBeHidden();
  await expect.poll(() => openMicrophones(aurora)).toBe(0);
  await aurora.mouse.up();

  // Aurora talks on, to the Master, so the other rooms' silence is not just a quiet microphone.
  await game.master.give({ type: 'openChannel', ship: 'aurora' });
  await talkButton(aurora, 'Master').hover();
  await expect(corvo.getByRole('region', { name: 'On air with Aurora' })).toBeHidden();
  await played(corvo);
  await aurora.mouse.down();
  await expectToHear(master);
  expect(await Promise.all([aurora, corvo, idra].map(played))).toEqual([[], [], []]);
});

test('speech comes through as it was spoken, though every WebSocket hangs', async ({ host }) => {
  const game = await host(UNTIMED);
  const hung = async (page: Page) => {
    await prepare(page);
    await page.routeWebSocket(/./, () => {});
  };
  const aurora = await game.seat('aurora', OFFICERS, { prepare: hung });
  const corvo = await game.seat('corvo', OFFICERS, { prepare: hung });
  const broken = await game.seat('corvo', ['science'], {
    prepare: (page) => page.addInitScript('WebAssembly.compile = () => new Promise(() => {})'),
  });
  const toasts = await watchToasts(broken);
  await aurora.goto(`${aurora.url().replace('plancia.test', '127.0.0.1')}#${aurora.client.token}`);
  await giveGo(game, aurora.client);
  for (const listener of [corvo, broken]) await openTab(listener, 'Radio');
  await talkButton(aurora, 'Corvo').hover();
  await aurora.mouse.down();

  const loud = () => corvo.evaluate(() => (window as Wired).played.filter((frame) => Math.max(...frame) > 0.05));
  await expect.poll(async () => (await loud()).length, PATIENT).toBeGreaterThan(20);
  await expect.poll(async () => (await toasts()).join()).toContain('This device cannot play the voice.');
  await aurora.mouse.up();
  const heard = (await loud()).slice(0, 21);
  const spoken = await aurora.evaluate(() => (window as Wired).caught);
  const median = (frames: number[][]) => frames.map((frame) => likeness(frame, spoken)).toSorted((a, b) => a - b)[10];
  expect(median(heard)).toBeGreaterThan(0.7);
  // The measure can tell: the same sound backwards is not the same speech.
  expect(median(heard.map((frame) => frame.toReversed()))).toBeLessThan(0.7);
});

test('the move to HTTPS keeps the language and half-typed text, and outlives a killed server', async ({
  host,
  server,
}) => {
  const game = await host(UNTIMED);
  const aurora = await room(game, 'aurora');
  await giveGo(game, aurora.client);
  await field(aurora, /Corvo/).fill('Tregua? #1 & più');
  await aurora.evaluate(() => localStorage.setItem('plancia.language', 'it'));
  await aurora.reload();
  await press(aurora, 'Attiva la voce');
  await press(aurora, 'Continua');
  await aurora.waitForURL(/^https:/, PATIENT);
  await press(dialog(aurora, 'Interfono'), 'Chiudi');
  await openTab(aurora, 'Radio');
  await expect(field(aurora, /Corvo/)).toHaveValue('Tregua? #1 & più');

  const talk = button(aurora, 'Premi e parla: Corvo');
  await expect(talk).toBeVisible();
  await server.kill();
  await expect(talk).toBeHidden(PATIENT);
  await server.start();
  await expect(talk).toBeVisible(PATIENT);
});

test('the Master addresses all rooms by keyboard, and a muted device stays quiet', async ({ host }) => {
  const game = await host(UNTIMED);
  const idra = await room(game, 'idra');
  const muted = await room(game, 'corvo');
  await muted.evaluate(() => localStorage.setItem('plancia.muted', 'yes'));
  await muted.reload();
  await openTab(muted, 'Radio');
  await game.master.give({ type: 'start' });
  const master = await game.console();
  await press(master, 'Speak to all rooms');
  await press(master, 'Continue');
  await master.waitForURL(/^https:\/\/plancia.test:\d+\/master$/, PATIENT);
  await press(dialog(master, 'Intercom'), 'Close');

  await press(master, 'Speak to all rooms');
  await expect(idra.getByText('The Master, to all rooms')).toBeVisible();
  await talkButton(master, 'All rooms').focus();
  await master.keyboard.down('Space');
  await expect(muted.getByText('This device’s sound is off.')).toBeVisible();
  await expectToHear(idra);
  expect(await played(muted)).toEqual([]);
  await master.keyboard.up('Space');
  await expect(idra.getByText('Talking: Master')).toBeHidden();

  await press(master, 'Stop');
  await expect(idra.getByText('The Master, to all rooms')).toBeHidden();
});

test('a finger holds the button until it lifts or the page loses focus, and a refusal is explained', async ({
  host,
}) => {
  const game = await host(UNTIMED);
  const aurora = await room(game, 'aurora');
  const corvo = await room(game, 'corvo');
  // On the laptop itself a browser offers the microphone with no certificate.
  await aurora.goto(`${aurora.url().replace('plancia.test', '127.0.0.1')}#${aurora.client.token}`);
  await giveGo(game, aurora.client);
  const talk = talkButton(aurora, 'Corvo');
  const talking = corvo.getByText('Talking: Aurora');
  const screen = await aurora.context().newCDPSession(aurora);
  const lift = () => screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const touch = async () => {
    const { x, y } = (await talk.boundingBox())!;
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
  };

  await expect(talk).toBeVisible();
  await expect(aurora.getByText('On air with Corvo')).toBeVisible();
  for (const letGo of [lift, () => aurora.evaluate(() => dispatchEvent(new Event('blur')))]) {
    await touch();
    await expect(talking).toBeVisible();
    await expect(talk).toHaveText('Speak now', PATIENT);
    await letGo();
    await expect(talking).toBeHidden();
  }
  await lift();

  await aurora.reload();
  await expect(talk).toBeVisible();
  // The flag that allows the fake microphone leaves Chromium no way to refuse it.
  await aurora.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  const toasts = await watchToasts(aurora);
  await touch();
  await expect.poll(async () => (await toasts()).join()).toContain('The browser has blocked the microphone.');
  await expect(talk).toHaveAttribute('aria-pressed', 'false');
});
