import { type Cell, distance, type MapSize } from '../../rules/model/space.ts';
import type { Chance } from './chance.ts';

/** A rectangle, or the part of a disc that is on the map. `anchor` is one of its cells. */
export type Area = Readonly<{ low: Cell; high: Cell; anchor: Cell; holds: (cell: Cell) => boolean }>;

export function rectangle(a: Cell, b: Cell): Area {
  const low = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
  return { low, high: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) }, anchor: low, holds: () => true };
}

export function disc(map: MapSize, centre: Cell, reach: number): Area {
  return {
    low: { x: Math.max(0, centre.x - reach), y: Math.max(0, centre.y - reach) },
    high: { x: Math.min(map.width - 1, centre.x + reach), y: Math.min(map.height - 1, centre.y + reach) },
    anchor: centre,
    holds: (cell) => distance(cell, centre) <= reach,
  };
}

/** A free cell of the area, unless it is too crowded to find one. */
export function cellIn(area: Area, id: string, chance: Chance, isFree: (cell: Cell) => boolean): Cell {
  const tried = chance.cells(id, area.low, area.high).filter(area.holds);
  return tried.find(isFree) ?? tried[0] ?? area.anchor;
}
