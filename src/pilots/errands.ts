import { holds } from '../rules/ship/cargo.ts';
import { affordable } from '../rules/orders/costs.ts';
import type { Order } from '../rules/orders/order.ts';
import { NO_POWER, type Power, totalPower } from '../rules/model/power.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import { isInCloud } from '../views/clouds.ts';
import type { AimView, ContactView, ObjectiveView } from '../views/types.ts';
import { type Agenda, contactFor } from './agenda.ts';
import { holderOf, lastHeardOf, mayHandOver, mayHoldCargo, scannedAboard } from './cargo.ts';
import { board, fightingTrim, hunt, regainSight } from './fighting.ts';
import { closeOn, flyTo, moorAt, stay } from './helm.ts';
import { inSight, isMissing, type Mind, nearest, quirkOf } from './mind.ts';
import { chase } from './rivals/chase.ts';
import { bearerOf } from './rivals/leaders.ts';
import { nextLook, rumour } from './search.ts';
import { drawFrom, type Errand, shopping, sourcesOfEnergy } from './supply.ts';

type Of<Type extends ObjectiveView['type']> = ObjectiveView & Readonly<{ type: Type }>;
type Planner<O> = (mind: Mind, objective: O, agenda: Agenda) => Errand;

const VIGIL = { within: 3, rounds: 5 } as const;

export function goTo(mind: Mind, at: Cell): Errand {
  return { at, go: (pace) => flyTo(mind, at, pace) };
}

function lookAt(mind: Mind, at: Cell): Errand {
  return { ...goTo(mind, at), search: true };
}

/** The errand at a thing whose place is known, or else the search for it. */
export function seek(mind: Mind, aim: AimView, hint: Cell | null, then: (found: ContactView) => Errand): Errand {
  const contact = contactFor(mind, aim);
  if (contact && !isMissing(mind, contact)) return then(contact);
  const warm = contact && (contact.round ?? 0) >= mind.view.round - 4;
  const told = rumour(mind, { kind: aim.kind, name: aim.target?.name ?? null }, hint);
  return told ? goTo(mind, told) : lookAt(mind, nextLook(mind, warm ? contact.at : hint, aim.kind === 'ship'));
}

export function destroy(mind: Mind, aim: AimView, hint: Cell | null): Errand {
  const regain = regainSight(mind, contactFor(mind, aim));
  return regain ?? { ...fightingTrim(mind), ...seek(mind, aim, hint, (foe) => hunt(mind, foe)) };
}

export function shadow(mind: Mind, contact: ContactView, gap: number): Errand {
  return { at: contact.at, go: (pace) => closeOn(mind, contact, gap, pace) };
}

/** To be at a thing is to be moored to it or, for a ship, beside it. */
function beAt(mind: Mind, contact: ContactView): Errand {
  if (contact.kind === 'ship' || contact.kind === 'pod') return shadow(mind, contact, 0);
  return { at: contact.at, go: (pace) => moorAt(mind, contact, contact.kind === 'planet' ? 'orbit' : 'dock', pace) };
}

function goToPlace(mind: Mind, { to, near }: Of<'carry' | 'hold'>): Errand {
  return 'at' in to ? goTo(mind, to.at) : seek(mind, to, near, (contact) => beAt(mind, contact));
}

/** A crew hands an item to another ship by its action. */
function carry(mind: Mind, objective: Of<'carry'>): Errand {
  const { item, to, near } = objective;
  if (!('kind' in to) || to.kind !== 'ship') return goToPlace(mind, objective);
  return seek(mind, to, near, (contact) => {
    const action = contact.kind === 'ship' ? ({ type: 'deliver', contact: contact.id, item } as const) : undefined;
    return { at: contact.at, go: (pace) => closeOn(mind, contact, mind.view.tuning.transferRange, pace, action) };
  });
}

