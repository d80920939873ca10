import { cellName } from '../../rules/space.ts';
import { type Camera, centreOf, inSight, type Point, RULER, type Size } from './camera.ts';
import type { Marker } from './types.ts';

type Box = Readonly<{ x: number; y: number; width: number; height: number }>;

/** `shift` is from the cell's centre and `label` from the shape's, in pixels. A label with no room is null. */
export type Placed = Readonly<{ marker: Marker; shift: Point; radius: number; label: Point | null }>;

export const LINE_HEIGHT = 13;
const LETTER_WIDTH = 6.8;
const LONGEST_LABEL = 22;

export function shortened(text: string): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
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

function importance({ marker }: Placed): number {
  return (marker.selected ? 4 : 0) + (marker.own ? 2 : 0) + (marker.dimmed ? 0 : 1);
}

/** Gives each label in sight the first free side of its shape, the most important first. */
export function layOut(markers: readonly Marker[], camera: Camera, size: Size): Placed[] {
  const placed = fanOut(markers, camera.k);
  const spot = ({ marker, shift }: Placed): Point => {
    const centre = centreOf(camera, marker.at);
    return { x: centre.x + shift.x, y: centre.y + shift.y };
  };
  const seen = placed.filter((item) => inSight(spot(item), size));
  const taken: Box[] = seen.map((item) => {
    const { x, y } = spot(item);
    return { x: x - item.radius, y: y - item.radius, width: 2 * item.radius, height: 2 * item.radius };
  });
  const labels = new Map<Placed, Point>();
  for (const item of seen.toSorted((a, b) => importance(b) - importance(a))) {
    const { label, caption = '' } = item.marker;
    const width = Math.max(shortened(label).length, caption.length * 0.9) * LETTER_WIDTH;
    const height = LINE_HEIGHT * (caption ? 2 : 1);
    const [across, down] = [item.radius + 3 + width / 2, item.radius + 2 + height / 2];
    const { x, y } = spot(item);
    const boxAt = (side: Point): Box => ({ x: x + side.x - width / 2, y: y + side.y - height / 2, width, height });
    const free = [
      { x: 0, y: down },
      { x: 0, y: -down },
      { x: across, y: 0 },
      { x: -across, y: 0 },
      { x: across, y: down },
      { x: -across, y: -down },
    ].find((side) => {
      const box = boxAt(side);
      const fits = box.x >= RULER && box.y >= RULER && box.x + width <= size.width && box.y + height <= size.height;
      return fits && !taken.some((other) => overlap(box, other));
    });
    if (!free) continue;
    taken.push(boxAt(free));
    labels.set(item, { x: free.x, y: free.y - height / 2 });
  }
  return placed.map((item) => ({ ...item, label: labels.get(item) ?? null }));
}
