// R7: warp costs the square of the speed and distances are rounded, so the cheapest way to cross in a given number of
// turns is seldom the straight line. It depends only on how far there is to go, across and down.
import { type Cell, distance, STILL } from '../rules/model/space.ts';

/**
 * R10: a last leg that is a computer manoeuvre, of `longest` cells at most. The leg before it must have its target on
 * the radar, and has `room` for speed and radar together. `radar` is already paid for.
 */
type Approach = Readonly<{ longest: number; room: number; radar: number }>;
type Rig = Readonly<{ top: number; approach?: Approach | undefined }>;

/** `burn` is the energy for the engines, and for the radar that an approach adds. Each leg is a displacement. */
export type Crossing = Readonly<{ burn: number; legs: readonly Cell[] }>;

type Stride = Cell & Readonly<{ speed: number }>;

/** Crossings of fewer cells than this, across and down, are worked out exactly. A longer one starts straight. */
const SIDE = 32;

const lengthOf = (way: Cell): number => distance(STILL, way);
const after = (way: Cell, stride: Cell): Cell => ({
  x: Math.max(0, way.x - stride.x),
  y: Math.max(0, way.y - stride.y),
});

const stridesBySpeed = new Map<number, Stride[]>();

/** The moves south and east that no other move at that speed goes beyond. */
function stridesAt(speed: number): Stride[] {
  const farthest = (x: number): number => (x > speed ? -1 : Math.floor(Math.sqrt(speed * speed + speed - x * x)));
  const strides =
    stridesBySpeed.get(speed) ??
    Array.from({ length: speed + 1 }, (_, x) => ({ x, y: farthest(x), speed })).filter(
      ({ x, y }) => y > farthest(x + 1),
    );
  stridesBySpeed.set(speed, strides);
  return strides;
}

function stridesUpTo(top: number): Stride[] {
  const strides: Stride[] = [];
  for (let speed = 0; speed <= top; speed++) strides.push(...stridesAt(speed));
  return strides;
}

/** By top speed and then by turns: the least burn for every crossing. */
const tables = new Map<number, Float32Array[]>();

function nextTable(before: Float32Array, strides: readonly Stride[]): Float32Array {
  const table = before.slice();
  for (const { x, y, speed } of strides) {
    for (let down = 0, n = 0; down < SIDE; down++) {
      const row = Math.max(0, down - y) * SIDE;
      for (let across = 0; across < SIDE; across++, n++) {
        const burn = (before[row + Math.max(0, across - x)] ?? Infinity) + speed * speed;
        if (burn < (table[n] ?? 0)) table[n] = burn;
      }
    }
  }
  return table;
}

/** Even legs are the cheapest, so no leg is much longer than its share of the table's diagonal. */
const usefulSpeed = (top: number, turns: number): number => Math.min(top, Math.ceil((1.5 * SIDE) / turns) + 2);

function leastBurn(way: Cell, turns: number, limit: number): number {
  const top = usefulSpeed(limit, 1);
  const byTurns = tables.get(top) ?? [new Float32Array(SIDE * SIDE).fill(Infinity, 1)];
  if (byTurns.length === 1) tables.set(top, byTurns);
  const needed = Math.min(turns, Math.max(way.x, way.y));
  for (let last = byTurns.at(-1); last && byTurns.length <= needed; last = byTurns.at(-1)) {
    byTurns.push(nextTable(last, stridesUpTo(usefulSpeed(top, byTurns.length))));
  }
  return byTurns[needed]?.[way.y * SIDE + way.x] ?? Infinity;
}

/** Fastest first, which leaves the last of them the most power for the radar. */
function freeStrides(way: Cell, turns: number, top: number): Stride[] {
  if (turns === 0) return [];
  const burn = leastBurn(way, turns, top);
  const first = stridesUpTo(Math.min(top, lengthOf(way))).findLast(
    (stride) => stride.speed ** 2 + leastBurn(after(way, stride), turns - 1, top) === burn,
  );
  return first ? [first, ...freeStrides(after(way, first), turns - 1, top)] : [];
}

