import { expect, test, vi } from 'vitest';
import { equalDuels, HANDICAPS, veteranAgainst, voyages } from '../../../bench/simulation.trials.js';
import { DOCTRINES } from '../../../src/pilots/doctrine.ts';

// A seeded slice of `npm run balance`.
vi.setConfig({ testTimeout: 300_000 });

test('two equal cruisers fight a short, even and decisive duel, often from afar', () => {
  const { medianRounds, firstStrikeWins, stalled, fromAfar } = equalDuels(400);
  expect([4, 5, 6, 7]).toContain(medianRounds);
  expect(firstStrikeWins).toBeLessThanOrEqual(0.6);
  expect(stalled).toBeLessThan(0.1);
  expect(fromAfar).toBeGreaterThanOrEqual(0.25);
});

test('veterans beat cadets on a mirrored voyage, and are seldom stranded', () => {
  const { won, stranded } = voyages(60, DOCTRINES.cadet);
  expect(won).toBeGreaterThanOrEqual(0.85);
  expect(stranded).toBeLessThan(0.02);
});

test.each(HANDICAPS.slice(0, 3))('$name does not beat a veteran', ({ doctrine }) => {
  const { won, lost } = veteranAgainst(doctrine, 200);
  expect(won).toBeGreaterThanOrEqual(lost);
});
