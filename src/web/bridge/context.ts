import { createContext, use } from 'react';
import type { Receipt } from '../../protocol/api.ts';
import type { WireShipCommand } from '../../protocol/commands.ts';
import type { Author } from '../../rules/model/crew.ts';
import type { PartEdit } from '../../rules/orders/draft.ts';
import type { Action, Order, Part } from '../../rules/orders/order.ts';
import type { Quote } from '../../rules/orders/quote.ts';
import type { CrewView, LogEvent, SeatView } from '../../views/types.ts';
import type { SharedDraft } from './useSharedDraft.ts';

type Unaddressed<T> = T extends unknown ? Omit<T, 'id' | 'as'> : never;
export type CrewCommand = Unaddressed<WireShipCommand>;

/** What every station works from. */
export type Aboard = Omit<SharedDraft, 'settled'> &
  Readonly<{
    token: string;
    /** With the Master's token: the ship that is followed. */
    following: string | undefined;
    /** On a first flight from the lobby: the token of the seat that waits. */
    home: string | undefined;
    view: CrewView;
    viewAt: number | null;
    connected: boolean;
    /** What has happened in this game: nothing undone, and nothing of a practice round that is over. */
    log: readonly LogEvent[];
    /** The same, with the undone lines left in. */
    logWithUndone: readonly LogEvent[];
    /** The lines of the log that have only just come in. */
    news: readonly LogEvent[];
    /** Null for the Master. */
    seat: SeatView | null;
    /** Whose parts this device may change. */
    held: readonly Author[];
    inCommand: boolean;
    /** The Master is only looking. */
    watching: boolean;
    order: Order;
    quote: Quote;
    may: (part: Part, action?: Action['type']) => boolean;
    mayEdit: (edits: readonly PartEdit[]) => boolean;
    /** Whether the draft can be worked on from here at all, if only by proposing. */
    mayAsk: boolean;
    /** Makes the edits, or proposes them if any is another officer's to make. */
    ask: (...edits: readonly PartEdit[]) => void;
    send: (command: CrewCommand, said?: string | null) => Promise<Receipt | null>;
    /** Starts the keys under which this bridge's half-typed text is kept. */
    memory: string;
  }>;

export const AboardContext = createContext<Aboard | null>(null);

export function useAboard(): Aboard {
  const aboard = use(AboardContext);
  if (!aboard) throw new Error('A station must be inside a Bridge.');
  return aboard;
}
