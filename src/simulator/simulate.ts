import { DOCTRINES } from '../pilots/doctrine.ts';
import { type GameRecord, playGame } from './game.ts';
import { summarise, type Summary, type Trial } from './summary.ts';

/** Game `n` of a trial, from 0. It depends on nothing else, so any thread may play it. */
export function playNth({ setup, seed, strength }: Trial, n: number): GameRecord {
  // Spread apart, so that two trials with neighbouring seeds share no games.
  return playGame(setup, (Math.imul(seed, 0x9e3779b1) + n) | 0, () => DOCTRINES[strength]);
}

/** Plays a whole trial on this thread, in Node or in a Web Worker. */
export function simulate(trial: Trial, onProgress?: (played: number) => void): Summary {
  const records = Array.from({ length: trial.games }, (_, n) => {
    const record = playNth(trial, n);
    onProgress?.(n + 1);
    return record;
  });
  return summarise(trial, records);
}
