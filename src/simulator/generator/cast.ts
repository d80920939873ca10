import type { Aim, ErrandKind } from '../../words/texts/generator/plot-texts.ts';
import { type Balance, LARGE, SMALL } from './balance.ts';
import { CALLINGS } from './callings.ts';
import { ERRANDS } from './errands.ts';
import { type Luck, nth } from './luck.ts';
import type { Plot, Role } from './plot.ts';

const USUAL: Required<Plot>['aims'] = { shared: ['port', 'rendezvous', 'lair', 'relay'] };
/** The most crews for what is slow. In a larger party the prize changes hands too often for it. */
const MOST_CREWS: Readonly<Partial<Record<ErrandKind | Aim, number>>> = {
  wait: SMALL,
  give: SMALL,
  relay: SMALL,
  lair: LARGE,
};
/** Among fewer crews, the rival that is to be scanned takes too long to meet. */
const FEWEST_TO_SCAN = 4;
/** A plot's first aims are kept in any party, or every crew would want the same. */
const FEWEST_AIMS = 2;

/**
 * The roles. The errands and the aims are dealt round from lists whose lengths have no common factor, so every pair
 * comes up before any comes twice.
 */
export function castRoles({ aims = USUAL }: Plot, crews: number, { errands, places }: Balance, luck: Luck): Role[] {
  const fits = (kind: ErrandKind | Aim): boolean =>
    kind === 'scan' ? crews >= FEWEST_TO_SCAN : crews <= (MOST_CREWS[kind] ?? crews);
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
