import { type Cell, cellsWithin, type MapSize } from '../../rules/space.ts';
import type { Area } from './types.ts';

/** A path, in cell units, along the true edge of an area's cells. */
export function areaOutline(map: MapSize, { at, reach }: Area): string {
  const rows = new Map<number, readonly [number, number]>();
  for (const { x, y } of cellsWithin(map, at, reach)) rows.set(y, [rows.get(y)?.[0] ?? x, x + 1]);
  const east = [...rows].map(([y, [, end]]) => `${end} ${y}V${y + 1}`);
  const west = [...rows].map(([y, [start]]) => `${start} ${y + 1}V${y}`).toReversed();
  return rows.size > 0 ? `M${[...east, ...west].join('L')}Z` : '';
}

/** A path, in cell units, with a tile in each cell. */
export function tiles(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `M${x + 0.22} ${y + 0.1}h.68v.68l-.12.12h-.68v-.68Z`).join('');
}
