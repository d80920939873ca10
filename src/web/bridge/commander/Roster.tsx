import type { ReactElement } from 'react';
import type { SeatView } from '../../../views/types.ts';
import { postName } from '../../../words/names.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { freeSeat } from '../frame/seats.ts';

const ICONS = { away: 'door', offline: 'close', ready: 'check', online: 'ring' } as const;

/** Each device in the room: its jobs, and whether it is there and ready. With `mendable`, a dead seat can be freed. */
export function Roster({ mendable }: Readonly<{ mendable?: boolean }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { token, view, draft, seat: own } = useAboard();
  const away = view.party?.stage === 'away' ? view.party.officers : [];

  function stateOf({ roles, online }: SeatView): keyof typeof ICONS {
    if (roles.length > 0 && roles.every((role) => away.includes(role))) return 'away';
    if (!online) return 'offline';
    return roles.length > 0 && roles.every((role) => draft.ready.includes(role)) ? 'ready' : 'online';
  }

  if (view.seats.length === 0) return <p className="dim">{t('bridge.crew.nobody')}</p>;
  return (
    <ul className="roster">
      {view.seats.map((seat) => (
        <li key={seat.id} data-state={stateOf(seat)}>
          <Icon name={ICONS[stateOf(seat)]} />
          <span>
            {seat.player && <b>{seat.player} · </b>}
            {postName(seat, t)} {seat.id === own?.id && <small className="dim">{t('bridge.crew.you')}</small>}
          </span>{' '}
          <span className="caption">{t(`bridge.crew.state.${stateOf(seat)}`)}</span>
          {mendable && !seat.online && seat.id !== view.hostSeat && (
            <ConfirmButton
              tone="quiet"
              aria-label={t('bridge.crew.free.open', { post: postName(seat, t) })}
              question={t('bridge.crew.free.question', { post: postName(seat, t) })}
              consequence={t('bridge.crew.free.consequence')}
              confirm={t('bridge.crew.free.confirm')}
              onConfirm={() => void freeSeat(token, seat.id)}
            >
              {t('bridge.crew.free.confirm')}
            </ConfirmButton>
          )}
        </li>
      ))}
    </ul>
  );
}
