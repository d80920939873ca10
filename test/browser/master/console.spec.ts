import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { giveOrder, marker, orderBar, standing, tapCell } from '../support/bridge.ts';
import { queue, queued } from '../support/master.ts';
import { dialog, log, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('the Master gives a crew’s order from its bridge, which shows only what that crew knows', async ({ host }) => {
  const game = await host(untimedScenario());
  const [aurora, master] = [await game.seat('aurora'), await game.console()];
  await press(master, 'Start the game');
  await expect(marker(master, 'Idra, T20')).toBeVisible();

  await press(master, 'See what Aurora sees');
  await expect(marker(region(master, 'What Aurora sees'), 'Corvo, E3')).toBeVisible();
  await expect(marker(master, 'Idra')).toBeHidden();
  await press(master, 'Take the helm');
  await tapCell(master, 'F6');
  await expect(orderBar(aurora)).toContainText('To F6');
  await giveOrder(master);

  await expect(marker(aurora, 'Aurora, F6')).toBeVisible();
  await openTab(aurora, 'Log');
  await expect(log(aurora)).toContainText('The Master gives the order for Aurora.');
});

test('an undo first shows what it takes back and who has seen it, and can be repeated', async ({ host }) => {
  const game = await host(untimedScenario());
  const [aurora, master] = [await game.seat('aurora'), await game.console()];
  await game.start();
  await game.play(courseTo(2, 5), courseTo(6, 2));
  await expect(marker(master, 'Corvo, G3')).toBeVisible();
  const preview = dialog(master, 'Undo a turn');

  await press(master, 'Undo');
  await expect(preview).toContainText('the start of Corvo’s turn in round 1');
  await expect(preview).toContainText(/Already seen, in part, by: Corvo/);
  await expect(log(preview)).toContainText('Corvo flies from E3 to G3');
  await expect(log(preview)).not.toContainText('Aurora flies');
  await press(preview, 'Undo, same dice');
  await expect(marker(master, 'Corvo, E3')).toBeVisible();
  await expect(marker(aurora, 'Aurora, C6')).toBeVisible();

  await press(master, 'Undo');
  await expect(log(preview)).toContainText('Aurora flies from C3 to C6');
  await press(preview, 'Undo, fresh dice');
  await expect(marker(aurora, 'Aurora, C3')).toBeVisible();
  await expect(standing(aurora, 'Paused')).toBeVisible();

  await press(queued(master, 'Paused: the Master has taken a turn back.'), 'Resume the game');
  await expect(standing(aurora, 'Your turn')).toBeVisible();
  await openTab(aurora, 'Log');
  await expect(log(aurora).getByRole('listitem').filter({ hasText: 'flies' })).toContainText('(undone)');
});

test('a practice round resets: the ship is as it was, and the crew keeps its seat', async ({ host }) => {
  const game = await host(untimedScenario());
  const [aurora, master] = [await game.seat('aurora'), await game.console()];
  const { ship } = await aurora.client.view();
  await game.join('corvo');

  await press(master, 'Practice round');
  await expect(region(aurora, 'Coach')).toBeVisible();
  await tapCell(aurora, 'J8');
  await giveOrder(aurora);
  await expect(marker(aurora, 'Aurora, J8')).toBeVisible();
  await game.play(STAY, STAY);

  await press(queue(master), 'End the practice');
  await press(dialog(master, 'End the practice?'), 'End the practice');
  await expect(standing(aurora, 'Not started')).toBeVisible();
  await openTab(aurora, 'Chart');
  await expect(marker(aurora, 'Aurora, C3')).toBeVisible();
  expect((await aurora.client.view()).ship).toEqual(ship);

  await press(master, 'Start the game');
  await expect(standing(aurora, 'Your turn')).toBeVisible();
  await expect(region(aurora, 'Coach')).toBeHidden();
});

const TUG_WITH_A_CHOICE = `
format: 1
title: Two ways
map: { width: 12, height: 12 }
table: { turnSeconds: 600 }
classes: [{ id: tug, name: Tug }]
ships:
  - id: aurora
    name: Aurora
    class: tug
    at: C3
    mission: { goal: { sequence: [{ any: [{ reach: A1 }, { reach: B1 }] }, { reach: L12 }] } }
`;

test('a ship’s card names the class that its author gave it', async ({ host }) => {
  const game = await host(TUG_WITH_A_CHOICE);
  await game.master.give({ type: 'start' });
  await expect(region(await game.console(), 'Aurora')).toContainText('Tug · Human (0) · C3');
});

test('once one of two ways is ticked off, the crew is no longer asked for the other', async ({ host }) => {
  const game = await host(TUG_WITH_A_CHOICE);
  const aurora = await game.seat('aurora');
  await game.master.give({ type: 'start' });
  await openTab(aurora, 'Command');
  await expect(region(aurora, 'Mission')).toContainText('Reach B1 (to do)');
  await game.master.give({ type: 'tick', ship: 'aurora', objective: 0 });
  await expect(region(aurora, 'Mission')).toContainText('Reach B1 (no longer needed)');
  await expect(region(aurora, 'Mission')).toContainText('Reach L12 (to do)');
});
