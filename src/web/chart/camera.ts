import type { Cell, MapSize } from '../../rules/model/space.ts';
import type { Area, Cover, Edges } from './types.ts';

/** Where the map's top left corner is on screen, and the pixels to a cell. */
export type Camera = Readonly<{ x: number; y: number; k: number }>;
export type Size = Readonly<{ width: number; height: number }>;
export type Point = Readonly<{ x: number; y: number }>;

/** The width of the strips that hold the column letters and row numbers. */
export const RULER = 20;
export const LARGEST_CELL = 96;
const LARGEST_FRAMED_CELL = 56;
const MARGIN = 7;
const LABEL_ROOM = 20;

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

export function without(size: Size, { right, bottom }: Edges): Size {
  return { width: size.width - right, height: size.height - bottom };
}

/** The cells from `first` to before `end`, which must lie between two pixels. */
type Span = Readonly<{ first: number; end: number; from: number; to: number }>;

/** The least change of view that brings cells out from under a cover. It zooms out only if they would not fit. */
export function uncovering(camera: Camera, size: Size, cover: Cover): Camera {
  const free = without(size, cover);
  const spanOf = (axis: keyof Cell, room: number): Span => {
    const cells = cover.clearOf.map((cell) => cell[axis]);
    const edge = Math.min(LABEL_ROOM, (room - RULER) / 6);
    return { first: Math.min(...cells), end: Math.max(...cells) + 1, from: RULER + edge, to: room - edge };
  };
  const [across, down] = [spanOf('x', free.width), spanOf('y', free.height)];
  const fits = ({ first, end, from, to }: Span): number => (to - from) / (end - first);
  const k = Math.max(0.5, Math.min(camera.k, fits(across), fits(down)));
  const slide = (origin: number, { first, end, from, to }: Span): number =>
    Math.max(from - first * k, Math.min(to - end * k, origin + ((first + end) / 2) * (camera.k - k)));
  return { k, x: slide(camera.x, across), y: slide(camera.y, down) };
}

/** The columns (or rows) in sight, thinned out until they are at least `gap` pixels apart. */
export function ticks(origin: number, k: number, room: number, length: number, gap: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((cells) => cells * k >= gap) ?? 100;
  const first = Math.max(0, Math.floor(-origin / k / step) * step);
  const last = Math.min(length - 1, Math.ceil((room - origin) / k));
  return Array.from({ length: Math.max(0, Math.floor((last - first) / step) + 1) }, (_, i) => first + i * step);
}
