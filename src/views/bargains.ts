import { goodsKnownTo, termsKnownTo } from '../rules/bargains/names.ts';
import { offerId, sidesOf } from '../rules/bargains/offers.ts';
import { partyTo } from '../rules/bargains/promises.ts';
import { bearsOut } from '../rules/bargains/terms.ts';
import type { Pledge } from '../rules/model/bargains.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { Channel, Ship, World } from '../rules/model/world.ts';
import { shipById, trueName } from '../rules/step.ts';
import type { CrewBargains, MasterDeal, QueuedOffer } from './bargain-types.ts';

const NO_BARGAINS: CrewBargains = { offers: [], deals: [], hearsay: [] };

function pledgeView({ promised, left, state }: Pledge, reader?: Ship): Pledge {
  if (!reader) return { promised, left, state };
  return { promised: termsKnownTo(reader, promised), left: goodsKnownTo(reader, left), state };
}

/** Deals come in the order in which they were struck, which the crew knows of its own. */
export function crewBargains(world: World, ship: Ship, language: Language): CrewBargains {
  if (world.channels.length + world.deals.length + ship.hearsay.length === 0) return NO_BARGAINS;
  const offers = (world.table.bargains ? world.channels : []).flatMap((channel) => {
    const { offer } = channel;
    const end = channel.ends.find((one) => one.ship === ship.id);
    if (!offer || !end?.peer || end.id === null) return [];
    const ours = offer.by === ship.id;
    return [{ id: offerId(end.id, channel), channel: end.id, peer: end.peer, ours, ...sidesOf(offer, ship) }];
  });
  const deals = world.deals.flatMap(({ round, due, sides: [first, second] }) => {
    const [ours, theirs] = first.ship === ship.id ? [first, second] : [second, first];
    if (ours.ship !== ship.id) return [];
    return [
      { id: ours.id, peer: ours.peer, round, due, ours: pledgeView(ours, ship), theirs: pledgeView(theirs, ship) },
    ];
  });
  const hearsay = ship.hearsay.map((heard) => ({
    ...heard,
    charted: ship.knowledge.contacts.some((contact) => bearsOut(contact, heard)),
  }));
  const byChannel = offers.toSorted((a, b) => Number(a.channel) - Number(b.channel));
  return inLanguage({ offers: byChannel, deals, hearsay }, language);
}

/** The offer on a channel, if it is the Master's to answer. */
export function offerToMaster(world: World, channel: Channel, language: Language): QueuedOffer | null {
  const { offer, ends } = channel;
  const end = ends.find(({ ship }) => ship !== offer?.by);
  if (!offer || !end?.id || !world.table.bargains || world.table.radio !== 'master') return null;
  const [from, to] = [shipById(world, offer.by), shipById(world, end.ship)];
  if (!from || to?.control !== 'master') return null;
  const names = { ship: trueName(from), target: trueName(to) };
  return {
    kind: 'offer',
    offer: offerId(end.id, channel),
    ...inLanguage({ ...names, ...sidesOf(offer, to) }, language),
  };
}

export function masterDeals(world: World, language: Language): readonly MasterDeal[] {
  const deals = world.deals.map((deal) => ({
    id: deal.id,
    round: deal.round,
    due: deal.due,
    sides: deal.sides.map((side) => ({ ship: partyTo(world, deal, side), ...pledgeView(side) })),
  }));
  return inLanguage(deals, language);
}
