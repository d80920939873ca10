import { STAY, untimedScenario } from '../../support/scenario.ts';
import { gauge, giveOrder, marker, orderBar, pickContact, routeTo, standing, tapCell } from '../support/bridge.ts';
import { button, countTaps, field, log, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('a plain move takes a crew on three phones at most three taps', async ({ host }) => {
  const game = await host(untimedScenario());
  const commander = await game.seat('aurora', ['commander']);
  const navigator = await game.seat('aurora', ['navigator']);
  const engineer = await game.seat('aurora', ['engineer']);
  await game.start();

  const taps = await countTaps([commander, navigator, engineer], async () => {
    await tapCell(navigator, 'F6');
    await expect(orderBar(commander)).toContainText('To F6 at warp 4');
    await giveOrder(commander);
  });
  await expect(marker(navigator, 'Aurora, F6')).toBeVisible();
  expect(taps).toBeGreaterThan(0);
  expect(taps).toBeLessThanOrEqual(3);
});

test('an illegal order is refused in a sentence, and can be given once it is mended', async ({ host }) => {
  const game = await host(untimedScenario());
  const aurora = await game.seat('aurora');
  await game.start();

  await tapCell(aurora, 'F6');
  await openTab(aurora, 'Power');
  await press(aurora, 'Speed: less');
  await expect(orderBar(aurora)).toContainText('That move needs speed 4, and speed is set to 3.');
  await expect(button(aurora, 'Give the order')).toBeDisabled();

  await press(aurora, 'Speed: more');
  await giveOrder(aurora);
  expect((await aurora.client.view()).ship.at).toEqual({ x: 5, y: 5 });
});

test('the navigator’s best route arrives in the turns, and for the energy, that it promised', async ({ host }) => {
  const game = await host(untimedScenario());
  const aurora = await game.seat('aurora');
  await game.start();
  const { energy: before } = (await aurora.client.view()).ship;

  await routeTo(aurora, 'C13');
  const fastest = region(aurora, 'C13').getByRole('listitem').filter({ hasText: 'Fastest route' });
  await expect(fastest).toContainText('2 turns');
  const promised = Number(/(\d+) energy/.exec(await fastest.innerText())![1]);
  await press(fastest, /^Fly to/);
  await giveOrder(aurora);
  await game.play(STAY, STAY);

  await (await routeTo(aurora, 'C13')).tap();
  await giveOrder(aurora);
  await expect(marker(aurora, 'Aurora, C13')).toBeVisible();
  expect((await aurora.client.view()).ship.energy).toBe(before - promised);
});

test('a pinned note shows on every chart in the room, and on no other, until it is removed', async ({ host }) => {
  const game = await host(untimedScenario());
  const navigator = await game.seat('aurora', ['navigator']);
  const commander = await game.seat('aurora', ['commander'], { size: 'tablet' });
  const corvo = await game.join('corvo');
  await game.start();

  await tapCell(navigator, 'F6');
  await press(navigator, 'Pin a note');
  await field(navigator, 'Note').fill('<b>Mines</b>?');
  await press(navigator, 'Pin it');
  await expect(commander.getByText('<b>Mines</b>?')).toBeVisible();
  expect((await corvo.view()).notes).toEqual([]);

  await press(navigator, 'Remove note');
  await expect(commander.getByText('<b>Mines</b>?')).toBeHidden();
});

test('a cloaked ship comes alongside unseen, then drops its cloak and fires', async ({ host }) => {
  const game = await host(untimedScenario({ ships: { aurora: { at: 'K3' } } }));
  const aurora = await game.seat('aurora', undefined, { size: 'laptop' });
  const corvo = await game.seat('corvo');
  await game.start();

  await press(aurora, 'Cloak');
  await tapCell(aurora, 'F3');
  await expect(orderBar(aurora)).toContainText('cloaked');
  await giveOrder(aurora);
  await expect(marker(aurora, 'Corvo, E3')).toBeVisible();
  await expect(standing(corvo, 'Your turn')).toBeVisible();
  await expect(marker(corvo, 'Vesta')).toBeVisible();
  await expect(corvo.getByRole('main')).not.toContainText('Aurora');
  await expect(marker(corvo, 'Aurora')).toBeHidden();
  await giveOrder(corvo);
  await game.play(STAY);

  await expect(standing(aurora, 'Your turn')).toBeVisible();
  await press(aurora, 'Turrets: more');
  await expect(gauge(aurora, 'Turrets')).toHaveText('Turrets 1/6');
  const card = await pickContact(aurora, 'Corvo');
  await card.getByText('What can’t be done, and why').tap();
  await expect(card).toContainText('A cloaked ship cannot fire or board. Drop the cloak first.');
  await press(aurora, 'Cloak');
  await press(card, /^Fire torpedoes/);
  await giveOrder(aurora);

  await expect(marker(corvo, 'Aurora, F3')).toBeVisible();
  await openTab(corvo, 'Log');
  await expect(log(corvo)).toContainText('Corvo is attacked by Aurora with 1 torpedo');
});
