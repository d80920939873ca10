// The quickest passage through a tour: an A* search over which calls have been made, where the ship is, and its tank.
import { type Crossing, crossings } from '../../instruments/legs.ts';
import type { Limits } from '../../rules/model/power.ts';
import { type Cell, displacement, distance, STILL } from '../../rules/model/space.ts';
import { type Call, callsIn, type Tour } from './calls.ts';

/** The ship, and how it means to fly. */
export type Vessel = Readonly<{
  at: Cell;
  energy: number;
  hull: number;
  limits: Limits;
  mooredTo: string | null;
  /** The contacts on its red sheet. */
  sees: readonly string[];
  top: number;
  /** The power that is never lent to the engines or the radar. */
  kept: number;
  /** What it pays each turn besides the engines, and how much radar that includes. */
  upkeep: number;
  radar: number;
  /** Energy that it will not dip into on the way. */
  margin: number;
  /** The most hull that it is worth repairing to, for the sake of speed. */
  usefulHull: number;
  /** The turns that it would give not to make that call the first of the tour. */
  dread: (call: Call) => number;
}>;

/** The turns that the rest of the mission will take, from a cell with so much in the tank. */
export type Sequel = (at: Cell, energy: number) => number;

export type Hop = Readonly<{ call: Call; legs: readonly Cell[]; repair: number }>;
/** `turns` includes the sequel's. */
export type Passage = Readonly<{ hops: readonly Hop[]; turns: number }>;

/** `made` has a bit for each call of the tour, and `sight` is the most radar that the last order had room for. */
type State = {
  made: number;
  turns: number;
  energy: number;
  hull: number;
  sight: number;
  hop: Hop | null;
  before: State | null;
  outdone: boolean;
};

/** These bound the work of a turn. A search that would take more states is given up. */
const MOST = { states: 600, turns: 80, slowerBy: 10, repair: 10, remembered: 20_000 } as const;

const remembered = new Map<string, readonly Crossing[]>();

function crossingsTo(vessel: Vessel, from: Cell, hull: number, call: Call): readonly Crossing[] {
  const { limits, radar } = vessel;
  const room = hull - vessel.kept;
  const top = Math.min(vessel.top, room);
  // A ship that holds back its engines does so in a manoeuvre too.
  const longest = Math.min(limits.radar, room, vessel.top < limits.speed ? top : Infinity);
  const way = displacement(from, call.at);
  const key = `${way.x} ${way.y} ${top} ${call.contact ? `${longest} ${room} ${radar}` : ''}`;
  const known = remembered.get(key);
  if (known) return known;
  if (remembered.size >= MOST.remembered) remembered.clear();
  const found = crossings(way, { top, approach: call.contact && { longest, room, radar } }, MOST.slowerBy);
  remembered.set(key, found);
  return found;
}

/** Whether a tour is over once these calls are made, and if not, which may come next. */
function nextCalls(tour: Tour, calls: readonly Call[], made: number): Call[] | 'done' {
  if (!('parts' in tour)) return made & (1 << calls.indexOf(tour)) ? 'done' : [tour];
  const open = tour.parts.map((part) => nextCalls(part, calls, made)).filter((next) => next !== 'done');
  if (tour.parts.length - open.length >= tour.need) return 'done';
  return tour.ordered ? (open[0] ?? []) : open.flat();
}

/** The state after a hop, unless the ship cannot make it. */
function arrive(vessel: Vessel, from: State, hop: Hop, burn: number, made: number): State | undefined {
  const { call, legs, repair } = hop;
  const { limits } = vessel;
  const speed = distance(STILL, legs.at(-1) ?? STILL);
  let energy = from.energy - burn - legs.length * vessel.upkeep - call.fees - repair * (call.repairPrice ?? 0);
  const mooredTo = from.hop ? from.hop.call.contact?.id : vessel.mooredTo;
  const staysOn = call.contact?.id === mooredTo && !call.objective && call.income > 0;
  if (call.contact && legs.length === 1 && !staysOn) {
    if (from.hop ? from.sight < Math.max(1, speed) : !vessel.sees.includes(call.contact.id)) return undefined;
    if (from.hop) energy -= Math.max(0, Math.max(1, speed) - vessel.radar);
  }
  // The margin is for the way to a planet, among other things.
  if (energy < (call.income > 0 ? 0 : vessel.margin) || from.hull <= call.damage) return undefined;
  energy = Math.min(limits.energy, energy + call.income);
  energy = Math.min(limits.energy, energy + (call.turns - 1) * (call.income - vessel.upkeep));
  const hull = from.hull - call.damage + repair;
  const sight = Math.min(limits.radar, hull - vessel.kept, from.hull - vessel.kept - (call.turns > 1 ? 0 : speed));
  const turns =
    from.turns + legs.length + call.turns - 1 + (from.made === 0 && call.objective ? vessel.dread(call) : 0);
  return energy < 0 ? undefined : { made, turns, energy, hull, sight, hop, before: from, outdone: false };
}

