import { pagesOf, squeezed } from '../../support/pdf.ts';
import { expectAccessible } from '../support/axe.ts';
import { chooseForShip, givePlayerName, nameTheShip, openNames } from '../support/names.ts';
import { button, dialog, expectNoSidewaysScroll, field, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

const ITALIAN = { locale: 'it-IT' };

const SCENARIO = `format: 1
title: { it: La caccia, en: The hunt }
map: { width: 12, height: 12 }
table: { turnSeconds: null }
ships:
  - id: daga
    name: Daga
    at: C3
    mission: { briefing: { it: Fuggite dall’$elmo., en: Flee the $elmo. }, goal: { reach: A1 } }
  - id: elmo
    name: Elmo
    at: E3
    mission: { briefing: { it: Date la caccia alla $daga., en: Hunt the $daga. }, goal: { destroy: daga } }
things:
  - { id: trap, kind: mine, at: K11 }
  - { id: echo, kind: beacon, name: Eco, at: D4, nature: { it: Lampeggia piano., en: It blinks slowly. } }`;

test('a crew names its ship, and the name is used everywhere', async ({ host, open, server }) => {
  const game = await host(SCENARIO);
  const rival = await game.seat('elmo', undefined, ITALIAN);
  const screen = await open(`/screen#${(await game.master.view()).screens.corridor}`, { size: 'laptop', ...ITALIAN });

  const phone = await open(`/#${game.joinCodes.daga}`, ITALIAN);
  await givePlayerName(phone, 'Anna');
  await press(phone, 'Tutta la plancia');
  await press(phone, 'Sali a bordo');
  await expect(phone.getByText('Date alla nave un nome')).toBeVisible();
  await press(phone, 'Nome ed emblema');
  await chooseForShip(phone, { name: 'elmo', emblem: 'Cometa', colour: 'Turchese' });
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);
  await press(phone, 'Salva');
  await expect(phone.getByText('c’è già chi si chiama così')).toBeVisible();
  await chooseForShip(phone, { name: 'Aurora' });
  await field(phone, 'Nome della nave').press('Enter');
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Aurora');
  await expect(phone.getByText('Date alla nave un nome')).toBeHidden();

  await openTab(rival, 'Comando');
  await expect(region(rival, 'Missione')).toContainText('Date la caccia all’Aurora.');
  await expect(region(rival, 'Gli altri equipaggi')).toContainText('Aurora Anna');
  await press(rival, 'Nome ed emblema');
  await expect(rival.getByRole('radio', { name: 'Cometa' })).toBeDisabled();
  await press(dialog(rival, 'Battezzate la nave'), 'Chiudi');
  await nameTheShip(rival, { name: 'Il Lampo' });
  await openTab(phone, 'Comando');
  await expect(region(phone, 'Missione')).toContainText('Fuggite dal Lampo.');

  const onScreen = screen.getByRole('list', { name: 'Gli equipaggi' }).getByRole('listitem');
  await expect(onScreen).toHaveText(['Aurora Anna', 'Il Lampo']);
  await expect(onScreen.first().locator('[data-emblem=comet][data-colour=teal]')).toBeVisible();

  const kit = await fetch(`${server.url}/api/print/kit?lang=it`, {
    headers: { authorization: `Bearer ${game.masterToken}` },
  });
  const printed = (await pagesOf(new Uint8Array(await kit.arrayBuffer()))).map(({ text }) => text).join();
  for (const words of ['Date la caccia all’Aurora', 'Aurora · Anna']) expect(printed).toContain(squeezed(words));
  expect(printed).not.toMatch(/Daga|Elmo/);

  await game.master.give({ type: 'start' });
  await expect(screen.getByRole('status').first()).toHaveText('Di turno Aurora Anna');
  await game.play({
    power: { shields: 0, speed: 3, turrets: 0, radar: 3 },
    move: { type: 'course', to: { x: 0, y: 0 } },
  });
  await openTab(rival, 'Diario');
  await expect(rival.getByRole('log')).toContainText('La partita è finita: vince l’Aurora.');

  const debrief = await open(`/debrief#${game.masterToken}`, ITALIAN);
  await openTab(debrief, 'Classifica');
  await expect(debrief.getByRole('tabpanel').getByRole('listitem').first()).toContainText(/Aurora.*Anna/);
  await openTab(debrief, 'Misteri');
  await expect(debrief.getByRole('tabpanel').getByRole('article')).toContainText([
    /Mina K11.*Aspettava la prima nave/,
    /Eco Radiofaro · D4.*Trasmetteva le carte.*Lampeggia piano/,
  ]);
  await expectNoSidewaysScroll(debrief);
});

test('the Master overrules a ship’s name and a player’s, and chooses for a crew on paper', async ({ host }) => {
  const game = await host(SCENARIO);
  const phone = await game.seat('daga', undefined, ITALIAN);
  await nameTheShip(phone, { name: 'Parolaccia' });
  await press(phone, 'Equipaggio');
  await field(phone, 'Il tuo nome').fill('Sconcezza');
  await press(phone, 'Salva');

  const master = await game.console(ITALIAN);
  await expect(region(master, 'Parolaccia')).toContainText('Sconcezza');
  const names = await openNames(master, 'Parolaccia');
  await chooseForShip(master, { name: 'Colomba' });
  await expect(names.getByRole('checkbox', { name: 'L’equipaggio non può cambiare questo nome' })).toBeChecked();
  await field(names, /^Comandante/).fill('Ugo');
  await expectAccessible(master);
  await press(names, 'Salva');

  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Colomba');
  await phone.reload();
  await press(phone, 'Equipaggio');
  await expect(field(phone, 'Il tuo nome')).toHaveValue('Ugo');
  await expect(field(phone, 'Il tuo nome')).toBeDisabled();
  await press(dialog(phone, 'Equipaggio'), 'Nome ed emblema');
  await expect(field(phone, 'Nome della nave')).toBeDisabled();

  const onPaper = await openNames(master, 'Elmo');
  await chooseForShip(master, { name: 'Eco', emblem: 'Zampa' });
  await expect(onPaper).toContainText('qualcos’altro con lo stesso nome');
  await chooseForShip(master, { name: 'Lupo' });
  await field(onPaper, 'Chi gioca senza dispositivo').fill('Bea, Ciro,');
  await press(onPaper, 'Salva');
  await expect(button(master, 'Nomi ed emblema: Lupo')).toBeVisible();
  await expect
    .poll(async () => (await game.master.view()).crews[1])
    .toMatchObject({ name: 'Lupo', emblem: 'paw', naming: 'open', players: [{ name: 'Bea' }, { name: 'Ciro' }] });
});
