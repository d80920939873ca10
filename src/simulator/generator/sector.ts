import { type Cell, cellName } from '../../rules/model/space.ts';
import type { Luck } from './luck.ts';

/** A round map. Whatever the crews compete for lies on rings about its middle, so that no side is the better one. */
export type Sector = Readonly<{
  side: number;
  middle: Cell;
  /** The cell so far from the middle, and so much of a whole turn round it. */
  cell: (radius: number, turn?: number) => Cell;
  /** The same, by name. */
  at: (radius: number, turn?: number) => string;
}>;

/** Room beyond the rim, for what is drawn near it. */
const MARGIN = 2;

export function drawSector(rim: number, luck: Luck): Sector {
  const half = rim + MARGIN;
  const turned = luck.between(0, 359) / 360;
  const cell = (radius: number, turn = 0): Cell => {
    const angle = 2 * Math.PI * (turned + turn);
    return { x: half + Math.round(radius * Math.cos(angle)), y: half + Math.round(radius * Math.sin(angle)) };
  };
  return { side: 2 * half + 1, middle: cell(0), cell, at: (radius, turn) => cellName(cell(radius, turn)) };
}
