import { expect, test } from 'vitest';
import { minutesFor, minutesWith, secondsARound } from '../../../src/simulator/minutes.ts';
import { quantile } from '../../../src/simulator/statistics.ts';
import { chanceFrom, drawThought } from '../../../src/simulator/thinking.ts';
import { setupOf } from '../../support/scenario.ts';
import { scenarioOf } from '../../support/scene.ts';

function decisions(seed: number, turnSeconds: number | null) {
  const chance = chanceFrom(seed);
  return Array.from({ length: 5000 }, () => drawThought(chance, turnSeconds).decide);
}

const error = (found: number, wanted: number) => Math.abs(found / wanted - 1);

test('a crew decides in a median of 40 s, and eight times in ten in 21 to 76 s', () => {
  const times = decisions(1, 60);
  expect(error(quantile(times, 0.1), 21)).toBeLessThan(0.05);
  expect(error(quantile(times, 0.5), 40)).toBeLessThan(0.05);
  expect(error(quantile(times, 0.9), 76)).toBeLessThan(0.05);
});

test('the times follow the seed, and are in proportion to the clock', () => {
  expect(decisions(1, null)).toEqual(decisions(1, 60));
  expect(decisions(1, 120)).toEqual(decisions(1, 60).map((seconds) => 2 * seconds));
  expect(decisions(2, 60)[0]).not.toBe(decisions(1, 60)[0]);
});

test('with no clock and no seals, a long round is the sum of the model’s means', () => {
  const mean = (median: number, spread: number) => median * Math.exp(spread ** 2 / 2);
  const turn = (mean(40, 0.5) + mean(15, 0.6)) / 2 + 0.1 * mean(60, 0.7);
  const table = { turnSeconds: null, seals: false };
  expect(error(secondsARound({ crews: 12 }, table), 12 * turn)).toBeLessThan(0.05);
  expect(error(secondsARound({ crews: 12 }, { ...table, calls: 'master' }), 12 * (turn + mean(8, 0.5)))).toBeLessThan(
    0.05,
  );
});

test.each([3, 4, 8, 12])(
  'for %i crews, seals and the brisk pace each shorten a round, and paper lengthens it',
  (crews) => {
    const classic = secondsARound({ crews });
    expect(secondsARound({ crews }, { seals: false })).toBeGreaterThan(classic);
    expect(secondsARound({ crews }, { pace: 'brisk' })).toBeLessThan(classic);
    expect(secondsARound({ crews, onPaper: 1 })).toBeGreaterThan(classic + 45);
  },
);

test('the brisk pace cuts no time on paper, or with no clock', () => {
  const paper = { crews: 4, onPaper: 4 };
  expect(secondsARound(paper, { pace: 'brisk' })).toBeGreaterThanOrEqual(secondsARound(paper));
  const untimed = (pace: 'classic' | 'brisk') => secondsARound({ crews: 4 }, { pace, turnSeconds: null });
  expect(untimed('brisk')).toBe(untimed('classic'));
});

test('only crews of people take time, unless the game runs in real time', () => {
  const setup = setupOf(scenarioOf({ ships: { a: 'at: A1', b: 'at: A2', c: 'control: computer, at: A3' } }));
  expect(minutesFor(setup, 60)).toBe(Math.round(secondsARound({ crews: 2 })));
  expect(minutesFor({ ...setup, table: { realTime: true } }, 10)).toBe(100);
  expect(minutesWith(setup, 45, {})).toBe(45);
  expect(minutesWith({ ...setup, table: { realTime: true } }, 600, { realTime: false })).toBe(minutesFor(setup, 60));
});
