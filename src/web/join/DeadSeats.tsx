import type { ReactElement } from 'react';
import type { RoomCard } from '../../protocol/api.ts';
import { type Post, ROLES } from '../../rules/model/crew.ts';
import type { SeatView } from '../../views/types.ts';
import { postName } from '../../words/names.ts';
import type { Translate } from '../../words/translate.ts';
import { useTranslation } from '../client/language.ts';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';

export function seatLabel(seat: SeatView, t: Translate<'common'>): string {
  return seat.player ? `${seat.player} (${postName(seat, t)})` : postName(seat, t);
}

function deadIn({ seats, replaceable }: RoomCard): SeatView[] {
  return seats.filter(({ id }) => replaceable.includes(id));
}

/** The dead seats whose every job a post would do. */
export function seatsCovered(room: RoomCard, { roles, title }: Post): SeatView[] {
  return deadIn(room).filter((seat) =>
    seat.roles.length === 0 ? seat.title === title : seat.roles.every((role) => roles.includes(role)),
  );
}

function isWholeBridge({ roles }: Post): boolean {
  return roles.length === ROLES.length;
}

/** The whole bridge, beside officers who are still there, is likelier the room's tablet than a sleeping phone's heir. */
export function isLikelyReplacement(room: RoomCard, post: Post): boolean {
  const isManned = room.seats.some(({ id, roles }) => roles.length > 0 && !room.replaceable.includes(id));
  return !isWholeBridge(post) || !isManned || seatsCovered(room, post).every(isWholeBridge);
}

type Props = Readonly<{ room: RoomCard; busy: boolean; onTake: (seat: SeatView) => void }>;

/** One tap back to a seat whose phone has gone. */
export function DeadSeats({ room, busy, onTake }: Props): ReactElement | null {
  const { t } = useTranslation();
  const seats = deadIn(room);
  if (seats.length === 0) return null;
  return (
    <Panel title={t('lobby.swap.title')}>
      {seats.map((seat) => (
        <Button key={seat.id} icon="phone" isPending={busy} onPress={() => onTake(seat)}>
          {t('lobby.swap.take', { seat: seatLabel(seat, t) })}
        </Button>
      ))}
    </Panel>
  );
}
