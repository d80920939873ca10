import { createContext, use, useSyncExternalStore } from 'react';
import type { Handset, HandsetState } from './handset.ts';

type Intercom = Readonly<{ handset: Handset; explain: () => void }>;

export const IntercomContext = createContext<Intercom | null>(null);

export function useIntercom(): Intercom & HandsetState {
  const intercom = use(IntercomContext);
  if (!intercom) throw new Error('Voice is drawn outside its intercom.');
  return { ...intercom, ...useSyncExternalStore(intercom.handset.watch, intercom.handset.state) };
}
