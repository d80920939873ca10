import { smallScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { expectNoSidewaysScroll, listener, press, region } from '../support/page.ts';
import { giveBriefing, slideTitle } from '../support/school.ts';
import { expect, test } from '../support/test.ts';

const ITALIAN = { locale: 'it-IT' };
const PROJECTOR = { ...ITALIAN, size: 'laptop' } as const;

test('the Master’s phone steps the big screen through a briefing for this table, with no secret', async ({
  host,
  open,
}) => {
  const game = await host(smallScenario({ table: { turnSeconds: 45, pace: 'brisk', seals: false } }));
  await game.master.give({ type: 'paper', ship: 'idra', on: true });
  const heard: string[] = [];
  const screen = await open(`/screen#${(await game.master.view()).screens.corridor}`, {
    ...PROJECTOR,
    prepare: listener(heard),
  });
  const phone = await game.console({ ...ITALIAN, size: 'phone' });

  const slides = await giveBriefing(phone, screen);
  const titles = slides.map(({ title }) => title);
  expect(titles).toHaveLength(12);
  expect(titles).toEqual(expect.arrayContaining(['Chi gioca su carta', 'Il tempo scorre già']));
  expect(slides.map(({ said }) => said).join()).toContain('45 secondi');
  expect(JSON.stringify(slides)).not.toMatch(/sigill|Shade|Vesta/i);
  expect(heard.join()).toContain('launch');
  expect(heard.join()).not.toMatch(/Shade|Vesta|must reach|"x":/);
  await expect(screen.getByRole('status')).toContainText('Si parte a breve');
});

test('a laptop that is the only screen follows the phone, outlasts a reload, and moves only if it may', async ({
  host,
}) => {
  const game = await host(smallScenario());
  const [laptop, phone] = [await game.console(PROJECTOR), await game.console({ ...ITALIAN, size: 'phone' })];
  await press(laptop, 'Spiega il gioco');
  await press(phone, 'Torna al briefing');
  await expectAccessible(laptop);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await press(phone, 'Avanti');
  await expect(slideTitle(laptop)).toHaveText('Una missione segreta');
  await laptop.keyboard.press('PageDown');
  await expect(slideTitle(phone)).toHaveText('Un ordine, tutti insieme');
  await laptop.reload();
  await press(laptop, 'Solo la figura');
  await expect(region(laptop, 'Da dire')).toBeHidden();
  await expect(slideTitle(laptop)).toHaveText('Un ordine, tutti insieme');

  await expect(laptop.locator('.illustration animate')).toHaveCount(0);
  await laptop.emulateMedia({ reducedMotion: 'no-preference' });
  const opacityAt = (seconds: number) =>
    laptop.locator('.illustration').evaluate((picture: SVGSVGElement, at) => {
      picture.pauseAnimations();
      picture.setCurrentTime(at);
      const order = [...picture.querySelectorAll('text')].find(({ textContent }) => textContent === 'Dai l’ordine');
      return getComputedStyle(order!.parentElement!).opacity;
    }, seconds);
  await expect.poll(() => opacityAt(1)).toBe('0');
  await expect.poll(() => opacityAt(9)).toBe('1');

  await game.master.give({ type: 'practise' });
  await game.master.give({ type: 'reset' });
  await expect(laptop.getByRole('button', { name: 'Spiega il gioco' })).toBeVisible();
});
