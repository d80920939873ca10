import type { Order } from '../orders/order.ts';
import type { Who } from './contacts.ts';
import type { OrderRefusal } from './refusals.ts';
import type { Cell } from './space.ts';

export type Sighting = Who & Readonly<{ at: Cell }>;

/** T8: an order left for a crew's next call. With `always`, only its being illegal stops it. */
export type Seal = Readonly<{
  order: Order;
  always: boolean;
  /** The crew's sheet when it was sealed. */
  sheet: readonly Sighting[];
  /** Something has happened to the crew since. */
  disturbed: boolean;
  /** The call has brought a surprise, so the crew has its turn. */
  stopped: boolean;
}>;

export type Surprise = Readonly<
  | { type: 'new' | 'gone'; target: Sighting }
  | { type: 'moved'; target: Sighting; from: Cell }
  | { type: 'news' }
  | { type: 'illegal'; refusal: OrderRefusal }
>;
