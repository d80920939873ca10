import type { Cell } from '../../rules/model/space.ts';
import { type Luck, nth } from './luck.ts';
import { placeNames } from './names.ts';

const SITE_KINDS = ['station', 'planet', 'wreck', 'unknown'] as const;
export type SiteKind = (typeof SITE_KINDS)[number];
export type Site = Readonly<{ id: string; kind: SiteKind; name: string; at: Cell; near: Cell }>;

/** A wheel of like wedges, each with one site of every kind, so that every crew has the same ground to cover. */
export type Sector = Readonly<{
  side: number;
  centre: Cell;
  wedges: number;
  sites: readonly Site[];
  site: (kind: SiteKind, wedge: number) => Site;
  /** Where a crew begins, `back` cells behind its wedge's line. */
  start: (wedge: number, back: number) => Cell;
}>;

/** How far a briefing's hint lies from what it points to. */
export const HINT = 3;
/** The most that a crew is set back for playing early in the round. */
export const MOST_HANDICAP = 3;

export function drawSector(crews: number, luck: Luck): Sector {
  // Two or three wedges would leave too few places to go.
  const wedges = crews < 4 ? 2 * crews : crews;
  const rim = 9 + Math.ceil(wedges / 3);
  const middle = rim + MOST_HANDICAP + 1;
  const turned = luck.between(0, 359) / 360;
  const cellAt = (wedge: number, radius: number): Cell => {
    const angle = 2 * Math.PI * (turned + wedge / wedges);
    return { x: middle + Math.round(radius * Math.cos(angle)), y: middle + Math.round(radius * Math.sin(angle)) };
  };
  const share = (least: number, most: number): number => luck.between(least, most) / 100;
  const rings: Readonly<Record<SiteKind, Readonly<{ across: number; radius: number }>>> = {
    station: { across: 0, radius: rim },
    planet: { across: share(-20, 20), radius: rim * share(45, 60) },
    wreck: { across: share(35, 65), radius: rim * share(90, 100) },
    unknown: { across: share(35, 65), radius: rim * share(60, 72) },
  };
  const names = placeNames(luck);
  const astray = share(0, 99) * 2 * Math.PI;
  const sites = SITE_KINDS.flatMap((kind, ring) =>
    Array.from({ length: wedges }, (_, wedge): Site => {
      const { across, radius } = rings[kind];
      const at = cellAt(wedge + across, radius);
      const way = astray + (2 * Math.PI * wedge) / wedges;
      const near = { x: at.x + Math.trunc(HINT * Math.cos(way)), y: at.y + Math.trunc(HINT * Math.sin(way)) };
      const name = nth(names, ring * wedges + wedge);
      return { id: name.toLowerCase(), kind, name, at, near };
    }),
  );
  return {
    side: 2 * middle + 1,
    centre: { x: middle, y: middle },
    wedges,
    sites,
    site: (kind, wedge) => nth(sites, SITE_KINDS.indexOf(kind) * wedges + (wedge % wedges)),
    start: (wedge, back) => cellAt(wedge, rim + back),
  };
}
