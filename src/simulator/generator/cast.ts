import type { Aim, ErrandKind } from '../../words/texts/generator/plot-texts.ts';
import type { Balance } from './balance.ts';
import { CALLINGS, type Deed, DEEDS } from './callings.ts';
import { ERRANDS } from './errands.ts';
import { type Luck, nth } from './luck.ts';
import type { Plot, Role } from './plot.ts';

/** `edge` is roughly how much more often than its due a role with this part wins, in per cent, in simulated games. */
type Part = Readonly<{ edge: number; fewestCrews?: number; mostCrews?: number }>;

/**
 * In a large party the fighting starts early, so whatever means standing still or going far with the prize is left
 * out. In a small one, the rival that is to be scanned takes too long to meet. In a duel, the station is too near.
 */
const PARTS: Readonly<Record<ErrandKind | Aim, Part>> = {
  beam: { edge: 0 },
  land: { edge: 0 },
  wait: { edge: 12, fewestCrews: 3, mostCrews: 3 },
  reach: { edge: 3 },
  carry: { edge: 4 },
  scan: { edge: -3, fewestCrews: 4 },
  give: { edge: -8, mostCrews: 4 },
  port: { edge: 3 },
  rendezvous: { edge: 2 },
  lair: { edge: -5, mostCrews: 6 },
  relay: { edge: -2, mostCrews: 3 },
};
const DEED_EDGES: Readonly<Record<Deed, number>> = { board: -4, beam: 4, dock: 2 };

const USUAL: Required<Plot>['aims'] = { shared: ['port', 'rendezvous', 'lair', 'relay'] };
/** A plot's first aims are kept in any party, or every crew would want the same. */
const FEWEST_AIMS = 2;

/** Where roles outnumber the errands, the two lists' lengths have no common factor, so every pair comes up in turn. */
function deal({ aims = USUAL }: Plot, crews: number, { errands, places }: Balance, luck: Luck): Role[] {
  const fits = (kind: ErrandKind | Aim): boolean => {
    const { fewestCrews = crews, mostCrews = crews } = PARTS[kind];
    return crews >= fewestCrews && crews <= mostCrews;
  };
  const kinds = luck.shuffled(ERRANDS.filter(fits));
  const shared = luck.shuffled(aims.shared.filter((aim, n) => n < FEWEST_AIMS || fits(aim)));
  return luck
    .shuffled(CALLINGS)
    .slice(0, crews)
    .map((id, n) => {
      const drawn = (list: string, later: number): string => `$${list}.${((n + later + places) % places) + 1}`;
      return {
        id,
        aim: (n === 0 && aims.first) || nth(shared, n),
        // The stride keeps neighbours from sharing their further errands.
        errands: Array.from({ length: errands }, (_, later) => nth(kinds, n + 2 * later)),
        port: (later) => drawn('ports', later),
        mark: (later) => drawn('marks', later),
        spot: drawn('spots', 0),
      };
    });
}

/** The gap between the best placed role and the worst. */
function unevenness(roles: readonly Role[]): number {
  const edges = roles.map(({ id, aim, errands }) =>
    [aim, ...errands].reduce((edge, part) => edge + PARTS[part].edge, DEED_EDGES[DEEDS[id]]),
  );
  return Math.max(...edges) - Math.min(...edges);
}

/** The evenest of several deals, lest one role get every slow part. They are not all tried, so casts vary. */
export function castRoles(plot: Plot, crews: number, balance: Balance, luck: Luck): Role[] {
  return Array.from({ length: 2 * crews ** 2 }, () => deal(plot, crews, balance, luck)).reduce((best, roles) =>
    unevenness(roles) < unevenness(best) ? roles : best,
  );
}
