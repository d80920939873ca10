// How long each crew waits between its turns. Each figure comes from that crew's own turns, so it tells of no other.
import { LEAST_SHARE } from '../rules/model/tuning.ts';
import type { Ship, World } from '../rules/model/world.ts';
import { shipById } from '../rules/step.ts';
import { isCrew, turnsUntil } from '../rules/turns/turns.ts';
import type { ClockState, Wait } from '../store/format.ts';
import type { Change } from './history/journal.ts';

/** Before a crew has had a wait to go by, a classic turn is taken to use this share of the clock. */
const CLASSIC_SHARE = 3 / 4;

function waitOf({ waits }: ClockState, ship: string): Wait | undefined {
  return waits.find((wait) => wait.ship === ship);
}

/** The time in play since a crew's last turn ended, or else since its first white sheet. */
export function sinceSheetMs(clock: ClockState, ship: Ship): number {
  return clock.playMs - (waitOf(clock, ship.id)?.sheetAtMs ?? 0);
}

/** A crew's wait begins when its turn ends, and is measured at its call. The latest counts for half of the usual. */
export function waitsAfter(clock: ClockState, { world, turn }: Change): ClockState['waits'] {
  const id = turn?.ended ?? (turn?.called ? world.turn?.ship : undefined);
  const ship = id === undefined ? undefined : shipById(world, id);
  if (!ship || !isCrew(ship)) return clock.waits;
  const old = waitOf(clock, ship.id);
  const others = clock.waits.filter((wait) => wait !== old);
  if (turn?.ended) return [...others, { ship: ship.id, sheetAtMs: clock.playMs, usualMs: old?.usualMs ?? null }];
  const waited = sinceSheetMs(clock, ship);
  return old ? [...others, { ...old, usualMs: (waited + (old.usualMs ?? waited)) / 2 }] : clock.waits;
}

/** About how long until a crew's call. Null on turn, out of play, or with nothing to go by. */
export function secondsUntil(clock: ClockState, world: World, ship: Ship): number | null {
  const turns = world.turn && !ship.withdrawn ? turnsUntil(world, ship) : 0;
  if (turns === 0) return null;
  const usualMs = waitOf(clock, ship.id)?.usualMs ?? null;
  const { turnSeconds, pace } = world.table;
  if (usualMs !== null)
    return Math.round((turns * usualMs) / 1000 / Math.max(1, world.ships.filter(isCrew).length - 1));
  if (world.practice) return null;
  return turnSeconds && Math.round(turns * turnSeconds * (pace === 'brisk' ? LEAST_SHARE : CLASSIC_SHARE));
}
