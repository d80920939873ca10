import type { Locator, Page } from '@playwright/test';
import { STAY, untimedScenario } from '../../support/scenario.ts';
import { tapCell } from '../support/bridge.ts';
import { callCrew, enter, finishTurn, line, watchText } from '../support/desk.ts';
import { queued } from '../support/master.ts';
import { button, holdCommands, log, press, region } from '../support/page.ts';
import { centreOf, stopTime } from '../support/presses.ts';
import { expect, type Game, test } from '../support/test.ts';

const SCENE = untimedScenario({ table: { turnSeconds: 600 } });

async function onPaper(game: Game, opening: 'start' | 'practise' = 'start') {
  for (const ship of ['aurora', 'corvo']) await game.master.give({ type: 'paper', ship, on: true });
  await game.master.give({ type: opening });
}

/** Each step of a turn: what is typed for it, and the button that must then stay. */
const STEPS = [
  ['', 'Handed over: start the clock'],
  ['', 'Move in hand: stop the clock'],
  ['? corvo hull', 'Move in hand: stop the clock'],
  ['', 'Give the order'],
  ['b2', 'Copied: move on'],
  ['', 'Corvo’s turn'],
] as const;

/** Each makes the first half of a press, and returns what makes the second. */
const PRESSES = {
  'Enter twice': async (desk: Page) => {
    await desk.keyboard.press('Enter');
    return () => desk.keyboard.press('Enter');
  },
  'a double tap': async (desk: Page, target: Locator) => {
    const { x, y } = await centreOf(target);
    await desk.touchscreen.tap(x, y);
    return () => desk.touchscreen.tap(x + 5, y - 5);
  },
};

for (const [name, begin] of Object.entries(PRESSES)) {
  for (const gap of [120, 450]) {
    test(`${name}, ${gap} ms apart, takes one step at every step of the desk`, async ({ host, open }) => {
      const game = await host(SCENE);
      await onPaper(game);
      const desk = await open(`/desk#${game.masterToken}`, { size: 'laptop', prepare: (page) => page.clock.install() });
      await expect(button(desk, 'Aurora’s turn')).toBeEnabled();
      const time = await stopTime(desk);

      for (const [typed, next] of STEPS) {
        if (typed) await line(desk).fill(typed);
        const again = await begin(desk, desk.locator('main [data-tone=primary]'));
        await expect(button(desk, next)).toBeVisible();
        if (typed) await expect(line(desk)).toHaveValue('');
        await time.pass(gap);
        await again();
        await time.until(() => expect(button(desk, next)).toBeEnabled({ timeout: 100 }));
        await time.pass(1000);
        await expect(button(desk, next)).toBeEnabled();
      }
      expect((await game.master.view()).turn).toMatchObject({ ship: 'corvo', called: false });
    });
  }
}

test('an Enter that is held takes one step, and so does one that meets a late white sheet', async ({ host, open }) => {
  const game = await host(SCENE);
  await onPaper(game);
  const desk = await open(`/desk#${game.masterToken}`, { size: 'laptop', prepare: (page) => page.clock.install() });
  await enter(desk, 'Aurora’s turn');
  await expect(button(desk, 'Handed over: start the clock')).toBeEnabled();
  const time = await stopTime(desk);

  await desk.keyboard.down('Enter');
  await expect(button(desk, 'Move in hand: stop the clock')).toBeVisible();
  for (let repeats = 0; repeats < 3; repeats++) {
    await time.pass(700);
    await desk.keyboard.down('Enter');
  }
  await desk.keyboard.up('Enter');
  await time.pass(1000);
  expect((await game.master.view()).turn).toMatchObject({ called: true, collected: false });

  await desk.keyboard.type('b2');
  await expect.poll(async () => (await game.master.view()).turn?.collected).toBe(true);
  const held = await holdCommands(desk);
  await desk.keyboard.press('Enter');
  await held.sent;
  await time.pass(1000);
  held.release();
  await expect(region(desk, 'White sheet')).toBeVisible();
  await expect(line(desk)).toHaveValue('');
  await expect(button(desk, 'Copied: move on')).toBeVisible();
  await desk.keyboard.press('Enter');
  await time.until(() => expect(button(desk, 'Copied: move on')).toBeEnabled({ timeout: 100 }));
});

test('a double tap on Cover, or on the order that is tapped in, goes no further', async ({ host, open }) => {
  const game = await host(SCENE);
  await onPaper(game);
  const desk = await open(`/desk#${game.masterToken}`, { prepare: (page) => page.clock.install() });
  await press(desk, 'Aurora’s turn');
  await press(desk, 'Handed over: start the clock');
  await press(desk, 'Tap it in');
  await tapCell(desk, 'B2');
  await button(desk, 'Give the order').tap({ trial: true });
  const time = await stopTime(desk);

  for (const [name, next] of [
    ['Give the order', 'Copied: move on'],
    ['Cover', 'Corvo’s turn'],
  ]) {
    const { x, y } = await centreOf(button(desk, name));
    await desk.touchscreen.tap(x, y);
    await expect(button(desk, next)).toBeVisible();
    await time.pass(400);
    expect(await desk.evaluate((at) => document.elementFromPoint(at.x, at.y)?.className, { x, y })).toBe(
      'press-shield',
    );
    await desk.touchscreen.tap(x, y);
    await time.until(() => expect(button(desk, next)).toBeEnabled({ timeout: 100 }));
    await time.pass(1000);
  }
});

