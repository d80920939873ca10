import { expect, test } from 'vitest';
import { flight, sector } from '../../support/rules/flight.ts';

const crew = (figures: string, goal: string) => `id: a, ${figures}, mission: { goal: ${goal} }`;
const PLANET = 'id: p, kind: planet, at: F8, charted: true';
const STATION = 'id: s, kind: station, at: H4, charted: true';

test.each([
  ['a planet', PLANET, 'refuelled'],
  ['a wreck', 'id: w, kind: wreck, at: C4, energy: 300', 'salvaged'],
] as const)('a crew short of energy stops at %s', (_, source, news) => {
  const { end, told } = flight(sector([crew('at: B2, energy: 40', '{ reach: T20 }')], [source]));
  expect(told('a', news)).not.toEqual([]);
  expect(told('a', 'distressSent')).toEqual([]);
  expect(end.finishers).toEqual(['a']);
});

test('a crew asks the prices and repairs before a landing that would destroy it', () => {
  const { end, told } = flight(sector([crew('at: B2, hull: 5', '{ land: p }')], [PLANET, STATION]));
  expect(told('a', 'scanned')).toContainEqual(expect.objectContaining({ topic: 'prices' }));
  expect(told('a', 'bought')).toMatchObject([{ repair: 7 }]);
  expect(told('a', 'shipLost')).toEqual([]);
  expect(end.finishers).toEqual(['a']);
});

test('a crew with a fight ahead spends spare energy on a phaser bank', () => {
  const ships = [crew('at: G4', '{ sequence: [{ dock: s }, { destroy: m }] }'), 'id: m, control: master, at: I6'];
  expect(flight(sector(ships, [STATION])).ship('a').limits.phasers).toBe(3);
});

test('a crew scans an unknown object on its way, and keeps clear of the mine', () => {
  for (const mine of ['E2', 'F2', 'G2', 'H2']) {
    const scenario = sector([crew('at: B2, power: { radar: 6 }', '{ reach: T2 }')], [`id: x, kind: mine, at: ${mine}`]);
    const { told, ship } = flight(scenario);
    expect(told('a', 'scanned')).toMatchObject([{ topic: 'nature', reading: { quirk: 'mine' } }]);
    expect(ship('a').hull).toBe(12);
  }
});

test('a stranded crew calls for help once, then flies its pod to a station and carries on', () => {
  const { end, told } = flight(sector([crew('at: E3, energy: 0', '{ reach: K9 }')], [STATION]));
  expect(told('a', 'distressSent')).toHaveLength(1);
  expect(told('a', 'shipLost')).toMatchObject([{ abandoned: true }]);
  expect(told('a', 'moored')).toMatchObject([{ berth: 'docked' }]);
  expect(end.finishers).toEqual(['a']);
});

test('a hurt crew cloaks to escape a stronger hunter, and turns on a weaker one', () => {
  const hunted = (ours: string, theirs: string) =>
    flight(sector([crew(ours, '{ survive: 8 }'), `id: m, control: master, at: D2, orders: hunt, ${theirs}`]));
  const weak = hunted('at: B2, class: freighter, hull: 8', 'class: battleship');
  expect(weak.told('a', 'cloak')[0]).toMatchObject({ on: true });
  expect(hunted('at: B2, class: battleship', 'class: cutter').told('a', 'fired')).toContainEqual(
    expect.objectContaining({ returned: false }),
  );
});

test('a crew with no mission starts no fight and keeps its tank full', () => {
  const { told, ship } = flight(sector(['id: a, at: B2', 'id: m, control: master, at: C2'], [PLANET]));
  expect(told('a', 'fired')).toEqual([]);
  expect(ship('a')).toMatchObject({ energy: 500, mooring: { berth: 'orbit' } });
});
