import { type Cell, cellName, distance } from '../../rules/model/space.ts';
import type { Balance } from './balance.ts';
import type { Luck } from './luck.ts';

/** A round map. Whatever the crews compete for lies on rings about its middle, so that no side is the better one. */
export type Sector = Readonly<{
  side: number;
  middle: Cell;
  /** The cell so far from the middle, and so much of a whole turn round it. */
  cell: (radius: number, turn?: number) => Cell;
  /** The same, by name. */
  at: (radius: number, turn?: number) => string;
  /** The same, but nearer the middle if a cloud might lie there, in which a leader could finish unseen. */
  inTheOpen: (radius: number, turn: number) => string;
  /** The middles of the areas to search, evenly round the rim. */
  spots: readonly string[];
}>;

export function drawSector({ rim, places, search }: Balance, luck: Luck): Sector {
  const half = rim + search.within;
  const turned = luck.between(0, 359) / 360;
  const cell = (radius: number, turn = 0): Cell => {
    const angle = 2 * Math.PI * (turned + turn);
    return { x: half + Math.round(radius * Math.cos(angle)), y: half + Math.round(radius * Math.sin(angle)) };
  };
  const at = (radius: number, turn?: number): string => cellName(cell(radius, turn));
  const spots = Array.from({ length: places }, (_, n) => cell(rim, (n + 0.5) / places));
  const inTheOpen = (radius: number, turn: number): string =>
    search.clouded && spots.some((spot) => distance(spot, cell(radius, turn)) <= search.within)
      ? inTheOpen(radius - 1, turn)
      : at(radius, turn);
  return { side: 2 * half + 1, middle: cell(0), cell, at, inTheOpen, spots: spots.map((spot) => cellName(spot)) };
}
