import type { Page } from '@playwright/test';
import { contactAt } from '../../support/server/game.ts';
import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { chart, marker } from '../support/bridge.ts';
import { press, region } from '../support/page.ts';
import { strayMarkers } from '../support/strays.ts';
import { expect, type Game, test } from '../support/test.ts';

/** What CSS places inside a chart's drawing. Under any zoom, WebKit would draw it in another cell. */
function placedByCss(page: Page) {
  return chart(page).evaluate((surface) => {
    const keyframes = [...document.styleSheets]
      .flatMap((sheet) => Array.from(sheet.cssRules))
      .filter((rule) => rule instanceof CSSKeyframesRule);
    for (const animation of document.getAnimations()) animation.cancel();
    return [...surface.querySelectorAll('svg *')].flatMap((node) => {
      // Chromium counts the attribute as a CSS transform.
      const attribute = node.getAttributeNode('transform');
      if (attribute) node.removeAttributeNode(attribute);
      const { transform, translate, offsetPath, transformOrigin, transformBox, animationName } = getComputedStyle(node);
      if (attribute) node.setAttributeNode(attribute);
      const placing = [transform, translate, offsetPath, transformOrigin, transformBox].join();
      const moving = keyframes.some(
        ({ name, cssText }) => animationName.includes(name) && /translate|matrix|transform-/.test(cssText),
      );
      return moving || placing !== 'none,none,none,0px 0px,view-box' ? [`${node.classList.value}: ${placing}`] : [];
    });
  });
}

async function expectInTheirCells(page: Page) {
  await expect(chart(page).locator('[data-marker]').first()).toBeVisible();
  await page.evaluate(() => (document.documentElement.style.zoom = '1.25'));
  await expect.poll(() => chart(page).evaluate(strayMarkers)).toEqual([]);
  expect(await placedByCss(page)).toEqual([]);
  await page.close();
}

async function spectatorsLink({ master }: Game) {
  await master.give({ type: 'spectators', on: true });
  return `/screen#${(await master.view()).screens.spectators}`;
}

const MOVING = {
  size: 'laptop',
  prepare: (page: Page) => page.emulateMedia({ reducedMotion: 'no-preference' }),
} as const;

test('every chart draws each thing in its cell, and places nothing by CSS', async ({ host, open, server }) => {
  const game = await host(untimedScenario());
  const tv = await open(`/join#${game.joinCodes.aurora}`, MOVING);
  await press(tv, 'Use as the viewscreen');
  await expect(region(tv, 'Viewscreen')).toBeVisible();
  await game.start();
  const corvo = await game.join('corvo');
  await game.play(courseTo(3, 1));
  const contact = contactAt(await corvo.view(), 3, 1);
  await game.play({
    power: { ...STAY.power, turrets: 6 },
    action: { type: 'fire', contact, weapon: 'torpedo', count: 6 },
  });
  await expect(tv.locator('.chart-volley').first()).toBeAttached();
  await expectInTheirCells(tv);

  await expectInTheirCells(await open(`/bridge#${corvo.token}`, MOVING));
  await expectInTheirCells(await game.console(MOVING));
  await expectInTheirCells(await open(await spectatorsLink(game), MOVING));

  const debrief = await open(`/debrief#${game.masterToken}`, MOVING);
  await expect(marker(debrief, 'Aurora, C3')).toBeVisible();
  await debrief.keyboard.press('End');
  await expect(debrief.locator('.salvo')).toBeAttached();
  await expectInTheirCells(debrief);

  const editor = await open(`/editor#${server.hostToken}`, MOVING);
  await press(editor, 'Open');
  await press(editor, /^The Beacon/);
  await expectInTheirCells(editor);
});

test('a ship and its radar glide to their new cell, unless motion is reduced', async ({ host, open }) => {
  const game = await host(untimedScenario());
  await game.start();
  const page = await open(await spectatorsLink(game), {
    size: 'laptop',
    prepare: (device) => MOVING.prepare(device).then(() => device.clock.install()),
  });
  const drawn = (name: string) => page.locator('.chart-marker').filter({ has: page.getByRole('button', { name }) });
  await expect(marker(page, 'Aurora, C3')).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));

  await game.play(courseTo(2, 0));
  await expect(marker(page, 'Aurora, C1')).toBeVisible();
  await page.clock.runFor(400);
  for (const gliding of [drawn('Aurora'), page.locator('.halo').first()]) {
    await expect(gliding).toHaveAttribute('transform', /^translate\(2\.5 1\.\d+\)/);
  }
  await page.clock.runFor(500);
  await expect(drawn('Aurora')).toHaveAttribute('transform', /^translate\(2\.5 0\.5\)/);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.play(courseTo(6, 2));
  await expect(drawn('Corvo')).toHaveAttribute('transform', /^translate\(6\.5 2\.5\)/);
});

test('a marker that CSS places is caught', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const page = await game.console();
  await marker(page, 'Aurora').evaluate((target) => {
    target.closest<SVGElement>('.chart-marker')!.style.transform = 'translate(2.5px, 2.5px)';
  });
  expect(await placedByCss(page)).toEqual([expect.stringContaining('chart-marker')]);
});
