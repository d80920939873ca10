import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MasterView } from '../../views/types.ts';
import { hideSecret } from '../ui/navigation.ts';
import { Offline, Standby } from '../ui/status.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { useLive } from '../ui/useLive.ts';
import { Audience } from './Audience.tsx';
import { Neutral } from './Neutral.tsx';
import { type Caller, paperCrews, standingOf } from './standing.ts';
import './desk.css';

/** T7. One crew is at the desk, or none: only the Master's own hand changes which, and always by way of none. */
export default function DeskPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation();
  const { view, viewAt, connected, ended } = useLive<MasterView>(token);
  const [caller, setCaller] = useState<Caller | null>(null);
  useEffect(hideSecret, []);

  if (ended || !token || (view && !('queue' in view))) {
    return (
      <Standby title={t('master.locked')}>
        <p>{t('master.whereIsTheLink')}</p>
        <LanguageSwitch />
      </Standby>
    );
  }
  if (!view) return <Standby title={t('ui.connecting')} />;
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
