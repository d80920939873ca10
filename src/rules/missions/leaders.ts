import type { Fix, Leader } from '../model/broadcast.ts';
import type { News } from '../model/news.ts';
import { type Cell, distance, sameCell } from '../model/space.ts';
import type { Ship, World } from '../model/world.ts';
import { holds } from '../ship/cargo.ts';
import { announce, shipById, type Step } from '../step.ts';
import { dueOf, type Objective, openOf } from './goals.ts';
import { competes, publicName } from './missions.ts';

/** Every cell of a sector gives the same answer, so no number of reports places a ship any better. */
function sectorOf({ map, broadcast: { sector } }: World, at: Cell): Pick<Fix, 'near' | 'within'> {
  const half = Math.floor(sector / 2);
  const middle = (along: number, length: number): number => Math.min(length - 1, along - (along % sector) + half);
  return {
    near: { x: middle(at.x, map.width), y: middle(at.y, map.height) },
    within: distance({ x: 0, y: 0 }, { x: half, y: half }),
  };
}

/** An item gives its bearer away even before its turn in a sequence, or a thief could sit on it unheard. */
function isUnderWay(ship: Ship, objective: Objective): boolean {
  if (objective.type === 'carry') return holds(ship, objective.item);
  if (objective.type === 'hold') return Boolean(objective.count);
  return dueOf(ship.mission?.goal).includes(objective);
}

function turnsLeftOf(objective: Objective): number[] {
  const turns = objective.type === 'hold' ? objective.need : objective.type === 'carry' ? objective.turns : undefined;
  return turns && objective.count ? [Math.max(1, turns - objective.count)] : [];
}

function fixOn(world: World, ship: Ship): Fix | null {
  if (!competes(ship) || ship.kind === 'pod' || ship.withdrawn) return null;
  const announced = openOf(ship.mission?.goal).filter((objective) => objective.announce && isUnderWay(ship, objective));
  if (announced.length === 0) return null;
  const left = announced.flatMap(turnsLeftOf);
  return {
    carrying: announced.find((objective) => objective.type === 'carry')?.item ?? null,
    turnsLeft: left.length > 0 ? Math.min(...left) : null,
    ...sectorOf(world, ship.at),
  };
}

function isSameFix(a: Fix, b: Fix): boolean {
  const sameCargo = JSON.stringify(a.carrying) === JSON.stringify(b.carrying);
  return sameCell(a.near, b.near) && a.turnsLeft === b.turnsLeft && sameCargo;
}

/** T11: the Master's radio tells everybody who has ceased to lead, who has begun to, and where the leaders now are. */
export function followLeaders(step: Step): void {
  const { world } = step;
  const before = world.leaders;
  const fixes = world.ships.flatMap((ship) => {
    const fix = fixOn(world, ship);
    return fix ? [{ ship, fix }] : [];
  });
  for (const { ship: id, near, carrying } of before) {
    const ship = shipById(world, id);
    if (!ship || world.finishers.includes(id) || fixes.some((now) => now.ship === ship)) continue;
    // A crew can cease to lead with the item still aboard, as when the Master takes it off the map.
    const lost = carrying !== null && holds(ship, carrying) ? null : carrying;
    announce(step, { type: 'leaderStopped', crew: publicName(ship), near, carrying: lost });
  }
  const leaders = fixes.map(({ ship, fix }): Leader => {
    const old = before.find((leader) => leader.ship === ship.id);
    if (old && isSameFix(old, fix)) return old;
    announce(step, { type: old ? 'leaderUpdate' : 'leader', crew: publicName(ship), ...fix });
    return { ship: ship.id, since: old?.since ?? world.round, ...fix };
  });
  if (leaders.length !== before.length || leaders.some((leader, n) => leader !== before[n])) world.leaders = leaders;
}

export type Bulletin = Extract<News, { type: 'bulletin' }>;

/** It is made of the round, the leaders and the author's line, which everybody may know, and so tells no secret. */
export function bulletinOf(world: World): Bulletin | null {
  const { broadcast, round, table } = world;
  if (!broadcast.bulletin || world.practice || round === 0) return null;
  const leading = world.ships.filter(({ id }) => world.leaders.some(({ ship }) => ship === id));
  return {
    type: 'bulletin',
    roundsLeft: table.lastRound - round + 1,
    leaders: broadcast.leaders ? leading.map(publicName) : null,
    line: broadcast.lines[round - 1] ?? null,
  };
}

export function readBulletin(step: Step): void {
  const bulletin = bulletinOf(step.world);
  if (bulletin) announce(step, bulletin);
}
