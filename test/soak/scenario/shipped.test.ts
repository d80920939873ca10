import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { objectivesOf } from '../../../src/rules/missions/goals.ts';
import { cellName, distance, parseCell } from '../../../src/rules/model/space.ts';
import { inLanguage, LANGUAGES } from '../../../src/rules/model/text.ts';
import { FAIR, shortfalls } from '../../../src/simulator/fairness.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { targetsOf } from '../../../src/simulator/rivalry/targets.ts';
import { simulate } from '../../../src/simulator/simulate.ts';
import { wilson } from '../../../src/simulator/statistics.ts';
import { setupOf } from '../../support/scenario.ts';
import { TRICKS, winsOf } from '../../support/scenarios/tricks.ts';

/** Enough to catch a trick that nearly always wins. */
const TRICK_GAMES = Number(process.env.PLANCIA_TRICK_GAMES ?? 8);

test.each(shippedScenarios())('idle crews never win $name', ({ text }) => {
  for (const seed of [1, 2, 3, 4, 5]) expect(playGame(setupOf(text), seed, null).leader).toBeNull();
});

const shipped = (wanted: string) => setupOf(shippedScenarios().find(({ name }) => name === wanted).text);

describe.each(['the-beacon', 'the-moth'])('%s', (name) => {
  const setup = shipped(name);
  const crews = setup.ships.filter(({ mission }) => mission);

  test('is fair, crews meet by round 4, and no figure of rivalry is surely missed', { timeout: 600_000 }, () => {
    const probes = { replays: 30, styles: ['racer'], styleGames: 20 } as const;
    const summary = simulate({ setup, games: 150, seed: 1, strength: 'veteran', probes });
    expect(shortfalls(summary)).toEqual([]);
    expect(summary.firstContact.games).toBe(summary.games);
    expect(summary.firstContact.medianRound).toBeLessThanOrEqual(4);
    expect(targetsOf(summary).filter(({ met, sure }) => sure && !met)).toEqual([]);
  });

  test.each(crews)('$id is told where to look for whatever is not charted, in both languages', ({ mission }) => {
    const things = [...setup.ships, ...setup.things];
    const aims = objectivesOf(mission.goal).map((objective) => objective.to ?? objective);
    const places = aims
      .map((aim) => things.find(({ id }) => id === aim.target) ?? aim)
      .filter(({ charted }) => !charted);
    for (const language of LANGUAGES) {
      const briefing = inLanguage(mission.briefing, language);
      const hint = parseCell(/(?:4 cells of|4 caselle da) (\w+)/.exec(briefing)?.[1] ?? '');
      const isTold = ({ at }) => briefing.includes(cellName(at)) || (hint && distance(hint, at) <= 4);
      expect(places.filter((place) => !isTold(place))).toEqual([]);
    }
  });

  test.each(Object.keys(TRICKS))('is not broken by the %s, in any ship', { timeout: 3_600_000 }, (trick) => {
    const shares = crews.map(({ id }) => wilson(winsOf(setup, id, TRICKS[trick], TRICK_GAMES, 5000), TRICK_GAMES));
    if (process.env.PLANCIA_TRICK_GAMES) {
      process.stdout.write(`${name}, ${trick}: ${shares.map(({ share }) => Math.round(100 * share)).join(', ')}\n`);
    }
    expect(Math.max(...shares.map(({ low }) => low))).toBeLessThanOrEqual(FAIR.share[1] / crews.length);
  });
});
