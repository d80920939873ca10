import { createContext, use } from 'react';
import type { Cell } from '../../rules/model/space.ts';
import type { LogEvent, MasterView, QueueItem } from '../../views/types.ts';
import type { Send } from '../client/live/commands.ts';
import type { Duties } from './queue/useDuties.ts';

/** The dialog that lies over the console. */
export type Popup = Readonly<
  | { type: 'rooms' | 'ownPhone' | 'screens' | 'clocks' | 'duties' }
  | { type: 'settings' | 'turnOrder' | 'undo' | 'call' | 'message' | 'notes' | 'paper' }
  | { type: 'room' | 'autopilot'; ship: string }
  | { type: 'edit'; thing: string }
  | { type: 'create'; at: Cell | null }
>;

/** The ship through whose eyes the Master looks. With `turn`, only for as long as that turn lasts. */
export type Visit = Readonly<{ ship: string; helm: boolean; turn?: string }>;

/** What every part of the console has at hand. */
export type AtHand = Readonly<{
  token: string;
  view: MasterView;
  viewAt: number | null;
  log: readonly LogEvent[];
  duties: Duties;
  /** This device's part of the view's queue. */
  queue: readonly QueueItem[];
  send: Send;
  open: (popup: Popup) => void;
  close: () => void;
  visit: (visit: Visit | null) => void;
}>;

export const ConsoleContext = createContext<AtHand | null>(null);

export function useConsole(): AtHand {
  const atHand = use(ConsoleContext);
  if (!atHand) throw new Error('A part of the console must be inside a MasterPage.');
  return atHand;
}
