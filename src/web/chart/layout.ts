import { type Cell, cellName, sameCell } from '../../rules/model/space.ts';
import { type Camera, cellAt, centreOf, inSight, type Point, RULER, type Size } from './camera.ts';
import type { Marker, Pin } from './types.ts';

type Box = Readonly<{ x: number; y: number; width: number; height: number }>;
type Disc = Point & Readonly<{ radius: number }>;

/** `shift` is from the cell's centre and `label` from the shape's, in pixels. A label with no room is null. */
export type Placed = Readonly<{ marker: Marker; shift: Point; radius: number; label: Point | null }>;

export const LINE_HEIGHT = 13;
const LETTER_WIDTH = 6.4;
/** Any closer, and two names would read as one. */
const WORD_SPACE = 5;
const LONGEST_LABEL = 26;
/** More would be unreadable, and slow to place. */
const MOST_LABELS = 120;
/** A difference of so few pixels is not seen. */
const DOUBT = 2;
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
] as const;

export function shortened(text: string): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function gap(box: Box, { x, y, radius }: Disc): number {
  const beyond = (at: number, from: number, length: number): number => Math.max(from - at, at - from - length, 0);
  return Math.hypot(beyond(x, box.x, box.width), beyond(y, box.y, box.height)) - radius;
}

/** Things that share a cell stand in a ring about its centre. */
function fanOut(markers: readonly Marker[], k: number): Placed[] {
  const cells = new Map<string, Marker[]>();
  for (const marker of markers) cells.set(cellName(marker.at), [...(cells.get(cellName(marker.at)) ?? []), marker]);
  const full = Math.min(24, Math.max(8, k * 0.46));
  return markers.map((marker) => {
    const mates = cells.get(cellName(marker.at)) ?? [];
    if (mates.length < 2) return { marker, shift: { x: 0, y: 0 }, radius: full, label: null };
    const radius = Math.max(8, full * 0.72);
    const away = radius / Math.sin(Math.PI / mates.length);
    const angle = (2 * Math.PI * mates.indexOf(marker)) / mates.length - (3 * Math.PI) / 4;
    return { marker, shift: { x: away * Math.cos(angle), y: away * Math.sin(angle) }, radius, label: null };
  });
}

function discOf({ marker, shift, radius }: Placed, camera: Camera): Disc {
  const centre = centreOf(camera, marker.at);
  return { x: centre.x + shift.x, y: centre.y + shift.y, radius };
}

/** The cell at a point, unless something is in it, or has fanned out of another to stand nearer than its centre. */
export function emptyCellAt(placed: readonly Placed[], camera: Camera, point: Point): Cell | null {
  const cell = cellAt(camera, point);
  const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const claims = (item: Placed): boolean =>
    sameCell(item.marker.at, cell) || away(discOf(item, camera)) < away(centreOf(camera, cell));
  return placed.some(claims) ? null : cell;
}

function importance({ marker }: Placed): number {
  return (marker.selected ? 8 : 0) + (marker.own ? 4 : 0) + (marker.dimmed ? 0 : 2) + (marker.kind === 'ship' ? 1 : 0);
}

/** Finds each label the first free side of its spot, and keeps that room for it. */
function labeller(size: Size, shapes: readonly Disc[]): (spot: Disc, lines: readonly string[]) => Point | null {
  const taken = shapes.map(({ x, y, radius }): Box => ({
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  let tried = 0;
  return (spot, lines) => {
    const { x, y, radius } = spot;
    if (!inSight(spot, size) || tried++ >= MOST_LABELS) return null;
    const width = Math.max(...lines.map((line) => shortened(line).length)) * LETTER_WIDTH;
    const height = LINE_HEIGHT * lines.length;
    const [across, down] = [radius + 3 + width / 2, radius + 2 + height / 2];
    for (const [east, south] of SIDES) {
      const box = { x: x + east * across - width / 2, y: y + south * down - height / 2, width, height };
      const fits = box.x >= RULER && box.y >= RULER && box.x + width <= size.width && box.y + height <= size.height;
      if (!fits || taken.some((other) => overlap(box, other))) continue;
      // Plainly nearer to another shape, it would be read as that one's name.
      const nearest = gap(box, spot) - DOUBT;
      if (shapes.some((shape) => gap(box, shape) < nearest)) continue;
      taken.push({ ...box, x: box.x - WORD_SPACE, width: width + 2 * WORD_SPACE });
      return { x: east * across, y: box.y - y };
    }
    return null;
  };
}

type Layout = Readonly<{ markers: readonly Placed[]; pins: ReadonlyMap<Pin, Point | null> }>;

/** Places the markers, then their labels, the most important first, then the pins' labels in the room that is left. */
export function layOut(markers: readonly Marker[], pins: readonly Pin[], camera: Camera, size: Size): Layout {
  const placed = fanOut(markers, camera.k);
  const spot = (item: Placed): Disc => discOf(item, camera);
  const ring = (pin: Pin): Disc => ({ ...centreOf(camera, pin.at), radius: pinRadius(camera) });
  const findRoom = labeller(size, placed.map(spot));
  const labels = new Map<Placed, Point | null>();
  for (const item of placed.toSorted((a, b) => importance(b) - importance(a))) {
    const { label, caption, unlabelled } = item.marker;
    if (!unlabelled) labels.set(item, findRoom(spot(item), caption ? [label, caption] : [label]));
  }
  return {
    markers: placed.map((item) => ({ ...item, label: labels.get(item) ?? null })),
    pins: new Map(pins.map((pin) => [pin, findRoom(ring(pin), [pin.text])])),
  };
}

export function pinRadius(camera: Camera): number {
  return Math.max(11, camera.k * 0.62);
}
