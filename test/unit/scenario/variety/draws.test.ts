import { expect, test } from 'vitest';
import { newWorld } from '../../../../src/rules/model/setup.ts';
import { cellName, distance } from '../../../../src/rules/model/space.ts';
import { inLanguage } from '../../../../src/rules/model/text.ts';
import { setupFor, trialOf } from '../../../../src/simulator/redraw.ts';
import { summariseRoles } from '../../../../src/simulator/roles.ts';
import { simulate } from '../../../../src/simulator/simulate.ts';
import { drawnLines } from '../../../../src/views/drawn.ts';
import { soundScenario } from '../../../support/scenario.ts';
import { COURIER, dealerOf, PARTY, seeds } from '../../../support/scenarios/varied.ts';

const courier = dealerOf(COURIER);

function tally(values: string[]) {
  const counts: Record<string, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

test('the same text, seed and crews make the same game, and other seeds make others', () => {
  expect(dealerOf(COURIER)({ crews: 4, seed: 7 })).toEqual(courier({ crews: 4, seed: 7 }));
  expect(new Set(seeds(20).map((seed) => JSON.stringify(courier({ seed })))).size).toBe(20);
  expect(courier({ seed: 7 })).not.toEqual(courier({ seed: 7 + 2 ** 32 }));
});

test('a drawn cell is any free one of its rectangle, and one drawn near it is within reach and on the map', () => {
  const deal = dealerOf(`${PARTY}  - { id: hulk, kind: wreck, at: $spot }
  - { id: buoy, kind: unknown, at: $hint }
  - { id: rock, kind: wreck, at: B2 }
draws:
  - { id: hint, near: $spot, within: 2 }
  - { id: spot, from: C2, to: a1 }
`);
  const games = seeds(80).map((seed) => deal({ seed }).things!);
  expect(new Set(games.map(([, hulk]) => cellName(hulk.at)))).toEqual(new Set(['B1', 'C1', 'A2', 'C2']));
  expect(new Set(games.map(([, hulk, buoy]) => distance(hulk.at, buoy.at)))).toEqual(new Set([1, 2]));
});

test('every deal of the roles is as likely as any other', () => {
  const deals = seeds(300).map((seed) =>
    courier({ crews: 3, seed })
      .drawn!.roles.map(({ ship }) => ship)
      .join(),
  );
  const counts = Object.values(tally(deals));
  expect(counts).toHaveLength(6);
  // Three standard deviations either side of 50.
  for (const count of counts) expect(Math.abs(count - 50)).toBeLessThan(20);
});

test.each(seeds(5))('seed %i: missions, cargo, events and the Master’s truth all follow one draw', (seed) => {
  const world = newWorld(courier({ crews: 4, seed }), seed);
  const holder = (role: string) =>
    world.ships.find(({ id }) => id === world.drawn!.roles.find((one) => one.id === role)!.ship)!;
  const truth = Object.fromEntries(drawnLines(world, 'en').map(({ name, result }) => [name, result]));
  const [carrier, hunter, looter] = inLanguage(['courier', 'hunter', 'looter'].map(holder), 'en');
  const password = truth['The words'].split(', ').slice(0, 2).join(' ');

  expect(truth['The words'].split(', ').toSorted()).toEqual(['amber', 'cedar', 'dune', 'frost']);
  expect(carrier.cargo).toEqual(['Dispatch']);
  expect(carrier.mission).toMatchObject({
    briefing: `Call at Orsa, then take the dispatch to ${truth['The courier’s port']}. The password is “${password}”.`,
    goal: { goals: [{}, { to: { target: truth['The courier’s port'].toLowerCase() } }] },
  });
  expect(hunter.mission).toMatchObject({ goal: { target: carrier.id, near: { x: 8, y: 7 } } });
  expect(looter.mission!.briefing).toContain(`within 3 cells of ${truth['Where it is said to be']},`);
  expect(cellName(world.bodies.at(-1)!.at)).toBe(truth['The hiding place']);
  expect(world.twists[0].by).toBe(carrier.id);
  expect(world.ships.some(({ id }) => id === 'nibbio')).toBe(truth['The sector'] === 'raided');
  expect(inLanguage(world.notes, 'en')).toContain(`The courier is ${truth['The courier']},`);
  expect(truth['The courier']).toBe(carrier.name);
});

test('a crew with no role keeps its own mission, and a role adds to the cargo', () => {
  const text = `${PARTY.replaceAll(/at: [AT]\d+/g, '$&, cargo: [Tea], mission: { briefing: Loyal }')}roles:
  - { id: traitor, cargo: [Gold], mission: { briefing: Traitor } }`;
  const ships = inLanguage(soundScenario(text).setup.ships, 'en');
  expect(tally(ships.map(({ cargo, mission }) => [mission!.briefing, ...cargo!].join(' ')))).toEqual({
    'Loyal Tea': 2,
    'Traitor Gold Tea': 1,
  });
});

test('a draw among ships leaves out those that did not come', () => {
  const deal = dealerOf(`${PARTY}notes: $who\ndraws: [{ id: who, oneOf: [a, b, c, d] }]`);
  const names = seeds(30).map((seed) => inLanguage(deal({ crews: 2, seed }).notes, 'en'));
  expect(new Set(names)).toEqual(new Set(['Alba', 'Bora']));
});

test('variants may each have their own thing under one id', () => {
  const text = `${PARTY}  - { id: prize, kind: wreck, at: C3, only: { with: salvage } }
  - { id: prize, kind: station, at: C3, only: { with: siege } }
draws: [{ id: plot, oneOf: [salvage, siege] }]`;
  soundScenario(text);
  const kinds = seeds(20).map((seed) =>
    dealerOf(text)({ seed })
      .things!.map(({ kind }) => kind)
      .join(),
  );
  expect(new Set(kinds)).toEqual(new Set(['planet,wreck', 'planet,station']));
});

test('the simulator draws each game afresh, and counts wins by role', () => {
  const trial = { ...trialOf(COURIER, soundScenario(COURIER)), games: 4, seed: 1, strength: 'veteran' as const };
  expect(setupFor(trial, 5)).toEqual(courier({ seed: 5 }));
  const { roles, unfinished } = simulate(trial);
  expect(roles.map(({ id, games }) => `${id} ${games}`)).toEqual(['courier 4', 'hunter 4', 'looter 4']);
  expect(roles.reduce((sum, { wins }) => sum + wins, unfinished)).toBe(4);

  const spyIn = (ship: string, winner: string) => ({ roles: [{ id: 'spy', name: 'Spy', ship }], winner });
  expect(summariseRoles([spyIn('a', 'a'), spyIn('b', 'a'), { roles: [], winner: 'a' }])).toMatchObject([
    { games: 2, wins: 1, share: 0.5 },
  ]);
});
