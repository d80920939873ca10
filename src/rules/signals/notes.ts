import type { Refusal } from '../model/refusals.ts';
import { MOST } from '../model/setup.ts';
import { type Cell, isOnMap } from '../model/space.ts';
import { type LiveShip, type Step, without } from '../step.ts';

export function pin(step: Step, ship: LiveShip, at: Cell, text: string): Refusal | null {
  if (!isOnMap(step.world.map, at)) return { code: 'offMap' };
  if (ship.notes.length >= MOST.notes) return { code: 'tooManyNotes', most: MOST.notes };
  ship.issued = { ...ship.issued, notes: ship.issued.notes + 1 };
  ship.notes = [...ship.notes, { id: String(ship.issued.notes), at, text }];
  return null;
}

export function unpin(ship: LiveShip, note: string): Refusal | null {
  if (!ship.notes.some(({ id }) => id === note)) return { code: 'unknownNote' };
  ship.notes = without(ship.notes, note);
  return null;
}
