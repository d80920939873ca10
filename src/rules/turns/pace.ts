import type { Refusal } from '../model/refusals.ts';
import { RESERVE } from '../model/tuning.ts';
import type { Ship, World } from '../model/world.ts';
import { type LiveShip, report, type Step } from '../step.ts';

type AtTable = Pick<World, 'table' | 'practice'>;

/** T1, T9: the length of a ship's clock. Only a crew of people has one, and not in practice. */
export function secondsFor({ table, practice }: AtTable, ship: Ship): number | null {
  if (table.turnSeconds === null || practice || ship.control !== 'crew') return null;
  return Math.max(table.turnSeconds, ship.turnSeconds ?? 0);
}

function inSeconds(world: AtTable, ship: Ship, parts: number): number | null {
  const seconds = secondsFor(world, ship);
  return seconds !== null && world.table.pace === 'brisk' ? Math.ceil((seconds * parts) / RESERVE.parts) : null;
}

/** Null where there is no reserve: at the classic pace, or with no clock. */
export function reserveSeconds(world: AtTable, ship: Ship): number | null {
  return inSeconds(world, ship, ship.reserve);
}

/** What the next `moreTime` would move to the clock. */
export function secondsToDraw(world: AtTable, ship: Ship): number | null {
  return inSeconds(world, ship, Math.min(ship.reserve, RESERVE.draw));
}

export function topUpReserve({ table }: AtTable, ship: LiveShip): void {
  if (table.pace === 'brisk') ship.reserve = Math.min(RESERVE.most, ship.reserve + RESERVE.perSeal);
}

/** T9, for the crew on turn. */
export function drawReserve(step: Step, ship: LiveShip): Refusal | null {
  const seconds = secondsToDraw(step.world, ship);
  if (seconds === null) return { code: 'noReserve' };
  if (seconds === 0) return { code: 'reserveSpent' };
  ship.reserve = Math.max(0, ship.reserve - RESERVE.draw);
  step.turn.addedSeconds = seconds;
  report(step, ship, { type: 'reserveDrawn', seconds });
  return null;
}

/** With null, the crew goes back to the table's clock. */
export function setClock(step: Step, ship: LiveShip, seconds: number | null): Refusal | null {
  if (ship.control === 'master') return { code: 'unknownThing' };
  const usual = step.world.table.turnSeconds;
  if (seconds !== null && usual === null) return { code: 'noClock' };
  if (seconds !== null && usual !== null && seconds < usual) return { code: 'clockTooShort', least: usual };
  if (seconds !== ship.turnSeconds && usual !== null)
    report(step, ship, { type: 'clockSet', seconds: seconds ?? usual });
  ship.turnSeconds = seconds;
  return null;
}
