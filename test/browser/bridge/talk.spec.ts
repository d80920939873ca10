import { contactAt } from '../../support/server/game.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { giveOrder, pickContact, standing } from '../support/bridge.ts';
import { queue, queued } from '../support/master.ts';
import { field, log, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('a parley: a hail, the Master’s go, talk across a turn that no third crew hears, and stop', async ({ host }) => {
  const game = await host(untimedScenario());
  const [aurora, corvo, master] = [await game.seat('aurora'), await game.seat('corvo'), await game.console()];
  const idra = await game.join('idra');
  await game.start();

  for (const page of [aurora, corvo]) await openTab(page, 'Radio');
  await press(aurora, 'Hail Corvo');
  await expect(region(aurora, 'Hails')).toContainText('Hailing Corvo: wait for “Go”.');
  await press(queued(master, 'Aurora hails Corvo'), 'Go');

  await field(aurora, 'Message to Corvo').fill('Truce until Vesta?');
  await press(aurora, 'Send');
  await expect(corvo.getByRole('log', { name: 'Talk with Aurora' })).toContainText('Truce until Vesta?');
  await giveOrder(aurora);
  await field(corvo, 'Message to Aurora').fill('Agreed.');
  await press(corvo, 'Send');
  await expect(aurora.getByRole('log', { name: 'Talk with Corvo' })).toContainText('Agreed.');

  const channel = master.getByRole('listitem', { name: 'Aurora – Corvo' });
  await expect(channel).toContainText(/Truce until Vesta\?.*Agreed\./);
  await press(channel, 'Stop');
  for (const page of [aurora, corvo]) await expect(region(page, /^On air/)).toBeHidden();
  expect(JSON.stringify(await idra.log())).not.toMatch(/Truce|Agreed|Corvo/);
});

test('a free question goes to the Master in the crew’s words, and the answer comes back', async ({ host }) => {
  const game = await host(untimedScenario());
  const [aurora, master] = [await game.seat('aurora'), await game.console({ size: 'phone' })];
  await game.start();

  await press(await pickContact(aurora, 'Corvo'), /^Scan/);
  const dossier = aurora.getByRole('dialog', { name: 'Corvo' });
  await field(dossier, 'Any other question').fill('Are they smugglers?');
  await press(dossier, 'Ask');
  await expect(dossier).toContainText('Waiting for the Master');

  const question = queued(master, 'Aurora asks the sensors about Corvo');
  await expect(question).toContainText('Are they smugglers?');
  await field(question, 'Or answer in words').fill('Their hold is shielded.');
  await press(question, 'Send');
  await expect(dossier).toContainText('Their hold is shielded.');
  await expect(dossier).toContainText('2 questions left');
  await expect(queue(master)).toContainText('Nothing for now.');
});

test('a question at the start of a turn stops the clock until the Master answers', async ({ host }) => {
  const game = await host(untimedScenario({ table: { turnSeconds: 3600 } }));
  const [aurora, master] = [await game.seat('aurora'), await game.console({ size: 'phone' })];
  await game.start();
  // Asked over HTTP, since taps on a slow machine could outlast the turn's first 15 seconds.
  const contact = contactAt(await aurora.client.view(), 4, 2);
  await aurora.client.give({ type: 'ask', contact, text: 'Is it armed?' });

  await expect(standing(aurora, 'Clock stopped')).toBeVisible();
  await expect(queued(master, /^Aurora asks/)).toContainText('Holds play');
  await press(queued(master, /^Aurora asks/), 'No');
  await expect(standing(aurora, 'Your turn')).toBeVisible();
});

test('a boarding: consent, the Master’s permit, the host’s mission hidden, and the ruling', async ({ host }) => {
  const game = await host(
    untimedScenario({ ships: { corvo: { power: { shields: 3, radar: 4 }, cargo: ['Star charts'] } } }),
  );
  const aurora = await game.seat('aurora');
  const corvo = await game.seat('corvo', ['commander']);
  const master = await game.console();
  await game.start();
  const [mission, away] = [region(corvo, 'Mission'), region(master, 'Out of their room')];

  await press(await pickContact(aurora, 'Corvo'), /^Board/);
  await giveOrder(aurora);
  await expect(aurora.getByText('Waiting for Corvo to let your party aboard.')).toBeVisible();
  await expect(queue(master)).toContainText('Nothing for now.');
  await press(corvo, 'Let them in');

  const request = queued(master, 'Aurora is ready to board Corvo');
  await expect(aurora.getByText('Stay in the room until the Master permits it.')).toBeVisible();
  await expect(away).toHaveText('Everyone is in their own room');
  await expect(mission).toContainText('Corvo must reach Z1.');
  await press(request, 'Engineer');
  await press(request, 'Permit');

  await expect(away).toContainText(/Away from Aurora, at Corvo: Engineer.*Explorer/);
  await expect(mission).toContainText('Hidden until the boarders have left the room.');
  await expect(corvo.getByRole('main')).not.toContainText('Z1');

  await press(queued(master, 'The party from Aurora is at Corvo. How does it end?'), 'Take the cargo');
  await expect(away).toHaveText('Everyone is in their own room');
  await expect(mission).toContainText('Corvo must reach Z1.');
  await openTab(aurora, 'Log');
  await expect(log(aurora)).toContainText('The party from Aurora is back from Corvo with: Star charts.');
});
