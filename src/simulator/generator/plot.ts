import { type Cell, distance } from '../../rules/model/space.ts';
import { type Luck, nth } from './luck.ts';
import type { Sector, SiteKind } from './sector.ts';

/** A step of the plot that all crews share, each turned to its own wedge: `wedge` counts on from there. */
export type Leg = Readonly<{ deed: 'orbit' | 'fetch' | 'survey' | 'hold' | 'deliver'; wedge: number }>;

export const SITE_OF: Readonly<Record<Leg['deed'], SiteKind>> = {
  orbit: 'planet',
  hold: 'planet',
  fetch: 'wreck',
  survey: 'unknown',
  deliver: 'station',
};

/** A first guess at a winner's pace; the simulation then corrects it. */
const CELLS_A_ROUND = 5;
const ROUNDS_A_STOP = 0.5;
const SHORTEST_LEG = 6;

/**
 * The first leg crosses the middle, so that the crews meet. Then each fetches an item from another's wedge, runs
 * errands until about `rounds` are filled, and delivers it.
 */
export function drawPlot(sector: Sector, rounds: number, luck: Luck): Leg[] {
  const where = (leg: Leg): Cell => sector.site(SITE_OF[leg.deed], leg.wedge).at;
  const roundsOf = (legs: readonly Leg[]): number =>
    legs.reduce((sum, leg, n) => {
      const from = n === 0 ? sector.start(0, 0) : where(nth(legs, n - 1));
      return sum + distance(from, where(leg)) / CELLS_A_ROUND + ROUNDS_A_STOP;
    }, 0);
  const onward = (legs: readonly Leg[], deed: Leg['deed']): Leg[] => {
    const from = where(nth(legs, legs.length - 1));
    const choices = luck.shuffled(Array.from({ length: sector.wedges }, (_, wedge) => ({ deed, wedge })));
    const isNew = (leg: Leg): boolean => legs.every((earlier) => where(earlier) !== where(leg));
    const far = choices.filter((leg) => distance(from, where(leg)) >= SHORTEST_LEG);
    return [...legs, far.find(isNew) ?? nth([...far, ...choices], 0)];
  };

  const errands = ['survey', 'orbit', 'survey', 'hold'] as const;
  let legs = onward([{ deed: 'orbit', wedge: Math.floor(sector.wedges / 2) }], 'fetch');
  let best = onward(legs, 'deliver');
  for (let n = 0; roundsOf(legs) < rounds; n++) {
    const plots = [best, onward(legs, 'deliver'), onward(legs, 'deliver')];
    best = nth(
      plots.toSorted((a, b) => Math.abs(roundsOf(a) - rounds) - Math.abs(roundsOf(b) - rounds)),
      0,
    );
    legs = onward(legs, nth(errands, n));
  }
  return best;
}
