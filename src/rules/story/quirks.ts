import { retireHearsay } from '../bargains/hearsay.ts';
import { wound } from '../ship/damage.ts';
import { newDice, withDice } from '../model/dice.ts';
import { drain } from '../ship/energy.ts';
import type { News } from '../model/news.ts';
import { stow } from '../ship/hold.ts';
import { byAppearance, chartedAs, identify, sight, strikeOff, whoOf } from '../signals/knowledge.ts';
import { castOffFrom } from '../ship/mooring.ts';
import { relocate, takeOff } from '../master/placing.ts';
import { newBody } from '../model/setup.ts';
import { type Cell, cellName, cellsWithin, distance, sameCell } from '../model/space.ts';
import { type LiveShip, replaced, reportOn, type Step, without } from '../step.ts';
import type { Who } from '../model/contacts.ts';
import type { UnknownObject } from '../model/world.ts';

/** Whatever an object does to a ship also tells that ship what it is. */
export function meet(step: Step, ship: LiveShip, object: UnknownObject, news: (target: Who) => News): Who {
  const known = whoOf(identify(ship, sight(ship, object, step.world.round), object));
  reportOn(step, ship, known, object, news);
  return known;
}

function chartAround(step: Step, ship: LiveShip, beacon: UnknownObject, radius: number): void {
  const found = step.world.bodies.filter(
    (body) => body.kind !== 'unknown' && distance(body.at, beacon.at) <= radius && !chartedAs(ship, body.id),
  );
  meet(step, ship, beacon, (target) => ({ type: 'quirk', quirk: 'beacon', target, amount: found.length }));
  for (const body of found.toSorted(byAppearance)) sight(ship, body, null);
}

/** For goals and events, reaching an object by any course is as good as the manoeuvre that comes alongside. */
function noteReached({ happenings }: Step, ship: LiveShip, { id }: UnknownObject): void {
  const noted = happenings.some((one) => one.type === 'dock' && one.ship === ship.id && one.target === id);
  if (!noted) happenings.push({ type: 'dock', ship: ship.id, target: id });
}

/** R9: what a ready-made object does to a ship that has arrived within its reach. */
export function setOff(step: Step, ship: LiveShip, object: UnknownObject): void {
  const { world } = step;
  const { quirk, id, at, cargo } = object;
  const reach = quirk?.type === 'mine' || quirk?.type === 'nebula' ? quirk.radius : 0;
  // R11: nothing reaches a ship inside a station.
  if (!quirk || distance(ship.at, at) > reach || ship.mooring?.berth === 'docked') return;
  const told = (amount = 0): Who =>
    meet(step, ship, object, (target) => ({ type: 'quirk', quirk: quirk.type, target, amount }));
  const usedUp = (known: Who): void => {
    retireHearsay(ship, { kind: known.kind, name: known.name, at });
    strikeOff(ship, known.id);
  };
  // A pod is too small to set off a mine, and has no hold.
  if (ship.kind === 'pod' && (quirk.type === 'mine' || quirk.type === 'artefact')) return;
  // R14: nothing comes aboard through a cloak.
  if (ship.cloaked && quirk.type === 'artefact') return;
  if (quirk.type !== 'nebula' && quirk.type !== 'creature') noteReached(step, ship, object);
  switch (quirk.type) {
    case 'mine':
      usedUp(told(quirk.damage));
      takeOff(step, object);
      return wound(step, ship, quirk.damage, null);
    case 'wormhole':
      told();
      castOffFrom(step, ship.id);
      // Coming out is no new arrival, or two wormholes would throw a ship back and forth.
      Object.assign(ship, { at: quirk.exit, mooring: null });
      return;
    case 'derelict':
      told();
      world.bodies = replaced(world.bodies, {
        ...newBody({ id, kind: 'wreck', at, cargo, energy: quirk.energy }),
        name: object.name,
        nature: object.nature,
        life: object.life,
      });
      return;
    case 'artefact': {
      const { taken, left } = stow(step, ship, [quirk.item, ...cargo]);
      if (taken.length === 0) return;
      usedUp(told());
      world.bodies = without(world.bodies, id);
      // What does not fit stays behind, for a party to collect.
      if (left.length > 0) world.bodies = [...world.bodies, newBody({ id, kind: 'wreck', at, cargo: left })];
      return castOffFrom(step, id);
    }
    case 'beacon':
      return chartAround(step, ship, object, quirk.radius);
    case 'nebula':
      told();
      return;
    case 'creature':
      told(drain(ship, quirk.drain));
  }
}

/** Unrounded, so that a chase runs straight. */
function gap(from: Cell, to: Cell): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * At each round's start a creature makes for the nearest crew that it senses, or wanders, and feeds where it ends. Its
 * path can be watched, so it owes nothing to the Master's ships, to an id or to the game's seed.
 */
export function roam(step: Step): void {
  const { world } = step;
  const creatures = world.bodies.filter((body) => body.kind === 'unknown' && body.quirk?.type === 'creature');
  for (const creature of creatures.toSorted(byAppearance)) {
    if (creature.kind !== 'unknown' || creature.quirk?.type !== 'creature') continue;
    const exposed = world.ships.filter(
      (ship) => ship.kind === 'ship' && !ship.withdrawn && !ship.cloaked && ship.mooring?.berth !== 'docked',
    );
    const { radius, speed } = creature.quirk;
    const [prey] = exposed
      .filter((ship) => ship.control !== 'master')
      .filter((ship) => distance(ship.at, creature.at) <= radius && !sameCell(ship.at, creature.at))
      .toSorted((a, b) => distance(a.at, creature.at) - distance(b.at, creature.at) || byAppearance(a, b));
    const cells = cellsWithin(world.map, creature.at, speed);
    const rolled = withDice({ dice: newDice(world.round, cellName(creature.at)) }, (roll) => roll() * 100 + roll());
    const [nearest] = prey ? cells.toSorted((a, b) => gap(a, prey.at) - gap(b, prey.at)) : [];
    const at = nearest ?? cells[rolled % cells.length] ?? creature.at;
    relocate(step, creature, at);
    for (const ship of exposed) setOff(step, ship, { ...creature, at });
  }
}
