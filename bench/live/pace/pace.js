// How long crews wait for their turns, at both paces. docs/figures.md has the method.
import { shippedScenarios } from '../../../dist/cli/scenarios.js';
import { readScenario } from '../../../dist/scenario/read.js';
import { generateScenario } from '../../../dist/simulator/generator/generate.js';
import { secondsARound } from '../../../dist/simulator/minutes.js';
import { median, quantile } from '../../../dist/simulator/statistics.js';
import { inScratchFolder } from '../common.js';
import { HABITS } from './crew.js';
import { playGame } from './game.js';

const PACES = ['classic', 'brisk'];
const SHIPPED = { 3: 'the-beacon', 4: 'the-esperia', 6: 'the-guest', 8: 'the-regatta' };
const SIZES = [3, 4, 6, 8, 12];
const SEEDS = [1, 2, 3, 4, 5, 6];
/** Crews that use their whole clock leave nothing to chance, so one short game will do. */
const WHOLE_CLOCK_ROUNDS = 6;
/** The longest median wait, in seconds, for brisk crews that seal. */
const MOST_WAIT = { 4: 75, 8: 120 };
/** A third, and the tenth of a second by which a scripted crew beats its clock. */
const MOST_RATIO = 0.335;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const percent = (share) => `${Math.round(100 * share)}%`;

function scenarioFor(crews) {
  const shipped = shippedScenarios().find(({ name }) => name === SHIPPED[crews]);
  const { text } = shipped ?? generateScenario({ crews, seed: 1 });
  return { text, setup: readScenario(text).setup, crews };
}

function judged(text, met) {
  if (!met) process.exitCode = 1;
  return met ? text : `${text} MISS`;
}

/** From each of a crew's calls to its next, which is one round. */
function gapsOf(games) {
  return games.flat().flatMap(({ turns }) => turns.slice(1).map(({ calledAt }, n) => calledAt - turns[n].calledAt));
}

function wholeClock(folder, scenario) {
  const [classic, brisk] = PACES.map((pace) => {
    const settings = { pace, lastRound: WHOLE_CLOCK_ROUNDS };
    return median(gapsOf([playGame(folder, scenario, { settings, habit: HABITS.wholeClock, seed: 1 })]));
  });
  const ratio = judged((brisk / classic).toFixed(3), brisk / classic <= MOST_RATIO);
  console.log(`  whole clock: a round takes ${classic.toFixed(0)} s classic and ${brisk.toFixed(0)} s brisk, ${ratio}`);
}

function waitsIn(games, most = Infinity) {
  const gaps = gapsOf(games);
  const crews = games.flat();
  const seals = sum(crews.map((crew) => crew.seals));
  return [
    judged(`median ${median(gaps).toFixed(0)} s between turns`, median(gaps) <= most),
    `9 in 10 within ${quantile(gaps, 0.9).toFixed(0)} s`,
    `${percent(seals / sum(crews.map(({ turns }) => turns.length)))} of turns sealed`,
    ...(seals > 0
      ? [`${percent(sum(crews.map(({ surprises }) => surprises.length)) / seals)} of ${seals} seals surprised`]
      : []),
  ].join(', ');
}

/** Of the seals that were stopped, the share that met each kind of surprise. One may meet several. */
function causesIn(games) {
  const stopped = games.flat().flatMap(({ surprises }) => surprises);
  const shareOf = (kind) => stopped.filter((kinds) => kinds.includes(kind)).length / stopped.length;
  return [...new Set(stopped.flat())]
    .toSorted((a, b) => a.localeCompare(b))
    .map((kind) => `${kind} ${percent(shareOf(kind))}`)
    .join(', ');
}

function sealing(folder, scenario, pace) {
  const games = SEEDS.map((seed) => playGame(folder, scenario, { settings: { pace }, habit: HABITS.sealing, seed }));
  console.log(`  sealing, ${pace}: ${waitsIn(games, pace === 'brisk' ? MOST_WAIT[scenario.crews] : undefined)}`);
  console.log(`    surprises: ${causesIn(games)}`);
}

function bold(folder, scenario) {
  const settings = { pace: 'brisk' };
  const games = SEEDS.map((seed) => playGame(folder, scenario, { settings, habit: HABITS.bold, seed }));
  console.log(`  sealing plain flights whatever happens, brisk: ${waitsIn(games)}`);
}

function evening(folder, scenario, label, settings, onPaper = 0) {
  const { crews, setup } = scenario;
  const games = SEEDS.map((seed) => playGame(folder, scenario, { settings, habit: HABITS.evening, seed, onPaper }));
  const turns = games.map((game) => game.flatMap((crew) => crew.turns));
  const played = sum(turns.map((all) => Math.max(...all.map(({ endedAt }) => endedAt)))) / 60 / SEEDS.length;
  const rounds = turns.flat().length / crews / SEEDS.length;
  const estimate = (rounds * secondsARound({ crews, onPaper }, { ...setup.table, ...settings })) / 60;
  const minutes = `${rounds.toFixed(1)} rounds in ${played.toFixed(1)} min, estimated at ${estimate.toFixed(1)}`;
  console.log(`  evening, ${label}: ${minutes} (${percent(estimate / played - 1)}); ${waitsIn(games)}`);
}

export function pace() {
  return inScratchFolder((folder) => {
    for (const scenario of SIZES.map(scenarioFor)) {
      console.log(`${scenario.crews} crews`);
      wholeClock(folder, scenario);
      for (const one of PACES) sealing(folder, scenario, one);
      bold(folder, scenario);
      for (const one of PACES) evening(folder, scenario, one, { pace: one });
      if (scenario.crews !== 4) continue;
      evening(folder, scenario, 'brisk, one crew on paper', { pace: 'brisk' }, 1);
      evening(folder, scenario, 'classic, the Master calling, no seals', { calls: 'master', seals: false });
    }
  });
}
