import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MasterView } from '../../views/types.ts';
import { Intercom } from '../intercom/Intercom.tsx';
import { hideSecret } from '../ui/navigation.ts';
import { Offline, Standby } from '../ui/status.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { type Send, useCommand } from '../ui/useCommand.ts';
import { useLive } from '../ui/useLive.ts';
import { Console } from './Console.tsx';
import { type Desk, DeskContext, type Popup, type Visit } from './desk.ts';
import { Popups } from './Popups.tsx';
import { Lobby } from './rooms/Lobby.tsx';
import './master.css';

const SETTLING_MS = 300;

/** What a tap settles makes way for the next button, which the second half of a double tap must not press. */
function useSettlingSend(token: string): Readonly<{ send: Send; settling: boolean }> {
  const { send } = useCommand(token);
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
  const { t } = useTranslation();
  const { view, viewAt, log, connected, ended } = useLive<MasterView>(token);
  const { send, settling } = useSettlingSend(token);
  const [popup, setPopup] = useState<Popup | null>(null);
  const [visit, setVisit] = useState<Visit | null>(null);
  const [preparing, setPreparing] = useState(false);
  // The players gather round this screen to scan their codes.
  useEffect(hideSecret, []);

  // A seat's token connects too, but what it is sent has no queue.
  if (ended || !token || (view && !('queue' in view))) {
    return (
      <Standby title={t('master.locked')}>
        <p>{t('master.whereIsTheLink')}</p>
        <LanguageSwitch />
      </Standby>
    );
  }
  if (!view) return <Standby title={t('ui.connecting')} />;
  if (preparing && view.status !== 'lobby') setPreparing(false);

  const desk: Desk = { token, view, viewAt, log, send, open: setPopup, close: () => setPopup(null), visit: setVisit };
  const lapsed = visit?.turn !== undefined && visit.turn !== view.turn?.id;
  return (
    <DeskContext value={desk}>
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
    </DeskContext>
  );
}