/** For a set of calls made: what may come next, and the fewest turns that could finish from a cell. */
function progressIn(
  tour: Tour,
  calls: readonly Call[],
  { limits }: Vessel,
  sequel: Sequel,
): Readonly<{ next: (made: number) => Call[] | 'done'; atLeast: (made: number, at: Cell) => number }> {
  const stride = Math.max(limits.speed, limits.radar) + 0.5;
  const nexts = new Map<number, Call[] | 'done'>();
  const bounds = new Map<Cell, number[]>();
  const next = (made: number): Call[] | 'done' => {
    const found = nexts.get(made) ?? nextCalls(tour, calls, made);
    nexts.set(made, found);
    return found;
  };
  const workOut = (made: number, at: Cell): number => {
    const open = next(made);
    if (open === 'done') return sequel(at, Infinity);
    let fewest = Infinity;
    for (const call of open) {
      const flight = Math.max(1, Math.ceil(Math.hypot(call.at.x - at.x, call.at.y - at.y) / stride));
      fewest = Math.min(fewest, flight + call.turns - 1 + atLeast(made | (1 << calls.indexOf(call)), call.at));
    }
    return fewest;
  };
  const atLeast = (made: number, at: Cell): number => {
    const known = bounds.get(at) ?? [];
    bounds.set(at, known);
    return (known[made] ??= workOut(made, at));
  };
  return { next, atLeast };
}

function hopsTo(state: State): Hop[] {
  return state.hop && state.before ? [...hopsTo(state.before), state.hop] : [];
}

const isAsGood = (a: State, b: State): boolean =>
  a.turns <= b.turns && a.energy >= b.energy && a.sight >= b.sight && a.hull >= b.hull;

/**
 * The passage that takes the fewest turns, and of those the one that leaves the most energy. It may stop at `sources`
 * on the way and, if the tour `goesOn` into a sequel, after the last call too.
 */
export function bestPassage(
  vessel: Vessel,
  tour: Tour,
  sources: readonly Call[],
  sequel: Sequel,
  goesOn: boolean,
): Passage | undefined {
  const calls = callsIn(tour);
  const { next, atLeast } = progressIn(tour, calls, vessel, sequel);
  const { energy, hull } = vessel;
  const start: State = { made: 0, turns: 0, energy, hull, sight: 0, hop: null, before: null, outdone: false };
  const byBound: State[][] = [[start]];
  const rivals = new Map<Call, State[][]>();
  let best: Readonly<{ state: State; turns: number; cost: number }> | undefined;
  let states = 0;

  const consider = (state: State, call: Call, floor: number): void => {
    const bound = Math.floor(state.turns + atLeast(state.made, call.at));
    if (bound > (best?.turns ?? MOST.turns)) return;
    const byMade = rivals.get(call) ?? [];
    rivals.set(call, byMade);
    const others = (byMade[state.made] ??= []);
    if (others.some((other) => isAsGood(other, state))) return;
    for (const other of others) other.outdone ||= isAsGood(state, other);
    others.push(state);
    (byBound[Math.max(floor, bound)] ??= []).push(state);
    if (next(state.made) !== 'done') return;
    const turns = state.turns + sequel(call.at, state.energy);
    const cost = turns - state.energy / 1e5;
    if (cost < (best?.cost ?? Infinity)) best = { state, turns, cost };
  };

  for (let bound = 0; bound < byBound.length && bound <= (best?.turns ?? Infinity); bound++) {
    for (const state of byBound[bound] ?? []) {
      const open = next(state.made);
      if (state.outdone || (open === 'done' && !goesOn)) continue;
      if (++states > MOST.states) break;
      // A wreck gives its energy once, so it is only ever the first stop.
      const dents = Math.max(0, Math.min(MOST.repair, vessel.usefulHull - state.hull));
      const stops = sources.filter(({ contact }) =>
        contact?.kind === 'wreck' ? !state.hop : contact?.kind === 'planet' || dents > 0,
      );
      for (const call of open === 'done' ? stops : [...open, ...stops]) {
        const made = call.objective ? state.made | (1 << calls.indexOf(call)) : state.made;
        if (state.turns + 1 + atLeast(made, call.at) > (best?.turns ?? MOST.turns)) continue;
        const ways = crossingsTo(vessel, state.hop?.call.at ?? vessel.at, state.hull, call);
        // A ship that cannot see its target yet may have to spend a turn looking, even where that saves no energy.
        const [only] = ways;
        const look = call.contact && only?.legs.length === 1 && ways[1]?.legs.length !== 2;
        const looking = look ? [{ burn: only.burn + vessel.limits.radar, legs: [STILL, ...only.legs] }] : [];
        for (const { legs, burn } of [...ways, ...looking]) {
          for (let repair = 0; repair <= (call.repairPrice === undefined ? 0 : dents); repair++) {
            const after = arrive(vessel, state, { call, legs, repair }, burn, made);
            if (after) consider(after, call, bound);
          }
        }
      }
    }
  }
  const hops = best ? hopsTo(best.state) : [];
  const first = hops.find(({ call }) => call.objective);
  return best && first && { hops, turns: best.turns - vessel.dread(first.call) };
}
