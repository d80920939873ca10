import { type ReactElement, useId, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { Joined, RoomCard } from '../../protocol/api.ts';
import { LONGEST } from '../../protocol/limits.ts';
import { COMMAND_ROLES, type Post, type Role, ROLES } from '../../rules/model/crew.ts';
import type { SeatView } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { request } from '../client/http.ts';
import { Icon } from '../ui/Icon.tsx';
import { useTranslation } from '../client/language.ts';
import { SEAT, takeSeat } from '../client/navigation.ts';
import { Notice } from '../ui/Notice.tsx';
import { play, useMuted } from '../ui/game/sounds.ts';
import { recall, useRemembered } from '../client/storage.ts';
import { setViewscreen } from '../client/viewscreen.ts';
import { DeadSeats, isLikelyReplacement, seatLabel, seatsCovered } from './DeadSeats.tsx';

const FURTHER_ROLES = ROLES.slice(COMMAND_ROLES.length);

type TileProps = Readonly<{ name: string; job: string; taken?: string; on: boolean; onChange: (on: boolean) => void }>;

function Tile({ name, job, taken, on, onChange }: TileProps): ReactElement {
  const about = useId();
  return (
    <ToggleButton className="seat-tile" aria-label={name} aria-describedby={about} isSelected={on} onChange={onChange}>
      <span className="check-box">
        <Icon name="check" />
      </span>
      <b>{name}</b>
      <span id={about}>
        {taken && <em>{taken} </em>}
        {job}
      </span>
    </ToggleButton>
  );
}

export function SeatPicker({ code, room }: Readonly<{ code: string; room: RoomCard }>): ReactElement {
  const { t } = useTranslation();
  const [roles, setRoles] = useState<readonly Role[]>([]);
  const [job, setJob] = useRemembered(`job.${code}`);
  const [player, setPlayer] = useRemembered('player');
  const [, setMuted] = useMuted();
  const [soundTried, setSoundTried] = useState(false);
  const [joining, setJoining] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const title = job.trim() || null;
  const invented = room.seats.flatMap((seat) => seat.title ?? []);
  const [ticked, setTicked] = useState<boolean | null>(null);
  const asViewscreen = { roles: [], title: t('lobby.seat.viewscreenPost') };
  const covered = seatsCovered(room, { roles, title });
  const replacing = ticked ?? isLikelyReplacement(room, { roles, title });

  /** With its earlier token, this device leaves behind no seat of its own either. */
  async function join(post: Post, viewscreen: boolean, replaced: readonly SeatView[] = []): Promise<void> {
    if (post.roles.length === 0 && !post.title) return setError(t('lobby.seat.pickOne'));
    setJoining(true);
    const body = { code, ...post, replaces: replaced.map(({ id }) => id) };
    const answer = await request<Joined>('/api/join', { body, token: recall(SEAT) });
    setJoining(false);
    if (!answer.ok) return setError(answer.error.message);
    setJob('');
    setViewscreen(answer.value.token, viewscreen);
    takeSeat(answer.value.token);
  }

  function pick(picked: readonly Role[]): void {
    setRoles(picked);
    setError(null);
  }

  function trySound(): void {
    setMuted(false);
    setSoundTried(true);
    play('call');
  }

  function tile(role: Role): ReactElement {
    const holders = room.seats.filter((seat) => seat.roles.includes(role));
    const presence = holders.some((seat) => seat.online) ? 'taken' : 'takenOffline';
    return (
      <Tile
        key={role}
        name={t(`terms.role.${role}`)}
        job={t(`lobby.seat.job.${role}`)}
        taken={holders.length > 0 ? t(`lobby.seat.${presence}`) : undefined}
        on={roles.includes(role)}
        onChange={(on) => pick(ROLES.filter((each) => (each === role ? on : roles.includes(each))))}
      />
    );
  }

  return (
    <>
      <div className="ship-plate">
        <p className="caption">{room.title}</p>
        <h1>{crewName(room, t)}</h1>
      </div>
      <DeadSeats
        room={room}
        busy={joining}
        onTake={(seat) =>
          void join({ roles: seat.roles, title: seat.title, player: seat.player }, seat.title === asViewscreen.title, [
            seat,
          ])
        }
      />
      <TextField
        label={t('names.player')}
        hint={t('names.playerHint')}
        value={player}
        onChange={setPlayer}
        maxLength={LONGEST.player}
      />
      <div className="seat-tiles">
        <h2 className="caption">{t('lobby.seat.pick')}</h2>
        {COMMAND_ROLES.map(tile)}
        <Tile
          name={t('lobby.seat.whole')}
          job={t('lobby.seat.job.whole')}
          on={roles.length === ROLES.length}
          onChange={(on) => pick(on ? ROLES : [])}
        />
      </div>
      <div className="field">
        <Button
          icon="enlarge"
          isPending={joining}
          onPress={() => void join(asViewscreen, true, seatsCovered(room, asViewscreen))}
        >
          {t('lobby.seat.viewscreen')}
        </Button>
        <p className="field-hint">{t('lobby.seat.viewscreenHint')}</p>
      </div>
      <div className="seat-tiles">
        <h2 className="caption">{t('lobby.seat.further')}</h2>
        {FURTHER_ROLES.map(tile)}
      </div>
      <TextField
        label={t('lobby.seat.invent')}
        hint={invented.length > 0 ? t('lobby.seat.invented', { jobs: invented.join(', ') }) : t('lobby.seat.example')}
        value={job}
        onChange={setJob}
        maxLength={LONGEST.title}
      />
      <div className="join-bar stack">
        {covered.length > 0 && (
          <Checkbox checked={replacing} onChange={setTicked}>
            {t('lobby.swap.replace', { seats: covered.map((seat) => seatLabel(seat, t)).join(', ') })}
          </Checkbox>
        )}
        {soundTried && !error && <Notice role="alert">{t('lobby.seat.soundHelp')}</Notice>}
        {error && (
          <Notice tone="warn" role="alert">
            {error}
          </Notice>
        )}
        <div>
          <Button icon="sound" onPress={trySound}>
            {t('lobby.seat.sound')}
          </Button>
          <Button
            tone="primary"
            isPending={joining}
            onPress={() =>
              void join({ roles, title, player: player.trim() || undefined }, false, replacing ? covered : [])
            }
          >
            {t('lobby.seat.join')}
          </Button>
        </div>
      </div>
    </>
  );
}
