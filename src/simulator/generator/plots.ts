import { nth } from './luck.ts';
import type { Plot } from './plot.ts';
import { blockade } from './plots/blockade.ts';
import { escape } from './plots/escape.ts';
import { exodus } from './plots/exodus.ts';
import { heist } from './plots/heist.ts';
import { hunt } from './plots/hunt.ts';
import { race } from './plots/race.ts';
import { rescue } from './plots/rescue.ts';
import { traitor } from './plots/traitor.ts';
import { treasure } from './plots/treasure.ts';

const PLOTS = [blockade, escape, exodus, heist, hunt, race, rescue, traitor, treasure];

export function plotsFor(crews: number): Plot[] {
  return PLOTS.filter(({ leastCrews = crews }) => crews >= leastCrews);
}

/** Seeds that follow one another go through all the plots before any comes again. */
export function plotOf(crews: number, seed: number): Plot {
  return nth(plotsFor(crews), Math.abs(seed));
}
