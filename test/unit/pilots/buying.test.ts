import { describe, expect, test } from 'vitest';
import { flight, sector } from '../../support/rules/flight.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const THINGS = [
  'id: p, kind: planet, at: H8, richness: 40, charted: true',
  'id: depot, kind: planet, at: T20, richness: 0, charted: true',
];
const BUYER = 'id: a, at: E5, energy: 300, power: { radar: 5 }, mission: { goal: { carry: Key, to: depot } }';
const LINER = 'id: liner, control: master, at: G5, energy: 0, limits: { energy: 5000 }';
const holder = (goal: string, energy: number) =>
  `id: b, at: F5, energy: ${energy}, cargo: [Key], power: { shields: 2, radar: 5 }, mission: { goal: ${goal} }`;

describe('a crew that needs what another has aboard', () => {
  // Its tank is nearly half full, but all of that and more is owed to the liner.
  const NEEDY = holder('{ sequence: [{ survive: 12 }, { give: 450, to: liner }] }', 220);
  const games = SEEDS.map((seed) => flight(sector([BUYER, NEEDY, LINER], THINGS, 12), 'veteran', seed));
  const firstRound = ({ duties }, type: string) =>
    duties.flatMap(({ decision }) => decision.events).find(({ to, news }) => to === 'a' && news.type === type)?.round;

  test('buys it with energy, from a crew whose mission needs more than it has', () => {
    for (const { told } of games) expect(told('a', 'dealt')[0]).toMatchObject({ get: { item: 'Key' } });
    const delivered = games.filter(({ told }) => told('b', 'itemGiven').length > 0);
    expect(delivered.length).toBeGreaterThanOrEqual(SEEDS.length / 2);
  });

  test('holds its fire for as long as the item is promised', () => {
    for (const game of games)
      expect(firstRound(game, 'fired') ?? Infinity).toBeGreaterThan(game.told('a', 'dealt')[0].due);
  });

  test('asks first, and opens fire on one that has no use for its energy', () => {
    const sated = holder('{ survive: 50 }', 500).replace('at: F5', 'at: F5, limits: { speed: 0 }');
    const game = flight(sector([BUYER, sated], THINGS, 6));
    expect(game.told('a', 'dealt')).toEqual([]);
    expect(firstRound(game, 'offered')).toBe(1);
    expect(firstRound(game, 'fired') ?? firstRound(game, 'partyBack')).toBeLessThanOrEqual(2);
  });
});

test('a crew buys a place whose search area is wider than its radar, and looks for itself when one look will do', () => {
  const deals = (within: number) => {
    const seeker = `id: a, at: E5, energy: 300, limits: { radar: 4 }, mission: { goal: { orbit: far, near: P16, within: ${within} } }`;
    const finder = 'id: b, at: G5, energy: 300, power: { radar: 5 }, mission: { goal: { survive: 50 } }';
    const things = [...THINGS, 'id: far, kind: planet, name: Far, at: R18'];
    const text = sector([seeker, finder], things, 2).replace(
      'events: []',
      'events: [{ when: { round: 1 }, then: { reveal: far, to: b } }]',
    );
    return SEEDS.filter((seed) => flight(text, 'veteran', seed).told('a', 'dealt').length > 0).length;
  };
  // A crew that means to break its promise buys anything.
  expect(deals(3)).toBeLessThanOrEqual(1);
  expect(deals(6)).toBeGreaterThanOrEqual(SEEDS.length - 2);
});
