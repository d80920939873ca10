import type { ReactElement } from 'react';
import type { Wifi } from '../../../protocol/venue.ts';
import { COMMAND_ROLES } from '../../../rules/model/crew.ts';
import type { MasterView, RoomView } from '../../../views/types.ts';
import { roleNames } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { jobsInWords } from '../../evening/EveningPlan.tsx';
import { WayIn } from '../../ui/game/WayIn.tsx';
import { WifiCode } from '../../ui/game/WifiCode.tsx';
import { useConsole } from '../context.ts';
import { roomName, seatInWords, shipsOf } from '../ships.ts';
import { AutopilotButton } from '../things/Pilot.tsx';
import { cardOf } from '../../../views/crew-cards.ts';
import { NamesButton } from '../../names/NamesDialog.tsx';
import { Emblem } from '../../ui/game/Emblem.tsx';

import './rooms.css';

type Props = Readonly<{ room: RoomView }>;
/** `people` is how many were planned for. */
type CardProps = Props & Readonly<{ people?: number; url?: string; wifi?: Wifi | null }>;

/** What to say of a room that has no device in it. */
export function unseated(view: MasterView, id: string): 'master.pilot.flown' | `master.rooms.${'paper' | 'nobody'}` {
  const ship = shipsOf(view).find((each) => each.id === id);
  if (ship?.control === 'computer') return 'master.pilot.flown';
  return ship?.paper ? 'master.rooms.paper' : 'master.rooms.nobody';
}

/** A room with no phones is put on paper here, where the Master is looking for a way to get it in. */
function NoSeats({ room }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { view, send } = useConsole();
  const ship = shipsOf(view).find(({ id }) => id === room.ship);
  return (
    <div className="room-seats room-unseated">
      <p className="dim">{t(unseated(view, room.ship))}</p>
      {ship?.control === 'crew' && (
        <Checkbox checked={ship.paper} onChange={(on) => void send({ type: 'paper', ship: room.ship, on }, null)}>
          {t('master.rooms.noPhones')}
        </Checkbox>
      )}
    </div>
  );
}

function Seats({ room }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { send } = useConsole();
  const empty = COMMAND_ROLES.filter((role) => !room.seats.some((seat) => seat.roles.includes(role)));

  if (room.seats.length === 0) return <NoSeats room={room} />;
  return (
    <div className="room-seats">
      <ul aria-label={t('master.rooms.aboard')}>
        {room.seats.map((seat) => {
          const post = seatInWords(seat, t);
          return (
            <li key={seat.id}>
              <span className="lamp" data-on={seat.online} />
              <span>
                {seat.player && <b>{seat.player} · </b>}
                {seat.online ? post : t('master.rooms.offline', { post })}
              </span>
              <ConfirmButton
                tone="quiet"
                icon="close"
                aria-label={t('master.revoke.open', { post })}
                question={t('master.revoke.question', { post })}
                consequence={t('master.revoke.consequence')}
                confirm={t('master.revoke.confirm')}
                onConfirm={() => void send({ type: 'revokeSeat', ship: room.ship, seat: seat.id })}
              />
            </li>
          );
        })}
      </ul>
      {empty.length > 0 && <p className="dim">{t('master.rooms.empty', { roles: roleNames(empty, t) })}</p>}
    </div>
  );
}

function Keys({ room }: Props): ReactElement {
  const { t } = useTranslation('game', 'master');
  const { view, send } = useConsole();
  const ship = roomName(view, room.ship, t);
  return (
    <div className="answers">
      {(['changeCode', 'handOver'] as const).map((type) => (
        <ConfirmButton
          key={type}
          question={t(`master.${type}.question`, { ship })}
          consequence={t(`master.${type}.consequence`)}
          confirm={t(`master.${type}.confirm`)}
          onConfirm={() => void send({ type, ship: room.ship })}
        >
          {t(`master.${type}.open`)}
        </ConfirmButton>
      ))}
      <AutopilotButton id={room.ship} />
    </div>
  );
}

/** Who is aboard. With `url`, it is large, and has the room's code and keys. */
export function RoomCard({ room, people, url, wifi }: CardProps): ReactElement {
  const { t } = useTranslation('master', 'evening');
  const { view, open } = useConsole();
  const ship = roomName(view, room.ship, t);
  const manned = COMMAND_ROLES.every((role) => room.seats.some((seat) => seat.online && seat.roles.includes(role)));
  return (
    <section className="panel room-card" aria-label={ship} data-alone={url ? true : undefined} data-manned={manned}>
      <div className="panel-head">
        <h2>
          <Emblem of={cardOf(view, room)} />
          {ship}
        </h2>
        <NamesButton ship={room.ship} name={ship} />
        {manned && <span className="tag">{t('master.rooms.manned')}</span>}
      </div>
      {wifi && (
        <div className="room-wifi">
          <p className="caption">{t('master.wifi.first')}</p>
          <WifiCode wifi={wifi} />
        </div>
      )}
      {url && <WayIn ship={ship} code={room.code} url={url} />}
      {people !== undefined && (
        <p className="field-hint">{t('plan.expected', { count: people, jobs: jobsInWords(people, t) })}</p>
      )}
      <Seats room={room} />
      {url ? (
        <div className="stack">
          <p className="field-hint">{t('ui.noInternet')}</p>
          <Keys room={room} />
        </div>
      ) : (
        <div className="room-ways">
          <Button
            icon="door"
            aria-label={`${t('master.rooms.show')}: ${ship}`}
            onPress={() => open({ type: 'room', ship: room.ship })}
          >
            {t('master.rooms.show')}
          </Button>
          {room.seats.length === 0 && <AutopilotButton id={room.ship} />}
        </div>
      )}
    </section>
  );
}
