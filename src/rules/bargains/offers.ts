import {
  type BargainCommand,
  type DealSide,
  type Landmark,
  MOST_WITH_ONE_SHIP,
  type Offer,
  PROMISE_ROUNDS,
  type Terms,
  type Whereabouts,
} from '../model/bargains.ts';
import type { News } from '../model/news.ts';
import type { Refusal } from '../model/refusals.ts';
import { isOnMap } from '../model/space.ts';
import type { Channel, Ship } from '../model/world.ts';
import { type LiveShip, replaced, type Step, tell, tellMaster } from '../step.ts';
import { sendPlace } from './hearsay.ts';
import { type Hearing, type Line, lineOf, turned } from './line.ts';
import { isBilingual, placeKnownTo, termsAsHeard, termsKnownTo } from './names.ts';
import { addDeal, dealsBetween, isOpen, pledgeOf } from './promises.ts';
import {
  answers,
  hasGoods,
  isEmpty,
  mayBargain,
  sameLandmark,
  sameTerms,
  sameWhereabouts,
  withoutCell,
} from './terms.ts';

type CommandOf<Type> = Extract<BargainCommand, { type: Type }>;

/** The id of a channel's latest offer, and of the deal that comes of it, from one audience's id for the channel. */
export function offerId(channelId: string, { offers }: Pick<Channel, 'offers'>): string {
  return `${channelId}.${offers}`;
}

/** An offer as one of its two ships reads it, from its own side. */
export function sidesOf({ by, give, ask }: Offer, ship: Ship): Readonly<{ give: Terms; get: Terms }> {
  const [given, asked] = [termsKnownTo(ship, withoutCell(give)), termsKnownTo(ship, ask)];
  return by === ship.id ? { give: given, get: asked } : { give: asked, get: given };
}

function tellLine(step: Step, { near, far, master }: Line, news: (hearing: Hearing, ship: Ship) => News): void {
  for (const { ship, hears } of [near, far]) tell(step, ship, news(hears, ship));
  tellMaster(step, near.ship, news(master, near.ship));
}

/** Whoever makes or answers an offer has replied to whatever was said before it. */
function setOffer({ world }: Step, { channel, near }: Line, offer: Offer | null): Channel {
  const unanswered = near.ship.control === 'crew' ? channel.unanswered : null;
  const changed = { ...channel, offer, offers: channel.offers + (offer ? 1 : 0), unanswered };
  world.channels = replaced(world.channels, changed);
  return changed;
}

function placeSaid(ship: Ship, { kind, name = null, at }: CommandOf<'sendPlace'>['place']): Whereabouts {
  return isBilingual(ship) ? placeKnownTo(ship, { kind, name, at }) : { kind, name, at };
}

function offerOf(ship: Ship, { give = {}, ask = {} }: CommandOf<'offer'>, standing: Offer | null): Offer {
  const heard = standing ? [standing.give, standing.ask] : [];
  const said = <Place extends Landmark>({ energy = 0, item }: typeof ask, place: Place | null): Terms<Place> => {
    const terms = { energy, item: item ?? null, place };
    return isBilingual(ship) ? termsAsHeard(heard, termsKnownTo(ship, terms)) : terms;
  };
  return {
    by: ship.id,
    give: said(give, give.place ? placeSaid(ship, give.place) : null),
    ask: said(ask, ask.place ? { kind: ask.place.kind, name: ask.place.name ?? null } : null),
  };
}

/** A counter-offer names the place that was asked for as it was written, whether or not the ship knows the thing. */
function inReplyTo(standing: Offer | null, offer: Offer): Offer {
  const asked = standing?.by === offer.by ? null : standing?.ask.place;
  const { place } = offer.give;
  if (!asked || !place || !sameLandmark(place, asked)) return offer;
  return { ...offer, give: { ...offer.give, place: { ...place, name: asked.name } } };
}

function sameOffer(a: Offer, b: Offer): boolean {
  const samePlace = !a.give.place || !b.give.place || sameWhereabouts(a.give.place, b.give.place);
  return a.by === b.by && sameTerms(a.give, b.give) && sameTerms(a.ask, b.ask) && samePlace;
}

