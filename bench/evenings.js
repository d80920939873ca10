// Each shipped evening at its smallest, usual and largest number of crews: one row of docs/balance.md for each.
import { availableParallelism } from 'node:os';
import { shippedScenarios } from '../dist/cli/scenarios.js';
import { readScenario } from '../dist/scenario/read.js';
import { simulateOnThreads } from '../dist/simulator/node/threads.js';
import { trialOf } from '../dist/simulator/redraw.js';
import { STYLE_NAMES } from '../dist/simulator/styles/names.js';
import { cellsOf, figuresOf } from './figures.js';

/** No evening was tuned on it. */
const SEED = Number(process.env.PLANCIA_SEED ?? 20_270_102);
const SCALE = Number(process.env.PLANCIA_SCALE ?? 1);
const CREWS = process.env.PLANCIA_CREWS?.split(',').map(Number);
/** For each crew, so that a share of the wins is about as exact at every size. */
const GAMES = { own: 100 * SCALE, aStyle: 24 * SCALE, rematches: 24 * SCALE };
const REPLAYS = 60 * SCALE;
/** The gentle evening is not held to these. */
const PEACEFUL = { lively: null, varied: null, contested: null, emptyTurns: null };

async function measure(text, crews, peaceful) {
  const rivalry = peaceful ? { replays: 0, styles: [] } : { replays: REPLAYS, styles: STYLE_NAMES };
  const probes = { ...rivalry, rematches: Math.ceil(GAMES.rematches) * crews, styleGames: Math.ceil(GAMES.aStyle) };
  const games = Math.ceil(GAMES.own) * crews;
  const trial = { ...trialOf(text, readScenario(text, { crews })), games, seed: SEED, strength: 'veteran', probes };
  return { ...figuresOf(await simulateOnThreads(trial, availableParallelism())), ...(peaceful && PEACEFUL) };
}

/** Returns whether no figure is surely missed. With no `names`, it plays them all. */
export async function evenings(names) {
  const rows = [];
  for (const { name, text } of shippedScenarios()) {
    const { crews: usual, crewRange, suits } = readScenario(text);
    if (crewRange.max < 2 || (names.length > 0 && !names.includes(name))) continue;
    for (const crews of CREWS ?? new Set([crewRange.min, usual, crewRange.max])) {
      const figures = await measure(text, crews, suits === 'children');
      if (rows.push(figures) === 1) console.log(['evening', 'crews', ...Object.keys(figures)].join(' | '));
      console.log([name, crews, ...cellsOf(figures)].join(' | '));
    }
  }
  return rows.every((figures) => Object.values(figures).every((figure) => figure?.possible ?? true));
}
