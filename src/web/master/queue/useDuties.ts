import { useEffect, useMemo } from 'react';
import type { Duty, MasterView } from '../../../views/types.ts';
import type { Live } from '../../client/live/useLive.ts';
import { dutiesKey, useRemembered } from '../../client/storage.ts';

/** What this device has chosen to see to. With none, a console takes whatever the others leave. */
export type Duties = Readonly<{
  chosen: readonly Duty[];
  own: readonly Duty[];
  choose: (duties: readonly Duty[]) => void;
}>;

const REST: readonly Duty[] = ['rest'];

/** Tells the other Masters' devices too. A desk can settle too little to take the rest. */
export function useDuties(token: string, link: Live<MasterView>, page: 'console' | 'desk'): Duties {
  const [kept, keep] = useRemembered(dutiesKey(token));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `choose` writes it
  const chosen = useMemo(() => kept.split('\n').filter(Boolean) as Duty[], [kept]);
  const own = chosen.length > 0 ? chosen : REST;
  const { connected, takeDuties } = link;
  useEffect(() => {
    if (connected) takeDuties(page === 'desk' ? chosen : own);
  }, [connected, takeDuties, page, chosen, own]);
  return { chosen, own, choose: (duties) => keep(duties.join('\n')) };
}
