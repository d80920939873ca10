import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { expectAccessible } from './support/axe.ts';
import { chart, marker, tapCell } from './support/bridge.ts';
import { button, dialog, expectNoSidewaysScroll, field, openTab, press, region, type Scope } from './support/page.ts';
import { expect, test } from './support/test.ts';

const LAPTOP = { size: 'laptop' } as const;
/** For work that takes the processor some seconds, on a machine that may have little of it to spare. */
const LONG = { timeout: 300_000 };

const RELAY = `# Written by hand
format: 1
title: La staffetta è partita
map: { width: 20, height: 16 }
ships:
  - id: lampo
    name: Lampo
    at: B2 # far from the planet
    mission: { goal: { orbit: orsa } }
things:
  - { id: orsa, kind: planet, name: Orsa, at: K8, charted: true }
`;

const form = (page: Page) => region(page, 'Details');
const faults = (page: Page) => region(page, 'Faults');
const group = (scope: Scope, name: string) => scope.getByRole('group', { name, exact: true });
const menu = (scope: Scope, name: string) => scope.getByRole('combobox', { name, exact: true });
const choose = (scope: Scope, name: string, label: string) => menu(scope, name).selectOption({ label });

async function place(page: Page, tool: string, cell: string) {
  await press(page.getByRole('toolbar'), tool);
  await tapCell(page, cell);
  await expect(field(form(page), 'Cell')).toHaveValue(cell);
}

async function saved(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  return readFile(await download.path(), 'utf8');
}

async function openFile(page: Page, buffer: Buffer) {
  await press(page, 'Open');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')]);
  await chooser.setFiles({ name: 'relay.yaml', mimeType: 'text/yaml', buffer });
  await expect(marker(page, 'Lampo')).toBeVisible();
}

