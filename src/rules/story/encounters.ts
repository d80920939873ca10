import { wound } from '../ship/damage.ts';
import { drain, gain } from '../ship/energy.ts';
import type { EncounterOutcome } from '../model/news.ts';
import { byAppearance, chartedAs, whoOf } from '../signals/knowledge.ts';
import { sameCell } from '../model/space.ts';
import { addRequest, type LiveShip, reportOn, shipById, type Step, thingById, without } from '../step.ts';
import type { Text } from '../model/text.ts';
import { meet, setOff } from './quirks.ts';
import type { Request, UnknownObject, World } from '../model/world.ts';

export type Encounter = Extract<Request, { kind: 'encounter' }>;

/** Whether the scenario has anything to say about an object, so that the Master need not. */
function isScripted({ twists }: World, { id }: UnknownObject): boolean {
  return twists.some(({ when }) => 'target' in when && when.target === id && when.type !== 'scan');
}

function touch(step: Step, ship: LiveShip, object: UnknownObject): void {
  const { world } = step;
  meet(step, ship, object, (target) => ({ type: 'touched', target }));
  const waiting = world.requests.some(
    (request) => request.kind === 'encounter' && request.ship === ship.id && request.target === object.id,
  );
  if (ship.control === 'master' || waiting || isScripted(world, object)) return;
  addRequest(step, { kind: 'encounter', ship: ship.id, target: object.id });
}

/** R9: a ship that arrives at an unknown object learns its name, and then what it does. */
export function arrive(step: Step, ship: LiveShip): void {
  const { at } = ship;
  const objects = step.world.bodies.filter((body) => body.kind === 'unknown');
  for (const object of objects.toSorted(byAppearance)) {
    if (!sameCell(ship.at, at) || !shipById(step.world, ship.id)) break;
    if (object.quirk) setOff(step, ship, object);
    else if (sameCell(object.at, at)) touch(step, ship, object);
  }
  step.happenings.push({ type: 'arrived', ship: ship.id });
}

/** R14: dropping the cloak beside an artefact is what takes it aboard. */
export function surface(step: Step, ship: LiveShip): void {
  const objects = step.world.bodies.filter((body) => body.kind === 'unknown');
  const artefacts = objects.filter(({ quirk }) => quirk?.type === 'artefact');
  for (const artefact of artefacts.toSorted(byAppearance)) setOff(step, ship, artefact);
}

function amountOf(step: Step, ship: LiveShip, outcome: EncounterOutcome, asked?: number): number {
  const { ruling } = step.world.tuning;
  switch (outcome) {
    case 'nothing':
      return 0;
    case 'damage':
      return ship.kind === 'pod' ? 0 : (asked ?? ruling.hull);
    case 'charge':
      return gain(step, ship, asked ?? ruling.energy);
    case 'drain':
      return drain(ship, asked ?? ruling.energy);
  }
}

export function ruleOnEncounter(
  step: Step,
  encounter: Encounter,
  outcome: EncounterOutcome,
  asked?: number,
  said?: Text | null,
): void {
  const { world } = step;
  world.requests = without(world.requests, encounter.id);
  const ship = shipById(world, encounter.ship);
  const known = ship && chartedAs(ship, encounter.target);
  if (!ship || !known) return;
  const amount = amountOf(step, ship, outcome, asked);
  reportOn(step, ship, whoOf(known), thingById(world, encounter.target), (target) => ({
    type: 'encounter',
    target,
    outcome,
    amount,
    said: said ?? null,
  }));
  if (outcome === 'damage') wound(step, ship, amount, null);
}
