import type { Role } from '../../../src/rules/model/crew.ts';
import { smallScenario } from '../../support/scenario.ts';
import { expectAccessible } from '../support/axe.ts';
import { expectNoSidewaysScroll, press, region } from '../support/page.ts';
import { coachedPractice, followPractice } from '../support/school.ts';
import { expect, test } from '../support/test.ts';

const ITALIAN = { locale: 'it-IT' };
const COMPUTERS = { corvo: { control: 'computer' }, idra: { control: 'computer' } } as const;

test('with their own instruments, five phones are each coached through their own jobs', async ({ host }) => {
  const game = await host(smallScenario({ table: { ownInstruments: true, boarding: 'auto' }, ships: COMPUTERS }));
  const seats: Role[][] = [
    ['commander'],
    ['navigator'],
    ['engineer'],
    ['science', 'tactical', 'strategic', 'explorer'],
    ['science'],
  ];
  const phones = [];
  for (const roles of seats) phones.push(await game.seat('aurora', roles, ITALIAN));
  await phones[4].client.request('PUT', '/api/seat', { roles: [], title: 'Cuoco' });

  await game.master.give({ type: 'practise' });
  await expect(region(phones[1], 'Istruttore')).toContainText('Prova · Navigatore');
  await expect(phones[0].getByRole('timer')).toBeHidden();
  await expectAccessible(phones[0]);
  const done = await followPractice(...phones);
  const own = done.map((drills) => drills.filter((drill) => !['ready', 'answer', 'passed'].includes(drill)).toSorted());
  expect(own).toEqual([
    ['give', 'mission'],
    ['course', 'orbit'],
    ['bill', 'shields'],
    ['beam', 'fire', 'scan', 'tracks'],
    ['pick', 'propose', 'report'],
  ]);
  for (const phone of phones) await expectNoSidewaysScroll(phone);
});

test('a lone phone and a laptop do every job, seal while they wait, and the Master ends the practice', async ({
  host,
}) => {
  const game = await host(smallScenario({ ships: { idra: COMPUTERS.idra } }));
  const bridges = [
    await game.seat('aurora', undefined, ITALIAN),
    await game.seat('corvo', undefined, { ...ITALIAN, size: 'laptop' }),
  ];
  const master = await game.console(ITALIAN);
  const done = await coachedPractice(master, ...bridges);
  for (const drills of done)
    expect(drills).toEqual(expect.arrayContaining(['mission', 'course', 'shields', 'scan', 'orbit']));

  await press(master, 'Giro di prova');
  await expect(master.getByText('0 equipaggi su 2 hanno compiuto la missione di prova.')).toBeVisible();
  await expect(region(bridges[0], 'Istruttore')).toContainText('Leggi ad alta voce la missione');
  await press(bridges[0], 'Fai a meno dell’istruttore');
  await bridges[0].reload();
  await expect(bridges[0].getByText('Giro di prova: poi si riparte da zero.')).toBeVisible();
  await expect(region(bridges[0], 'Istruttore')).toBeHidden();
});
