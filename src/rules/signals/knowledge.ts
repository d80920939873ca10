import type { Contact, Reading, Topic, Who } from '../model/contacts.ts';
import { hashOf } from '../model/dice.ts';
import { isShip, type LiveShip, replaced, thingById, without } from '../step.ts';
import { inLanguage, type Text, TEXT_LANGUAGES, withName } from '../model/text.ts';
import type { Body, Knowledge, Ship, Thing, World } from '../model/world.ts';

export const BLANK_KNOWLEDGE: Knowledge = {
  met: [],
  contacts: [],
  sheet: { colour: 'white', round: 0, contacts: [] },
  gunfire: null,
};

export function cloudOf(thing: Thing): number | null {
  return thing.kind === 'unknown' && thing.quirk?.type === 'nebula' ? thing.quirk.radius : null;
}

function looks(thing: Thing): string {
  if (isShip(thing)) return JSON.stringify([thing.kind, thing.name, thing.facing]);
  if (thing.kind === 'unknown') return JSON.stringify([thing.kind, cloudOf(thing)]);
  return JSON.stringify([thing.kind, thing.name, thing.kind === 'planet' && thing.landingDamage]);
}

/** A number that depends on what a thing is, and says nothing of it. */
function lot(thing: Thing): number {
  const { name, nature, life, cargo } = thing;
  const words = TEXT_LANGUAGES.map((language) => inLanguage([name, nature, life, cargo], language));
  return hashOf(0, JSON.stringify([words, thing.kind === 'unknown' && thing.quirk?.type]));
}

/**
 * Orders things by what can be seen of them, and those that look alike by lot, so that contact numbers never betray
 * the scenario's own order.
 */
export function byAppearance(a: Thing, b: Thing): number {
  const byPlace = a.at.y - b.at.y || a.at.x - b.at.x;
  if (byPlace !== 0) return byPlace;
  const [first, second] = [looks(a), looks(b)];
  return first === second ? lot(a) - lot(b) : first > second ? 1 : -1;
}

function contactOf(thing: Thing, id: string, round: number | null, before?: Contact): Contact {
  const cloud = cloudOf(thing);
  return {
    id,
    kind: thing.kind,
    name: thing.kind === 'unknown' ? (before?.name ?? null) : thing.name,
    at: thing.at,
    round,
    facing: isShip(thing) ? thing.facing : null,
    landingDamage: thing.kind === 'planet' ? thing.landingDamage : null,
    ...(cloud !== null && { cloud }),
    findings: before?.kind === thing.kind ? before.findings : [],
  };
}

/** What every chart shows before the game begins. */
export function openingKnowledge(bodies: readonly Body[]): Knowledge {
  const charted = bodies.filter((body) => 'charted' in body && body.charted).toSorted(byAppearance);
  return {
    ...BLANK_KNOWLEDGE,
    met: charted.map((body) => body.id),
    contacts: charted.map((body, index) => contactOf(body, String(index + 1), null)),
  };
}

/** The ship's own number for a thing, given now if this is their first meeting. */
function numberFor(ship: LiveShip, thing: Thing): string {
  const { met } = ship.knowledge;
  if (!met.includes(thing.id)) ship.knowledge = { ...ship.knowledge, met: [...met, thing.id] };
  return String(ship.knowledge.met.indexOf(thing.id) + 1);
}

export function chartedAs(ship: Ship, thingId: string): Contact | undefined {
  const id = String(ship.knowledge.met.indexOf(thingId) + 1);
  return ship.knowledge.contacts.find((contact) => contact.id === id);
}

/** The true id behind one of a ship's contact numbers. */
export function idBehind(ship: Ship, contact: string): string | undefined {
  return ship.knowledge.met[Number(contact) - 1];
}

/** The real thing behind one of a ship's contact numbers, if it still exists. */
export function thingBehind<S extends Ship>(
  world: Pick<World, 'bodies'> & Readonly<{ ships: readonly S[] }>,
  ship: Ship,
  contact: string,
): S | Body | undefined {
  const id = idBehind(ship, contact);
  return id === undefined ? undefined : thingById(world, id);
}

export function whoOf({ id, kind, name }: Who): Who {
  return { id, kind, name };
}

/** The crew's mission calls a thing by the name that the crew has learnt. */
function learnName(ship: LiveShip, id: string | undefined, name: Text | null): void {
  if (id !== undefined && name !== null) ship.mission = withName(ship.mission, id, name);
}

/** Another ship makes itself known by name, and no more: nothing goes on the chart. */
export function introduce(ship: LiveShip, other: Ship): Who {
  learnName(ship, other.id, other.name);
  return { id: numberFor(ship, other), kind: chartedAs(ship, other.id)?.kind ?? 'ship', name: other.name };
}

function chart(ship: LiveShip, contact: Contact): Contact {
  const { contacts } = ship.knowledge;
  const known = contacts.find((old) => old.id === contact.id);
  if (known?.name !== contact.name) learnName(ship, idBehind(ship, contact.id), contact.name);
  ship.knowledge = { ...ship.knowledge, contacts: known ? replaced(contacts, contact) : [...contacts, contact] };
  return contact;
}

/** Puts a thing on the chart where it now is. With no round, it is known from the charts alone. */
export function sight(ship: LiveShip, thing: Thing, round: number | null): Contact {
  const before = chartedAs(ship, thing.id);
  return chart(ship, contactOf(thing, numberFor(ship, thing), round ?? before?.round ?? null, before));
}

/** Gives a charted thing its name, which an unknown object lacks until it is scanned or touched. */
export function identify(ship: LiveShip, contact: Contact, thing: Thing): Contact {
  return chart(ship, { ...contact, name: thing.name });
}

export function learn(ship: LiveShip, thing: Thing, topic: Topic, reading: Reading, round: number): void {
  const contact = chartedAs(ship, thing.id) ?? sight(ship, thing, round);
  const findings = [...contact.findings.filter((finding) => finding.topic !== topic), { topic, round, reading }];
  chart(ship, { ...contact, findings });
}

/** The contact leaves the sheet, and stays on the chart, dated. */
export function markLost(ship: LiveShip, contact: string): void {
  const { sheet } = ship.knowledge;
  ship.knowledge = { ...ship.knowledge, sheet: { ...sheet, contacts: sheet.contacts.filter((id) => id !== contact) } };
}

/** The crew has seen it destroyed, so it is no longer a ship to watch out for. */
export function strikeOff(ship: LiveShip, contact: string): void {
  markLost(ship, contact);
  ship.knowledge = { ...ship.knowledge, contacts: without(ship.knowledge.contacts, contact) };
}
