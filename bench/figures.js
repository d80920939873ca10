// A simulation's figures against their targets, as the cells of one row.
import { FAIR } from '../dist/simulator/fairness.js';
import { targetsOf } from '../dist/simulator/rivalry/targets.js';
import { wilson } from '../dist/simulator/statistics.js';
import { STYLE_NAMES } from '../dist/simulator/styles/names.js';

const PLAIN = ['sameRound', 'lively', 'varied', 'contested', 'emptyTurns'];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const percent = ({ share }) => String(Math.round(100 * share));

/** A figure is `met` as it was measured, and `possible` unless its whole 95% interval misses. */
function judged(text, shares, { atLeast = 0, atMost = 1 }) {
  return {
    text,
    met: shares.every(({ share }) => share >= atLeast && share <= atMost),
    possible: shares.every(({ low, high }) => high >= atLeast && low <= atMost),
  };
}

/** Wins are given as so many times a crew's due, which is one game in N. A figure with no games behind it is null. */
export function figuresOf(summary) {
  const { ships, roles, games, unfinished, medianRounds, idle } = summary;
  const dues = (share) => (share * ships.length).toFixed(2);
  const [atLeast, atMost] = FAIR.share.map((bound) => bound / ships.length);
  const fair = (winners) => {
    const shares = winners.map(({ share }) => share);
    const spread = `${dues(Math.min(...shares))} to ${dues(Math.max(...shares))}`;
    return winners.length > 0 ? judged(spread, winners, { atLeast, atMost }) : null;
  };
  const exact = (text, met) => ({ text, met, possible: met });
  const named = (name) => targetsOf(summary).filter(({ figure }) => figure === name);
  const single = (name, show) => named(name).map((target) => judged(show(target), [target], target))[0] ?? null;
  // One ship or role has too few games to be met or missed as measured, so it counts only if it surely misses.
  const style = (name) => {
    const each = named(name);
    if (each.length === 0) return null;
    const byShip = each.filter((target) => 'ship' in target);
    const all = wilson(sum(byShip.map(({ hits }) => hits)), sum(byShip.map(({ of }) => of)));
    const misses = each.filter(({ met, sure }) => sure && !met);
    const places = misses.map(({ ship, role, share }) => `${ship ?? role} ${dues(share)}`);
    return judged([dues(all.share), ...places].join(', '), [all, ...misses], each[0]);
  };
  const finished = wilson(games - unfinished, games);
  return {
    ships: fair(ships),
    roles: fair(roles),
    finished: judged(percent(finished), [finished], { atLeast: FAIR.finished }),
    rounds: exact(medianRounds, medianRounds >= FAIR.rounds[0] && medianRounds <= FAIR.rounds[1]),
    idleWins: exact(idle.won, idle.won === 0),
    ...Object.fromEntries([
      ...PLAIN.map((name) => [name, single(name, percent)]),
      ...STYLE_NAMES.map((name) => [name, style(name)]),
    ]),
    rematch: single('rematch', ({ share }) => dues(share)),
  };
}

/** A miss has a ? if its 95% interval reaches the target, and a ! if it does not. */
export function cellsOf(figures) {
  const mark = ({ met, possible }) => (met ? '' : possible ? '?' : '!');
  return Object.values(figures).map((figure) => (figure ? `${figure.text}${mark(figure)}` : ''));
}
