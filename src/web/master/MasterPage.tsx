import { type ReactElement, useState } from 'react';
import { queueFor } from '../../views/duties.ts';
import { useBack } from '../client/back.ts';
import { Intercom } from '../intercom/Intercom.tsx';
import { useSinglePress } from '../ui/presses.ts';
import { Offline } from '../ui/status.tsx';
import { Console } from './Console.tsx';
import { type AtHand, ConsoleContext, type Popup, type Visit } from './context.ts';
import { Popups } from './Popups.tsx';
import { useDuties } from './queue/useDuties.ts';
import { Arrivals } from './rooms/Arrivals.tsx';
import { Lobby } from './rooms/Lobby.tsx';
import { masterSender } from './sender.ts';
import { useMasterLink } from './useMasterLink.tsx';
import './master.css';

/** These hold edits of the map, which practice has apart from the game. */
const OF_THE_MAP: ReadonlySet<Popup['type']> = new Set(['edit', 'create', 'undo']);

export default function MasterPage({ token }: Readonly<{ token: string }>): ReactElement {
  const link = useMasterLink(token);
  const { view, viewAt, log, connected, standby } = link;
  const duties = useDuties(token, link, 'console');
  const [popup, setPopup] = useState<Popup | null>(null);
  const [visit, setVisit] = useState<Visit | null>(null);
  const [preparing, setPreparing] = useState(false);
  const [practice, setPractice] = useState(view?.practice);
  useSinglePress(JSON.stringify([view?.status === 'lobby', preparing, visit]));
  const lapsed = visit?.turn !== undefined && visit.turn !== view?.turn?.id;
  const visiting = visit !== null && !lapsed;
  useBack('view', () => (visiting ? setVisit(null) : setPreparing(false)), visiting || preparing);

  if (!view) return standby;
  if (preparing && view.status !== 'lobby') setPreparing(false);
  if (practice !== view.practice) {
    setPractice(view.practice);
    setVisit(null);
    if (popup && OF_THE_MAP.has(popup.type)) setPopup(null);
  }
  if (popup?.type === 'edit' && !view.things.some(({ id }) => id === popup.thing)) setPopup(null);

  const atHand: AtHand = {
    token,
    view,
    viewAt,
    log,
    duties,
    queue: queueFor(view, duties.own),
    send: masterSender(token),
    open: setPopup,
    close: () => setPopup(null),
    visit: setVisit,
  };
  return (
    <ConsoleContext value={atHand}>
      <Offline connected={connected} />
      <Intercom token={token}>
        {view.status === 'lobby' && !preparing ? (
          <Lobby onShowMap={() => setPreparing(true)} />
        ) : (
          <Console visit={lapsed ? null : visit} onHideMap={() => setPreparing(false)} />
        )}
      </Intercom>
      <Arrivals />
      {popup && <Popups popup={popup} />}
    </ConsoleContext>
  );
}
