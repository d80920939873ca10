import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../src/cli/scenarios.ts';
import { objectivesOf } from '../../src/rules/goals.ts';
import { newWorld } from '../../src/rules/setup.ts';
import { cellName, distance, parseCell } from '../../src/rules/space.ts';
import { inLanguage, LANGUAGES } from '../../src/rules/text.ts';
import { captainsOrder, playOut } from './captain.ts';
import { setupOf } from './example.ts';

const SEEDS = [1, 2, 3, 4, 5];

test.each(shippedScenarios())('idle crews never win $name', ({ text }) => {
  for (const seed of SEEDS) {
    expect(playOut(newWorld(setupOf(text), seed), () => null).at(-1).ending).toMatchObject({
      reason: 'lastRound',
      winner: null,
    });
  }
});

describe('The Beacon', () => {
  const setup = setupOf(shippedScenarios().find(({ name }) => name === 'the-beacon').text);
  const things = [...setup.ships, ...setup.things];
  const crews = setup.ships.filter(({ mission }) => mission);

  test.each(crews)('$id can win on its own energy, and not before round 8', ({ id }) => {
    for (const seed of SEEDS) {
      const end = playOut(newWorld(setup, seed), (world, ship) =>
        ship.id === id ? captainsOrder(world, ship, 5) : null,
      ).at(-1);
      expect(end.ending).toMatchObject({ reason: 'mission', winner: id });
      expect(end.round).toBeGreaterThanOrEqual(8);
    }
  });

  test.each([4, 5, 6])('at warp %i every crew has met both others by round 4', (pace) => {
    const lobby = newWorld({ ...setup, table: { lastRound: 4 } }, 1);
    const { ships } = playOut(lobby, (world, ship) => ship.mission && captainsOrder(world, ship, pace)).at(-1);
    for (const ship of ships.filter(({ mission }) => mission)) {
      expect(ship.knowledge.met).toEqual(
        expect.arrayContaining(crews.map(({ id }) => id).filter((id) => id !== ship.id)),
      );
    }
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
