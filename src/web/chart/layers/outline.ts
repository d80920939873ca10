import { type Cell, cellsWithin, type MapSize } from '../../../rules/model/space.ts';
import type { Area } from '../types.ts';

/** A path along the true edge of an area's cells, `k` units to a cell. */
export function areaOutline(map: MapSize, { at, reach }: Area, k = 1): string {
  const rows = new Map<number, readonly [number, number]>();
  for (const { x, y } of cellsWithin(map, at, reach)) rows.set(y, [rows.get(y)?.[0] ?? x, x + 1]);
  const east = [...rows].map(([y, [, end]]) => `${end * k} ${y * k}V${(y + 1) * k}`);
  const west = [...rows].map(([y, [start]]) => `${start * k} ${(y + 1) * k}V${y * k}`).toReversed();
  return rows.size > 0 ? `M${[...east, ...west].join('L')}Z` : '';
}

/** A path, in cell units, with a tile in each cell. */
export function tiles(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `M${x + 0.22} ${y + 0.1}h.68v.68l-.12.12h-.68v-.68Z`).join('');
}
