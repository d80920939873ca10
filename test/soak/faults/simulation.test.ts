import { expect, test } from 'vitest';
import { setting } from './chance.ts';
import { simulate } from './simulation.ts';

const [first, games] = [setting('PLANCIA_SEED', 1), setting('PLANCIA_GAMES', 3)];
const seeds = Array.from({ length: games }, (_, game) => first + game);
/** A whole game, on a machine that may be busy. */
const PATIENCE_MS = 300_000;

test.each(seeds)(
  'game %d is played to its end through every fault, with every seat current',
  (seed) => expect(simulate(seed).world.status).toBe('over'),
  PATIENCE_MS,
);

test('a game replays exactly from its seed', { timeout: PATIENCE_MS }, () => {
  expect(simulate(first)).toEqual(simulate(first));
});

test('the games do meet every kind of fault', { timeout: PATIENCE_MS }, () => {
  const faults = ['dropped', 'restart', 'crash', 'sleep', 'full', 'failing', 'offline'];
  const unmet = new Set([...faults, 'order done', 'order notStored', 'undo done']);
  for (let seed = 1; seed <= 20 && unmet.size > 0; seed += 1) {
    for (const met of simulate(seed).story) unmet.delete(met);
  }
  expect([...unmet]).toEqual([]);
});
