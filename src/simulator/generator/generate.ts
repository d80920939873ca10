import { DOCTRINES } from '../../pilots/doctrine.ts';
import type { Setup } from '../../rules/model/setup.ts';
import { type Faulty, readGames } from '../../scenario/read.ts';
import { playThrough } from '../game.ts';
import { drawScenario } from './draw.ts';
import { minutesOf, paceFor } from './pace.ts';
import { plotOf } from './plots.ts';

export type Wish = Readonly<{ crews: number; minutes?: number; seed: number }>;
/** `rounds` and `minutes` are what it is built to last. It has `passed` if computer crews finished its trial `games`. */
export type Generated = Readonly<{ text: string; rounds: number; minutes: number; games: number; passed: boolean }>;

const ATTEMPTS = 3;
/** Games times crews in one trial. Fairness is built in, so the trial only has to show that the game can be won. */
const EFFORT = 6;

function sound<T extends object>(read: T | Faulty): T {
  if ('faults' in read) throw new Error(`The generator drew a faulty scenario: ${JSON.stringify(read.faults)}`);
  return read;
}

/** The text of a scenario, untried. */
export function writeScenario({ crews, minutes, seed }: Wish, attempt = 0): string {
  const document = drawScenario({ ...paceFor(crews, minutes), plot: plotOf(crews, seed), crews, seed, attempt });
  document.commentBefore = ` plancia generate --crews ${crews}${minutes ? ` --minutes ${minutes}` : ''} --seed ${seed}`;
  return document.toString({ lineWidth: 120, blockQuote: 'literal' });
}

function isWon(setup: Setup, seed: number, onRound: (round: number) => void): boolean {
  for (const { decision } of playThrough(setup, seed, () => DOCTRINES.veteran)) {
    const { round, finishers } = decision.world;
    if (finishers.length > 0) return true;
    if (decision.turn.ended === setup.ships[0]?.id) onRound(round);
  }
  return false;
}

/** Draws the seed's plot, and draws it again if computer crews cannot finish it. Progress runs from 0 to 1. */
export function generateScenario(wish: Wish, onProgress?: (share: number) => void): Generated {
  const { crews, seed } = wish;
  const pace = paceFor(crews, wish.minutes);
  const games = Math.max(1, Math.round(EFFORT / crews));
  for (let attempt = 0; ; attempt++) {
    const text = writeScenario(wish, attempt);
    const { game } = sound(readGames(text));
    const passed = Array.from({ length: games }, (_, n) => sound(game({ seed: seed + n })).setup).every((setup, n) =>
      isWon(setup, seed + n, (round) => {
        const played = (n + Math.min(1, round / pace.rounds)) / games;
        // Most wishes need one attempt, so each takes the bar most of the way that is left.
        onProgress?.(1 - 0.1 ** attempt * (1 - 0.9 * played));
      }),
    );
    if (!passed && attempt + 1 < ATTEMPTS) continue;
    onProgress?.(1);
    return { text, rounds: pace.rounds, minutes: minutesOf(crews, pace), games, passed };
  }
}
