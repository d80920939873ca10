import type { Whereabouts } from '../../rules/model/bargains.ts';
import type { ShipCommand } from '../../rules/model/commands.ts';
import { distance } from '../../rules/model/space.ts';
import { dueObjectives } from '../../views/objectives.ts';
import type { ContactView, WhoView } from '../../views/types.ts';
import { contactFor } from '../agenda.ts';
import { type Log, RECALL } from '../memory.ts';
import { contactNumbered, inSight, type Mind, strangers, whim } from '../mind.ts';
import { cheats } from '../rivals/cheats.ts';
import type { Conversation } from './conversation.ts';
import { bid, price, type Proposal } from './haggling.ts';
import { isLeader, owesUs } from './trust.ts';
import { hasAboard, itemsSought } from './worth.ts';

/** Rounds of silence before a crew calls the same ship again, and before it calls anybody. */
const QUIET = { ship: 5, anybody: 2 } as const;
/** After so many calls to one ship that came to nothing, it calls no more. */
const MOST_FRUITLESS = 2;
/** For how many rounds a distress call, or a volley, is borne in mind. */
const LATELY = { distress: 6, fire: 3 } as const;
/** Nearer than this to the leader, a ship needs no telling where it is. */
const PLAIN_TO_SEE = 4;

/** Why a crew calls another. */
export type Business = Readonly<
  { about: 'rescue' | 'bid'; proposal: Proposal } | { about: 'leader'; place: Whereabouts }
>;

/** Whether we have lately traded shots with that ship. */
export function isFighting({ memory: { rivals }, view }: Mind, { id }: WhoView): boolean {
  return [rivals.shotAt, rivals.shotBy].some((shots) => (shots.get(id) ?? -Infinity) >= view.round - LATELY.fire);
}

function calledForHelp({ memory, view }: Mind, { id }: WhoView): boolean {
  const called = memory.rivals.distress.get(id)?.round ?? -Infinity;
  const answered = view.deals.some(({ peer, round }) => peer.id === id && round >= called);
  return called >= view.round - LATELY.distress && !answered;
}

/** Every gun that is turned on the leader helps us, so we say where we have just seen it. */
function leaderSeen(mind: Mind, peer: WhoView): Whereabouts | undefined {
  const from = contactNumbered(mind, peer.id)?.at;
  const seen = strangers(mind).find((ship) => isLeader(mind.view, ship));
  const news = seen && from && distance(seen.at, from) > PLAIN_TO_SEE;
  return news ? { kind: seen.kind, name: seen.name, at: seen.at } : undefined;
}

export function businessWith(mind: Mind, peer: WhoView, talk?: Conversation): Business | undefined {
  const { view } = mind;
  if (!view.bargains) return undefined;
  if (cheats(mind).has(peer.id) || owesUs(view, peer) || isLeader(view, peer)) return undefined;
  if (isFighting(mind, peer)) return undefined;
  const rescue = calledForHelp(mind, peer) && price(mind, peer, 'energy', talk);
  if (rescue) return { about: 'rescue', proposal: rescue };
  const proposal = bid(mind, peer, talk);
  if (proposal) return { about: 'bid', proposal };
  const place = leaderSeen(mind, peer);
  return place && { about: 'leader', place };
}

function isWelcome(log: Log, round: number, { id }: WhoView): boolean {
  let [fruitless, last] = [0, -Infinity];
  for (const { round: then, news } of log.slice(-RECALL)) {
    const { type } = news;
    if (type === 'started') [fruitless, last] = [0, -Infinity];
    else if (type === 'hailed' && news.target.id === id) [fruitless, last] = [fruitless + 1, then];
    else if (type === 'stop' && news.peer?.id === id) last = then;
    else if (type === 'dealt' && news.peer.id === id) fruitless = 0;
    // Whoever calls for help wants to be called.
    else if (type === 'distress' && news.from.id === id) [fruitless, last] = [0, -Infinity];
  }
  return fruitless < MOST_FRUITLESS && round - last >= QUIET.ship;
}

function hasAskedForItem(log: Log, round: number, { id }: WhoView): boolean {
  return log
    .slice(-RECALL)
    .filter((line) => round - line.round < QUIET.ship)
    .some(({ news }) => news.type === 'offered' && news.ours && news.peer.id === id && news.get.item !== null);
}

/** A ship that the mission says to talk to is hailed at most every other round. */
function forMission(mind: Mind): ContactView | undefined {
  const { mission, hails, channels, round, ship } = mind.view;
  const inTouch = new Set([...hails, ...channels.map(({ peer }) => peer)].map((peer) => peer?.id));
  return dueObjectives(ship.kind === 'pod' ? null : mission?.goal)
    .flatMap((objective) => (objective.type === 'talk' && contactFor(mind, objective)) || [])
    .filter((found) => inSight(mind, found) && !inTouch.has(found.id))
    .find(({ id }) => (mind.memory.hailed.get(id) ?? -Infinity) < round - 1);
}

/** One call at a time, and only with something to say. A call would give a cloaked ship away. */
function forBusiness(mind: Mind, log: Log): ContactView | undefined {
  const { mission, hails, channels, round, ship, guided } = mind.view;
  if (!mission?.goal || mind.style || guided || ship.cloaked || hails.length + channels.length > 0) return undefined;
  // A ship that has what the mission needs is asked before it is fired on, whatever else we have been saying.
  const holder = strangers(mind).find(
    (peer) =>
      itemsSought(mind).some((item) => hasAboard(mind, peer, item)) &&
      (mind.memory.hailed.get(peer.id) ?? -Infinity) < round - 1 &&
      !hasAskedForItem(log, round, peer) &&
      businessWith(mind, peer),
  );
  if (holder) return holder;
  if ([...mind.memory.hailed.values()].some((then) => round - then < QUIET.anybody)) return undefined;
  // In a crowd, crews that all called the first ship on the sheet would find that it soon wants nothing from them.
  const turn = ({ id }: ContactView): number => whim(mind, 5_000_000 + 1000 * Number(id) + round);
  return strangers(mind)
    .toSorted((a, b) => turn(a) - turn(b))
    .find((peer) => isWelcome(log, round, peer) && businessWith(mind, peer));
}

export function nextHail(mind: Mind, log: Log): ShipCommand | undefined {
  const contact = forMission(mind) ?? forBusiness(mind, log);
  return contact && { type: 'hail', contact: contact.id };
}
