import type { Contact, Reading, Topic } from '../model/contacts.ts';
import type { Verdict } from '../model/news.ts';
import { identify, learn, markLost, thingBehind, whoOf } from './knowledge.ts';
import { onRadar } from './radar.ts';
import type { Refusal } from '../model/refusals.ts';
import { onSheet, situationOf } from '../orders/situation.ts';
import { yieldOf } from '../ship/energy.ts';
import { pricesOf } from '../ship/stations.ts';
import { addRequest, isShip, type LiveShip, reportOn, shipById, type Step, tell, thingById, without } from '../step.ts';
import type { Request, TableSettings, Thing } from '../model/world.ts';

const NONE: Reading = { none: true };

/** R15: the routine topics, answered truthfully. */
function readingOf(thing: Thing, topic: Topic, round: number): Reading {
  const ship = isShip(thing) ? thing : null;
  switch (topic) {
    case 'shields':
    case 'turrets':
      return { value: ship?.power[topic] ?? 0 };
    case 'hull':
      return { value: ship?.hull ?? 0 };
    case 'energy':
      return { value: 'energy' in thing ? thing.energy : 0 };
    case 'engines':
      if (!ship) return NONE;
      return { drive: ship.drive, speed: ship.power.speed, speedLimit: ship.limits.speed, velocity: ship.velocity };
    case 'life':
      return { life: thing.life ?? (ship !== null || thing.kind === 'station') };
    case 'transporter':
      return { transporter: (ship?.transporterRound ?? -Infinity) >= round - 1 };
    case 'cargo':
      return { cargo: thing.cargo };
    case 'resources':
      return thing.kind === 'planet' ? { richness: yieldOf(thing) } : NONE;
    case 'prices':
      return thing.kind === 'station' ? pricesOf(thing) : NONE;
    case 'nature': {
      const built = thing.kind === 'ship' ? thing : null;
      return {
        nature: thing.nature,
        class: built?.class ?? null,
        skill: built?.skill ?? null,
        ...(built?.race && { race: built.race }),
        ...(built?.model && { model: built.model }),
        ...(thing.kind === 'unknown' && thing.quirk && { quirk: thing.quirk.type }),
      };
    }
  }
}

/** R13, R15: spends a question on a contact, unless it has left the radar since the sheet. */
function question(
  step: Step,
  ship: LiveShip,
  id: string,
  put: (thing: Thing, contact: Contact) => void,
): Refusal | null {
  const contact = onSheet(situationOf(step.world, ship), id);
  if (!contact) return { code: 'unknownContact' };
  if (ship.questionsLeft === 0) return { code: 'noQuestionsLeft' };
  const thing = thingBehind(step.world, ship, id);
  if (thing && onRadar(step.world, ship, thing)) {
    ship.questionsLeft -= 1;
    step.happenings.push({ type: 'scan', ship: ship.id, target: thing.id });
    put(thing, identify(ship, contact, thing));
  } else {
    markLost(ship, id);
    tell(step, ship, { type: 'contactLost', target: whoOf(contact) });
    step.receipt.reading = { lost: true };
  }
  return null;
}

export function scan(step: Step, ship: LiveShip, id: string, topic: Topic): Refusal | null {
  return question(step, ship, id, (thing, contact) => {
    const reading = readingOf(thing, topic, step.world.round);
    learn(ship, thing, topic, reading, step.world.round);
    reportOn(step, ship, whoOf(contact), thing, (target) => ({ type: 'scanned', target, topic, reading }));
    step.receipt.reading = reading;
  });
}

export function hasMaster({ calls, radio, boarding, fleet }: TableSettings): boolean {
  return [calls, radio, boarding, fleet].includes('master');
}

/** R15: any other question goes to the Master, and if declared early it stops the clock, once a turn. */
export function ask(step: Step, ship: LiveShip, id: string, text: string, secondsIn: number): Refusal | null {
  const { world } = step;
  if (!hasMaster(world.table)) return { code: 'noMasterToAsk' };
  return question(step, ship, id, (thing, contact) => {
    const { turn } = world;
    const holdsClock =
      turn?.ship === ship.id && turn.called && !turn.clockStopUsed && secondsIn <= world.tuning.clockStop.within;
    if (holdsClock) world.turn = { ...turn, clockStopUsed: true };
    const about = whoOf(contact);
    addRequest(step, { kind: 'question', ship: ship.id, target: thing.id, about, text, holdsClock });
    reportOn(step, ship, about, thing, (target) => ({ type: 'asked', target, question: text }));
  });
}

export function answer(
  step: Step,
  request: Extract<Request, { kind: 'question' }>,
  verdict: Verdict | null,
  said: string | null,
): void {
  const { world } = step;
  world.requests = without(world.requests, request.id);
  const ship = shipById(world, request.ship);
  if (!ship) return;
  reportOn(step, ship, request.about, thingById(world, request.target), (target) => ({
    type: 'answered',
    target,
    question: request.text,
    verdict,
    said,
  }));
}
