import { type ReactElement, useMemo } from 'react';
import type { RoomCard } from '../../protocol/api.ts';
import { useTranslation } from '../client/language.ts';
import { Masthead } from '../ui/Masthead.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useFetched } from '../client/useFetched.ts';
import { CodeForm } from './CodeForm.tsx';
import { SeatPicker } from './SeatPicker.tsx';
import { WayBack } from './WayBack.tsx';
import './join.css';

const REFRESH_MS = 3000;

function Room({ code }: Readonly<{ code: string }>): ReactElement {
  const { t } = useTranslation();
  const body = useMemo(() => ({ code }), [code]);
  const room = useFetched<RoomCard>('/api/room', { body, everyMs: REFRESH_MS });
  if (!room) return <h1>{t('ui.connecting')}</h1>;
  return room.ok ? <SeatPicker code={code} room={room.value} /> : <CodeForm tried={code} error={room.error.message} />;
}

/** `token` is the room's code, when the link has one. */
export default function JoinPage({ token: code }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="foyer join">
      <Masthead />
      <main className="stack">
        {location.search === '?check' && <Notice tone="good">{t('master.reached')}</Notice>}
        <WayBack code={code} />
        {code ? <Room code={code} /> : <CodeForm tried="" error={null} />}
      </main>
    </div>
  );
}
