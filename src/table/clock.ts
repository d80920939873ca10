import { MINUTES_A_ROUND } from '../rules/model/scale.ts';
import { shipById } from '../rules/step.ts';
import { clockIsHeld } from '../rules/turns/turns.ts';
import type { World } from '../rules/model/world.ts';
import type { ClockState } from '../store/format.ts';
import type { ClockView } from '../views/types.ts';
import { type Change, passesTurn } from './history/journal.ts';

const ROUND_MS = MINUTES_A_ROUND * 60_000;

export const NEW_CLOCK: ClockState = { turn: null, usedMs: 0, extraMs: 0, heldMs: 0, roundMs: 0 };

/** T1: only a crew of people plays against the clock. */
function isTimed(world: World): boolean {
  const control = world.turn && shipById(world, world.turn.ship)?.control;
  return world.table.turnSeconds !== null && control === 'crew';
}

/** The whole time that this turn may take. */
export function allowedMs(clock: ClockState, world: World): number {
  return isTimed(world) ? (world.table.turnSeconds ?? 0) * 1000 + clock.extraMs : 0;
}

function clockAfter(usedMs: number, held: boolean, clock: ClockState, world: World): ClockView {
  const timed = isTimed(world);
  return {
    msLeft: Math.max(0, Math.round(allowedMs(clock, world) - usedMs)),
    clockRunning: timed && world.status === 'playing' && world.turn?.called === true && !world.turn.collected && !held,
    timed,
  };
}

export function clockView(clock: ClockState, world: World): ClockView {
  return clockAfter(clock.usedMs, clockIsHeld(world), clock, world);
}

/** R15: the clock as every crew may see it. It runs on through a question, since that one was asked is a secret. */
export function publicClockView(clock: ClockState, world: World): ClockView {
  return clockAfter(clock.usedMs + clock.heldMs, false, clock, world);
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
  const roundMs = clock.roundMs + ms;
  if (!world.turn?.called || world.turn.collected) return { ...clock, roundMs };
  if (clockIsHeld(world)) return { ...clock, roundMs, heldMs: clock.heldMs + ms };
  return { ...clock, roundMs, usedMs: clock.usedMs + ms };
}

/** The clock of a game that is being opened. A damaged save may open at another turn than its clock was saved for. */
export function restoredClock(saved: ClockState | undefined, world: World): ClockState {
  const turn = world.turn?.id ?? null;
  return saved?.turn === turn ? saved : { ...NEW_CLOCK, turn, roundMs: saved?.roundMs ?? 0 };
}

/** A new turn, or a new length of turn, has a full clock. */
export function afterChange(clock: ClockState, before: World, change: Change, addedSeconds: number): ClockState {
  const { world } = change;
  const { turn } = world;
  const roundBegins = turn?.called === true && before.turn?.called === false && world.played.length === 0;
  const roundMs = roundBegins ? 0 : clock.roundMs;
  if (passesTurn(change) || world.table.turnSeconds !== before.table.turnSeconds) {
    return { ...NEW_CLOCK, turn: turn?.id ?? null, roundMs };
  }
  return { ...clock, roundMs, extraMs: clock.extraMs + addedSeconds * 1000 };
}
