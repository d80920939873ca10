import { describe, expect, test } from 'vitest';
import { flight, sector } from '../../support/rules/flight.ts';

const SEEDS = [1, 2, 3, 4];
const DEPOT = 'id: depot, kind: planet, at: T20, charted: true';
const idler = (id: string, at: string) =>
  `id: ${id}, at: ${at}, energy: 300, power: { shields: 2, radar: 5 }, mission: { goal: { survive: 50 } }`;
const seeker = (goal: string) => `id: a, at: E5, power: { radar: 5 }, mission: { goal: ${goal} }`;

describe('a crew asks where an item is', () => {
  function asks(goal: string) {
    const things = [DEPOT, 'id: idol, kind: artefact, name: Idol, at: R18'];
    const { told } = flight(sector([seeker(goal), idler('b', 'F5')], things, 1));
    return told('a', 'offered').some(({ ours, get }) => ours && get.place?.name === 'Idol');
  }
  const later = (within: number) =>
    `{ sequence: [{ survive: 5 }, { carry: Idol, to: depot, near: Q17, within: ${within} }] }`;

  test('ahead of its turn, only if the search is wide', () => {
    expect([asks(later(4)), asks(later(2))]).toEqual([true, false]);
  });

  test('unless the place where it is told to look is on its radar', () => {
    const now = (near: string) => `{ carry: Idol, to: depot, near: ${near} }`;
    expect([asks(now('Q17')), asks(now('F6'))]).toEqual([true, false]);
  });
});

test('a crew that may bring any one of several items buys one, and then fires on nobody', () => {
  const goal = '{ any: [{ carry: Red, to: depot, near: E5 }, { carry: Blue, to: depot, near: E5 }] }';
  // They want energy, since they owe the liner more than they have.
  const seller = (id: string, at: string, item: string) =>
    idler(id, at).replace('{ survive: 50 }', '{ sequence: [{ survive: 12 }, { give: 450, to: liner }] }') +
    `, cargo: [${item}]`;
  const liner = 'id: liner, control: master, at: G5, energy: 0, limits: { energy: 5000 }';
  const ships = [seeker(goal), seller('b', 'F5', 'Red'), seller('c', 'E6', 'Blue'), liner];
  for (const seed of SEEDS) {
    const { told } = flight(sector(ships, [DEPOT], 3), 'veteran', seed);
    expect([told('a', 'dealt').length, told('a', 'fired').length]).toEqual([1, 0]);
  }
});

test('crews in a crowd do not all call the same ship first', () => {
  const ships = [seeker('{ carry: Idol, to: depot }'), idler('b', 'F5'), idler('c', 'E6'), idler('d', 'D5')];
  const text = sector(ships, [DEPOT, 'id: idol, kind: artefact, name: Idol, at: R18'], 1);
  const called = SEEDS.map((seed) => flight(text, 'veteran', seed).told('a', 'hailed')[0].target.id);
  expect(new Set(called).size).toBeGreaterThan(1);
});

test('a crew that is offered the wrong probe asks again, and buys the one that its mission names', () => {
  const probes = ['id: far, kind: unknown, name: Decoy, at: T20', 'id: own, kind: unknown, name: Mother, at: P12'];
  const ships = [seeker('{ dock: own, near: Q13, within: 2, text: Dock with the Mother }'), idler('b', 'F5')];
  const knows = 'events: [{ when: { round: 1 }, then: [{ reveal: far, to: b }, { reveal: own, to: b }] }]';
  const { told } = flight(sector(ships, probes, 1).replace('events: []', knows));
  const named = told('a', 'offered').flatMap(({ ours, get }) => (ours ? [] : get.place.name));
  expect(named).toEqual(['Decoy', 'Mother']);
  expect(told('a', 'dealt')).toMatchObject([{ get: { place: { name: 'Mother' } } }]);
});

test('a crew asks where a wreck is ahead of its turn, only if the search is wide', () => {
  const asks = (within: number) => {
    const goal = `{ sequence: [{ survive: 5 }, { board: hulk, near: Q17, within: ${within} }] }`;
    const { told } = flight(sector([seeker(goal), idler('b', 'F5')], ['id: hulk, kind: wreck, at: R18'], 1));
    return told('a', 'offered').some(({ ours, get }) => ours && get.place?.kind === 'wreck');
  };
  expect([asks(4), asks(2)]).toEqual([true, false]);
});