function beam(mind: Mind, contact: ContactView): Errand {
  const action = mind.view.ship.partyOut ? undefined : ({ type: 'beam', contact: contact.id } as const);
  const manoeuvre = contact.kind === 'planet' ? 'orbit' : 'dock';
  return { at: contact.at, go: (pace) => moorAt(mind, contact, manoeuvre, pace, action) };
}

/** A prize that is not where it was said to be may have yet to appear, so a crew waits there for a while. */
function keepVigil(mind: Mind, near: Cell, look: Cell): Errand | undefined {
  const { ship, round } = mind.view;
  const arrived = mind.memory.sweeps.find(({ at }) => distance(at, near) <= VIGIL.within)?.round;
  if (arrived === undefined || round - arrived > VIGIL.rounds || distance(look, near) < VIGIL.within) return undefined;
  const source = nearest(sourcesOfEnergy(mind), near);
  const fills = source && distance(source.at, near) <= VIGIL.within && ship.energy < 0.85 * ship.limits.energy;
  return fills ? { at: source.at, go: (pace) => drawFrom(mind, source, pace) } : goTo(mind, near);
}

export function fetch(mind: Mind, { item, near: hint, announce }: Of<'carry'>): Errand {
  const bearer = bearerOf(mind, item);
  if (bearer) return chase(mind, bearer);
  const holder = holderOf(mind, item);
  if (holder && mayHandOver(mind, holder, item)) return shadow(mind, holder, mind.view.tuning.transferRange);
  if (holder?.kind === 'ship' || holder?.kind === 'wreck') return board(mind, holder);
  if (holder) return quirkOf(holder) === 'artefact' ? beAt(mind, holder) : beam(mind, holder);
  const carrier = mind.chart.find((contact) => contact.kind === 'ship' && scannedAboard(contact, item));
  const near = lastHeardOf(mind, item) ?? carrier?.at ?? hint;
  const unscanned = mind.chart.filter(
    (contact) =>
      mayHoldCargo(mind, contact) &&
      contact.kind !== 'ship' &&
      !isMissing(mind, contact) &&
      !isInCloud(mind.chart, contact.at) &&
      (!near || distance(near, contact.at) <= 5),
  );
  const next = nearest(unscanned, near ?? mind.view.ship.at);
  if (next) return shadow(mind, next, 2);
  // An item that has been aboard a ship may be anywhere again.
  const roams = near !== hint;
  const look = rumour(mind, { kind: 'unknown', name: item }, near) ?? nextLook(mind, near, roams);
  return (announce && near && !roams && keepVigil(mind, near, look)) || lookAt(mind, look);
}

/** Only what fits counts as gathered, so a ship with a full tank runs its engines in orbit. */
function gather(mind: Mind, near: Cell | null): Errand {
  const { ship } = mind.view;
  const hungry = ship.limits.energy - ship.energy > 50;
  const sources = sourcesOfEnergy(mind).filter(({ kind }) => hungry || kind === 'planet');
  const source = nearest(sources, ship.at);
  if (!source) return lookAt(mind, nextLook(mind, near, false));
  const speed = Math.min(ship.hull - 1, Math.max(ship.limits.speed, ship.limits.radar));
  const power = { ...NO_POWER, speed, radar: Math.min(ship.limits.radar, ship.hull - speed) };
  const burns = ship.mooredTo === source.id && source.kind === 'planet' && inSight(mind, source) && !hungry;
  const burn: Order = { power, move: { type: 'orbit', contact: source.id } };
  return { at: source.at, go: (pace) => (burns ? burn : drawFrom(mind, source, pace)) };
}

