import type { Strength } from '../rules/model/control.ts';
import type { Setup } from '../rules/model/setup.ts';
import { STYLE_NAMES, type StyleName } from './styles/names.ts';

/** The extra games that show whether rivals matter. */
export type Probes = Readonly<{
  /** How many of the trial's games are played again with the winner's rivals idle. */
  replays: number;
  styles: readonly StyleName[];
  /** For each style in each ship. */
  styleGames: number;
  /** Games in which one crew, each in turn, knows where everything was in the game before. */
  rematches?: number;
}>;

/** A sound scenario's text, from which each game is drawn afresh. */
export type Redraw = Readonly<{ text: string; crews: number }>;
/** With `redraw`, `setup` is one game among many, which gives the crews and the map. */
export type Tried = Readonly<{ setup: Setup; redraw?: Redraw }>;

/** What to simulate. Every crew is flown at the one strength. */
export type Trial = Tried & Readonly<{ games: number; seed: number; strength: Strength; probes?: Probes }>;

/** One style in one ship. */
export type Casting = Readonly<{ style: StyleName; ship: string }>;

/** Unless more are asked for, so that a long trial costs little more than its own games. */
export const USUAL_PROBES = { replays: 100, gamesAStyle: 90 } as const;

/** The ships that can win. */
export function contenders({ ships, drawn }: Setup): Setup['ships'] {
  const mayGetARole = drawn !== undefined && drawn.roles.length > 0;
  return ships.filter(
    ({ control = 'crew', mission }) => control !== 'master' && (mission ?? (mayGetARole && control === 'crew')),
  );
}

export function usualProbes(setup: Setup, games: number): Probes {
  const styleGames = Math.ceil(Math.min(games, USUAL_PROBES.gamesAStyle) / Math.max(1, contenders(setup).length));
  return { replays: USUAL_PROBES.replays, styles: STYLE_NAMES, styleGames };
}

export function castingsOf({ setup, probes }: Trial): Casting[] {
  const ships = contenders(setup);
  if (!probes || ships.length < 2) return [];
  return probes.styles.flatMap((style) => ships.map(({ id }) => ({ style, ship: id })));
}

export function rematchesOf({ setup, probes }: Trial): number {
  return contenders(setup).length < 2 ? 0 : (probes?.rematches ?? 0);
}

/** A trial's own games come first, each with its replay, then the styles', and then the rematches. */
export function gamesIn(trial: Trial): number {
  return trial.games + castingsOf(trial).length * (trial.probes?.styleGames ?? 0) + rematchesOf(trial);
}
