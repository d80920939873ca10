import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMasterLink } from '../master/useMasterLink.tsx';
import { Offline } from '../ui/status.tsx';
import { Audience } from './Audience.tsx';
import { Neutral } from './Neutral.tsx';
import { type Caller, paperCrews, standingOf } from './standing.ts';
import './desk.css';

/** T7. One crew is at the desk, or none: only the Master's own hand changes which, and always by way of none. */
export default function DeskPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation();
  const { view, viewAt, connected, standby } = useMasterLink(token);
  const [caller, setCaller] = useState<Caller | null>(null);

  if (!view) return standby;
  const crews = paperCrews(view, t);
  const onTurn = crews.find(({ id }) => id === view.turn?.ship);
  return (
    <>
      <Offline connected={connected} />
      {caller ? (
        <Audience
          key={caller.ship}
          token={token}
          standing={standingOf(view, viewAt, caller)}
          onLeave={() => setCaller(null)}
        />
      ) : (
        <Neutral
          token={token}
          game={view}
          crews={crews}
          onTurn={onTurn}
          onAdmit={(ship) => setCaller({ ship, turn: ship === onTurn?.id ? (view.turn?.id ?? null) : null })}
        />
      )}
    </>
  );
}
