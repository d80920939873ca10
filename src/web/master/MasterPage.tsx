import { type ReactElement, useState } from 'react';
import { Intercom } from '../intercom/Intercom.tsx';
import { type Send, sender } from '../ui/commands.ts';
import { Offline } from '../ui/status.tsx';
import { Console } from './Console.tsx';
import { type AtHand, ConsoleContext, type Popup, type Visit } from './context.ts';
import { Popups } from './Popups.tsx';
import { Lobby } from './rooms/Lobby.tsx';
import { useMasterLink } from './useMasterLink.tsx';
import './master.css';

const SETTLING_MS = 300;

/** What a tap settles makes way for the next button, which the second half of a double tap must not press. */
function useSettlingSend(token: string): Readonly<{ send: Send; settling: boolean }> {
  const send = sender(token);
  const [taps, setTaps] = useState(0);
  return {
    settling: taps > 0,
    send: (command, said) => {
      setTaps((count) => count + 1);
      setTimeout(() => setTaps((count) => count - 1), SETTLING_MS);
      return send(command, said);
    },
  };
}

export default function MasterPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { view, viewAt, log, connected, standby } = useMasterLink(token);
  const { send, settling } = useSettlingSend(token);
  const [popup, setPopup] = useState<Popup | null>(null);
  const [visit, setVisit] = useState<Visit | null>(null);
  const [preparing, setPreparing] = useState(false);

  if (!view) return standby;
  if (preparing && view.status !== 'lobby') setPreparing(false);

  const atHand: AtHand = {
    token,
    view,
    viewAt,
    log,
    send,
    open: setPopup,
    close: () => setPopup(null),
    visit: setVisit,
  };
  const lapsed = visit?.turn !== undefined && visit.turn !== view.turn?.id;
  return (
    <ConsoleContext value={atHand}>
      <Offline connected={connected} />
      <Intercom token={token}>
        <div data-settling={settling || undefined}>
          {view.status === 'lobby' && !preparing ? (
            <Lobby onShowMap={() => setPreparing(true)} />
          ) : (
            <Console visit={lapsed ? null : visit} onHideMap={() => setPreparing(false)} />
          )}
        </div>
      </Intercom>
      {popup && <Popups popup={popup} />}
    </ConsoleContext>
  );
}
