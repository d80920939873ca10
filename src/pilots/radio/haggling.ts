import { isEmpty, sameLandmark, sameTerms } from '../../rules/bargains/terms.ts';
import type { Goods, Terms, Whereabouts } from '../../rules/model/bargains.ts';
import type { ShipCommand } from '../../rules/model/commands.ts';
import { sameItem } from '../../rules/ship/cargo.ts';
import type { OfferView } from '../../views/bargain-types.ts';
import type { WhoView } from '../../views/types.ts';
import { LINES } from '../../words/texts/pilots.ts';
import { topSpeed } from '../helm.ts';
import type { Mind } from '../mind.ts';
import { isShortOfFuel } from '../rivals/raids.ts';
import { type Conversation, type Move, ourOffers } from './conversation.ts';
import { ILL_WILL, isLeader, owesUs, wouldCheat } from './trust.ts';
import { type Ware, wares } from './wares.ts';
import { costOfGoods, hasAboard, itemsSought, placesSought, spare, worthOf } from './worth.ts';

export type Proposal = Readonly<{ give: Terms<Whereabouts>; ask: Terms }>;
type Stake = Readonly<{ give: Terms<Whereabouts>; cost: number }>;

const NOTHING = { energy: 0, item: null, place: null } as const;
/** After so many offers of its own on one channel, a crew says only yes or no. */
const MOST_OFFERS = 3;
/** The energy that it asks or gives, the fairest first. */
const SUMS = { forPlace: 40, forItem: 120, asked: [60, 100, 150], rescue: 80 } as const;

/** A round sum, as near to `sum` as `means` allow. */
function upTo(sum: number, means: number): number {
  return Math.max(0, Math.min(sum, Math.floor(means / 10) * 10));
}

/** What it could pay, after the flight to hand it over. */
function inHand(mind: Mind): number {
  return mind.view.ship.energy - mind.doctrine.margin - topSpeed(mind) ** 2;
}

export function offerCommand({ channel }: Conversation, { give, ask }: Proposal): ShipCommand {
  const side = <Place>({ energy, item, place }: Terms<Place>): Readonly<{ energy: number; place?: Place }> => ({
    energy,
    ...(item !== null && { item }),
    ...(place && { place }),
  });
  return { type: 'offer', channel, give: side(give), ask: side(ask) };
}

/** What we could ask of `peer`, the most useful first, and energy last. */
function wants(mind: Mind, peer: WhoView): Terms[] {
  const items = itemsSought(mind).filter((item) => hasAboard(mind, peer, item));
  const places = placesSought(mind).filter(({ place }) => !sameLandmark(place, peer));
  return [
    ...items.map((item) => ({ ...NOTHING, item })),
    ...places.map(({ place }) => ({ ...NOTHING, place })),
    ...SUMS.asked.map((energy) => ({ ...NOTHING, energy })),
  ];
}

/** A promise that will not be kept costs only ill will. A leader gets no real help at any price. */
function costOfPromise(mind: Mind, peer: WhoView, goods: Goods): number {
  const cost = costOfGoods(mind, peer, goods);
  return wouldCheat(mind, peer, mind.view.round) ? Math.min(cost, ILL_WILL) : cost;
}

function stakeOf(mind: Mind, peer: WhoView, { energy, item }: Goods, ware?: Ware): Stake {
  const cost = costOfPromise(mind, peer, { energy, item }) + (ware?.cost ?? 0);
  return { give: { energy, item, place: ware?.place ?? null }, cost };
}

/** The first of these bargains by which we gain, and that has not been put on this channel yet. */
function firstGood(
  mind: Mind,
  peer: WhoView,
  candidates: readonly (readonly [Stake, Terms])[],
  made: readonly Readonly<{ give: Terms; get: Terms }>[],
): Proposal | undefined {
  const found = candidates.find(
    ([{ give, cost }, ask]) =>
      !isEmpty(give) &&
      !(give.energy > 0 && ask.energy > 0) &&
      !made.some((old) => sameTerms(old.give, give) && sameTerms(old.get, ask)) &&
      worthOf(mind, peer, ask) > cost,
  );
  return found && { give: found[0].give, ask: found[1] };
}

