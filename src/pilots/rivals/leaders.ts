// R1: what a crew can work out about an announced leader, from the radio and its own chart.
import { type Cell, displacement, distance, sameCell } from '../../rules/model/space.ts';
import { sameItem } from '../../rules/ship/cargo.ts';
import type { ContactView, LeaderView } from '../../views/types.ts';
import { contactNumbered, inSight, least, type Mind, nearest } from '../mind.ts';
import { crewKey } from './record.ts';

/** What a leader is taken to do until more is known: cells a turn, cells in all, and turns to sit out at the end. */
const ASSUMED = { speed: 5, run: 12, stay: 3 } as const;
/** The cosine of how far off a leader's heading a port may lie, and still be where it is going. */
const AHEAD = 0.8;

const keyOf = ({ crew }: LeaderView): string => crewKey(crew.name ?? crew.number);

export function rivalLeaders({ view }: Mind): LeaderView[] {
  return view.leaders.filter(({ crew }) => crew.number !== view.ship.number);
}

export function weLead({ view }: Mind): boolean {
  return view.leaders.some(({ crew }) => crew.number === view.ship.number);
}

export function bearerOf(mind: Mind, item: string): LeaderView | undefined {
  return rivalLeaders(mind).find(({ carrying }) => carrying !== null && sameItem(carrying, item));
}

/** The leader as a contact, if it was last seen where the radio now puts it. */
export function sightingOf({ chart }: Mind, { crew, near, within }: LeaderView): ContactView | undefined {
  return chart.find(({ kind, name, at }) => kind === 'ship' && name === crew.name && distance(at, near) <= within);
}

/** The charted things that a mission might end at, leaving out those that ours does. */
function ports(mind: Mind): ContactView[] {
  const ours = mind.open.map((objective) =>
    objective.announce && 'to' in objective && objective.to && 'target' in objective.to
      ? contactNumbered(mind, objective.to.target?.id)
      : undefined,
  );
  return mind.chart.filter((thing) => (thing.kind === 'planet' || thing.kind === 'station') && !ours.includes(thing));
}

function portNear(mind: Mind, near: Cell, within: number): Cell {
  const port = nearest(ports(mind), near);
  return port && distance(port.at, near) <= within ? port.at : near;
}

/** The best guess at the leader's cell. */
export function placeOf(mind: Mind, leader: LeaderView): Cell {
  const seen = sightingOf(mind, leader);
  if (seen && inSight(mind, seen)) return seen.at;
  if (leader.turnsLeft === null) return leader.near;
  return seen?.round === mind.view.round - 1 ? seen.at : portNear(mind, leader.near, leader.within);
}

export function along(from: Cell, to: Cell, cells: number): Cell {
  const way = displacement(from, to);
  const share = cells / Math.max(1, Math.hypot(way.x, way.y));
  return { x: from.x + Math.round(way.x * share), y: from.y + Math.round(way.y * share) };
}

/** Where it is going, if there is any sign: where it sat before, or a port that lies ahead of it. */
export function destinationOf(mind: Mind, leader: LeaderView): Cell | undefined {
  const { seats, trails } = mind.memory.rivals;
  const at = placeOf(mind, leader);
  if (leader.turnsLeft !== null) return at;
  const seat = seats.get(keyOf(leader));
  if (seat) return portNear(mind, seat, leader.within);
  const trail = trails.get(keyOf(leader)) ?? [];
  const from = trail.slice(-3)[0] ?? leader.near;
  if (sameCell(from, leader.near)) return undefined;
  const way = displacement(from, at);
  const cosine = (port: ContactView): number => {
    const on = displacement(from, port.at);
    return (way.x * on.x + way.y * on.y) / (Math.hypot(way.x, way.y) * Math.hypot(on.x, on.y));
  };
  const passed = (port: ContactView): boolean =>
    trail.slice(0, -1).some((fix) => distance(fix, port.at) < leader.within);
  const beyond = ports(mind).filter(
    (port) => distance(from, port.at) >= distance(from, at) && cosine(port) >= AHEAD && !passed(port),
  );
  const { width, height } = mind.view.map;
  const { x, y } = along(from, at, distance(from, at) + ASSUMED.speed);
  const straightOn = { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  return least(beyond, (port) => -cosine(port))?.at ?? straightOn;
}

/** Where it is likely to be after so many more of its turns. */
export function forecast(mind: Mind, leader: LeaderView, turns: number): Cell {
  const at = placeOf(mind, leader);
  const to = destinationOf(mind, leader) ?? at;
  return distance(at, to) <= turns * ASSUMED.speed ? to : along(at, to, turns * ASSUMED.speed);
}

/** How many more turns it needs, which is also how many of ours come before its last, this one included. */
export function turnsToWin(mind: Mind, leader: LeaderView): number {
  if (leader.turnsLeft !== null) return leader.turnsLeft;
  const to = destinationOf(mind, leader);
  const cells = to ? distance(placeOf(mind, leader), to) : ASSUMED.run;
  // Missions in one scenario tend to end alike.
  const own = mind.open.find((objective) => objective.announce && objective.type === 'carry');
  const stay = own?.type === 'carry' ? (own.turns ?? 1) : ASSUMED.stay;
  return Math.max(1, Math.ceil(cells / ASSUMED.speed)) + stay - 1;
}
