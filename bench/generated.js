// Scenarios that the generator was not tuned on, each against every figure that a shipped evening must meet.
import { availableParallelism } from 'node:os';
import { readScenario } from '../dist/scenario/read.js';
import { FAIR } from '../dist/simulator/fairness.js';
import { generateScenario } from '../dist/simulator/generator/generate.js';
import { plotOf } from '../dist/simulator/generator/plots.js';
import { simulateOnThreads } from '../dist/simulator/node/threads.js';
import { trialOf } from '../dist/simulator/redraw.js';
import { targetsOf } from '../dist/simulator/rivalry/targets.js';
import { wilson } from '../dist/simulator/statistics.js';
import { STYLE_NAMES } from '../dist/simulator/styles/names.js';

const SEED = Number(process.env.PLANCIA_SEED ?? 20_270_302);
const SCALE = Number(process.env.PLANCIA_SCALE ?? 1);
const THREADS = Number(process.env.PLANCIA_THREADS ?? availableParallelism());
/** One scenario for each. Small parties come twice, being the usual ones. */
const CREWS = (process.env.PLANCIA_CREWS ?? '2,3,4,5,6,2,3,4,8,12').split(',').map(Number);
const PLAIN = ['sameRound', 'lively', 'varied', 'contested', 'emptyTurns'];
/** The share of the scenarios that must meet every figure. */
const WANTED = 0.8;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A figure is `met` as it was measured, and `possible` unless its whole 95% interval misses. */
function judged(text, shares, least, most) {
  return {
    text,
    met: shares.every(({ share }) => share >= least && share <= most),
    possible: shares.every(({ low, high }) => high >= least && low <= most),
  };
}

/** Wins are given as so many times a crew's due, which is one game in N. */
function figuresOf(summary) {
  const { ships, roles, games, unfinished, medianRounds, idle } = summary;
  const dues = ({ share }) => (share * ships.length).toFixed(2);
  const percent = ({ share }) => String(Math.round(100 * share));
  const fair = (winners) =>
    judged(winners.map(dues).join(' '), winners, ...FAIR.share.map((bound) => bound / ships.length));
  const exact = (text, met) => ({ text, met, possible: met });
  // The ships are alike and the roles are dealt, so a style's games in all the ships are counted together.
  const pooled = (name, show) => {
    const targets = targetsOf(summary).filter(({ figure }) => figure === name);
    const share = wilson(sum(targets.map(({ hits }) => hits)), sum(targets.map(({ of }) => of)));
    return [name, judged(show(share), [share], targets[0].atLeast ?? 0, targets[0].atMost ?? 1)];
  };
  const finished = wilson(games - unfinished, games);
  return {
    ships: fair(ships),
    roles: fair(roles),
    finished: judged(percent(finished), [finished], FAIR.finished, 1),
    rounds: exact(medianRounds, medianRounds >= FAIR.rounds[0] && medianRounds <= FAIR.rounds[1]),
    idleWins: exact(idle.won, idle.won === 0),
    ...Object.fromEntries([
      ...PLAIN.map((name) => pooled(name, percent)),
      ...STYLE_NAMES.map((name) => pooled(name, dues)),
    ]),
  };
}

async function measure(crews, seed) {
  const { text } = generateScenario({ crews, seed });
  // A game's cost grows faster than its crews, so large parties play fewer.
  const effort = SCALE * Math.min(1, 4 / crews);
  const probes = { replays: Math.ceil(40 * effort), styles: STYLE_NAMES, styleGames: Math.ceil((60 * effort) / crews) };
  const trial = {
    ...trialOf(text, readScenario(text)),
    games: Math.ceil(200 * effort),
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
    const cells = Object.values(figures).map(({ text, met, possible }) => `${text}${met ? '' : possible ? '?' : '!'}`);
    console.log([plotOf(crews, SEED + n).id, crews, games, ...cells].join(' | '));
    rows.push(figures);
  }
  const count = (names, verdict) => rows.filter((row) => names.every((name) => row[name][verdict])).length;
  const all = Object.keys(rows[0]);
  for (const [label, names] of [...all.map((name) => [name, [name]]), ['every figure', all]]) {
    const [met, possible] = [count(names, 'met'), count(names, 'possible')];
    console.log(
      `${String(label)}: ${met} met, ${possible - met} missed within noise (?), ${rows.length - possible} surely missed (!)`,
    );
  }
  return count(all, 'possible') >= WANTED * rows.length;
}
