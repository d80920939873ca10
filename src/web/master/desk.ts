import { createContext, use } from 'react';
import type { Cell } from '../../rules/space.ts';
import type { LogEvent, MasterView } from '../../views/types.ts';
import type { Send } from '../ui/useCommand.ts';

/** The dialog that lies over the console. */
export type Popup = Readonly<
  | { type: 'rooms' | 'ownPhone' | 'screens' }
  | { type: 'settings' | 'turnOrder' | 'undo' | 'call' | 'message' | 'notes' | 'paper' }
  | { type: 'room' | 'autopilot'; ship: string }
  | { type: 'edit'; thing: string }
  | { type: 'create'; at: Cell | null }
>;

/** The ship through whose eyes the Master looks. With `turn`, only for as long as that turn lasts. */
export type Visit = Readonly<{ ship: string; helm: boolean; turn?: string }>;

/** What every part of the console has at hand. */
export type Desk = Readonly<{
  token: string;
  view: MasterView;
  viewAt: number;
  log: readonly LogEvent[];
  send: Send;
  open: (popup: Popup) => void;
  close: () => void;
  visit: (visit: Visit | null) => void;
}>;

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = use(DeskContext);
  if (!desk) throw new Error('The console is drawn outside its desk.');
  return desk;
}
