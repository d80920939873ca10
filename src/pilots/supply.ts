import { knownPrices, knownRichness, knownValue } from '../rules/model/contacts.ts';
import type { Buy, Order } from '../rules/orders/order.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import { USUAL } from '../rules/model/tuning.ts';
import type { ContactView } from '../views/types.ts';
import { closeOn, cruisingSpeed, flyTo, moorAt, stay } from './helm.ts';
import { findingOn, isMissing, least, type Mind, nearest } from './mind.ts';
import { nextLook, rumour } from './search.ts';

/** Something to do at a place. `go` gives this turn's order for it, at no more than that speed. */
export type Errand = Readonly<{
  at: Cell;
  go: (pace: number) => Order;
  /** The energy and the hull that it takes, once there. */
  energy?: number;
  hull?: number;
  /** It is to be done now, with whatever the ship has. */
  urgent?: true;
  /** `at` is only the next place to look. */
  search?: true;
}>;

const ASSUMED_WRECK = 60;
const LONGEST_STAY = 6;
/** How far off a planet is taken to be while none is known. */
const UNKNOWN_WAY = 25;

/** Energy a turn from a planet, or in all from a wreck. */
export function yieldOf({ memory, view }: Mind, source: ContactView): number {
  if ((memory.rivals.full.get(source.id) ?? -Infinity) >= view.round - 2) return 0;
  if (source.kind === 'planet') return knownRichness(source) ?? USUAL.richness;
  if (source.kind !== 'wreck') return 0;
  const emptied = (memory.salvaged.get(source.id) ?? -1) >= (findingOn(source, 'energy')?.round ?? 0);
  return emptied ? 0 : (knownValue(source, 'energy') ?? ASSUMED_WRECK);
}

export function sourcesOfEnergy(mind: Mind): ContactView[] {
  return mind.chart.filter((contact) => yieldOf(mind, contact) >= 10 && !isMissing(mind, contact));
}

/** The cells of flight to keep energy for at a place, so as not to be stranded there. */
export function wayToFuel(mind: Mind, from: Cell): number {
  const planets = sourcesOfEnergy(mind).filter(({ kind }) => kind === 'planet');
  const home = nearest(planets, from);
  return 0.6 * (home ? distance(home.at, from) : UNKNOWN_WAY);
}

/** R8 */
export function drawFrom(mind: Mind, source: ContactView, pace: number): Order {
  const { ship, tuning } = mind.view;
  if (source.kind === 'planet') return ship.mooredTo === source.id ? stay(mind) : moorAt(mind, source, 'orbit', pace);
  return closeOn(mind, source, tuning.transferRange, pace, { type: 'salvage', contact: source.id });
}

/** The best speed that `energy` keeps up for so many cells: with the radar on, a cell costs about the speed plus 1. */
export function paceFor(cells: number, energy: number, top: number): number {
  return energy < 0 ? 0 : Math.max(0, Math.min(top, Math.floor(energy / Math.max(1, cells)) - 1));
}

/**
 * The errand's order at a speed that the tank can bear, or a stop for energy where that gets it done sooner.
 * `onward` is how many cells the ship means to fly after it, before its next planet.
 */