type Ending = Readonly<{ burn: number; strides: readonly Stride[] }>;

/** The last legs of the cheapest crossing, as far as the approach binds them, with the burn of the whole. */
function bestEnding(way: Cell, turns: number, { top, approach }: Rig): Ending {
  if (!approach) return { burn: leastBurn(way, turns, top), strides: [] };
  let best: Ending = { burn: Infinity, strides: [] };
  for (const last of stridesUpTo(Math.min(approach.longest, lengthOf(way)))) {
    const rest = after(way, last);
    const sight = turns === 1 ? 0 : Math.max(1, last.speed);
    const own = last.speed ** 2 + Math.max(0, sight - approach.radar);
    const unbound = own + leastBurn(rest, turns - 1, top);
    if (unbound >= best.burn) continue;
    if (turns === 1 || approach.room - sight >= top) {
      best = { burn: unbound, strides: [last] };
      continue;
    }
    for (const before of stridesUpTo(Math.min(approach.room - sight, lengthOf(rest)))) {
      const burn = own + before.speed ** 2 + leastBurn(after(rest, before), turns - 2, top);
      if (burn < best.burn) best = { burn, strides: [before, last] };
    }
  }
  return best;
}

/** One of `turns` even legs, as nearly straight as the cells allow. */
function straightStride(way: Cell, turns: number, { top, approach }: Rig): Stride {
  const cells = Math.hypot(way.x, way.y);
  const last = approach?.longest ?? top;
  const even = Math.ceil(Math.max(cells / turns, turns > 1 ? (cells - last) / (turns - 1) : 0));
  const left = (stride: Stride): number => Math.hypot(way.x - stride.x, way.y - stride.y);
  return stridesAt(Math.min(even, turns > 1 ? top : last)).reduce((a, b) => (left(b) < left(a) ? b : a));
}

/** The cheapest way to move by `way` in just so many turns, or null if that is too few. */
function crossing(way: Cell, turns: number, rig: Rig): Crossing | null {
  const legs: Cell[] = [];
  let left: Cell = { x: Math.abs(way.x), y: Math.abs(way.y) };
  const fly = (stride: Cell): void => {
    const next = after(left, stride);
    legs.push({ x: Math.sign(way.x) * (left.x - next.x), y: Math.sign(way.y) * (left.y - next.y) });
    left = next;
  };
  while (Math.max(left.x, left.y) >= SIDE && legs.length < turns) fly(straightStride(left, turns - legs.length, rig));
  const straight = legs.reduce((sum, leg) => sum + lengthOf(leg) ** 2, 0);
  if (legs.length === turns) return lengthOf(left) === 0 ? { burn: straight, legs } : null;

  const { burn, strides } = bestEnding(left, turns - legs.length, rig);
  if (burn === Infinity) return null;
  const free = freeStrides(strides.reduce(after, left), turns - legs.length - strides.length, rig.top);
  for (const stride of [...free, ...strides]) fly(stride);
  return { burn: straight + burn, legs };
}

/** Each crossing that burns less than any quicker one, quickest first, up to `spare` turns slower than the quickest. */
export function crossings(way: Cell, rig: Rig, spare = Infinity): Crossing[] {
  const found: Crossing[] = [];
  const fastest = Math.max(rig.top, rig.approach?.longest ?? 0);
  const slowest = Math.max(Math.abs(way.x), Math.abs(way.y)) + 1;
  for (let turns = Math.max(1, Math.floor(lengthOf(way) / (fastest + 0.5))); turns <= slowest; turns++) {
    if (turns > (found[0]?.legs.length ?? turns) + spare) break;
    const next = crossing(way, turns, rig);
    if (next && next.burn < (found.at(-1)?.burn ?? Infinity)) found.push(next);
  }
  return found;
}
