import type { Aim, ErrandKind } from '../../words/texts/generator/plot-texts.ts';
import { type Balance, SMALL } from './balance.ts';
import { CALLINGS } from './callings.ts';
import { ERRANDS } from './errands.ts';
import { type Luck, nth } from './luck.ts';
import type { Plot, Role } from './plot.ts';

const USUAL: Required<Plot>['aims'] = { shared: ['port', 'rendezvous', 'lair', 'relay'] };
/** A large party has no time for the slow errands, and its prize changes hands too often for two stops. */
const SLOW: readonly (ErrandKind | Aim)[] = ['wait', 'give', 'relay'];

/**
 * The roles. The errands and the aims are dealt round from lists whose lengths have no common factor, so no two roles
 * get the same pair.
 */
export function castRoles({ aims = USUAL }: Plot, crews: number, { errands, places }: Balance, luck: Luck): Role[] {
  const fits = (kind: ErrandKind | Aim): boolean => crews <= SMALL || !SLOW.includes(kind);
  const [kinds, shared] = [luck.shuffled(ERRANDS.filter(fits)), luck.shuffled(aims.shared.filter(fits))];
  return luck
    .shuffled(CALLINGS)
    .slice(0, crews)
    .map((id, n) => {
      const drawn = (list: string, later: number): string => `$${list}.${((n + later + places) % places) + 1}`;
      return {
        id,
        aim: (n === 0 && aims.first) || nth(shared, n),
        // The stride keeps neighbours from sharing their further errands.
        errands: Array.from({ length: errands }, (_, later) => nth(kinds, n + 3 * later)),
        port: (later) => drawn('ports', later),
        mark: (later) => drawn('marks', later),
        spot: drawn('spots', 0),
      };
    });
}
