import { LEAST_SHARE } from '../rules/model/tuning.ts';
import { MINUTES_A_ROUND } from '../rules/model/space.ts';
import { shipById } from '../rules/step.ts';
import { secondsFor } from '../rules/turns/pace.ts';
import { clockIsHeld } from '../rules/turns/turns.ts';
import type { Ship, World } from '../rules/model/world.ts';
import type { ClockState } from '../store/format.ts';
import type { ClockView, CrewView } from '../views/types.ts';
import { type Change, passesTurn } from './history/journal.ts';
import { sinceSheetMs, waitsAfter } from './waits.ts';

const ROUND_MS = MINUTES_A_ROUND * 60_000;

const NEW_TURN = { usedMs: 0, extraMs: 0, heldMs: 0, earlyMs: 0 };
export const NEW_CLOCK: ClockState = { turn: null, ...NEW_TURN, roundMs: 0, playMs: 0, waits: [] };

const NO_CLOCK: ClockView = { msLeft: 0, clockRunning: false, timed: false };

function shipOnTurn(world: World): Ship | undefined {
  return world.turn ? shipById(world, world.turn.ship) : undefined;
}

function secondsOnTurn(world: World): number | null {
  const ship = shipOnTurn(world);
  return ship ? secondsFor(world, ship) : null;
}

/** T9: a paper crew has no white sheet to think on until the Master has brought it. */
function startsEarly({ table }: World, ship: Ship): boolean {
  return table.pace === 'brisk' && !ship.paper;
}

function leftAtCall(seconds: number, earlyMs: number): number {
  return Math.round(Math.max(seconds * 1000 - earlyMs, seconds * 1000 * LEAST_SHARE));
}

/** The whole time that this turn may take, from its call. */
export function allowedMs(clock: ClockState, world: World): number {
  const ship = shipOnTurn(world);
  const seconds = secondsOnTurn(world);
  if (!ship || seconds === null) return 0;
  return leftAtCall(seconds, startsEarly(world, ship) ? clock.earlyMs : 0) + clock.extraMs;
}

function clockAfter(leftMs: number, held: boolean, world: World): ClockView {
  const timed = secondsOnTurn(world) !== null;
  return {
    msLeft: Math.max(0, Math.round(leftMs)),
    clockRunning: timed && world.status === 'playing' && world.turn?.called === true && !world.turn.collected && !held,
    timed,
  };
}

export function clockView(clock: ClockState, world: World): ClockView {
  return clockAfter(allowedMs(clock, world) - clock.usedMs, clockIsHeld(world), world);
}

/**
 * The clock as every crew may see it. It runs on through a question, since that one was asked is a secret (R15). A
 * crew's time is its own secret too (T9), so it has the table's length for all, and at the brisk pace there is none.
 */
export function publicClockView(clock: ClockState, world: World): ClockView {
  const { pace, turnSeconds } = world.table;
  if (pace === 'brisk' || turnSeconds === null || secondsOnTurn(world) === null) return NO_CLOCK;
  return clockAfter(turnSeconds * 1000 + clock.extraMs - clock.usedMs - clock.heldMs, false, world);
}

/** T9: what a crew would have on its clock if it were called now. */
export function earlyClockView(clock: ClockState, world: World, ship: Ship): CrewView['earlyClock'] {
  const seconds = secondsFor(world, ship);
  const waiting = world.turn !== null && !(world.turn.ship === ship.id && world.turn.called) && !ship.withdrawn;
  if (seconds === null || !waiting || !startsEarly(world, ship)) return null;
  return {
    msLeft: leftAtCall(seconds, sinceSheetMs(clock, ship)),
    leastMs: leftAtCall(seconds, Infinity),
    clockRunning: world.status === 'playing',
    timed: true,
  };
}

/** R16: how long a real-time game must still wait before the first call of a round. */
export function waitMs(clock: ClockState, world: World): number {
  const betweenRounds = world.round > 1 && world.played.length === 0 && world.turn?.called === false;
  return world.table.realTime && !world.practice && betweenRounds
    ? Math.max(0, Math.round(ROUND_MS - clock.roundMs))
    : 0;
}

/** The clock after `ms` have passed in an unchanging world. */
export function afterTime(clock: ClockState, world: World, ms: number): ClockState {
  if (world.status !== 'playing') return clock;
  const later = { ...clock, roundMs: clock.roundMs + ms, playMs: clock.playMs + ms };
  if (!world.turn?.called || world.turn.collected) return later;
  return clockIsHeld(world) ? { ...later, heldMs: clock.heldMs + ms } : { ...later, usedMs: clock.usedMs + ms };
}

/** The clock of a game that is being opened. A damaged save may open at another turn than its clock was saved for. */
export function restoredClock(saved: ClockState | undefined, world: World): ClockState {
  const turn = world.turn?.id ?? null;
  return saved?.turn === turn ? saved : { ...NEW_CLOCK, turn, roundMs: saved?.roundMs ?? 0 };
}

/** A crew's own clock that grows only adds to what it has left, so that the public one does not jump. */
function changesLength(before: World, world: World): boolean {
  const [was, is] = [shipOnTurn(before), shipOnTurn(world)];
  return world.table.turnSeconds !== before.table.turnSeconds || (is?.turnSeconds ?? 0) < (was?.turnSeconds ?? 0);
}

/** A new turn, or a new length of turn, has a new clock. After an undo or a change of pace, so has every crew. */
export function afterChange(clock: ClockState, before: World, change: Change): ClockState {
  const { world } = change;
  const turn = world.turn?.id ?? null;
  const called = change.turn?.called ? shipOnTurn(world) : undefined;
  const roundBegins = called && before.turn?.called === false && world.played.length === 0;
  const roundMs = roundBegins ? 0 : clock.roundMs;
  if (change.backTo !== undefined || world.table.pace !== before.table.pace) return { ...NEW_CLOCK, turn, roundMs };

  const kept = passesTurn(change) || changesLength(before, world) ? { ...clock, ...NEW_TURN, turn } : clock;
  const earlyMs = called ? sinceSheetMs(clock, called) : kept.earlyMs;
  return {
    ...kept,
    roundMs,
    extraMs: kept.extraMs + (change.turn?.addedSeconds ?? 0) * 1000,
    // A crew that has had its whole minute on paper keeps it, should it go back to its phones in this turn.
    earlyMs: shipOnTurn(world)?.paper ? 0 : earlyMs,
    waits: waitsAfter(clock, change),
  };
}
