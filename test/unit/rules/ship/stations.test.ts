import { expect, test } from 'vitest';
import { knownPrices } from '../../../../src/rules/model/contacts.ts';
import type { Buy } from '../../../../src/rules/orders/order.ts';
import { phasers, play, power, refusal } from '../../../support/rules/game.ts';

const harbour = (a = {}, port = {}) =>
  play({ ships: { a: { at: 'E5', ...a }, b: { at: 'F5' } }, things: { port: { kind: 'station', at: 'E5', ...port } } });
const buying = (wanted: Omit<Buy, 'type'>) => ({ dock: 'port', radar: 1, action: { type: 'buy' as const, ...wanted } });

test('R11 a ship inside is on nobody’s radar, sees out, and neither attacks nor is attacked', () => {
  const game = harbour().order('a', { dock: 'port' });
  expect(game.sheet('b')).toEqual(['PORT at E5']);
  expect(game.sheet('a')).toContain('B at F5');
  expect(refusal(() => game.order('b', { action: phasers(1, 'a') }))).toEqual({ code: 'unknownContact' });
  expect(refusal(() => game.order('b').order('a', { action: phasers(1, 'b') }))).toEqual({ code: 'insideStation' });
});

test('R11 a ship may come out and fire in one order', () => {
  const game = harbour().order('a', { dock: 'port' }).order('b');
  expect(game.order('a', { speed: 1, action: phasers(1, 'b') }).told('b', 'struck')).toHaveLength(1);
});

test('R11 the fee is due each own turn, arrival included, and doubles for each turn after the third', () => {
  const game = harbour().order('a', { dock: 'port', radar: 0 });
  const energy = [1, 2, 3, 4, 5].map(() => game.skipTo('a').order('a').ship('a').energy);
  expect(energy).toEqual([470, 455, 425, 365, 245]);
});

test('R11 ordering the docking again does not restart the count', () => {
  const game = harbour();
  for (let turn = 0; turn < 4; turn++) game.skipTo('a').order('a', { dock: 'port' });
  expect(game.told('a', 'feePaid')).toMatchObject([15, 15, 15, 30].map((fee) => ({ fee })));
});

test('R11 a ship that cannot pay the fee is put out into the station’s cell', () => {
  const game = harbour({ at: 'E6', energy: 18 }).order('a', { speed: 1, dock: 'port' });
  expect(game.view('a').ship).toMatchObject({ berth: 'space', energy: 14 });
  expect(game.sheet('b')).toContain('A at E5');
  expect(harbour({ energy: 18 }).order('a', { dock: 'port' }).view('a').ship).toMatchObject({
    berth: 'docked',
    energy: 0,
  });
});

test('R11 repairs cost the station’s price a point, up to the full hull', () => {
  expect(
    harbour({ hull: 7 })
      .order('a', buying({ repair: 3 }))
      .ship('a'),
  ).toMatchObject({ hull: 10, energy: 424 });
  const dear = harbour({ hull: 10 }, { fee: 4, repairPrice: 50 });
  expect(dear.order('a', buying({ repair: 9 })).ship('a')).toMatchObject({ hull: 12, energy: 395 });
});

test.each([
  ['shields', 8],
  ['speed', 8],
  ['turrets', 8],
  ['radar', 8],
  ['phasers', 4],
])('R11 two more points of %s cost 160', (system, limit) => {
  const game = harbour().order('a', buying({ upgrade: { [system]: 2 } }));
  expect(game.ship('a')).toMatchObject({ energy: 324, limits: { [system]: limit }, power: power(0, 0, 0, 1) });
});

test('R11 no more than 3 points are sold on one system, over all visits', () => {
  const game = harbour()
    .order('a', buying({ upgrade: { radar: 2 } }))
    .skipTo('a');
  const tooMany = refusal(() => game.order('a', buying({ upgrade: { radar: 2 } })));
  expect(tooMany).toEqual({ code: 'tooManyUpgrades', system: 'radar', most: 3 });
  expect(game.order('a', buying({ upgrade: { radar: 1, speed: 1 } })).ship('a').limits).toMatchObject({
    radar: 9,
    speed: 7,
  });
});

test('R11 a ship gets as much as it can pay for', () => {
  const game = harbour({ hull: 5, energy: 70 }).order('a', buying({ repair: 7, upgrade: { radar: 1 } }));
  expect(game.ship('a')).toMatchObject({ hull: 7, energy: 14, limits: { radar: 6 } });
});

test('R11 nothing is sold outside a station, nor to a ship that has been put out', () => {
  expect(refusal(() => harbour().order('a', { action: { type: 'buy', repair: 1 } }))).toEqual({ code: 'notInStation' });
  const game = harbour({ hull: 5, energy: 41 }, { fee: 50 }).order('a', buying({ repair: 1 }));
  expect(game.ship('a')).toMatchObject({ hull: 5, energy: 40 });
});

test('R11 prices are known on docking or from a scan, and not before', () => {
  const game = harbour({}, { fee: 7 });
  const known = (ship: string) => knownPrices(game.view(ship).sheet.contacts.find(({ name }) => name === 'PORT'));
  expect([known('a'), known('b')]).toEqual([null, null]);
  game.order('a', { dock: 'port' }).crew('b', { type: 'scan', contact: 'port', topic: 'prices' });
  for (const ship of ['a', 'b']) expect(known(ship)).toEqual({ fee: 7, repairPrice: 20, upgradePrice: 80 });
});
