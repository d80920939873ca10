import type { Locator, Page } from '@playwright/test';
import { untimedScenario } from '../../support/scenario.ts';
import { chart, marker, orderBar, tapCell } from '../support/bridge.ts';
import { button, dialog, overflows, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const SCREENS = [
  { size: 'small', text: 100 },
  { size: 'sideways', text: 100 },
  { size: 'narrow', text: 100 },
  { size: 'small', text: 150 },
] as const;

/** Aurora is in open space, where all that is within its six cells of reach is on the map. */
const OPEN_SPACE = { aurora: { at: 'K10' }, corvo: { at: 'M10' } };

/** Whether it is wholly on the screen, with nothing over its middle. */
function isPlain(thing: Locator) {
  return thing.evaluate((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return within && node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
}

/** The cells within Aurora's reach that a finger cannot get at. */
function hiddenCells(page: Page) {
  return chart(page).evaluate((surface) => {
    const { left, top } = surface.getBoundingClientRect();
    const [x, y, cell] = ['left', 'top', 'cell'].map((key) => Number(surface.dataset[key]));
    const steps = Array.from({ length: 13 }, (_, i) => i - 6);
    return steps
      .flatMap((east) => steps.map((south) => [east, south]))
      .filter(([east, south]) => Math.round(Math.hypot(east, south)) <= 6)
      .filter(([east, south]) => {
        const found = document.elementFromPoint(left + x + (10.5 + east) * cell, top + y + (9.5 + south) * cell);
        return !surface.contains(found);
      });
  });
}

async function chartsShare(page: Page) {
  const [box, screen] = [(await chart(page).boundingBox())!, page.viewportSize()!];
  return (box.width * box.height) / (screen.width * screen.height);
}

function smallTargets() {
  return [...document.querySelectorAll('button, [role=tab], .chip')]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 43.9)
    .map((control) => control.outerHTML.slice(0, 160));
}

async function expectPlayable(page: Page, ...also: Locator[]) {
  const figures = await page.locator('.figure b').all();
  for (const thing of [page.locator('.standing'), ...figures, page.locator('.main-button'), ...also]) {
    await expect.poll(() => isPlain(thing), String(thing)).toBe(true);
  }
  expect(await page.evaluate(overflows)).toEqual([]);
  expect(await page.evaluate(smallTargets)).toEqual([]);
}

for (const { size, text } of SCREENS) {
  test(`a turn is played on a ${size} screen with text at ${text}%, and nothing hides the ship`, async ({ host }) => {
    const game = await host(untimedScenario({ ships: OPEN_SPACE, table: { turnSeconds: 3600 } }));
    const phone = await game.seat('aurora', undefined, { size, locale: 'it-IT' });
    await phone.evaluate((percent) => (document.documentElement.style.fontSize = `${percent}%`), text);
    const ship = phone.locator('[data-marker=own]');
    await game.start();
    await expect(phone.getByRole('timer')).toBeVisible();
    for (const tab of (await phone.getByRole('tab').all()).toReversed()) {
      await tab.tap();
      await expectPlayable(phone, tab);
    }
    expect(await chartsShare(phone)).toBeGreaterThan(0.5);
    await press(phone, /^Obiettivo/);
    await press(dialog(phone, 'Missione'), 'Chiudi');

    await tapCell(phone, 'K16');
    await expectPlayable(phone, ship, button(region(phone, 'K16'), /nota/i));
    expect(await hiddenCells(phone)).toEqual([]);
    await game.master.give({ type: 'message', text: 'La pizza è arrivata: venite a prenderla alla fine del giro.' });
    await expectPlayable(phone, ship, phone.locator('.report button'), phone.locator('.chart-controls > :last-child'));
    await expect.poll(() => hiddenCells(phone)).toEqual([]);

    const corvo = phone.locator('[data-at=M10]');
    await corvo.tap();
    await expectPlayable(phone, ship, corvo, button(region(phone, 'Corvo'), 'Chiudi'));
    await press(region(phone, 'Corvo'), 'Vai in M10');
    await press(phone, 'Dai l’ordine');
    await expect(ship).toHaveAttribute('data-at', 'M10');
    await expectPlayable(phone, ship);
  });
}

test('a tap on an empty cell beside two ships sets a course there, and one on a ship opens its card', async ({
  host,
}) => {
  const ships = { ...OPEN_SPACE, idra: { at: 'M10' }, shade: { at: 'K8' } };
  const game = await host(untimedScenario({ ships }));
  const phone = await game.seat('aurora', undefined, { size: 'narrow' });
  await game.start();
  for (const cell of ['L10', 'M9', 'N10', 'M11', 'L9', 'K9']) {
    await tapCell(phone, cell);
    await expect(orderBar(phone)).toContainText(`To ${cell} `);
  }
  for (const name of ['Corvo', 'Idra', 'Shade']) {
    await marker(phone, name).tap();
    await press(region(phone, name), 'Close');
  }
  await expect(orderBar(phone)).toContainText('To K9 ');
});

test('a card moves a chart that was set by hand only as far as its own cell needs', async ({ host }) => {
  const game = await host(untimedScenario({ ships: { ...OPEN_SPACE, corvo: { at: 'K13' } } }));
  const phone = await game.seat('aurora', undefined, { size: 'small' });
  await game.start();
  await expect(marker(phone, 'Corvo')).toBeVisible();
  await press(phone, 'Zoom in');
  const cell = await chart(phone).getAttribute('data-cell');
  await marker(phone, 'Corvo').tap();
  await expect(region(phone, 'Corvo')).toBeVisible();
  await expect.poll(() => isPlain(marker(phone, 'Corvo'))).toBe(true);
  await expect(chart(phone)).toHaveAttribute('data-cell', cell!);
});
