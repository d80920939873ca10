import { wound } from './damage.ts';
import { gain } from './energy.ts';
import type { EncounterOutcome } from './events.ts';
import { byAppearance, chartedAs, identify, sight, whoOf } from './knowledge.ts';
import { sameCell } from './space.ts';
import { issueId, type LiveShip, reportOn, shipById, type Step, thingById, without } from './step.ts';
import type { Text } from './text.ts';
import type { Request } from './world.ts';

export type Encounter = Extract<Request, { kind: 'encounter' }>;

/** R9: a ship that arrives at an unknown object learns its name, and the Master says what it does. */
export function touchUnknowns(step: Step, ship: LiveShip): void {
  const { world } = step;
  const touched = world.bodies.filter((body) => body.kind === 'unknown' && sameCell(body.at, ship.at));
  for (const body of touched.toSorted(byAppearance)) {
    const known = whoOf(identify(ship, sight(ship, body, world.round), body));
    reportOn(step, ship, known, body, (target) => ({ type: 'touched', target }));
    const waiting = world.requests.some(
      (request) => request.kind === 'encounter' && request.ship === ship.id && request.target === body.id,
    );
    if (ship.control === 'master' || waiting) continue;
    const id = issueId(step, 'request');
    world.requests = [...world.requests, { id, kind: 'encounter', ship: ship.id, target: body.id }];
  }
}

function amountOf(step: Step, ship: LiveShip, outcome: EncounterOutcome, asked?: number): number {
  const { ruling } = step.world.tuning;
  switch (outcome) {
    case 'nothing':
      return 0;
    case 'damage':
      return ship.kind === 'pod' ? 0 : (asked ?? ruling.hull);
    case 'charge':
      return gain(ship, asked ?? ruling.energy);
    case 'drain': {
      const amount = Math.min(ship.energy, asked ?? ruling.energy);
      ship.energy -= amount;
      return amount;
    }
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
