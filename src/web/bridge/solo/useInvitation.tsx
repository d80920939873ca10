import { type ReactElement, useState } from 'react';
import { reloadOrExcuse } from '../../ui/missing.ts';

type Inviting = readonly [dialog: ReactElement | null, invite: (crew?: number) => void];

/** Its code is fetched when it is wanted, since few bridges ever draw a QR code. */
export function useInvitation(onClose?: () => void): Inviting {
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const invite = (crew?: number): void =>
    void import('./Invitation.tsx').then(
      ({ Invitation }) => setDialog(<Invitation crew={crew} onClose={onClose ?? (() => setDialog(null))} />),
      reloadOrExcuse,
    );
  return [dialog, invite];
}
