import type { Aim, ErrandKind } from '../../words/texts/generator/plot-texts.ts';
import { CALLINGS } from './callings.ts';
import { ERRANDS } from './errands.ts';
import { type Luck, nth } from './luck.ts';
import type { Plot, Role } from './plot.ts';

const USUAL: Required<Plot>['aims'] = { shared: ['port', 'rendezvous', 'lair', 'relay'] };
/** In a larger party the prize changes hands too often for anybody to make two stops with it. */
const RELAY_UP_TO = 4;
/** In a crowd the fighting starts early, and a crew with one of these errands seldom gets to finish it. */
const SLOW: Readonly<{ errands: readonly ErrandKind[]; upTo: number }> = { errands: ['wait', 'give'], upTo: 6 };

/**
 * The roles. The errands and the aims are dealt round from lists whose lengths have no common factor, so no two roles
 * get the same pair. `places` is how many ports there are, and how many marks.
 */
export function castRoles({ aims = USUAL }: Plot, crews: number, errands: number, places: number, luck: Luck): Role[] {
  const kinds = luck.shuffled(ERRANDS.filter((kind) => crews <= SLOW.upTo || !SLOW.errands.includes(kind)));
  const shared: Aim[] = luck.shuffled(aims.shared.filter((aim) => aim !== 'relay' || crews <= RELAY_UP_TO));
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
        mark: drawn('marks', 0),
      };
    });
}
