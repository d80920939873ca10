// Each shipped evening at its smallest, usual and largest number of crews: one row of docs/balance.md for each.
import { availableParallelism } from 'node:os';
import { shippedScenarios } from '../dist/cli/scenarios.js';
import { readScenario } from '../dist/scenario/read.js';
import { FAIR } from '../dist/simulator/fairness.js';
import { simulateOnThreads } from '../dist/simulator/node/threads.js';
import { trialOf } from '../dist/simulator/redraw.js';
import { targetsOf } from '../dist/simulator/rivalry/targets.js';
import { STYLE_NAMES } from '../dist/simulator/styles/names.js';

/** No evening was tuned on it. */
const SEED = Number(process.env.PLANCIA_SEED ?? 20_270_101);
const SCALE = Number(process.env.PLANCIA_SCALE ?? 1);
const GAMES = { own: 300 * SCALE, replays: 60 * SCALE, aStyle: 96 * SCALE, rematches: 120 * SCALE };
const PLAIN = ['sameRound', 'lively', 'varied', 'contested', 'emptyTurns'];

/** A miss has a ? if its 95% interval reaches the target, and a ! if it does not. */
const marked = (text, { met, sure }) => `${text}${met ? '' : sure ? '!' : '?'}`;
const worstOf = (judged) => ({
  met: judged.every(({ met }) => met),
  sure: judged.some(({ met, sure }) => sure && !met),
});

/** Wins are given as so many times a crew's due, which is one game in N. */
function rowOf(summary, peaceful) {
  const { ships, roles, games, unfinished, medianRounds } = summary;
  const dues = (share) => (share * ships.length).toFixed(2);
  const [least, most] = FAIR.share.map((bound) => bound / ships.length);
  const spread = (winners) => {
    const shares = winners.map(({ share }) => share);
    const judged = winners.map(({ share, low, high }) => ({
      met: share >= least && share <= most,
      sure: high < least || low > most,
    }));
    return winners.length > 0
      ? marked(`${dues(Math.min(...shares))}–${dues(Math.max(...shares))}`, worstOf(judged))
      : '';
  };
  const targets = targetsOf(summary);
  const named = (name) => targets.filter(({ figure }) => figure === name);
  const plain = (name) => named(name).map((target) => marked(Math.round(100 * target.share), target));
  const style = (name) => {
    const shares = named(name).map(({ share }) => share);
    const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
    return `${dues(mean)} (${marked(dues(Math.max(...shares)), worstOf(named(name)))})`;
  };
  const finished = 1 - unfinished / games;
  return [
    spread(ships),
    spread(roles),
    marked(Math.round(100 * finished), { met: finished >= FAIR.finished && summary.idle.won === 0, sure: true }),
    marked(medianRounds, { met: medianRounds >= FAIR.rounds[0] && medianRounds <= FAIR.rounds[1], sure: true }),
    ...PLAIN.map((name) => (peaceful ? '' : plain(name))),
    ...STYLE_NAMES.map((name) => (peaceful ? '' : style(name))),
    named('rematch').map((target) => marked(dues(target.share), target)),
  ];
}

/** Returns whether no figure is surely missed. With no `names`, it plays them all. */
export async function evenings(names) {
  console.log(
    ['evening', 'crews', 'ships', 'roles', 'finished', 'rounds', ...PLAIN, ...STYLE_NAMES, 'rematch'].join(' | '),
  );
  let sound = true;
  for (const { name, text } of shippedScenarios()) {
    const { crews: usual, crewRange, suits } = readScenario(text);
    const peaceful = suits === 'children';
    if (crewRange.max < 2 || (names.length > 0 && !names.includes(name))) continue;
    for (const crews of new Set([crewRange.min, usual, crewRange.max])) {
      const { replays, rematches } = GAMES;
      const rivalry = peaceful ? { replays: 0, styles: [] } : { replays, styles: STYLE_NAMES };
      const probes = { ...rivalry, rematches, styleGames: Math.ceil(GAMES.aStyle / crews) };
      const tried = trialOf(text, readScenario(text, { crews }));
      const trial = { ...tried, games: GAMES.own, seed: SEED, strength: 'veteran', probes };
      const row = [name, crews, ...rowOf(await simulateOnThreads(trial, availableParallelism()), peaceful)].join(' | ');
      console.log(row);
      sound &&= !row.includes('!');
    }
  }
  return sound;
}
