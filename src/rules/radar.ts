import { byAppearance, sight, whoOf } from './knowledge.ts';
import { distance } from './space.ts';
import { isShip, type LiveShip, type Step, tell } from './step.ts';
import type { SheetColour, Ship, Thing } from './world.ts';

/** R11, R14: a cloaked ship, or one inside a station, is on nobody's radar. */
function isHidden(thing: Thing): boolean {
  return isShip(thing) && (thing.withdrawn || thing.cloaked || thing.mooring?.berth === 'docked');
}

/** R13, by the truth of this moment, which may be newer than the ship's latest sheet. */
export function onRadar(ship: Ship, thing: Thing, radar: number = ship.power.radar): boolean {
  return thing.id !== ship.id && radar > 0 && distance(ship.at, thing.at) <= radar && !isHidden(thing);
}

/** T2, T3: hands the crew what its radar shows now. */
export function handSheet(step: Step, ship: LiveShip, colour: SheetColour): void {
  const { ships, bodies, round } = step.world;
  const seen = [...ships, ...bodies]
    .filter((thing) => onRadar(ship, thing))
    .toSorted(byAppearance)
    .map((thing) => sight(ship, thing, round));
  ship.knowledge = { ...ship.knowledge, sheet: { colour, round, contacts: seen.map((contact) => contact.id) } };
  const contacts = seen.map((contact) => ({ ...whoOf(contact), at: contact.at }));
  tell(step, ship, { type: 'sheet', colour, at: ship.at, contacts });
}
