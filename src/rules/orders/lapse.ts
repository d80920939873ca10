import type { Author } from '../model/crew.ts';
import type { Part } from './order.ts';
import type { OrderRefusal } from '../model/refusals.ts';

/** Why an officer's word on a draft no longer stands. */
export type Lapse = Readonly<
  | { why: 'edited'; by: Author; part: Part }
  | { why: 'illegal'; refusal: OrderRefusal }
  /** The order changed while the word was on its way; what it would do has changed; a turn was taken back. */
  | { why: 'crossed' | 'overtaken' | 'undone' }
>;
