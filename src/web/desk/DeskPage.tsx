import { type ReactElement, useState } from 'react';
import { queueFor } from '../../views/duties.ts';
import { useDuties } from '../master/queue/useDuties.ts';
import { useMasterLink } from '../master/useMasterLink.tsx';
import { useBack } from '../client/back.ts';
import { useTranslation } from '../client/language.ts';
import { useSinglePress } from '../ui/presses.ts';
import { Offline } from '../ui/status.tsx';
import { useOwnToasts } from '../ui/Toasts.tsx';
import { Audience } from './Audience.tsx';
import { Neutral } from './Neutral.tsx';
import { type Caller, isWantedElsewhere, paperCrews, standingOf } from './standing.ts';
import { Waiting } from './Waiting.tsx';
import './desk.css';

/** T7. One crew is at the desk, or none: only the Master's own hand brings one, and always after none. */
export default function DeskPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation('master');
  const link = useMasterLink(token);
  const { view, viewAt, connected, standby } = link;
  const duties = useDuties(token, link, 'desk');
  const [caller, setCaller] = useState<Caller | null>(null);
  useSinglePress(caller?.ship);
  useOwnToasts(caller?.ship ?? null);
  // The page before may be the console, whose true map is not for the crew at the desk.
  useBack('view', () => setCaller(null), caller !== null);

  if (!view) return standby;
  if (caller && caller.practice !== view.practice) setCaller(null);
  const crews = paperCrews(view, t);
  const onTurn = crews.find(({ id }) => id === view.turn?.ship);
  return (
    <>
      <Offline connected={connected} />
      <Waiting on={isWantedElsewhere(queueFor(view, duties.own), crews, caller?.ship)} />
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
          onAdmit={(ship) =>
            setCaller({ ship, turn: ship === onTurn?.id ? (view.turn?.id ?? null) : null, practice: view.practice })
          }
        />
      )}
    </>
  );
}
