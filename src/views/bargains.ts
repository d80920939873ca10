import { goodsKnownTo, termsKnownTo } from '../rules/bargains/names.ts';
import { offerId, sidesOf } from '../rules/bargains/offers.ts';
import { partyTo } from '../rules/bargains/promises.ts';
import { bearsOut } from '../rules/bargains/terms.ts';
import type { Pledge } from '../rules/model/bargains.ts';
import { inLanguage, type Language } from '../rules/model/text.ts';
import type { Ship, World } from '../rules/model/world.ts';
import type { CrewBargains, MasterDeal } from './bargain-types.ts';

const NO_BARGAINS: CrewBargains = { offers: [], deals: [], hearsay: [] };

function pledgeView({ promised, left, state }: Pledge, reader?: Ship): Pledge {
  if (!reader) return { promised, left, state };
  return { promised: termsKnownTo(reader, promised), left: goodsKnownTo(reader, left), state };
}

/** Deals come in the order in which they were struck, which the crew knows of its own. */
export function crewBargains(world: World, ship: Ship, language: Language): CrewBargains {
  if (world.channels.length + world.deals.length + ship.hearsay.length === 0) return NO_BARGAINS;
  const offers = world.channels.flatMap((channel) => {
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

export function masterDeals(world: World, language: Language): readonly MasterDeal[] {
  const deals = world.deals.map((deal) => ({
    id: deal.id,
    round: deal.round,
    due: deal.due,
    sides: deal.sides.map((side) => ({ ship: partyTo(world, deal, side), ...pledgeView(side) })),
  }));
  return inLanguage(deals, language);
}