test('no word or figure of the sheet is broken on a phone, in Italian', async ({ host, open }) => {
  const game = await host(SCENE);
  await onPaper(game);
  const desk = await open(`/desk#${game.masterToken}`, { locale: 'it-IT' });
  await desk.locator('main [data-tone=primary]').tap();
  const figures = desk.locator('.desk-sheet dl');
  await expect(figures).toContainText('Danni sopportabili');
  await desk.evaluate(() => document.fonts.ready);
  const broken = await figures.locator('dt, dd').evaluateAll((labels) =>
    labels.flatMap((label) =>
      [...label.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(label.firstChild!, index);
        range.setEnd(label.firstChild!, index + word.length);
        return range.getClientRects().length > 1 ? word : [];
      }),
    ),
  );
  expect(broken).toEqual([]);
  expect(await figures.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  expect(await desk.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('no toast of the console’s shows at the desk, even one whose answer comes late', async ({ host }) => {
  const game = await host(SCENE);
  await onPaper(game);
  await game.master.give({ type: 'callTurn', turn: (await game.master.view()).turn!.id });
  const master = await game.console({ prepare: (page) => page.clock.install() });
  const toDesk = async () => {
    await press(master, 'Paper');
    await press(master, 'Open the desk');
    await expect(master.getByRole('heading', { name: 'The navigator’s desk' })).toBeVisible();
  };
  await press(master, '+30 s');
  // A toast that has the focus stays for as long as it takes.
  await master.getByRole('alertdialog').focus();
  await toDesk();
  expect(await master.getByRole('alertdialog').count()).toBe(0);

  await press(master, 'Console');
  const held = await holdCommands(master);
  await press(master, '+30 s');
  await held.sent;
  await toDesk();
  const shown = await watchText(master);
  const answered = master.waitForResponse('**/api/commands');
  held.release();
  await answered;
  await enter(master, 'Aurora’s turn');
  await expect(region(master, 'Red sheet')).toBeVisible();
  expect(await shown()).not.toContain('more seconds');
});

test('a typed line outlasts a reload, and no turn, undo or practice', async ({ host, open }) => {
  const game = await host(SCENE);
  await onPaper(game, 'practise');
  const desk = await open(`/desk#${game.masterToken}`, { size: 'laptop' });
  const turn = async () => (await game.master.view()).turn!.id;

  await callCrew(desk, 'Aurora', { timed: false });
  await expect(desk.locator('.desk')).not.toContainText('clock');
  await expect(region(desk, 'Red sheet')).toContainText('Practice: nothing on this sheet counts.');
  await desk.keyboard.type('g4');
  await desk.reload();
  await enter(desk, 'Aurora’s turn');
  await expect(line(desk)).toHaveValue('g4');
  await game.master.give({ type: 'message', ship: 'aurora', text: 'Only a drill.' });
  await game.master.give({ type: 'reset' });
  await expect(desk.getByRole('heading', { name: 'The navigator’s desk' })).toBeVisible();

  await game.master.give({ type: 'start' });
  await callCrew(desk, 'Aurora');
  await expect(line(desk)).toHaveValue('');
  await expect(region(desk, 'Red sheet')).not.toContainText(/Practice|drill|Alfa/);
  await desk.keyboard.type('b2');
  await press(desk, 'Cover');
  for (let skips = 0; skips < 3; skips++) await game.master.give({ type: 'skip', turn: await turn() });

  await callCrew(desk, 'Aurora');
  await expect(line(desk)).toHaveValue('');
  await finishTurn(desk, 'c4', 'At C4');
  await callCrew(desk, 'Corvo');
  await desk.keyboard.type('f3');
  await press(desk, 'Cover');
  await game.master.give({ type: 'skip', turn: await turn() });
  await game.master.give({ type: 'undo' });
  await game.master.give({ type: 'resume' });
  await enter(desk, 'Corvo’s turn');
  await expect(line(desk)).toHaveValue('');
});

test('the console shows nothing of a practice as real once it is over', async ({ host }) => {
  const game = await host(untimedScenario());
  const master = await game.console();
  await game.master.give({ type: 'message', text: 'Welcome aboard.' });
  await game.master.give({ type: 'practise' });
  await game.master.give({ type: 'message', text: 'Only a drill.' });
  await game.play(STAY);
  await expect(log(master)).toContainText('Only a drill.');
  await expect(queued(master, /^This is a practice/)).toBeVisible();
  await press(master, 'Edit Aurora');

  await game.master.give({ type: 'reset' });
  await expect(master.getByRole('dialog')).toBeHidden();
  await press(master, 'Start the game');
  const logged = (text: string) => log(master).getByRole('listitem').filter({ hasText: text });
  await expect(logged('Only a drill.')).toContainText('(undone)');
  await expect(logged('Welcome aboard.')).not.toContainText('(undone)');
});
