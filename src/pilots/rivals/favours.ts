// T10: the flying that a bargain takes. What is said and agreed is in radio/.
import { type Cell, distance } from '../../rules/model/space.ts';
import type { Action, Order } from '../../rules/orders/order.ts';
import { holds } from '../../rules/ship/cargo.ts';
import type { ContactView } from '../../views/types.ts';
import { agendaOf } from '../agenda.ts';
import { goTo } from '../errands.ts';
import { closeOn, topSpeed } from '../helm.ts';
import { contactNumbered, inSight, isMissing, type Mind } from '../mind.ts';
import { canSpare, supposing, turnsToFinish } from '../outlook.ts';
import { type Debt, promises } from '../radio/trust.ts';
import { placesSought } from '../radio/worth.ts';
import type { Errand } from '../supply.ts';
import { cheats } from './cheats.ts';
import { weLead } from './leaders.ts';

/** How long a stranded crew can be expected to wait, in rounds, and the least energy that is of any use to it. */
const RESCUE = { rounds: 2, energy: 50 } as const;
/** What a turn is worth, in energy. */
const A_TURN = 40;
/** A crew keeps its word unless the trip would put its finish back by more turns than this. The price was weighed before. */
const HONOUR = 3;

function turnsTo(mind: Mind, at: Cell): number {
  const cells = distance(mind.view.ship.at, at) - mind.view.tuning.transferRange;
  return Math.max(1, Math.ceil(cells / Math.max(1, topSpeed(mind))));
}

/** How much later the mission will end for going there, and leaving so much energy. */
function delayBy(mind: Mind, at: Cell, energy: number): number {
  if (!agendaOf(mind)) return 0;
  const flight = distance(mind.view.ship.at, at) * topSpeed(mind);
  return turnsTo(mind, at) + turnsToFinish(supposing(mind, -energy - flight, at)) - turnsToFinish(mind);
}

function handOver(mind: Mind, debt: Debt, peer: ContactView): Errand | undefined {
  const { ship, tuning } = mind.view;
  const { item } = debt;
  const amount = Math.min(debt.energy, ship.energy - mind.doctrine.margin - topSpeed(mind) ** 2);
  const gift: Action | undefined = amount > 0 ? { type: 'give', contact: peer.id, amount } : undefined;
  const action: Action | undefined =
    item !== null && holds(ship, item) ? { type: 'deliver', contact: peer.id, item } : gift;
  const go: Errand['go'] = (pace) => closeOn(mind, peer, tuning.transferRange, pace, action);
  return action && { at: peer.at, go, urgent: true };
}

/** Takes what we owe to a ship that can still be reached in time, unless the race has come to matter more. */
export function keepPromise(mind: Mind): Errand | undefined {
  const { round } = mind.view;
  for (const debt of promises(mind)) {
    const peer = contactNumbered(mind, debt.contact);
    if (peer?.kind !== 'ship' || isMissing(mind, peer) || round + turnsTo(mind, peer.at) - 1 > debt.due) continue;
    const errand = handOver(mind, debt, peer);
    if (errand && delayBy(mind, peer.at, 0) <= (weLead(mind) ? 0 : HONOUR)) return errand;
  }
  return undefined;
}

/** One of the Master's ships keeps the word that the Master gave for it, but leaves no post or route to do so. */
export function payingOnTheWay(mind: Mind, order: Order): Order {
  const action = order.action ?? keepPromise(mind)?.go(1).action;
  return action ? { ...order, action } : order;
}

/** Goes within hail of a ship in distress, if what it may know is worth the detour and the energy. */
export function answerDistress(mind: Mind): Errand | undefined {
  const { round, deals, offers } = mind.view;
  for (const [id, call] of mind.memory.rivals.distress) {
    const caller = contactNumbered(mind, id);
    const dealt = deals.some(({ peer, round: then }) => peer.id === id && then >= call.round);
    if (caller?.kind !== 'ship' || dealt || cheats(mind).has(id) || weLead(mind)) continue;
    // Once it has been hailed, only an offer that is still open is worth waiting for.
    const hailed = (mind.memory.hailed.get(id) ?? -Infinity) >= call.round;
    if (hailed && !offers.some(({ peer }) => peer.id === id)) continue;
    if (round + turnsTo(mind, call.at) - 1 > call.round + RESCUE.rounds || !canSpare(mind, RESCUE.energy)) continue;
    const price = placesSought(mind)[0]?.worth ?? 0;
    if (price === 0 || delayBy(mind, call.at, RESCUE.energy) > price / A_TURN) continue;
    const near = inSight(mind, caller);
    return near ? { at: call.at, go: (pace) => closeOn(mind, caller, 1, pace) } : goTo(mind, call.at);
  }
  return undefined;
}
