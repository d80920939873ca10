import { DOCTRINES } from '../pilots/doctrine.ts';
import type { Setup } from '../rules/model/setup.ts';
import { type Crews, playGame, playThrough } from './game.ts';
import { setupFor } from './redraw.ts';
import { remembering } from './rematch.ts';
import type { Alone } from './rivalry/figures.ts';
import { STYLES } from './styles/styles.ts';
import { type Outcome, summarise, type Summary } from './summary.ts';
import { castingsOf, contenders, gamesIn, rematchesOf, type Trial } from './trial.ts';

/** Spread apart, so that two trials with neighbouring seeds share no games. */
function seedOf({ seed }: Trial, n: number): number {
  return (Math.imul(seed, 0x9e3779b1) + n) | 0;
}

/** The same dice and the same pilot in the winner's ship, while the other crews give no orders. */
function replay(setup: Setup, { strength }: Trial, seed: number, winner: string, rounds: number): Alone {
  for (const { decision } of playThrough(setup, seed, (ship) => (ship === winner ? DOCTRINES[strength] : null))) {
    const { round, finishers } = decision.world;
    if (round > rounds) break;
    if (finishers[0] === winner) return round === rounds ? 'same' : 'sooner';
  }
  return 'later';
}

function rematch(trial: Trial, n: number): Outcome {
  const seed = seedOf(trial, n);
  const setup = setupFor(trial, seed);
  const ships = contenders(setup);
  const ship = ships[n % ships.length]?.id ?? '';
  const known = remembering(setup, setupFor(trial, seedOf(trial, n - 1)), ship);
  return { rematch: true, won: playGame(known, seed, () => DOCTRINES.veteran).winner === ship };
}

/** Game `n` of a trial, from 0. It depends on nothing else, so any thread may play it. */
export function playNth(trial: Trial, n: number): Outcome {
  const firstRematch = gamesIn(trial) - rematchesOf(trial);
  if (n >= firstRematch) return rematch(trial, n - firstRematch);
  const { games, strength, probes: { replays = 0, styleGames = 1 } = {} } = trial;
  const casting = n < games ? undefined : castingsOf(trial)[Math.floor((n - games) / styleGames)];
  if (casting) {
    const crews: Crews = (ship) => (ship === casting.ship ? STYLES[casting.style] : DOCTRINES.veteran);
    const styleSeed = seedOf(trial, (n - games) % styleGames);
    const drawn = setupFor(trial, styleSeed);
    const roles = drawn.drawn?.roles.filter(({ ship }) => ship === casting.ship) ?? [];
    return { casting, winner: playGame(drawn, styleSeed, crews).winner, roles };
  }
  const seed = seedOf(trial, n);
  const setup = setupFor(trial, seed);
  const record = playGame(setup, seed, () => DOCTRINES[strength]);
  const { winner, rounds } = record;
  const replayed = winner !== null && n < replays && contenders(setup).length > 1;
  return { record, alone: replayed ? replay(setup, trial, seed, winner, rounds) : null, roles: setup.drawn?.roles };
}

/** Plays a whole trial on this thread, in Node or in a Web Worker. Progress counts up to `gamesIn(trial)`. */
export function simulate(trial: Trial, onProgress?: (played: number) => void): Summary {
  const outcomes = Array.from({ length: gamesIn(trial) }, (_, n) => {
    const outcome = playNth(trial, n);
    onProgress?.(n + 1);
    return outcome;
  });
  return summarise(trial, outcomes);
}
