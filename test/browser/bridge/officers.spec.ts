import { courseTo, STAY, untimedScenario } from '../../support/scenario.ts';
import { gauge, giveOrder, goAboard, orderBar } from '../support/bridge.ts';
import { queued } from '../support/master.ts';
import { button, field, log, openTab, press, region } from '../support/page.ts';
import { expect, test } from '../support/test.ts';

test('the science officer spends three questions on a dossier, and has three more next turn', async ({ host }) => {
  const game = await host(
    untimedScenario({ ships: { corvo: { hull: 17, energy: 321, power: { shields: 2, radar: 4 } } } }),
  );
  const officer = await game.seat('aurora', ['science']);
  await game.start();
  const desk = region(officer, 'Science officer');
  const corvo = button(desk, /^Corvo /);
  if ((await corvo.getAttribute('aria-expanded')) === 'false') await corvo.tap();

  for (const topic of ['Shields', 'Hull', 'Energy']) await press(desk, topic);
  for (const finding of ['Shields 2', 'Hull 17', 'Energy 321']) await expect(desk).toContainText(finding);
  await expect(desk).toContainText('No questions left');
  await expect(button(desk, 'Turrets')).toBeDisabled();

  await game.play(STAY, STAY, STAY);
  await expect(desk).toContainText('3 questions left');
  await expect(desk).toContainText('Energy 321');
});

test('the tactical officer sets the fire order, at the odds that the volley then has', async ({ host }) => {
  const game = await host(untimedScenario({ ships: { aurora: { power: { turrets: 3, radar: 4 } } } }));
  const officer = await game.seat('aurora', ['tactical']);
  const commander = await game.seat('aurora', ['commander']);
  await game.start();
  const desk = region(officer, 'Tactical officer');

  await expect(desk).toContainText('Shields not scanned');
  await expect(button(desk, /^Best cell/)).toBeVisible();
  const aim = await desk.getByRole('definition').first().innerText();
  await press(desk, /^Fire 3 torpedoes/);
  await expect(orderBar(commander)).toContainText('fire 3 torpedoes at Corvo');
  await giveOrder(commander);

  await openTab(officer, 'Log');
  await expect(log(officer)).toContainText(`Aim ${aim} (distance 2`);
});

test('the strategic officer sees a ship’s track, and how far it may have gone since', async ({ host }) => {
  const game = await host(untimedScenario());
  const officer = await game.seat('aurora', ['strategic']);
  await game.start();
  const desk = region(officer, 'Strategic officer');
  await expect(desk).toContainText('It is in E3 now.');

  await game.play(STAY, courseTo(6, 2), STAY);
  await expect(desk).toContainText('It is in G3 now.');
  await game.play(STAY, courseTo(9, 2), STAY);
  await expect(desk).toContainText(/It may have moved once: within \d+ cells of G3\./);
  await expect(desk).toContainText(/E3 Round 1.*G3 Round 2/);
  await expect(desk).not.toContainText('J3');
});

test('the explorer drafts an away mission, and reads its report', async ({ host }) => {
  const game = await host(untimedScenario());
  const officer = await game.seat('aurora', ['explorer']);
  const bridge = await game.seat('aurora');
  const master = await game.console({ size: 'phone' });
  await game.start();

  await press(officer, /^Beam a party.*propose$/);
  await expect(region(bridge, 'Proposals')).toContainText('Explorer proposes Orbit Vesta, beam a party to Vesta');
  await press(bridge, 'Accept');
  await expect(orderBar(bridge)).toContainText('beam a party to Vesta');
  await giveOrder(bridge);

  await press(queued(master, 'Aurora is ready to beam a party to Vesta'), 'Permit');
  await expect(region(officer, 'Explorer')).toContainText('Away on Vesta: Explorer.');
  await field(master, 'Tell it (optional)').fill('Ruins, and a warm spring.');
  await press(queued(master, /^The party from Aurora/), 'Nothing');
  await expect(region(officer, 'Reports')).toContainText(/back from Vesta.*Ruins, and a warm spring\./);
});

test('the engineer sees the bill, and how many turns the energy will last', async ({ host }) => {
  const game = await host(untimedScenario({ ships: { aurora: { energy: 40 } } }));
  const engineer = await game.seat('aurora', ['engineer']);
  await game.start();

  await expect(region(engineer, 'The bill')).toContainText('Lasts 10 turns');
  await press(engineer, 'Shields: more');
  await expect(gauge(engineer, 'Shields')).toHaveText('Shields 1/6');
  await expect(region(engineer, 'The bill')).toContainText('Lasts 8 turns');
});

test('an officer with an invented job is aboard under that name, at the instruments that it picks', async ({
  host,
  open,
}) => {
  const game = await host(untimedScenario());
  const commander = await game.seat('aurora', ['commander']);
  const cook = await open(`/join#${game.joinCodes.aurora}`);
  await field(cook, 'Or invent a job').fill('Ship’s cook');
  await goAboard(cook);
  await expect(region(commander, 'Who is ready')).toContainText('Ship’s cook');

  await expect(cook.getByRole('tab', { name: 'Command' })).toBeHidden();
  await cook.getByRole('checkbox', { name: /^Power/ }).check();
  await press(cook, 'Use these');
  await cook.reload();
  await press(cook, 'Shields: more (propose)');
  await expect(region(commander, 'Proposals')).toContainText('Ship’s cook proposes Shields 0→1');
  await press(commander, 'Decline');
  await expect(region(cook, 'Proposals')).toContainText('Declined: Commander');
});
