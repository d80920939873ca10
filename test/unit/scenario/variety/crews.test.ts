import { expect, test } from 'vitest';
import { objectivesOf, targetsOf } from '../../../../src/rules/missions/goals.ts';
import { inLanguage } from '../../../../src/rules/model/text.ts';
import { readScenario } from '../../../../src/scenario/read.ts';
import { soundScenario } from '../../../support/scenario.ts';
import { CLEAN } from '../../../support/scenarios/example.ts';
import { COURIER, dealerOf, PARTY, seeds, withAlba } from '../../../support/scenarios/varied.ts';

const idsOf = (list: readonly { id: string }[] = []) => list.map(({ id }) => id).join(' ');

test('the first so many ships play: by default, the usual number', () => {
  expect(soundScenario(PARTY)).toMatchObject({ crews: 3, crewRange: { min: 2, max: 4 }, isDrawn: false });
  expect([2, undefined, 4].map((crews) => idsOf(dealerOf(PARTY)({ crews }).ships))).toEqual([
    'a b',
    'a b c',
    'a b c d',
  ]);
});

test('a number outside the range is refused with the range, and a fixed cast has a range of one', () => {
  for (const crews of [1, 5, 2.5])
    expect(readScenario(PARTY, { crews })).toMatchObject({
      faults: [{ code: 'crewsOutside', min: 2, max: 4, line: 3 }],
    });
  expect(readScenario(CLEAN, { crews: 1 })).toMatchObject({ crewRange: { min: 1, max: 1 } });
  expect(readScenario(CLEAN, { crews: 2 })).toMatchObject({ faults: [{ code: 'crewsFixed', min: 1 }] });
});

test('things, rivals, objectives, events and effects come and go with the crews', () => {
  const text = withAlba(
    'mission: { goal: { all: [{ scan: b }, { scan: d, only: { with: d } }, { any: [{ scan: c, only: { with: c } }] }] } }',
    `  - { id: depot, kind: station, at: C3, only: { minCrews: 4 } }
  - { id: hulk, kind: wreck, at: C4, only: { without: depot } }
events:
  - { when: { round: 2 }, then: [{ message: All }, { message: Few, only: { maxCrews: 2 } }] }
  - { when: { round: 3 }, then: { create: { id: late, kind: wreck, at: C5, only: { with: c } } } }
  - { when: { orbit: orsa }, by: d, then: { damage: 1 } }
`,
  ).replace('things:', '  - { id: bot, control: computer, at: J1, only: { maxCrews: 2 } }\nthings:');
  soundScenario(text);
  const outline = (crews: number) => {
    const { ships, things, twists } = dealerOf(text)({ crews });
    const targets = objectivesOf(ships[0].mission!.goal).flatMap(targetsOf).join(' ');
    return [idsOf(ships), idsOf(things), targets, twists!.map(({ effects }) => effects.length)];
  };
  expect([2, 3, 4].map(outline)).toEqual([
    ['a b bot', 'orsa hulk', 'b', [2]],
    ['a b c', 'orsa hulk', 'b c', [1, 1]],
    ['a b c d', 'orsa depot', 'b d c', [1, 1, 1]],
  ]);
});

test('the map, a figure and a text follow the number', () => {
  const text = `${PARTY.replace('width: 20', 'width: $side')}notes: $crews crews, $side columns
minutes: $side
draws:
  - { id: side, cases: [{ use: 30, only: { minCrews: 4 } }, { use: 20 }] }
`;
  expect(readScenario(text, { crews: 4 })).toMatchObject({
    minutes: 30,
    isDrawn: false,
    setup: { map: { width: 30 }, notes: '4 crews, 30 columns' },
  });
  expect(dealerOf(text)({ crews: 2 })).toMatchObject({ map: { width: 20 }, notes: '2 crews, 20 columns' });
});

test('a case with nothing to use leaves a sentence out', () => {
  const text = `${PARTY}notes: Begin. $late
draws: [{ id: late, cases: [{ use: Watch $d., only: { with: d } }, {}] }]`;
  soundScenario(text);
  expect([2, 4].map((crews) => inLanguage(dealerOf(text)({ crews }).notes, 'en'))).toEqual([
    'Begin.',
    'Begin. Watch Diana.',
  ]);
});

test('$next and $previous close the ring on whoever came', () => {
  const text = withAlba('mission: { briefing: "$own, flee $previous", goal: { destroy: $next } }');
  const missions = [2, 4].map((crews) => inLanguage(dealerOf(text)({ crews }).ships[0].mission, 'en'));
  expect(missions).toMatchObject([
    { briefing: 'Alba, flee Bora', goal: { target: 'b' } },
    { briefing: 'Alba, flee Diana', goal: { target: 'b' } },
  ]);
});

test('an event may wait for an objective that this game lacks', () => {
  const text = `${PARTY.replace('at: T16', 'at: T16, mission: { goal: { orbit: orsa, id: late } }')}events:
  - { when: { goal: late }, then: { message: Late } }`;
  expect(readScenario(text, { crews: 2 })).toHaveProperty('setup');
});

test.each([2, 3, 4])('with %i crews, no goal of the example names what is absent, or its own ship', (crews) => {
  const deal = dealerOf(COURIER);
  for (const seed of seeds(10)) {
    const { ships, things = [] } = deal({ crews, seed });
    for (const ship of ships.slice(0, crews)) {
      const others = [...ships, ...things].filter((one) => one !== ship).map(({ id }) => id);
      const targets = objectivesOf(ship.mission!.goal).flatMap(targetsOf);
      expect(targets).not.toEqual([]);
      expect(others).toEqual(expect.arrayContaining(targets));
    }
  }
});
