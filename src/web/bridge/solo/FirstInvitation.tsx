import type { ReactElement } from 'react';
import { friendsKey, useRemembered } from '../../client/storage.ts';
import { useOnDemand } from '../../client/useOnDemand.ts';
import { useAboard } from '../context.ts';

const load = (): Promise<typeof import('./Invitation.tsx')> => import('./Invitation.tsx');

function OwnCode({ onClose }: Readonly<{ onClose: () => void }>): ReactElement | null {
  const { view } = useAboard();
  const code = useOnDemand(load);
  return code && <code.Invitation crew={view.ship.number} onClose={onClose} />;
}

/** An evening that was planned for several people, with no Master, opens on its crew's code. */
export function FirstInvitation(): ReactElement | null {
  const [expected, setExpected] = useRemembered(friendsKey(useAboard().token));
  return expected ? <OwnCode onClose={() => setExpected('')} /> : null;
}