export function supplied(mind: Mind, errand: Errand, onward: number, top = cruisingSpeed(mind)): Order {
  const { ship } = mind.view;
  if (errand.urgent) return errand.go(Math.max(1, top));
  const sources = sourcesOfEnergy(mind);
  const planets = sources.filter(({ kind }) => kind === 'planet');
  const moored = planets.find(({ id }) => id === ship.mooredTo);
  if (moored && ship.energy < ship.limits.energy * mind.doctrine.topsUp - 20) return stay(mind);

  const beyond = Math.max(onward, wayToFuel(mind, errand.at));
  const kept = mind.doctrine.margin + Math.min(errand.energy ?? 0, 0.6 * ship.limits.energy);
  const plan = (from: Cell, energy: number): Readonly<{ pace: number; turns: number }> => {
    const cells = distance(from, errand.at) + beyond;
    const pace = paceFor(cells, energy - kept, top);
    return { pace, turns: pace === 0 ? Infinity : cells / pace };
  };
  const direct = plan(ship.at, ship.energy);
  if (direct.pace === top) return errand.go(Math.max(1, top));

  const stops = sources.flatMap((source) => {
    const cells = distance(ship.at, source.at);
    const pace = Math.max(cells <= ship.energy ? 1 : 0, paceFor(cells, ship.energy - 5, top));
    if (pace === 0) return [];
    const left = Math.max(0, ship.energy - cells * (pace + 1));
    const stays = Array.from({ length: source.kind === 'planet' ? LONGEST_STAY : 1 }, (_, more) => {
      const tank = Math.min(ship.limits.energy, left + (more + 1) * (yieldOf(mind, source) - 5));
      return more + plan(source.at, tank).turns;
    });
    const there = Math.max(1, cells / pace + 0.5);
    return [{ source, pace, there, turns: there + Math.min(...stays) }];
  });
  const quickest = least(stops, ({ turns }) => turns);
  if (quickest && quickest.turns < direct.turns) return drawFrom(mind, quickest.source, quickest.pace);
  if (direct.pace > 0) return errand.go(direct.pace);

  // No plan reaches the goal with enough in hand: fill up if that is possible, and otherwise make do.
  const closest = ship.energy < 0.8 * ship.limits.energy ? least(stops, ({ there }) => there) : undefined;
  if (closest) return drawFrom(mind, closest.source, closest.pace);
  const told = rumour(mind, { kind: 'planet', name: null }, null);
  if (told && planets.length === 0)
    return flyTo(mind, told, Math.max(1, paceFor(distance(ship.at, told), ship.energy, top)));
  const bare = paceFor(distance(ship.at, errand.at) + beyond, ship.energy, top);
  return bare > 0 || ship.energy > 100 ? errand.go(Math.max(bare, 2)) : flyTo(mind, nextLook(mind, null, false), 2);
}

/** R11: the repairs, and with `arming` a phaser bank, that leave `kept` in the tank. */
export function shopping(mind: Mind, station: ContactView, kept: number, arming: boolean): Buy | undefined {
  const { ship, tuning } = mind.view;
  const { fee, repairPrice, upgradePrice } = knownPrices(station) ?? USUAL;
  const spare = ship.energy - distance(ship.at, station.at) ** 2 - fee - kept;
  const repair = Math.max(0, Math.min(ship.limits.hull - ship.hull, Math.floor(spare / Math.max(1, repairPrice))));
  const room = ship.upgrades.phasers < tuning.station.mostUpgrades;
  const upgrades = arming && room && spare - repair * repairPrice >= upgradePrice;
  if (repair === 0 && !upgrades) return undefined;
  return { type: 'buy', ...(repair > 0 && { repair }), ...(upgrades && { upgrade: { phasers: 1 } }) };
}

export function nearestStation(mind: Mind): ContactView | undefined {
  const stations = mind.chart.filter((contact) => contact.kind === 'station' && !isMissing(mind, contact));
  return nearest(stations, mind.view.ship.at);
}

/** A visit to the yard, if the hull is below `needed` and the ship can hope to pay for one. */
export function repairs(mind: Mind, needed: number): Errand | undefined {
  const { ship } = mind.view;
  const station = ship.hull < Math.min(needed, ship.limits.hull) ? nearestStation(mind) : undefined;
  if (!station) return undefined;
  const { fee, repairPrice } = knownPrices(station) ?? USUAL;
  const planets = sourcesOfEnergy(mind).filter(({ kind }) => kind === 'planet');
  const home = nearest(planets, station.at);
  const kept = mind.doctrine.margin + 3 * (home ? distance(home.at, station.at) : UNKNOWN_WAY);
  const bill = fee + repairPrice * Math.ceil(needed - ship.hull);
  const means = home ? ship.limits.energy : ship.energy;
  if (means - 3 * distance(home?.at ?? ship.at, station.at) < kept + fee + 2 * repairPrice + 40) return undefined;
  const list = shopping(mind, station, kept, false);
  const broke = !list && ship.mooredTo === station.id && home;
  return {
    at: station.at,
    energy: bill + kept,
    go: (pace) => (broke ? drawFrom(mind, home, pace) : moorAt(mind, station, 'dock', pace, list)),
  };
}
