import { duel, fire, flyTo, STAY } from '../unit/table/debrief/games.ts';
import { expectAccessible } from './support/axe.ts';
import { button, expectNoSidewaysScroll, region } from './support/page.ts';
import { expect, test } from './support/test.ts';

const events = [
  '{ when: { round: 1 }, then: { prompt: Set the scene., say: Night falls. } }',
  '{ when: { twist: A flare, about: Lights up the sector. }, then: { reveal: corvo, to: all } }',
];
const ships = { aurora: { mission: { goal: { destroy: 'corvo' } } }, corvo: { at: 'M3', hull: 3 } };
const SCENARIO = `${duel(ships, { events })}\nepilogue: [{ winner: aurora, text: Dawn comes. }]`;

test('the Master sends a cue’s line and fires a twist, and the debrief ends with the epilogue', async ({
  host,
  open,
}) => {
  const game = await host(SCENARIO);
  await game.start();
  const master = await game.console({ size: 'phone' });
  await button(master, 'Send to every crew').tap();
  await expect(master.getByText('Set the scene.')).toBeHidden();
  await expectAccessible(master);
  await button(master, 'A flare').tap();
  await expect(region(master, 'Twists')).toBeHidden();
  await game.play(flyTo('L3'), STAY, fire(9));
  await expect(master.getByText('Dawn comes.')).toBeVisible();

  const page = await open(`/debrief#${game.masterToken}`);
  await expect(button(page, /^A twist.*A flare/)).toBeVisible();
  await button(page, /^The end of the story/).tap();
  await expect(region(page, 'The end of the story')).toContainText(/Aurora wins.*Dawn comes.*The hunters/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Previous turn').tap();
  await expect(page.locator('.stage-caption')).toContainText('The winning move');
});
