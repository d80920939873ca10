import { checkHearsay } from '../bargains/hearsay.ts';
import type { SheetColour } from '../model/contacts.ts';
import { byAppearance, cloudOf, sight, whoOf } from './knowledge.ts';
import { distance } from '../model/space.ts';
import { isShip, type LiveShip, type Step, tell } from '../step.ts';
import type { Ship, Thing, World } from '../model/world.ts';

/** R11, R14: a cloaked ship, or one inside a station, is on nobody's radar. */
export function isHidden(thing: Thing): boolean {
  return isShip(thing) && (thing.withdrawn || thing.cloaked || thing.mooring?.berth === 'docked');
}

/** R9: into a nebula, or out of one, a radar reaches only the next cell. The cloud itself is plain to see. */
function isClouded({ bodies }: Pick<World, 'bodies'>, ship: Ship, thing: Thing): boolean {
  if (distance(ship.at, thing.at) <= 1 || cloudOf(thing) !== null) return false;
  return bodies.some((body) => {
    const radius = cloudOf(body);
    return radius !== null && Math.min(distance(body.at, ship.at), distance(body.at, thing.at)) <= radius;
  });
}

/** R13, by the truth of this moment, which may be newer than the ship's latest sheet. */
export function onRadar(
  world: Pick<World, 'bodies'>,
  ship: Ship,
  thing: Thing,
  radar: number = ship.power.radar,
): boolean {
  const inReach = thing.id !== ship.id && radar > 0 && distance(ship.at, thing.at) <= radar;
  return inReach && !isHidden(thing) && !isClouded(world, ship, thing);
}

/** T2, T3: hands the crew what its radar shows now. */
export function handSheet(step: Step, ship: LiveShip, colour: SheetColour): void {
  const { ships, bodies, round } = step.world;
  const seen = [...ships, ...bodies]
    .filter((thing) => onRadar(step.world, ship, thing))
    .toSorted(byAppearance)
    .map((thing) => sight(ship, thing, round));
  ship.knowledge = { ...ship.knowledge, sheet: { colour, round, contacts: seen.map((contact) => contact.id) } };
  const contacts = seen.map((contact) => ({ at: contact.at, ...whoOf(contact) }));
  tell(step, ship, { type: 'sheet', colour, at: ship.at, contacts });
  checkHearsay(step, ship);
}
