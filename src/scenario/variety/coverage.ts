import type { Field } from '../fields.ts';
import { namedBy } from './cast.ts';
import { type Chance, orderBy } from './chance.ts';
import type { Listing, Plan, PlannedDraw } from './plan.ts';
import { type Sign, signsIn, spellingsOf, takesSigns, wordOf } from './signs.ts';

// There are far too many games to try them all, but few draws can spoil one another. A fault in a text depends only
// on its length, so texts take their longest words. A fault in a cell or a target depends on that one value, so such
// draws go through their entries side by side, and so does the deal of the roles, each of which visits each ship.
// Only the rest are tried in every combination: conditions, figures, items, and ships, which may hold a mission.

const USES = { words: 0, alone: 1, combined: 2, figure: 3 } as const;
type Use = (typeof USES)[keyof typeof USES];

/** One game for the checker to try. */
type Sample = Readonly<{ crews: number; chance: Chance }>;

export type Coverage = Readonly<{
  count: number;
  /** The draws that are tried in every combination, and those that go side by side. */
  combined: readonly Listing[];
  alone: readonly Listing[];
  samples: () => Generator<Sample>;
}>;

function demandOf({ type, isItem }: Field): Use {
  if (isItem ?? type === 'item') return USES.combined;
  if (type === 'text') return USES.words;
  return type === 'cell' || type === 'target' ? USES.alone : USES.figure;
}

function mayNameAShip(plan: Plan, draw: PlannedDraw): boolean {
  return ('entries' in draw ? draw.entries : []).some((entry) => {
    const named = namedBy(plan, entry);
    if (!named) return wordOf(entry).includes('$');
    return !('things' in named) || named.things.some(({ kind }) => kind === 'ship');
  });
}

/** The most demanding use of each draw, whether in the scenario or by way of another draw. */
function usesOf(plan: Plan): Map<PlannedDraw, Use> {
  const sites = plan.outline.filled.flatMap(({ field, spot }) => {
    const signs = takesSigns(field) ? spellingsOf(spot).flatMap(({ value }) => signsIn(value, plan.isKnown)) : [];
    const within = spot.path[0] === 'draws' ? plan.draws[Number(spot.path[1])] : undefined;
    return signs.length > 0 ? [{ field, signs, within }] : [];
  });
  const uses = new Map<PlannedDraw, Use>();
  function note(draw: PlannedDraw, asked: Use): void {
    const how = asked === USES.alone && mayNameAShip(plan, draw) ? USES.combined : asked;
    if (how <= (uses.get(draw) ?? USES.words)) return;
    uses.set(draw, how);
    for (const { signs, within } of sites) if (within === draw) noteAll(signs, how);
  }
  function noteAll(signs: readonly Sign[], how: Use): void {
    for (const named of signs.map(({ name }) => plan.named(name))) if (named && 'draw' in named) note(named.draw, how);
  }
  for (const { field, signs } of sites) noteAll(signs, demandOf(field));
  for (const draw of [...plan.deciding.values()].flat()) note(draw, USES.combined);
  return uses;
}

/** Turning a shuffle round puts each entry in each place. That is not enough where two places can clash. */
function needsEveryOrder(plan: Plan, draw: Listing, use: Use | undefined): boolean {
  if (draw.type !== 'shuffle' || use === USES.alone) return false;
  const hasRole = draw.entries.some((entry) => 'role' in (namedBy(plan, entry) ?? {}));
  return use === USES.figure || hasRole || new Set(draw.entries.map(wordOf)).size < draw.entries.length;
}

/** The digits of `number`, in whatever base each call asks for. */
function digitsOf(number: number): (base: number) => number {
  let rest = number;
  return (base) => {
    const digit = rest % base;
    rest = Math.floor(rest / base);
    return digit;
  };
}

/** Few games that between them meet every fault that any game of the plan could have. */
export function coverageOf(plan: Plan): Coverage {
  const uses = usesOf(plan);
  const lists = plan.draws.flatMap((draw) => ('entries' in draw && draw.type !== 'cases' ? [draw] : []));
  const alone = lists.filter((draw) => uses.get(draw) === USES.alone);
  const combined = lists.filter((draw) => (uses.get(draw) ?? USES.words) > USES.alone);
  const wheels = combined.map((draw) => {
    const everyOrder = needsEveryOrder(plan, draw, uses.get(draw));
    const ways = everyOrder ? draw.entries.reduce((product, _, n) => product * (n + 1), 1) : draw.entries.length;
    return { id: draw.id, everyOrder, ways };
  });
  const combinations = wheels.reduce((product, { ways }) => product * ways, 1);
  const { min, max } = plan.range;
  const sizes = Array.from({ length: max - min + 1 }, (_, n) => {
    const steps = Math.max(1, plan.roles.length > 0 ? min + n : 0, ...alone.map(({ entries }) => entries.length));
    return { crews: min + n, games: steps * combinations };
  });

  function chanceOf(game: number): Chance {
    const digit = digitsOf(game);
    const turned = new Map(wheels.map(({ id, everyOrder, ways }) => [id, { everyOrder, way: digit(ways) }]));
    const step = { everyOrder: false, way: Math.floor(game / combinations) };
    return {
      order(id, count) {
        const { everyOrder, way } = turned.get(id) ?? step;
        return everyOrder ? orderBy(count, digitsOf(way)) : Array.from({ length: count }, (_, n) => (n + way) % count);
      },
      cells: (_id, _low, high) => [high],
      longest: true,
    };
  }

  return {
    count: sizes.reduce((sum, { games }) => sum + games, 0),
    combined,
    alone,
    *samples() {
      for (const { crews, games } of sizes) for (let n = 0; n < games; n++) yield { crews, chance: chanceOf(n) };
    },
  };
}
