// What a picture is made of. The pages draw these as SVG, and the kit as PDF.
import type { Kind } from '../rules/model/contacts.ts';
import type { Facing } from '../rules/model/space.ts';

export const FRAME = { width: 320, height: 180 } as const;
/** A moving picture starts again after this long. */
export const LOOP_SECONDS = 11;

/** `cut` is the colour of the background, for words on a solid shape. `white` is for words on the red of the call. */
export type Tone = 'text' | 'dim' | 'line' | 'own' | 'glow' | 'good' | 'warn' | 'call' | 'cut' | 'white';
export type Point = readonly [x: number, y: number];

type Look = Readonly<{ fill?: 'wash' | 'solid'; dashed?: boolean; weight?: number }>;
type Lettering = Readonly<{ size?: number; align?: 'left' | 'centre' | 'right' }>;
type Bearing = Readonly<{ size?: number; facing?: Facing; own?: boolean }>;

/** In seconds. A still picture has every mark at its own place, and leaves out those with an `until`. */
export type Motion = Readonly<{
  from?: number;
  until?: number;
  /** How far from its own place it is, at each of these times. */
  way?: readonly (readonly [seconds: number, dx: number, dy: number])[];
}>;

export type Mark = Readonly<
  | ({ type: 'path'; d: string; tone: Tone } & Look)
  | ({ type: 'label'; text: string; at: Point; tone: Tone } & Required<Lettering>)
  | ({ type: 'thing'; kind: Kind; at: Point } & Required<Bearing>)
  | ({ type: 'group'; marks: readonly Mark[] } & Motion)
  /** These two are nothing but motion. */
  | { type: 'ripple'; at: Point; radius: number; tone: Tone; from: number }
  | { type: 'sweep'; at: Point; radius: number }
>;

export function path(d: string, tone: Tone, look: Look = {}): Mark {
  return { type: 'path', d, tone, ...look };
}

export function label(text: string, at: Point, tone: Tone, { size = 10, align = 'centre' }: Lettering = {}): Mark {
  return { type: 'label', text, at, tone, size, align };
}

export function thing(kind: Kind, at: Point, { size = 20, facing = 'N', own = false }: Bearing = {}): Mark {
  return { type: 'thing', kind, at, size, facing, own };
}

export function ripple(at: Point, radius: number, tone: Tone, from: number): Mark {
  return { type: 'ripple', at, radius, tone, from };
}

export function moving(motion: Motion, ...marks: Mark[]): Mark {
  return { type: 'group', marks, ...motion };
}

export function after(from: number, ...marks: Mark[]): Mark {
  return moving({ from }, ...marks);
}

/** Comes to its own place from `offset` away, between two moments. */
export function arriving([dx, dy]: Point, start: number, end: number, ...marks: Mark[]): Mark {
  const way: Motion['way'] = [
    [start, dx, dy],
    [end, 0, 0],
  ];
  return moving({ way }, ...marks);
}

export function box([x, y]: Point, width: number, height: number, tone: Tone, look?: Look): Mark {
  const r = Math.min(3, width / 4, height / 4);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const sides = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
  return path(`M${x + r} ${y}${sides}Z`, tone, look);
}

export function ring([x, y]: Point, r: number, tone: Tone, look?: Look): Mark {
  return path(`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`, tone, look);
}

export function grid([x, y]: Point, columns: number, rows: number, side: number): Mark {
  const down = Array.from({ length: columns + 1 }, (_, n) => `M${x + n * side} ${y}v${rows * side}`);
  const across = Array.from({ length: rows + 1 }, (_, n) => `M${x} ${y + n * side}h${columns * side}`);
  return path([...down, ...across].join(''), 'line', { weight: 0.5 });
}

export function arrow([x, y]: Point, [toX, toY]: Point, tone: Tone): Mark {
  const angle = Math.atan2(toY - y, toX - x);
  const barb = (turn: number): string => `${toX - 5 * Math.cos(angle + turn)} ${toY - 5 * Math.sin(angle + turn)}`;
  return path(`M${x} ${y}L${toX} ${toY}M${barb(0.6)}L${toX} ${toY}L${barb(-0.6)}`, tone);
}

export function tick([x, y]: Point): Mark {
  return path(`M${x - 4} ${y}l3 3.5l6 -8`, 'good', { weight: 2 });
}

export function person([x, y]: Point, tone: Tone): Mark[] {
  return [
    ring([x, y - 9], 3.5, tone, { fill: 'wash' }),
    path(`M${x - 7} ${y + 5}a7 8 0 0 1 14 0Z`, tone, { fill: 'wash' }),
  ];
}

export function laptop([x, y]: Point): Mark[] {
  return [
    box([x - 15, y - 12], 30, 20, 'glow', { fill: 'wash' }),
    path(`M${x - 20} ${y + 12}h40`, 'glow', { weight: 2 }),
  ];
}

/** Words in a frame, with their middle at the point. */
export function plate(text: string, [x, y]: Point, width: number, tone: Tone, fill: Look['fill'] = 'wash'): Mark[] {
  return [
    box([x - width / 2, y - 10], width, 20, tone, { fill }),
    label(text, [x, y], fill === 'solid' ? 'cut' : tone),
  ];
}
