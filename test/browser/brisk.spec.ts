import { courseTo, smallScenario, STAY } from '../support/scenario.ts';
import { giveOrder, orderBar, standing, tapCell } from './support/bridge.ts';
import { enter, say, waitOutDoublePress } from './support/desk.ts';
import { queued } from './support/master.ts';
import { button, press, region } from './support/page.ts';
import { expect, test } from './support/test.ts';

test('a brisk round of four crews: seals, a surprise, a drawn reserve, a paper crew and a killed server', async ({
  host,
  open,
  server,
}) => {
  // So long a clock that no turn runs out on a slow machine.
  const game = await host(
    smallScenario({ table: { pace: 'brisk', turnSeconds: 600 }, ships: { lyra: 'name: Lyra, at: Z10' } }),
  );
  await game.master.give({ type: 'paper', ship: 'idra', on: true });
  const [aurora, corvo, lyra] = [await game.seat('aurora'), await game.seat('corvo'), await game.join('lyra')];
  const master = await game.console();
  const desk = await open(`/desk#${game.masterToken}`, { size: 'laptop' });
  await game.start();

  await tapCell(corvo, 'F3');
  await press(corvo, 'Seal the order');
  await press(desk, 'Idra');
  await expect(region(desk, 'White sheet')).toBeVisible();
  await say(desk, 'u21');
  await expect(region(desk, 'Sealed order')).toContainText('U21');
  await enter(desk, 'Copied: move on');
  await lyra.give({ type: 'seal', order: STAY, always: true });
  await press(aurora, '+200 s reserve 300 s');
  await press(master, 'All about Aurora');
  await expect(region(master, 'Aurora')).toContainText('Reserve 100 s');
  for (const ship of ['Corvo', 'Idra', 'Lyra']) await expect(region(master, ship)).toContainText('sealed');

  await server.restart('SIGKILL');
  await press(master, 'Resume the game');
  await expect(button(aurora, '+100 s reserve 100 s')).toBeEnabled();
  expect((await aurora.client.view()).turn!.msLeft, 'the time drawn outlives the server').toBeGreaterThan(600_000);

  await tapCell(aurora, 'C4');
  await giveOrder(aurora);
  await expect(standing(corvo, 'Your turn')).toBeVisible();
  await expect(corvo.getByText('Aurora has moved from C3 to C4.').first()).toBeVisible();
  await expect(orderBar(corvo)).toContainText('F3');
  expect((await corvo.client.view()).turn!.msLeft, 'its clock ran while it waited').toBeLessThan(599_000);
  await waitOutDoublePress(corvo);
  await press(corvo, 'Confirm the order');

  // Nobody touches Idra or Lyra.
  await expect(standing(aurora, 'Your turn')).toBeVisible();
  expect(await corvo.client.view()).toMatchObject({ round: 2, ship: { at: { x: 5, y: 2 } } });
  expect((await lyra.log()).filter(({ type }) => type === 'sealPlayed')).toHaveLength(1);
  const carry = queued(master, 'To carry to the room of Idra');
  await expect(carry).toContainText('Idra carries out its sealed order.');
  await press(desk, 'Idra');
  await expect(region(desk, 'White sheet')).toContainText('At U21');
  await enter(desk, 'Copied: move on');
  await expect(carry).toBeHidden();
});

test('at the desk a seal is taken back, stopped by a surprise and confirmed, or goes as the Master calls', async ({
  host,
  open,
}) => {
  const game = await host(smallScenario({ table: { calls: 'master' } }));
  for (const ship of ['corvo', 'idra']) await game.master.give({ type: 'paper', ship, on: true });
  const master = await game.console();
  await press(master, 'Longer clocks');
  await master.getByRole('radiogroup', { name: 'Corvo' }).getByRole('radio', { name: '180 s' }).tap();
  const desk = await open(`/desk#${game.masterToken}`, { size: 'laptop' });
  await game.start();

  await press(desk, 'Corvo');
  await expect(region(desk, 'White sheet')).toBeVisible();
  await desk.keyboard.type('g3');
  await desk.getByRole('checkbox', { name: 'Whatever happens' }).tap();
  await say(desk, '');
  await press(region(desk, 'Sealed order, whatever happens'), 'Take it back');
  await expect(button(desk, 'Take it back')).toBeHidden();
  await say(desk, 'f3');
  await enter(desk, 'Copied: move on');
  await game.master.give({ type: 'seal', as: 'idra', order: courseTo(20, 20) });
  await game.master.give({ type: 'callTurn' });
  await game.play(courseTo(2, 3));

  await enter(desk, 'Corvo’s turn');
  await expect(region(desk, 'Red sheet')).toContainText('Aurora has moved from C3 to C4.');
  await enter(desk, 'Handed over: start the clock');
  await expect(desk.getByRole('timer')).toHaveText(/3:00|2:\d\d/);
  await press(region(desk, 'Sealed order'), 'Confirmed: give it');
  await expect(region(desk, 'White sheet')).toContainText('At F3');
  await enter(desk, 'Copied: move on');

  await enter(desk, 'Idra’s turn');
  await enter(desk, 'Call: the sealed order goes');
  await expect(region(desk, 'White sheet')).toContainText('At U21');
});
