import { describe, expect, test } from 'vitest';
import { shippedScenarios } from '../../../src/cli/scenarios.ts';
import { FAIR } from '../../../src/simulator/fairness.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { trialOf } from '../../../src/simulator/redraw.ts';
import { targetsOf } from '../../../src/simulator/rivalry/targets.ts';
import { simulate } from '../../../src/simulator/simulate.ts';
import { wilson } from '../../../src/simulator/statistics.ts';
import { contenders } from '../../../src/simulator/trial.ts';
import { soundScenario } from '../../support/scenario.ts';
import { TRICKS, winsOf } from '../../support/scenarios/tricks.ts';

/** In each ship: enough to catch a trick that nearly always wins. */
const TRICK_GAMES = Number(process.env.PLANCIA_TRICK_GAMES ?? 3);
const PEACEFUL = ['the-star-whales'];

test.each(shippedScenarios())('idle crews never win $name, however many they are', ({ text }) => {
  const { min, max } = soundScenario(text).crewRange;
  for (let crews = min; crews <= max; crews++) {
    const { setup } = soundScenario(text, { crews, seed: crews });
    expect(playGame(setup, crews, null).leader, `${crews} crews`).toBeNull();
  }
});

const CONTESTS = shippedScenarios().filter(
  ({ name, text }) => soundScenario(text).crewRange.max > 1 && !PEACEFUL.includes(name),
);

describe.each(CONTESTS)('$name, with its fewest crews', ({ name, text }) => {
  const crews = soundScenario(text).crewRange.min;
  const tried = trialOf(text, soundScenario(text, { crews }));

  test('surely misses no figure of rivalry', { timeout: 600_000 }, () => {
    const probes = { replays: 12, styles: ['racer'], styleGames: 5, rematches: 12 } as const;
    const summary = simulate({ ...tried, games: 24, seed: 1, strength: 'veteran', probes });
    expect(summary.firstContact.games).toBe(summary.games);
    expect(targetsOf(summary).filter(({ met, sure }) => sure && !met)).toEqual([]);
  });

  /** The least share of wins that so many games in each ship make likely. */
  function surelyWins(trick: string, games: number) {
    const wins = contenders(tried.setup).map(({ id }, n) => winsOf(tried, id, TRICKS[trick], games, 5000 * (n + 1)));
    if (process.env.PLANCIA_TRICK_GAMES) process.stdout.write(`${name}, ${trick}: ${wins.join(', ')} of ${games}\n`);
    return wilson(
      wins.reduce((sum, won) => sum + won, 0),
      games * crews,
    ).low;
  }

  test.each(Object.keys(TRICKS))('is not broken by the %s', { timeout: 3_600_000 }, (trick) => {
    const most = FAIR.share[1] / crews;
    const first = surelyWins(trick, TRICK_GAMES);
    // Among so many small samples one will be lucky, so a suspect is judged on a larger one.
    expect(first > most ? surelyWins(trick, 6 * TRICK_GAMES) : first).toBeLessThanOrEqual(most);
  });
});