function give(mind: Mind, { to, near, need, count }: Of<'give'>): Errand {
  const { ship, round, tuning } = mind.view;
  const handOver = (contact: ContactView): Errand => ({
    at: contact.at,
    energy: Math.min(need - count, 100),
    go: (pace) => {
      const order = closeOn(mind, contact, tuning.transferRange, pace);
      const spare = ship.energy - order.power.speed ** 2 - totalPower(order.power) - mind.doctrine.margin;
      const action = { type: 'give', contact: contact.id, amount: affordable(need - count, 1, spare) } as const;
      const able = action.amount > 0 && contact.kind === 'ship';
      return able ? closeOn(mind, contact, tuning.transferRange, pace, action) : order;
    },
  });
  if (to) return seek(mind, to, near, handOver);
  const takers = mind.chart.filter(
    (contact) =>
      contact.kind === 'ship' && !isMissing(mind, contact) && (mind.memory.sated.get(contact.id) ?? -9) < round - 3,
  );
  const taker = nearest(takers, ship.at);
  return taker ? handOver(taker) : lookAt(mind, nextLook(mind, near, true));
}

function setPower(mind: Mind, wanted: Partial<Power>): Errand {
  const power = { ...NO_POWER, ...wanted };
  return { at: mind.view.ship.at, hull: totalPower(power), go: () => ({ power, drive: 'impulse' }) };
}

function land(mind: Mind, planet: ContactView): Errand {
  const hull = (planet.landingDamage ?? 0) + 1;
  const survives = mind.view.ship.hull >= hull;
  return { at: planet.at, hull, go: (pace) => moorAt(mind, planet, survives ? 'land' : 'orbit', pace) };
}

function dock(mind: Mind, contact: ContactView, { onward, fightAhead }: Agenda): Errand {
  if (contact.kind !== 'station') return { at: contact.at, go: (pace) => moorAt(mind, contact, 'dock', pace) };
  const list = shopping(mind, contact, 60 + 5 * onward + (fightAhead ? 150 : 0), fightAhead);
  return { at: contact.at, energy: 15, go: (pace) => moorAt(mind, contact, 'dock', pace, list) };
}

/** With nothing to work for, a ship finds a planet and waits in its orbit. */
export function rest(mind: Mind): Errand {
  const { ship } = mind.view;
  const planets = sourcesOfEnergy(mind).filter(({ kind }) => kind === 'planet');
  const planet = nearest(planets, ship.at);
  if (planet) return { at: planet.at, go: (pace) => drawFrom(mind, planet, Math.min(pace, 3)) };
  const hungry = ship.energy < ship.limits.energy / 2 || ship.berth === 'docked';
  return hungry ? lookAt(mind, nextLook(mind, null, false)) : { at: ship.at, go: () => stay(mind) };
}

/** Finds the objective's target, and then does something about it. */
function atTarget(
  then: (mind: Mind, target: ContactView, agenda: Agenda) => Errand,
): Planner<AimView & Pick<ObjectiveView, 'near'>> {
  return (mind, objective, agenda) => seek(mind, objective, objective.near, (target) => then(mind, target, agenda));
}

const PLANNERS: { readonly [Type in ObjectiveView['type']]: Planner<Of<Type>> } = {
  reach: (mind, { at }) => goTo(mind, at),
  orbit: atTarget(beAt),
  land: atTarget(land),
  dock: atTarget(dock),
  beam: atTarget(beam),
  board: atTarget((mind, host) => board(mind, host)),
  destroy: (mind, objective) => destroy(mind, objective, objective.near),
  scan: atTarget((mind, target) => shadow(mind, target, 2)),
  talk: atTarget((mind, target) => shadow(mind, target, 2)),
  escort: atTarget((mind, ward) => shadow(mind, ward, 1)),
  protect: atTarget((mind, ward) => shadow(mind, ward, 1)),
  carry: (mind, objective) => (holds(mind.view.ship, objective.item) ? carry(mind, objective) : fetch(mind, objective)),
  hold: goToPlace,
  gather: (mind, { near }) => gather(mind, near),
  give,
  power: (mind, { power }) => setPower(mind, power),
  survive: rest,
  judge: rest,
};

const plannerOf = <Type extends ObjectiveView['type']>(type: Type): Planner<Of<Type>> => PLANNERS[type];

/** R1: what the ship does about one objective. */
export function errandFor(mind: Mind, agenda: Agenda): Errand {
  return plannerOf(agenda.objective.type)(mind, agenda.objective, agenda);
}
