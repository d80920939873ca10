import { STAY, untimedScenario } from '../../support/scenario.ts';
import { giveOrder, orderBar, pickContact } from '../support/bridge.ts';
import { button, expectNoSidewaysScroll, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const halfDoneAt = (cell: string) => ({ mission: { goal: { all: [{ reach: cell }, { reach: 'A26' }] } } });

test('a win on energy is told as one everywhere, with the tie-break, and a crew that never came is last', async ({
  host,
  open,
}) => {
  const ships = { aurora: halfDoneAt('C3'), corvo: { ...halfDoneAt('E3'), energy: 100 } };
  const game = await host(untimedScenario({ ships, table: { lastRound: 1 } }));
  await game.master.give({ type: 'remove', thing: 'idra' });
  const phone = await game.seat('corvo', undefined, { locale: 'it-IT' });
  await game.master.give({ type: 'start' });
  await game.play(STAY, STAY);
  await expect(
    phone.getByText('A parità di obiettivi e di scafo, l’Aurora ha conservato più energia.').first(),
  ).toBeVisible();
  await expectNoSidewaysScroll(phone);

  const ending = region(await game.console({ size: 'phone' }), 'Game over');
  await expect(ending).toContainText('Aurora had more energy left');
  await expect(ending.getByRole('listitem')).toHaveText([
    /Aurora.*Tie-break: hull 20, energy 8996/,
    /Corvo.*Tie-break: hull 20, energy 96/,
    /Idra.*Taken out of the game/,
  ]);
  await expect(button(ending, 'Play on')).toBeHidden();
  await expectNoSidewaysScroll(ending.page());

  await game.master.give({ type: 'reveal' });
  const debrief = await open(`/debrief#${game.masterToken}`, { size: 'laptop' });
  await debrief.getByRole('tab', { name: 'Standings' }).click();
  await expect(debrief.getByRole('tabpanel')).toContainText('Tie-break: hull 20, energy 96');
});

test('a crew hands an item to another by choosing to, and so completes its mission', async ({ host }) => {
  const aurora = { cargo: ['Map', 'Cutting torch'], mission: { goal: { carry: 'Cutting torch', to: 'corvo' } } };
  const game = await host(untimedScenario({ ships: { aurora } }));
  const phone = await game.seat('aurora');
  await game.start();
  const card = await pickContact(phone, 'Corvo');
  await press(card, /^Hand over “Cutting torch”/);
  await expect(orderBar(phone)).toContainText('hand “Cutting torch” to Corvo');
  await giveOrder(phone);
  await expect(phone.getByRole('heading', { name: 'Victory!' })).toBeVisible();
  expect((await (await game.join('corvo')).view()).ship.cargo).toEqual(['Cutting torch']);
});
