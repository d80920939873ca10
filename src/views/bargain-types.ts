import type { Hearsay, Pledge, Terms } from '../rules/model/bargains.ts';
import type { Who } from '../rules/model/contacts.ts';
import type { InLanguage } from '../rules/model/text.ts';

/** An offer that waits for its answer. `ours` if this ship made it; `give` and `get` are from this ship's side. */
export type OfferView = InLanguage<
  Readonly<{ id: string; channel: string; peer: Who; ours: boolean; give: Terms; get: Terms }>
>;

/** An offer from `ship` to one of the Master's ships, the `target`, from whose side and in whose numbers it is. */
export type QueuedOffer = InLanguage<
  Readonly<{ kind: 'offer'; ship: Who; target: Who; offer: string; give: Terms; get: Terms }>
>;

/** `due` is the last round in which a promise can be kept. */
type Struck = Readonly<{ id: string; round: number; due: number }>;

export type DealView = InLanguage<Struck & Readonly<{ peer: Who; ours: Pledge; theirs: Pledge }>>;

/** `charted` once the crew's own chart bears it out. */
export type HearsayView = InLanguage<Hearsay> & Readonly<{ charted: boolean }>;

/** Deals and hearsay come oldest first. */
export type CrewBargains = Readonly<{
  offers: readonly OfferView[];
  deals: readonly DealView[];
  hearsay: readonly HearsayView[];
}>;

/** The side that made the offer comes first. */
export type MasterDeal = InLanguage<Struck & Readonly<{ sides: readonly (Pledge & Readonly<{ ship: Who }>)[] }>>;
