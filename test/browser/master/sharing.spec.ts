import { untimedScenario } from '../../support/scenario.ts';
import { scenarioOf } from '../../support/scene.ts';
import { expectAccessible } from '../support/axe.ts';
import { waitOutDoublePress } from '../support/desk.ts';
import { queue, queued } from '../support/master.ts';
import { button, field, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('two Masters share the duties, and those of a phone that has gone come back', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const { client: aurora } = await game.seat('aurora');
  const corvo = (await aurora.view()).sheet.contacts.find(({ kind }) => kind === 'ship')!.id;
  await aurora.give({ type: 'ask', contact: corvo, text: 'Is it laden?' });
  await aurora.give({ type: 'hail', contact: corvo });
  const laptop = await game.console();
  const phone = await game.console({ size: 'phone' });
  const items = (page: typeof phone) => queue(page).getByRole('listitem');
  await expect(items(phone)).toHaveCount(2);

  await press(phone, 'Duties');
  await phone.getByRole('checkbox', { name: 'Rulings' }).tap();
  await expectAccessible(phone);
  await press(phone, 'Close');
  await expect(items(phone)).toHaveText([/Is it laden/]);
  await expect(items(laptop)).toHaveText([/Aurora.*Corvo/]);
  await expect(items(laptop)).not.toHaveText([/Is it laden/]);
  await expect(laptop.getByText('With the other Masters: 1')).toBeVisible();

  const link = `${phone.url()}#${game.masterToken}`;
  await phone.goto('about:blank');
  await expect(items(laptop)).toHaveCount(2);
  await phone.goto(link);
  await expect(items(laptop)).toHaveCount(1);
  await laptop.close();
  await expect(items(phone)).toHaveCount(2);
});

test('the desk works the radio for a paper crew, and shows that something else waits but not what', async ({
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  await game.master.give({ type: 'paper', ship: 'corvo', on: true });
  await game.start();
  const { client: aurora } = await game.seat('aurora');
  const corvo = (await aurora.view()).sheet.contacts.find(({ kind }) => kind === 'ship')!.id;
  const desk = await open(`/desk#${game.masterToken}`);
  const lamp = desk.getByText('Something is waiting on the console');
  await waitOutDoublePress(desk);
  await press(desk, 'Corvo');
  await expect(field(desk, 'The navigator says')).toBeVisible();
  await expect(lamp).toBeHidden();

  await field(desk, 'The navigator says').fill('hail aurora');
  await desk.keyboard.press('Enter');
  await press(desk, 'Go');
  await expect.poll(async () => (await aurora.view()).channels).toHaveLength(1);
  const [{ id: channel }] = (await aurora.view()).channels;
  await aurora.give({ type: 'say', channel, text: 'Who goes there?' });
  await expect(desk.getByRole('log')).toContainText('Who goes there?');
  await field(desk, 'The crew answers').fill('Honest traders');
  await desk.keyboard.press('Enter');
  await expect.poll(async () => JSON.stringify(await aurora.log())).toContain('Honest traders');
  await expect(lamp).toBeHidden();

  await aurora.give({ type: 'ask', contact: corvo, text: 'Is it laden?' });
  await expect(lamp).toBeVisible();
  await expect(desk.getByText('Is it laden?')).toHaveCount(0);
  await expectAccessible(desk);
});

test('the console makes a ship with a character, whose notes then stand beside its reply box', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const master = await game.console();
  const box = master.getByRole('dialog');
  const made = async () => (await game.master.view()).things.filter(({ name }) => name === 'Eremo');
  await press(master, 'Create');
  await field(box, 'Name').fill('Eremo');
  await field(box, 'Cell').fill('C4');
  await box.getByText('Its builders and its figures').tap();
  await box.getByRole('radio', { name: /Zhaur/ }).tap();
  await box.getByText('Its character and its voice').tap();
  await field(box, 'Character notes').fill('Deaf, and proud of it.');
  await field(box, 'Greeting').fill('Speak up!');
  await box.getByText('Places that it knows').tap();
  await box.getByRole('checkbox', { name: 'Vesta · D5' }).tap();
  await expectAccessible(master);
  await press(box, 'Create');
  await expect.poll(made).toMatchObject([{ race: 'zhaur', skill: 2 }]);

  await game.master.give({ type: 'openChannel', ship: 'aurora', from: (await made())[0].id });
  const aurora = await game.join('aurora', ['commander']);
  await aurora.give({ type: 'say', channel: (await aurora.view()).channels[0].id, text: 'Hello?' });
  const item = queued(master, /Aurora.*Eremo/);
  await expect(item.getByRole('note')).toHaveText('Deaf, and proud of it.');
  await item.getByText('Its lines').tap();
  await expect(item.getByText('Tells of Vesta, at D5')).toBeVisible();
});

