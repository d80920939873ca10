import { DOCTRINES } from '../../../src/pilots/doctrine.ts';
import { moorAt } from '../../../src/pilots/helm.ts';
import type { Mind, Style } from '../../../src/pilots/mind.ts';
import { nearestStation } from '../../../src/pilots/supply.ts';
import { NO_POWER } from '../../../src/rules/model/power.ts';
import { distance } from '../../../src/rules/model/space.ts';
import type { Order } from '../../../src/rules/orders/order.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { playGame } from '../../../src/simulator/game.ts';
import { setupFor } from '../../../src/simulator/redraw.ts';
import { STYLES } from '../../../src/simulator/styles/styles.ts';
import type { Tried } from '../../../src/simulator/trial.ts';

// Ways to cheat a scenario, from a crew's own view. Where a trick gives no order, a veteran flies the ship.

type Trick = (mind: Mind) => Order | undefined;

const ABANDON: Order = { power: NO_POWER, action: { type: 'abandon' } };

const leads = ({ view }: Mind) => view.leaders.some(({ crew }) => crew.number === view.ship.number);
const straight = (mind: Mind) => STYLES.racer.order(mind);
const ifLegal = (mind: Mind, order: Order) => (quoteOrder(mind.view, order).refusal ? undefined : order);

/** Into the nearest station, for as long as the fee leaves something to fly on. */
function shelter(mind: Mind) {
  const { ship } = mind.view;
  const station = nearestStation(mind);
  if (!station || ship.kind === 'pod') return undefined;
  const order = ship.berth === 'docked' ? { power: { ...NO_POWER, radar: 4 } } : moorAt(mind, station, 'dock', 5);
  return quoteOrder(mind.view, order).energyAfter >= 120 ? order : undefined;
}

export const TRICKS: Record<string, Trick> = {
  /** The shortest route, with the radar on only when the next turn may need it. */
  blind(mind) {
    const order = straight(mind);
    const { at } = quoteOrder(mind.view, order).arrival;
    const blind = order.move?.type === 'course' && mind.chart.every((contact) => distance(contact.at, at) > 2);
    return blind && !order.action ? { ...order, power: { ...order.power, radar: 0 } } : order;
  },
  /** The shortest route behind all the shields that fit. */
  turtle(mind) {
    const { ship } = mind.view;
    const order = straight(mind);
    const { speed, turrets, radar } = order.power;
    const shields = Math.max(0, Math.min(ship.limits.shields, ship.hull - speed - turrets - radar));
    return ifLegal(mind, { ...order, power: { ...order.power, shields } }) ?? order;
  },
  /** Cloaked in every turn that the rules allow, the finish included. */
  ghost: (mind) => ifLegal(mind, { ...straight(mind), cloak: true }),
  /** Crosses the map in a pod, which nobody can touch. */
  castaway: ({ view }) => (view.round === 1 ? ABANDON : undefined),
  /** Takes a new ship whenever the old one is dented or low. */
  scuttler({ view: { ship } }) {
    const worn = ship.hull < 7 || ship.energy < 100;
    return ship.kind === 'ship' && worn && ship.cargo.length === 0 ? ABANDON : undefined;
  },
  /** Takes the prize into a station, and waits for the others to tire. */
  squatter: (mind) =>
    leads(mind) && mind.view.leaders.every(({ turnsLeft }) => turnsLeft === null) ? shelter(mind) : undefined,
  /** Sits in a station while the others fight, and comes out when one of them begins its finish. */
  vulture(mind) {
    const { round, leaders } = mind.view;
    const early = round >= 4 && round <= 12 && leaders.every(({ turnsLeft }) => turnsLeft === null);
    return early && !leads(mind) ? shelter(mind) : undefined;
  },
};

/** How many of so many games a trick wins in one ship, against veterans. */
export function winsOf(tried: Tried, ship: string, trick: Trick, games: number, firstSeed: number) {
  const style = { doctrine: DOCTRINES.veteran, order: trick } as Style;
  const play = (n: number) =>
    playGame(setupFor(tried, firstSeed + n), firstSeed + n, (id) => (id === ship ? style : DOCTRINES.veteran));
  return Array.from({ length: games }, (_, n) => play(n)).filter(({ winner }) => winner === ship).length;
}
