import { FAIR } from '../fairness.ts';
import { type Share, wilson } from '../statistics.ts';
import type { StyleName } from '../styles/names.ts';
import type { Summary } from '../summary.ts';
import type { Count } from './figures.ts';

type Bound = Readonly<{ atMost: number } | { atLeast: number }>;

const BOUNDS = {
  sameRound: { atMost: 0.25 },
  lively: { atLeast: 0.8 },
  varied: { atLeast: 0.5 },
  contested: { atLeast: 0.4 },
  emptyTurns: { atMost: 0.15 },
} as const;

/** Among N crews, a style may win this many games in N. */
const STYLE_SHARE: Readonly<Record<StyleName, number>> = { racer: 0.7, brawler: 1, hider: 1 };

type Figure = Readonly<
  { figure: keyof typeof BOUNDS | 'rematch' } | ({ figure: StyleName } & ({ ship: string } | { role: string }))
>;

/** One figure against its target. It is `sure` when its whole 95% interval lies on one side. */
export type Target = Figure & Count & Share & Bound & Readonly<{ met: boolean; sure: boolean }>;

function judge(figure: Figure, { hits, of }: Count, bound: Bound): Target[] {
  if (of === 0) return [];
  const share = wilson(hits, of);
  const meets = (value: number): boolean => ('atMost' in bound ? value <= bound.atMost : value >= bound.atLeast);
  const sure = meets(share.low) === meets(share.high);
  return [{ ...figure, hits, of, ...share, ...bound, met: meets(share.share), sure }];
}

/** Whether rivals matter, figure by figure. One with no games behind it is left out, and a lone crew has none. */
export function targetsOf(
  summary: Pick<Summary, 'rivalry' | 'styles' | 'styleRoles' | 'ships' | 'rematches'>,
): Target[] {
  const { rivalry, styles, styleRoles, ships, rematches } = summary;
  if (ships.length < 2) return [];
  const { sooner, same, later } = rivalry.alone;
  return [
    ...judge({ figure: 'sameRound' }, { hits: same, of: sooner + same + later }, BOUNDS.sameRound),
    ...(['lively', 'varied', 'contested', 'emptyTurns'] as const).flatMap((figure) =>
      judge({ figure }, rivalry[figure], BOUNDS[figure]),
    ),
    ...judge(
      { figure: 'rematch' },
      { hits: rematches.wins, of: rematches.games },
      { atMost: FAIR.share[1] / ships.length },
    ),
    ...[...styles, ...styleRoles].flatMap(({ style, wins, games, ...as }) =>
      judge(
        'ship' in as ? { figure: style, ship: as.ship } : { figure: style, role: as.id },
        { hits: wins, of: games },
        { atMost: STYLE_SHARE[style] / ships.length },
      ),
    ),
  ];
}