test('the console makes a wormhole, an artefact, a creature and a planet that runs dry', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const master = await game.console();
  const box = master.getByRole('dialog');
  async function create(cell: string, choices: string[], fill: () => Promise<unknown>) {
    await press(master, 'Create');
    await field(box, 'Cell').fill(cell);
    for (const name of choices) await box.getByRole('radio', { name, exact: true }).tap();
    await fill();
    await press(box, 'Create');
    await expect(box).toBeHidden();
    return (await game.master.view()).things.at(-1);
  }
  const wormhole = await create('K2', ['Unknown object', 'Wormhole'], async () => {
    await expect(button(box, 'Create')).toBeDisabled();
    await field(box, 'The cell where it comes out').fill('b3');
  });
  expect(wormhole).toMatchObject({ quirk: { type: 'wormhole', exit: { x: 1, y: 2 } } });
  expect(
    await create('K3', ['Unknown object', 'Artefact'], () => field(box, 'What goes into the hold').fill('Idol')),
  ).toMatchObject({ name: 'Idol', quirk: { item: 'Idol' } });
  expect(await create('K4', ['Unknown object', 'Creature'], () => field(box, 'Cells a round').fill('3'))).toMatchObject(
    {
      quirk: { type: 'creature', speed: 3 },
    },
  );
  expect(
    await create('K5', ['Planet'], () => box.getByRole('checkbox', { name: 'Its energy can run out' }).tap()),
  ).toMatchObject({
    reserves: 300,
  });
});

test('a full queue leaves a laptop its radio and its log', async ({ host }) => {
  const game = await host(untimedScenario());
  await game.start();
  const aurora = await game.join('aurora');
  const contact = (await aurora.view()).sheet.contacts.find(({ kind }) => kind === 'ship')!.id;
  for (const text of ['Is it laden?', 'Is it armed?', 'Is it afraid?'])
    await aurora.give({ type: 'ask', contact, text });
  for (const as of ['aurora', 'corvo', 'idra']) await game.master.give({ type: 'distress', as, text: 'Help' });
  await game.master.give({ type: 'openChannel', ship: 'idra' });
  const laptop = await game.console();
  await laptop.setViewportSize({ width: 1366, height: 650 });
  await expect(queue(laptop).getByRole('listitem').last()).not.toBeInViewport();
  await expect(region(laptop, 'Radio').getByRole('textbox')).toBeInViewport({ ratio: 1 });
  expect((await region(laptop, 'Log').boundingBox())!.height).toBeGreaterThan(160);
});

test('a laptop shows eight crews and the queue at once, and a phone the end on every tab', async ({ host }) => {
  const names = ['Alcione', 'Berenice', 'Cassiopea', 'Dorado', 'Eridano', 'Fenice', 'Gru', 'Stella del Mattino'];
  const ships = Object.fromEntries(names.map((name, n) => [`s${n}`, { name, at: `C${3 * n + 1}`, goal: 'reach: Z1' }]));
  const game = await host(scenarioOf({ table: { calls: 'master' }, ships }));
  await game.start();
  const laptop = await game.console();
  // What is left of 768 under a browser's own bars.
  await laptop.setViewportSize({ width: 1366, height: 650 });
  for (const name of names) await expect(region(laptop, name)).toBeInViewport({ ratio: 1 });
  await expect(queue(laptop)).toBeInViewport({ ratio: 1 });
  await press(laptop, 'All about Gru');
  await expect(button(laptop, 'Edit Gru')).toBeVisible();

  const phone = await game.console({ size: 'phone' });
  await openTab(phone, 'Map');
  await expect(phone.getByRole('tab').first()).toHaveText(/1/);
  await game.master.give({ type: 'end' });
  await press(phone, /^Game over/);
  await expect(button(phone, 'Reveal everything')).toBeVisible();
});
