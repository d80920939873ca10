import type { Kind, Who } from './contacts.ts';
import type { Cell } from './space.ts';
import type { Text } from './text.ts';

/** A promise must be kept by the end of this many rounds after the one in which it was made. */
export const PROMISE_ROUNDS = 5;

/** Each is counted between two ships, so that no crew can crowd another out, or learn of its dealings by a refusal. */
export const MOST_WITH_ONE_SHIP = { openDeals: 3, closedDeals: 10, hearsay: 12 } as const;

/** What a place is said to be, without where. */
export type Landmark = Readonly<{ kind: Kind; name: Text | null }>;
/** A place as it is sent by radio. A true one and a false one have the same shape. */
export type Whereabouts = Landmark & Readonly<{ at: Cell }>;

/** A place that another ship has told of. `missing` once the radar has covered its cell and shown no such thing. */
export type Hearsay = Whereabouts & Readonly<{ from: Who; round: number; missing: boolean }>;

/** What has to be handed over within range. */
export type Goods = Readonly<{ energy: number; item: Text | null }>;
/** One side of an offer or a deal. */
export type Terms<Place = Landmark> = Goods & Readonly<{ place: Place | null }>;

/** `by` is the ship that made it. The cell of the place that it gives is kept back until it is accepted. */
export type Offer = Readonly<{ by: string; give: Terms<Whereabouts>; ask: Terms }>;

type PromiseState = 'owed' | 'kept' | 'broken';
/** What one side has promised, and what is `left` to hand over. */
export type Pledge = Readonly<{ promised: Terms; left: Goods; state: PromiseState }>;

/** `id` is this ship's own number for the deal, and `peer` is the other ship as it knows it. */
export type DealSide = Pledge & Readonly<{ ship: string; id: string; peer: Who }>;
/** An accepted offer, the side that made it first. `due` is the last round in which it can be kept. */
export type Deal = Readonly<{ id: string; round: number; due: number; sides: readonly [DealSide, DealSide] }>;

type Named<Place> = Omit<Place, 'name'> & Readonly<{ name?: Text | null }>;
type Proposed<Place> = Readonly<{ energy?: number; item?: Text; place?: Named<Place> }>;

export type BargainCommand = Readonly<
  | { type: 'sendPlace'; channel: string; place: Named<Whereabouts> }
  | { type: 'offer'; channel: string; give?: Proposed<Whereabouts>; ask?: Proposed<Landmark> }
  /** `place` answers an offer that asks for one. */
  | { type: 'accept'; offer: string; place?: Named<Whereabouts> }
  /** From the ship that made the offer, it takes it back. */
  | { type: 'decline'; offer: string }
>;

/** `ours` says that the ship whose news it is did this, and `give` and `get` are from that ship's side. */
export type BargainNews =
  /** Only the Master's copy has `untrue`: there is no such thing there, nor on the sender's chart. */
  | { type: 'placeSent'; channel: string; peer: Who; ours: boolean; place: Whereabouts; untrue?: true }
  | { type: 'offered'; channel: string; peer: Who; ours: boolean; offer: string; give: Terms; get: Terms }
  | { type: 'declined' | 'retracted'; channel: string; peer: Who; ours: boolean; offer: string }
  | { type: 'dealt'; channel: string; peer: Who; ours: boolean; deal: string; give: Terms; get: Terms; due: number }
  /** Here `ours` says whose promise it is. It is `owed` after a part of it has been handed over. */
  | { type: 'promise'; deal: string; peer: Who; ours: boolean; state: PromiseState; left: Goods }
  | { type: 'placeMissing'; peer: Who; place: Whereabouts };
