import { type Cell, distance, type MapSize } from '../rules/model/space.ts';
import { sameItem } from '../rules/ship/cargo.ts';
import { isInCloud } from '../views/clouds.ts';
import type { ContactView } from '../views/types.ts';
import { type Mind, nearest, whim } from './mind.ts';
import { cheats } from './rivals/cheats.ts';

/** How long a ship takes to be anywhere again. */
const COLD_ROUNDS = 6;
/** How many cells a crew will fly to look one cell nearer to its hint. */
const PULL = 2.5;
const LATTICE = 12;
/** A place that is told of farther than this from the briefing's hint is some other thing, or a lie. */
const PLAUSIBLE = 6;

/** Cells `step` apart, around `centre`. */
function lattice(map: MapSize, centre: Cell, step: number): Cell[] {
  const line = (middle: number, size: number): number[] => {
    const marks = Array.from({ length: 2 * LATTICE + 1 }, (_, n) => middle - (middle % step) + (n - LATTICE) * step);
    return marks.filter((mark) => mark >= 0 && mark < size);
  };
  const columns = line(centre.x, map.width);
  return line(centre.y, map.height).flatMap((y) => columns.map((x) => ({ x, y })));
}

function unswept(mind: Mind, hint: Cell | null, since: number, step: number): Cell | undefined {
  const { ship, map } = mind.view;
  const clouds = mind.chart.filter(({ cloud }) => cloud !== undefined);
  const clouded = (cell: Cell): boolean => isInCloud(clouds, cell);
  // A cell stands for its neighbours too, so it counts as swept only when they are.
  const sweeps = mind.memory.sweeps
    .filter(({ round }) => round >= since)
    .map(({ at, radar }) => ({ at, reach: clouded(at) ? 0 : Math.max(0, radar - 1) }));
  const centre = { x: map.width / 2, y: map.height / 2 };
  let best: Cell | undefined;
  let lowest = Infinity;
  for (const cell of lattice(map, hint ?? ship.at, step)) {
    // With no hint, the edges are left for last: half of a sweep there is wasted.
    const plain = distance(ship.at, cell) + (hint ? PULL * distance(hint, cell) : 0.7 * distance(centre, cell));
    if (plain >= lowest) continue;
    const cost = plain + 6 * whim(mind, -1 - cell.x - cell.y * map.width);
    if (cost >= lowest) continue;
    const hidden = clouded(cell);
    if (!sweeps.some(({ at, reach }) => distance(at, cell) <= (hidden ? 0 : reach))) [best, lowest] = [cell, cost];
  }
  return best;
}

/** T10: where another ship has said that such a thing is, if we have not looked there yet and it has not cheated us. */
export function rumour(mind: Mind, sought: Pick<ContactView, 'kind' | 'name'>, hint: Cell | null): Cell | undefined {
  const { hearsay, round, ship } = mind.view;
  const fitting = hearsay.filter(
    ({ kind, name, at, from, missing, charted, round: told }) =>
      !missing &&
      !charted &&
      !cheats(mind).has(from.id) &&
      (sought.name !== null && name !== null ? sameItem(name, sought.name) : kind === sought.kind) &&
      (kind === 'ship' && sought.name !== null ? round - told <= 2 : !hint || distance(hint, at) <= PLAUSIBLE) &&
      !mind.memory.sweeps.some((sweep) => sweep.round > told && distance(sweep.at, at) <= 1),
  );
  return nearest(fitting, ship.at)?.at;
}

/** Where to look next for something that is not on the chart, or no longer where it was. */
export function nextLook(mind: Mind, hint: Cell | null, moves: boolean): Cell {
  const { round, ship } = mind.view;
  const since = moves ? round - COLD_ROUNDS : 0;
  return (
    unswept(mind, hint, since, 2) ??
    unswept(mind, hint, since, 6) ??
    unswept(mind, hint, round - COLD_ROUNDS, 2) ??
    ship.at
  );
}
