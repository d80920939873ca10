import type { Cell, MapSize } from '../../rules/model/space.ts';
import type { Area, Cover } from './types.ts';

/** Where the map's top left corner is on screen, and the pixels to a cell. */
export type Camera = Readonly<{ x: number; y: number; k: number }>;
export type Size = Readonly<{ width: number; height: number }>;
export type Point = Readonly<{ x: number; y: number }>;

/** The width of the strips that hold the column letters and row numbers. */
export const RULER = 20;
export const LARGEST_CELL = 96;
const LARGEST_FRAMED_CELL = 56;
const MARGIN = 7;
const LABEL_ROOM = 14;

export function centreOf(camera: Camera, cell: Cell): Point {
  return { x: camera.x + (cell.x + 0.5) * camera.k, y: camera.y + (cell.y + 0.5) * camera.k };
}

export function cellAt(camera: Camera, point: Point): Cell {
  return { x: Math.floor((point.x - camera.x) / camera.k), y: Math.floor((point.y - camera.y) / camera.k) };
}

export function inSight(point: Point, size: Size): boolean {
  const { x, y } = point;
  return x >= RULER && y >= RULER && x <= size.width && y <= size.height;
}

/** The closest view of an area, or of the whole map, that wastes no room beyond the map's edges. */
export function framing(map: MapSize, size: Size, area: Area | null): Camera {
  const span = (length: number, centre = 0): readonly [number, number] =>
    area ? [Math.max(0, centre - area.reach), Math.min(length, centre + area.reach + 1)] : [0, length];
  const [west, east] = span(map.width, area?.at.x);
  const [north, south] = span(map.height, area?.at.y);
  const [width, height] = [size.width - RULER, size.height - RULER];
  const fitted = Math.min((width - 2 * MARGIN) / (east - west), (height - 2 * MARGIN) / (south - north));
  const k = Math.max(0.5, Math.min(LARGEST_FRAMED_CELL, fitted));
  const offset = (room: number, length: number, middle: number): number => {
    const spare = room - length * k;
    return RULER + (spare >= 0 ? spare / 2 : Math.min(MARGIN, Math.max(spare - MARGIN, room / 2 - middle * k)));
  };
  return { k, x: offset(width, map.width, (west + east) / 2), y: offset(height, map.height, (north + south) / 2) };
}

/** How far the view must slide up to bring cells out from under a cover, without losing the first of them. */
export function lift(camera: Camera, size: Size, { height, clearOf }: Cover): number {
  const rows = clearOf.map((cell) => centreOf(camera, cell).y);
  const needed = Math.max(...rows) + camera.k + LABEL_ROOM - (size.height - height);
  return Math.max(0, Math.min(needed, (rows[0] ?? 0) - RULER - camera.k));
}

/** The columns (or rows) in sight, thinned out until they are at least `gap` pixels apart. */
export function ticks(origin: number, k: number, room: number, length: number, gap: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((cells) => cells * k >= gap) ?? 100;
  const first = Math.max(0, Math.floor(-origin / k / step) * step);
  const last = Math.min(length - 1, Math.ceil((room - origin) / k));
  return Array.from({ length: Math.max(0, Math.floor((last - first) / step) + 1) }, (_, i) => first + i * step);
}
