import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react';
import { useMuted } from '../ui/game/sounds.ts';
import { IntercomContext } from './context.ts';
import { CertificateDialog, MicrophoneDialog } from './dialogs.tsx';
import { takeHandover } from './handover.ts';
import { Handset } from './handset.ts';
import { CAN_TALK } from './microphone.ts';
import './intercom.css';

// As this script loads, which is before its page reads the token.
let justMoved = takeHandover();

type Props = Readonly<{ token: string; children: ReactNode }>;

/** Keeps a seat or the Master on the intercom, whichever part of the page is showing. */
export function Intercom({ token, children }: Props): ReactElement {
  const [explaining, setExplaining] = useState(justMoved);
  const intercom = useMemo(() => ({ handset: new Handset(token), explain: () => setExplaining(true) }), [token]);
  const [muted] = useMuted();
  useEffect(() => intercom.handset.connect(), [intercom]);
  useEffect(() => intercom.handset.mute(muted), [intercom, muted]);
  useEffect(() => {
    justMoved = false;
  }, []);
  const close = (): void => setExplaining(false);
  return (
    <IntercomContext value={intercom}>
      {children}
      {explaining &&
        (CAN_TALK ? <MicrophoneDialog onClose={close} /> : <CertificateDialog token={token} onClose={close} />)}
    </IntercomContext>
  );
}
