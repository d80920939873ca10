import { createContext, use } from 'react';
import type { Receipt } from '../../../protocol/api.ts';
import type { CrewView } from '../../../views/types.ts';
import type { CrewCommand } from '../context.ts';

/** All that bargaining for one ship needs, so that its bridge, the paper desk and the console share the same forms. */
export type Bargaining = Readonly<{
  view: CrewView;
  send: (command: CrewCommand, said?: string | null) => Promise<Receipt | null>;
  /** On a bridge, when the view came, for its clock. */
  viewAt?: number | null;
  /** The Master is only looking. */
  watching?: boolean;
}>;

export const BargainingContext = createContext<Bargaining | null>(null);

export function useBargaining(): Bargaining {
  const bargaining = use(BargainingContext);
  if (!bargaining) throw new Error('A bargain must be inside a BargainingContext.');
  return bargaining;
}