async function expectUsable(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test.describe.configure({ timeout: 600_000 });

test('a Master builds a scenario for two crews, reloads, simulates it and plays it', async ({ server, open }) => {
  const page = await open(`/host#${server.hostToken}`, LAPTOP);
  await press(page, 'Write your own');
  await expect(faults(page)).toContainText('Place at least one crew');
  await field(form(page), 'Title').fill('Race to Orsa');

  await place(page, 'Planet', 'K8');
  await field(form(page), 'Name').fill('Orsa');
  await place(page, 'Mine', 'E13');
  await place(page, 'Crew', 'C3');
  await choose(form(page), 'Goal', 'Orbit a planet');
  await press(form(page), 'Add an objective');
  await press(group(form(page), 'Objective 2'), 'Pick on the map: Cell');
  await tapCell(page, 'R14');
  await expect(field(group(form(page), 'Objective 2'), 'Cell')).toBeFocused();
  await expectUsable(page);

  await place(page, 'Crew', 'Q3');
  await press(form(page), 'In both languages: Briefing');
  await field(form(page), 'Briefing (Italiano)').fill('Fermate la Altair.');
  await field(form(page), 'Briefing (English)').fill('Orders: stop the Altair.');
  await choose(form(page), 'Goal', 'Destroy a ship');
  await marker(page, 'Brezza').dragTo(marker(page, 'Mine, E13'));
  await expect(marker(page, 'Brezza, E13')).toBeVisible();
  await press(page, 'Undo');
  await expect(marker(page, 'Brezza, Q3')).toBeVisible();

  await press(page, 'Add an event');
  await choose(form(page), 'When', 'A ship orbits');
  await expect(field(form(page), 'Text')).toHaveAccessibleDescription('This needs filling in.');
  await expectUsable(page);
  await field(form(page), 'Text').pressSequentially('Hi: all');

  await page.reload();
  await expect(faults(page)).toHaveText('Ready to play');
  expect(parse(await saved(page))).toEqual({
    format: 1,
    title: 'Race to Orsa',
    map: { width: 20, height: 16 },
    ships: [
      {
        id: 'altair',
        name: 'Altair',
        at: 'C3',
        mission: { goal: { sequence: [{ orbit: 'orsa' }, { reach: 'R14' }] } },
      },
      {
        id: 'brezza',
        name: 'Brezza',
        at: 'Q3',
        mission: {
          briefing: { it: 'Fermate la Altair.', en: 'Orders: stop the Altair.' },
          goal: { destroy: 'altair' },
        },
      },
    ],
    things: [
      { id: 'orsa', kind: 'planet', name: 'Orsa', at: 'K8', charted: true },
      { id: 'mine-1', kind: 'mine', at: 'E13' },
    ],
    // oxlint-disable-next-line unicorn/no-thenable -- the author's word, and no function
    events: [{ when: { orbit: 'orsa' }, then: [{ message: 'Hi: all' }] }],
  });

  await press(page, 'Simulate');
  const simulation = dialog(page, 'Simulation');
  await simulation.getByRole('radio', { name: '30', exact: true }).tap();
  await expect(simulation.getByRole('alert')).toContainText('Not fair yet', LONG);
  const report = simulation.locator('iframe').contentFrame();
  await expect(report.getByText('30 games simulated')).toBeVisible();
  await expect(report.getByRole('row', { name: /^Altair/ })).toContainText('%');
  await expect(report.getByRole('img').first()).toBeVisible();
  await expectUsable(page);
  await press(simulation, 'Close');

  await press(page, 'Play');
  await press(page, 'Start the game');
  await expect(marker(page, 'Altair, C3')).toBeVisible();
  await expect(marker(page, 'Brezza, Q3')).toBeVisible();
});

test('a file keeps its comments, shows its faults, and costs no other draft', async ({ server, open }) => {
  const page = await open(`/editor#${server.hostToken}`, LAPTOP);
  await field(form(page), 'Title').fill('Half an idea');
  await openFile(page, Buffer.from(`\uFEFF${RELAY.replaceAll('\n', '\r\n')}`, 'utf16le'));

  await marker(page, 'Orsa').tap();
  await form(page).getByText('More').tap();
  await field(form(page), 'Id').fill('lampo');
  await expect(field(form(page), 'Id')).toHaveAccessibleDescription(/That id is taken/);
  await field(form(page), 'Id').fill('bear');
  await marker(page, 'Lampo').tap();
  await field(form(page), 'Cell').fill('');
  await field(form(page), 'Cell').pressSequentially('z9');
  await expect(field(form(page), 'Cell')).toHaveAccessibleDescription(/Z9.*T16/);

  await press(faults(page), 'line 8');
  const source = field(page, 'YAML file');
  const edited = RELAY.replaceAll('orsa', 'bear').replace('B2', 'Z9');
  await expect(source).toBeFocused();
  await expect(source).toHaveValue(edited);
  await page.keyboard.type('[');
  await expect(field(form(page), 'Cell')).toBeDisabled();
  await expectUsable(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect(source).toHaveValue(RELAY);
  await expect(button(page, 'Undo')).toBeDisabled();
  await source.fill(RELAY.replace('B2', 'D4'));
  await expect(field(form(page), 'Cell')).toHaveValue('D4');

  await press(page, 'Open');
  await expect(button(page, /^The Beacon/)).toBeVisible();
  await expectUsable(page);
  await press(page, /^Half an idea/);
  await expect(field(form(page), 'Title')).toHaveValue('Half an idea');
  await press(page, 'Open');
  await press(page, /^La staffetta è partita/);
  await press(page, 'Try it alone');
  await expect(marker(page, 'Lampo, D4')).toBeVisible();
  await expect(page).toHaveURL(/\/bridge/);
});

test('the keyboard alone places a ship and gives it a goal', async ({ server, open }) => {
  const page = await open(`/editor#${server.hostToken}`, LAPTOP);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.getByRole('tab', { name: 'Map' }).focus();
  await keys('Tab', 'Enter');
  await expect(chart(page)).toBeFocused();
  await keys('ArrowLeft', 'ArrowUp', 'Enter');
  await expect(marker(page, 'Altair, J8')).toBeVisible();

  await button(page.getByRole('navigation'), /^Altair/).press('Enter');
  await expect(field(form(page), 'Name')).toBeFocused();
  await menu(form(page), 'Goal').press('R');
  await keys('Tab', 'Tab', 'Enter');
  await expect(chart(page)).toBeFocused();
  await keys('ArrowDown', 'Enter');
  await expect(field(group(form(page), 'Goal'), 'Cell')).toBeFocused();
  await expect(field(group(form(page), 'Goal'), 'Cell')).toHaveValue('K10');
});

test('a patrol is drawn on the map, and a scenario with no goals can be simulated', async ({ server, open }) => {
  const page = await open(`/editor#${server.hostToken}`, LAPTOP);
  await place(page, 'Crew', 'A1');
  await place(page, 'Station', 'C12');
  await place(page, 'Your ship', 'P4');
  await choose(form(page), 'Standing orders', 'Patrol a route');
  await press(form(page), 'Add a stop');
  await marker(page, 'Station').tap();
  await press(form(page), 'Move up: Stop 2');
  expect(parse(await saved(page)).ships[1].orders).toEqual({ patrol: ['station-1', 'K9'] });

  await expect(faults(page)).toContainText('No goal yet for Altair.');
  await press(page, 'Simulate');
  await page.getByRole('radio', { name: '30', exact: true }).tap();
  await expect(dialog(page, 'Simulation').getByRole('alert')).toContainText('Not fair yet', LONG);
  await expect(page.locator('iframe').contentFrame().getByRole('main')).not.toContainText(/NaN|Infinity/);
});

test('a simulation can be stopped, and its worker ends with it', async ({ server, open }) => {
  const page = await open(`/host#${server.hostToken}`, LAPTOP);
  await press(page, 'Edit a copy: The Beacon');
  await press(page, 'Simulate');
  await page.getByRole('radio', { name: '1000' }).tap();
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^0\.\d/, LONG);
  await press(page, 'Stop');
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(marker(page, 'Aurora')).toBeVisible();
});

test('Generate opens a scenario that is ready to play', async ({ server, open }) => {
  const sameSeed = (fresh: Page) => fresh.addInitScript(() => void (Math.random = () => 0.5));
  const page = await open(`/host#${server.hostToken}`, { ...LAPTOP, prepare: sameSeed });
  await press(page, 'Generate');
  const wish = dialog(page, 'Generate a scenario');
  await field(wish, 'Crews').fill('2');
  await field(wish, 'Minutes').fill('45');
  await expectUsable(page);
  await press(wish, 'Generate');
  await expect(faults(page)).toHaveText('Ready to play', LONG);
  expect(await saved(page)).toMatch(/^# plancia generate --crews 2 --minutes 45 --seed 500000/);
  await expectUsable(page);
  await press(page, 'Play');
  await expect(button(page, /^Show the code/)).toHaveCount(2);
});

test('work is not lost to a second tab, or in silence to a browser with no room', async ({ server, open }) => {
  const page = await open(`/editor#${server.hostToken}`, LAPTOP);
  await field(form(page), 'Title').fill('Shared');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(field(form(other), 'Title')).toHaveValue('Shared');
  await field(form(other), 'Summary').fill('From the other tab');
  await expect(field(form(page), 'Summary')).toHaveValue('From the other tab');
  await other.close();

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field(form(page), 'Title').fill('Shared, and unkept');
  await expect(page.getByRole('alert')).toContainText('Press Save');
  expect(parse(await saved(page))).toMatchObject({ title: 'Shared, and unkept', summary: 'From the other tab' });
});

for (const size of ['phone', 'tablet'] as const) {
  test(`a shipped scenario opens in Italian on a ${size}`, async ({ server, open }) => {
    const page = await open(`/host#${server.hostToken}`, { size, locale: 'it-IT' });
    await press(page, 'Modifica una copia: Il Faro');
    await press(page.getByRole('navigation'), /^Aurora/);
    await expect(group(page, 'Missione segreta')).toBeVisible();
    await expectUsable(page);
    for (const name of ['Conduzione', 'Regole della casa']) {
      await press(page.getByRole('navigation'), name);
      await expect(page.getByRole('heading', { name })).toBeVisible();
      await expectUsable(page);
    }
    await openTab(page, 'File YAML');
    await expect(field(page, 'File YAML')).toHaveValue(/^# /);
    await expectNoSidewaysScroll(page);
  });
}

test('a wrong pick or a removal says what it took out, and one tap or the right pick puts it back', async ({
  open,
  server,
}) => {
  const page = await open(`/editor#${server.hostToken}`, LAPTOP);
  const text = RELAY.replace('{ orbit: orsa }', '{ sequence: [{ orbit: orsa }, { reach: C7 }] }');
  await openFile(page, Buffer.from(text));
  await marker(page, 'Lampo').tap();
  const said = form(page).getByRole('alert');

  await menu(form(page), 'Goal').selectOption('survive');
  await expect(said).toContainText(/orsa · .*C7/);
  await menu(form(page), 'Goal').selectOption('reach');
  await expect(said).toHaveText(/^Taken out: [^·]*orsa$/);
  await menu(form(page), 'Goal').selectOption('');
  await expect(said).toContainText(/orsa · .*C7/);
  await menu(form(page), 'Goal').selectOption('sequence');
  await expect(said).toBeHidden();
  expect(await saved(page)).toBe(text);

  await menu(form(page), 'Goal').selectOption('gather');
  await menu(form(page), 'Goal').selectOption('survive');
  await press(page, 'Put it back');
  await press(page, 'Remove: Objective 2');
  await expect(said).toContainText('C7');
  await press(page, 'Put it back');
  expect(await saved(page)).toBe(text);

  await press(page, 'Duplicate: Lampo');
  await expect(field(form(page), 'Name')).toHaveValue('Lampo 2');
  await expect(field(form(page), 'Cell').first()).not.toHaveValue('B2');
  await press(page, 'Remove: Lampo 2');
  await expect(said).toHaveText('Taken out: Lampo 2');
  await press(page, 'Put it back');
  await expect(marker(page, 'Lampo 2')).toBeVisible();
});