/** T10: a channel holds one offer, so a new one from either side replaces it. A ship may promise what it has not got. */
function makeOffer(step: Step, line: Line, command: CommandOf<'offer'>): Refusal | null {
  const { channel, near, far } = line;
  const offer = inReplyTo(channel.offer, offerOf(near.ship, command, channel.offer));
  if (isEmpty(offer.give) && isEmpty(offer.ask)) return { code: 'emptyOffer' };
  if (channel.offer && sameOffer(channel.offer, offer)) return { code: 'alreadyOffered' };
  const most = MOST_WITH_ONE_SHIP.openDeals;
  const full = dealsBetween(step.world, near.ship.id, far.ship.id).filter(isOpen).length >= most;
  if (full && (hasGoods(offer.give) || hasGoods(offer.ask))) return { code: 'tooManyDeals', most };
  const changed = setOffer(step, line, offer);
  tellLine(step, line, (hearing, ship) => ({
    type: 'offered',
    ...hearing,
    offer: offerId(hearing.channel, changed),
    ...sidesOf(offer, ship),
  }));
  return null;
}

/** T10: places pass at once, and the rest is promised. */
function accept(step: Step, line: Line, offer: Offer, { place: named }: CommandOf<'accept'>): Refusal | null {
  const { channel, near, far } = line;
  if (offer.by === near.ship.id) return { code: 'ownOffer' };
  const asked = offer.ask.place;
  const place = asked && named ? placeSaid(near.ship, named) : null;
  if (asked && !(place && answers(placeKnownTo(near.ship, place), asked))) return { code: 'placeAsked' };

  const { round } = step.world;
  const due = round + PROMISE_ROUNDS;
  const side = ({ ship, hears }: Line['near'], promised: Terms): DealSide => ({
    ship: ship.id,
    id: offerId(hears.channel, channel),
    peer: hears.peer,
    ...pledgeOf(withoutCell(promised)),
  });
  setOffer(step, line, null);
  const sides = [side(far, offer.give), side(near, offer.ask)] as const;
  addDeal(step, { id: offerId(channel.id, channel), round, due, sides });
  tellLine(step, line, (hearing, ship) => ({
    type: 'dealt',
    ...hearing,
    deal: offerId(hearing.channel, channel),
    ...sidesOf(offer, ship),
    due,
  }));
  if (offer.give.place) sendPlace(step, turned(line), offer.give.place);
  // A name that was asked for comes back as it was written, whether or not the ship knows the thing.
  if (place) sendPlace(step, line, { ...place, name: asked?.name ?? place.name });
  return null;
}

function answerOffer(step: Step, ship: LiveShip, command: CommandOf<'accept' | 'decline'>): Refusal | null {
  const [channelId = ''] = command.offer.split('.');
  const line = lineOf(step, ship, channelId);
  if ('code' in line) return { code: 'offerGone' };
  const { channel } = line;
  if (!channel.offer || offerId(channelId, channel) !== command.offer) return { code: 'offerGone' };
  if (command.type === 'accept') return accept(step, line, channel.offer, command);
  const type = channel.offer.by === ship.id ? 'retracted' : 'declined';
  setOffer(step, line, null);
  tellLine(step, line, (hearing) => ({ type, ...hearing, offer: offerId(hearing.channel, channel) }));
  return null;
}

/** T10. Like talk, it needs an open channel and no turn, and goes on while the game is paused. */
export function bargain(step: Step, ship: LiveShip, command: BargainCommand): Refusal | null {
  const { status, map, table } = step.world;
  if (status === 'over') return { code: 'gameOver' };
  if (!mayBargain(table.bargains, ship.control === 'master', command.type)) return { code: 'noBargains' };
  const place = command.type === 'offer' ? command.give?.place : 'place' in command && command.place;
  if (place && !isOnMap(map, place.at)) return { code: 'placeOffMap' };
  if ('offer' in command) return answerOffer(step, ship, command);
  const line = lineOf(step, ship, command.channel);
  if ('code' in line) return line;
  if (command.type === 'offer') return makeOffer(step, line, command);
  sendPlace(step, line, placeSaid(ship, command.place));
  return null;
}
