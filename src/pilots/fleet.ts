import { upkeep } from '../rules/orders/costs.ts';
import type { Order } from '../rules/orders/order.ts';
import { shedUntil } from '../rules/model/power.ts';
import { type Cell, distance, sameCell } from '../rules/model/space.ts';
import type { ContactView, CrewView, WhoView } from '../views/types.ts';
import { destroy, goTo, rest, seek, shadow } from './errands.ts';
import { attacker, engage, runFrom } from './fighting.ts';
import { cruisingSpeed, moorAt, stay } from './helm.ts';
import { contactNumbered, isMissing, type Mind, nearest, strangers, underAttack } from './mind.ts';
import { cloakedIfHunted } from './rivals/guard.ts';
import { nextLook } from './search.ts';
import { type Errand, sourcesOfEnergy, supplied } from './supply.ts';

type Orders = NonNullable<CrewView['fleet']>['orders'];

/** The speed of a patrol or a trader, slow enough for any crew to follow. */
const ROUTINE_SPEED = 3;
/** A guard fires on whoever comes this near to its charge. */
const GUARDED = 3;

/** Stays put, with the power that it has for as long as it can pay. */
export function hold({ ship, tuning }: CrewView): Order {
  const cloak = ship.cloaked && upkeep(ship, tuning) <= ship.energy;
  const power = shedUntil(ship.power, (set) => upkeep({ ...ship, power: set, cloaked: cloak }, tuning) <= ship.energy);
  return { power, drive: ship.drive, cloak };
}

/** The stop after the last one reached. A route may pass a cell twice, so the stops before that one decide. */
function nextStop({ memory, view }: Mind, route: readonly Cell[]): Cell {
  const reached = [...memory.sweeps, view.ship]
    .map(({ at }) => at)
    .filter((at) => route.some((stop) => sameCell(stop, at)))
    .filter((at, n, all) => !sameCell(at, all[n + 1] ?? { x: -1, y: -1 }))
    .slice(-route.length)
    .toReversed();
  const agreement = route.map((_, last) => {
    const differs = reached.findIndex((at, back) => !sameCell(at, route.at(last - back) ?? at));
    return differs === -1 ? reached.length : differs;
  });
  const last = reached.length === 0 ? -1 : agreement.indexOf(Math.max(...agreement));
  const ahead = [...route.slice(last + 1), ...route];
  return ahead.find((stop) => !sameCell(stop, view.ship.at)) ?? view.ship.at;
}

/** A trader puts in at the planet or the station at each stop. */
function callAt(mind: Mind, at: Cell): Errand {
  const port = mind.chart.find((thing) => sameCell(thing.at, at) && ['planet', 'station'].includes(thing.kind));
  if (!port) return goTo(mind, at);
  return { at, go: (pace) => moorAt(mind, port, port.kind === 'planet' ? 'orbit' : 'dock', pace) };
}

/** The ship that its orders tell it to fire on, if one is on the radar. */
export function quarryOf(mind: Mind, orders: Orders): ContactView | undefined {
  const { at } = mind.view.ship;
  if (orders.type === 'hunt') {
    const { target } = orders;
    const named = mind.view.sheet.contacts.find(({ id, kind }) => id === target?.id && kind === 'ship');
    return (target === undefined ? nearest(strangers(mind), at) : named) ?? attacker(mind);
  }
  if (orders.type !== 'guard') return orders.type === 'patrol' ? attacker(mind) : undefined;
  const ward = 'target' in orders ? contactNumbered(mind, orders.target?.id) : undefined;
  const post = 'at' in orders ? orders.at : (ward?.at ?? at);
  const intruders = strangers(mind).filter((ship) => ship !== ward && distance(ship.at, post) <= GUARDED);
  return nearest(intruders, post) ?? attacker(mind);
}

function prowl(mind: Mind, target: WhoView | null | undefined): Errand {
  if (target !== undefined) return destroy(mind, { kind: 'ship', target }, null);
  const { fleet, ship } = mind.view;
  const trails = mind.chart.filter(
    (contact) => contact.kind === 'ship' && !fleet?.friends.includes(contact.id) && !isMissing(mind, contact),
  );
  const trail = nearest(trails, ship.at);
  return trail ? destroy(mind, { kind: 'ship', target: trail }, null) : goTo(mind, nextLook(mind, null, true));
}

function flee(mind: Mind): Order {
  const { gunfire, ship } = mind.view;
  const threats = [...strangers(mind), ...(gunfire && underAttack(mind) ? [gunfire] : [])].map(({ at }) => at);
  const pace = Math.min(cruisingSpeed(mind), Math.ceil(ship.energy / 30));
  if (threats.length > 0) return cloakedIfHunted(mind, runFrom(mind, threats, pace));
  return ship.energy < ship.limits.energy / 2 ? supplied(mind, rest(mind), 0) : stay(mind);
}

/** The order of one of the Master's ships. */
export function followOrders(mind: Mind, orders: Orders): Order {
  const quarry = quarryOf(mind, orders);
  const attack = quarry && engage(mind, quarry);
  if (attack) return attack;
  const routine = Math.min(ROUTINE_SPEED, mind.view.ship.limits.speed);
  switch (orders.type) {
    case 'hold':
      return hold(mind.view);
    case 'flee':
      return flee(mind);
    case 'patrol':
      return supplied(mind, goTo(mind, nextStop(mind, orders.route)), 0, routine);
    case 'trade':
      return supplied(mind, callAt(mind, nextStop(mind, orders.route)), 0, routine);
    case 'hunt':
      return supplied(mind, prowl(mind, orders.target), 0);
    case 'guard': {
      if ('at' in orders) return supplied(mind, callAtPost(mind, orders.at), 0);
      const ward = { kind: 'ship', target: orders.target } as const;
      return supplied(
        mind,
        seek(mind, ward, null, (found) => shadow(mind, found, 1)),
        0,
      );
    }
  }
}

/** A guard keeps its post for as long as it has any energy, in orbit if there is a planet. */
function callAtPost(mind: Mind, at: Cell): Errand {
  const planet = mind.chart.find((thing) => thing.kind === 'planet' && sameCell(thing.at, at));
  const errand = planet ? callAt(mind, at) : goTo(mind, at);
  return sourcesOfEnergy(mind).length === 0 ? { ...errand, urgent: true } : errand;
}
