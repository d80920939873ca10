import { type Cell, cellName, cellsWithin, distance } from '../../rules/model/space.ts';
import type { Balance } from './balance.ts';
import type { Luck } from './luck.ts';

/** A round map. Whatever the crews compete for lies on rings about its middle, so that no side is the better one. */
export type Sector = Readonly<{
  side: number;
  middle: Cell;
  /** The name of the cell so far from the middle, and so much of a whole turn round it. */
  at: (radius: number, turn?: number) => string;
  /** The nearest cell to that which nothing has claimed yet, and which no cloud can cover. */
  claim: (radius: number, turn?: number) => string;
  /** The middles of the areas to search, evenly round the rim. */
  spots: readonly string[];
  /** A few cells inside each spot's cloud, if there are clouds. */
  strays: readonly string[];
  /** Claimed already: where the crews start, the ports, and the marks in open space between them. */
  starts: readonly Cell[];
  ports: readonly string[];
  marks: readonly string[];
}>;

/** How far from the middle the crews start: near enough to hail one another. */
const MUSTER = 2;
const STRAYS_A_CLOUD = 2;

export function drawSector({ rim, portRing, places, search }: Balance, crews: number, luck: Luck): Sector {
  const half = rim + search.within;
  const side = 2 * half + 1;
  const turned = luck.between(0, 359) / 360;
  const cell = (radius: number, turn = 0): Cell => {
    const angle = 2 * Math.PI * (turned + turn);
    return { x: half + Math.round(radius * Math.cos(angle)), y: half + Math.round(radius * Math.sin(angle)) };
  };
  const ring = (count: number, radius: number, offset: number): Cell[] =>
    Array.from({ length: count }, (_, n) => cell(radius, (n + offset) / count));
  const [middle, spots] = [cell(0), ring(search.clouded ? Math.min(crews, places) : places, rim, 0.5)];
  const clouds = search.clouded ? spots : [];
  const coveredBy = (open: Cell): Cell[] => clouds.filter((cloud) => distance(cloud, open) <= search.within);
  // The middle is kept for the prize.
  const free = new Set(
    Array.from({ length: side * side }, (_, n) => ({ x: n % side, y: Math.floor(n / side) })).filter(
      (open) => distance(open, middle) > 0 && coveredBy(open).length === 0,
    ),
  );
  const claim = (wanted: Cell): Cell => {
    const off = ({ x, y }: Cell): number => Math.hypot(x - wanted.x, y - wanted.y);
    const nearest = [...free].reduce((best, open) => (off(open) < off(best) ? open : best));
    free.delete(nearest);
    return nearest;
  };
  return {
    side,
    middle,
    at: (radius, turn) => cellName(cell(radius, turn)),
    claim: (radius, turn) => cellName(claim(cell(radius, turn))),
    spots: spots.map((spot) => cellName(spot)),
    strays: clouds.flatMap((cloud) => {
      const inside = cellsWithin({ width: side, height: side }, cloud, search.within).filter(
        (open) => distance(open, cloud) > 0 && coveredBy(open).length === 1,
      );
      return luck
        .shuffled(inside)
        .slice(0, STRAYS_A_CLOUD)
        .map((stray) => cellName(stray));
    }),
    starts: ring(crews, MUSTER, 0).map((start) => claim(start)),
    ports: ring(places, portRing, 0).map((port) => cellName(claim(port))),
    marks: ring(places, portRing + 1, 0.25).map((mark) => cellName(claim(mark))),
  };
}
