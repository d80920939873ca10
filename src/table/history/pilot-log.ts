import { type Log, RECALL } from '../../pilots/memory.ts';
import type { Change } from './journal.ts';
import type { Logbook } from './logbook.ts';

/** As much of a ship's log as a pilot reads, with what it is told in changes that are not stored yet. */
export function pilotLog(logbook: Logbook, ship: string, pending: readonly Change[] = []): Log {
  const stored = logbook.of(ship).slice(-RECALL);
  return [
    ...stored.flatMap(({ event, undone }) => (undone ? [] : [event])),
    ...pending.flatMap(({ events }) => events.filter(({ to }) => to === ship)),
  ];
}
