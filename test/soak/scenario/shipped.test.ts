import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { cellName, distance, parseCell } from '../../../src/rules/model/space.ts';
import { inLanguage, LANGUAGES } from '../../../src/rules/model/text.ts';
import { shortfalls } from '../../../src/simulator/fairness.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { simulate } from '../../../src/simulator/simulate.ts';
import { setupOf } from '../../support/scenario.ts';

test.each(shippedScenarios())('idle crews never win $name', ({ text }) => {
  for (const seed of [1, 2, 3, 4, 5]) expect(playGame(setupOf(text), seed, null).leader).toBeNull();
});

describe('The Beacon', () => {
  const setup = setupOf(shippedScenarios().find(({ name }) => name === 'the-beacon').text);
  const things = [...setup.ships, ...setup.things];
  const crews = setup.ships.filter(({ mission }) => mission);

  test('it meets the fairness figures, and crews meet by round 4', () => {
    const summary = simulate({ setup, games: 150, seed: 1, strength: 'veteran' });
    expect(shortfalls(summary)).toEqual([]);
    expect(summary.firstContact.games).toBe(summary.games);
    expect(summary.firstContact.medianRound).toBeLessThanOrEqual(4);
  });

  test.each(crews)('$id is told where to look for each objective, in both languages', ({ mission }) => {
    const places = objectivesOf(mission.goal)
      .filter((objective) => objective.type === 'reach' || !crews.some(({ id }) => id === objective.target))
      .map(
        (objective) => (objective.type === 'reach' ? objective : things.find(({ id }) => id === objective.target)).at,
      );
    for (const language of LANGUAGES) {
      const briefing = inLanguage(mission.briefing, language);
      const hint = parseCell(/(?:4 cells of|4 caselle da) (\w+)/.exec(briefing)[1]);
      expect(places.filter((at) => !briefing.includes(cellName(at)) && distance(hint, at) > 4)).toEqual([]);
    }
  });
});
