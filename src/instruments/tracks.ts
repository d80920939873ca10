import { type Contact, knownEngines } from '../rules/model/contacts.ts';
import { type Cell, sameCell } from '../rules/model/space.ts';
import { CLASSES } from '../rules/model/tuning.ts';
import type { CrewView, LogEvent } from '../views/types.ts';

export type Sighting = Readonly<{ round: number; at: Cell }>;

/** How far from its last sighting a ship may be. `speed` is a guess unless its engines have been `scanned`. */
export type Whereabouts = Readonly<{ moves: number; speed: number; scanned: boolean; reach: number }>;

const FASTEST_CLASS = Math.max(...Object.values(CLASSES).map((limits) => limits.speed));

export function canMove(contact: Contact): boolean {
  return contact.kind === 'ship' || contact.kind === 'pod';
}

/** Each new place where the crew's sheets have shown a contact, oldest first. */
export function trackOf(log: readonly LogEvent[], contact: string): Sighting[] {
  const track: Sighting[] = [];
  for (const line of log) {
    if (line.type !== 'sheet' || line.undone) continue;
    const seen = line.contacts.find(({ id }) => id === contact);
    const last = track.at(-1);
    if (seen && !(last && sameCell(last.at, seen.at))) track.push({ round: line.round, at: seen.at });
  }
  return track;
}

export function whereabouts(view: Pick<CrewView, 'turn' | 'sheet' | 'tuning'>, contact: Contact): Whereabouts {
  // Every other ship moves once between two of our turns, and off turn any of them may have done so already.
  const moves = Math.max(0, view.sheet.round - (contact.round ?? 0)) + (view.turn ? 0 : 1);
  const known = contact.kind === 'pod' ? view.tuning.pod.limits.speed : knownEngines(contact)?.speedLimit;
  const speed = known ?? FASTEST_CLASS;
  // Distances are rounded, so each move can gain almost half a cell.
  const reach = speed === 0 || moves === 0 ? 0 : Math.ceil(moves * (speed + 0.5) - 0.5);
  return { moves, speed, scanned: known !== undefined, reach };
}
