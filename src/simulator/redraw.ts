import type { Setup } from '../rules/model/setup.ts';
import { type Faulty, type Games, readGames, type Scenario } from '../scenario/read.ts';
import type { Redraw, Tried } from './trial.ts';

const read = new WeakMap<Redraw, Games | Faulty>();

/** What a trial needs of a sound scenario: one of its games and, if they are drawn, the means to make more. */
export function trialOf(text: string, { setup, crews, isDrawn }: Scenario): Tried {
  return isDrawn ? { setup, redraw: { text, crews } } : { setup };
}

/** The game that the host would get from this seed. */
export function setupFor({ setup, redraw }: Tried, seed: number): Setup {
  if (!redraw) return setup;
  const games = read.get(redraw) ?? readGames(redraw.text);
  read.set(redraw, games);
  const game = 'faults' in games ? games : games.game({ crews: redraw.crews, seed });
  if ('faults' in game) throw new Error(`Seed ${seed} draws a faulty game: ${JSON.stringify(game.faults)}`);
  return game.setup;
}