/** What we need of `peer` badly enough to call it, and what we put up for it. */
export function bid(mind: Mind, peer: WhoView, conversation?: Conversation): Proposal | undefined {
  const needs = wants(mind, peer).filter(
    ({ energy }) => energy === 0 || (isShortOfFuel(mind) && energy === SUMS.asked[1]),
  );
  if (needs.length === 0) return undefined;
  const place = wares(mind, peer, conversation?.sent ?? []).slice(0, 1);
  const candidates = needs.flatMap((ask) => {
    // The other way to an item is a fight, so it is worth more than can be spared.
    const energy = ask.item === null ? upTo(SUMS.forPlace, spare(mind)) : upTo(SUMS.forItem, inHand(mind));
    const paid = stakeOf(mind, peer, { ...NOTHING, energy });
    const told = place.map((ware) => stakeOf(mind, peer, NOTHING, ware));
    const swapped = mind.view.ship.cargo.map((item) => stakeOf(mind, peer, { ...NOTHING, item }));
    const stakes = ask.item === null ? [...told, paid, ...swapped] : [...swapped, paid, ...told];
    return stakes.map((stake) => [stake, ask] as const);
  });
  return firstGood(mind, peer, candidates, conversation ? ourOffers(conversation) : []);
}

/** Our price for energy that `peer` has called for, or for a place that it has asked about. */
export function price(mind: Mind, peer: WhoView, of: 'energy' | 'place', talk?: Conversation): Proposal | undefined {
  const energy = upTo(SUMS.rescue, spare(mind));
  const stakes =
    of === 'energy'
      ? [stakeOf(mind, peer, { ...NOTHING, energy })]
      : wares(mind, peer, talk?.sent ?? []).map((ware) => stakeOf(mind, peer, NOTHING, ware));
  const made = talk ? ourOffers(talk) : [];
  const unoffered = stakes.filter(({ give }) => !made.some((old) => sameTerms(old.give, give)));
  const asks = wants(mind, peer);
  const candidates = unoffered.flatMap((stake) => asks.map((ask) => [stake, ask] as const));
  return firstGood(mind, peer, candidates, made);
}

/** Each way in which we could give what an offer asks. */
function stakesFor(mind: Mind, talk: Conversation, { peer, give }: OfferView): Stake[] {
  if (!give.place) return [stakeOf(mind, peer, give)];
  const fitting = wares(mind, peer, talk.sent, give.place);
  // The leader is welcome to a false place, and to nothing true.
  const fit = isLeader(mind.view, peer) ? fitting.filter(({ cost }) => cost === ILL_WILL) : fitting;
  // Whoever still asks for any wreck does not want the one that we have named.
  const named = ({ place }: Ware): number =>
    Number(ourOffers(talk).some((old) => old.give.place && sameLandmark(old.give.place, place)));
  return fit.toSorted((a, b) => named(a) - named(b)).map((ware) => stakeOf(mind, peer, give, ware));
}

/** Accepts an offer by which it gains, names its own price for one that it could meet, and declines the rest. */
export function weigh(mind: Mind, talk: Conversation, offer: OfferView): Move {
  const { id, peer, give, get } = offer;
  const decline = { type: 'decline', offer: id } as const;
  if (isEmpty(give)) return { words: LINES.deal.gift, command: { type: 'accept', offer: id } };
  if (owesUs(mind.view, peer)) return { words: LINES.deal.payFirst, command: decline };
  const stakes = stakesFor(mind, talk, offer).filter(({ cost }) => cost < Infinity);
  const made = ourOffers(talk);
  const haggles = made.length < MOST_OFFERS;
  const good = stakes.find(({ cost }) => worthOf(mind, peer, get) > cost);
  // Asked for any planet, it says which before it is paid: the buyer may know that one already.
  const vague = haggles && give.place?.name === null && Boolean(good?.give.place?.name);
  if (good && !vague) {
    const { place } = good.give;
    return { words: LINES.deal.yes, command: { type: 'accept', offer: id, ...(place && { place }) } };
  }
  // Where an item lies is no question for a ship that has just offered it.
  const asks = wants(mind, peer).filter(({ place }) => !(get.item && place?.name && sameItem(place.name, get.item)));
  const candidates = [get, ...asks].flatMap((ask) => stakes.map((stake) => [stake, ask] as const));
  // Offered the wrong wreck, it asks for a wreck again.
  const answered = ({ get: { place } }: (typeof made)[number]): boolean =>
    place?.name === null && place.kind === get.place?.kind && get.place.name !== null;
  const standing = made.filter((old) => !answered(old));
  const counter = haggles ? firstGood(mind, peer, candidates, standing) : undefined;
  if (counter) return { words: LINES.deal.counter, command: offerCommand(talk, counter) };
  return { words: stakes.length > 0 ? LINES.deal.tooLittle : LINES.deal.cannot, command: decline };
}
