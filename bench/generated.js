// Scenarios that the generator was not tuned on, each against every figure that a shipped evening must meet.
import { availableParallelism } from 'node:os';
import { readScenario } from '../dist/scenario/read.js';
import { generateScenario } from '../dist/simulator/generator/generate.js';
import { plotOf } from '../dist/simulator/generator/plots.js';
import { simulateOnThreads } from '../dist/simulator/node/threads.js';
import { trialOf } from '../dist/simulator/redraw.js';
import { STYLE_NAMES } from '../dist/simulator/styles/names.js';
import { cellsOf, figuresOf } from './figures.js';

const SEED = Number(process.env.PLANCIA_SEED ?? 20_271_102);
const SCALE = Number(process.env.PLANCIA_SCALE ?? 1);
const THREADS = Number(process.env.PLANCIA_THREADS ?? availableParallelism());
/** One scenario for each. Small parties come twice, being the usual ones. */
const CREWS = (process.env.PLANCIA_CREWS ?? '2,3,4,5,6,2,3,4,8,12').split(',').map(Number);
/** The share of the scenarios that must meet every figure. */
const WANTED = 0.8;

async function measure(crews, seed) {
  const { text } = generateScenario({ crews, seed });
  // A game's cost grows faster than its crews, so large parties play fewer of those that probe a style.
  const effort = SCALE * Math.min(1, 6 / crews) ** 2;
  const probes = { replays: Math.ceil(60 * effort), styles: STYLE_NAMES, styleGames: Math.ceil(30 * effort) };
  const trial = {
    ...trialOf(text, readScenario(text)),
    games: Math.ceil(100 * crews * SCALE),
    seed,
    strength: 'veteran',
    probes,
  };
  return { games: trial.games, figures: figuresOf(await simulateOnThreads(trial, THREADS)) };
}

/** Prints a row for each scenario, and how many meet each figure. Returns whether enough surely miss none. */
export async function generatedScenarios() {
  const rows = [];
  for (const [n, crews] of CREWS.entries()) {
    const { games, figures } = await measure(crews, SEED + n);
    if (n === 0) console.log(['plot', 'crews', 'games', ...Object.keys(figures)].join(' | '));
    console.log([plotOf(crews, SEED + n).id, crews, games, ...cellsOf(figures)].join(' | '));
    rows.push(figures);
  }
  const count = (names, verdict) => rows.filter((row) => names.every((name) => row[name][verdict])).length;
  const all = Object.keys(rows[0]).filter((name) => rows[0][name]);
  for (const [label, names] of [...all.map((name) => [name, [name]]), ['every figure', all]]) {
    const [met, possible] = [count(names, 'met'), count(names, 'possible')];
    console.log(
      `${String(label)}: ${met} met, ${possible - met} missed within noise (?), ${rows.length - possible} surely missed (!)`,
    );
  }
  return count(all, 'possible') >= WANTED * rows.length;
}
