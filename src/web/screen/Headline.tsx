import { type ReactElement, type ReactNode, useEffect } from 'react';
import { cardOf, type CrewCard } from '../../views/crew-cards.ts';
import type { ScreenView } from '../../views/types.ts';
import { crewName, playerNames } from '../../words/names.ts';
import type { Translate } from '../../words/translate.ts';
import { DebriefLink } from '../ui/game/DebriefLink.tsx';
import { clockFace, useSecondsLeft } from '../ui/game/Countdown.tsx';
import { useTranslation } from '../client/language.ts';
import { QrCode } from '../ui/game/QrCode.tsx';
import { play } from '../ui/game/sounds.ts';
import { CrewList } from '../ui/game/CrewList.tsx';
import { Emblem } from '../ui/game/Emblem.tsx';
import './crews.css';

const HURRY_FROM = 10;
const OWN_MACHINE = new Set(['localhost', '127.0.0.1', '[::1]']);

/** With a `crew`, the words are under its emblem and over its players' names. */
function Words({ lead, title, crew }: Readonly<{ lead: string; title: string; crew?: CrewCard }>): ReactElement {
  const { t } = useTranslation();
  return (
    <output>
      <span className="headline-lead">{lead}</span>{' '}
      <span className="headline-title">
        <Emblem of={crew} />
        {title}
      </span>
      {crew && crew.players.length > 0 && <span className="headline-players"> {playerNames(crew.players, t)}</span>}
    </output>
  );
}

type Props = Readonly<{ view: ScreenView; viewAt: number | null; token: string }>;

/** A room's own display sounds the call and the last seconds, as its phones would. */
function Call({
  turn,
  viewAt,
  ours,
  crew,
}: Readonly<{
  crew: CrewCard | undefined;
  turn: NonNullable<ScreenView['turn']>;
  viewAt: number | null;
  ours: boolean;
}>): ReactElement {
  const { t } = useTranslation('bridge', 'master');
  const seconds = useSecondsLeft(turn, viewAt);
  const hurry = seconds !== null && seconds <= HURRY_FROM;
  useEffect(() => {
    if (ours) play('call');
  }, [ours]);
  useEffect(() => {
    if (ours && hurry && seconds > 0) play('tick');
  }, [ours, hurry, seconds]);
  return (
    <>
      {ours ? (
        <Words lead={t('terms.sheet.red')} title={t('bridge.call.title')} />
      ) : (
        <Words lead={t('screen.onTurn')} title={crewName(turn.crew, t)} crew={crew} />
      )}
      {seconds !== null && (
        <p role="timer" aria-label={t('ui.timeLeft')} className="headline-clock" data-hurry={hurry || undefined}>
          {clockFace(seconds)}
        </p>
      )}
    </>
  );
}

function stateOf({ view, viewAt }: Props, t: Translate<'master' | 'debrief'>): ReactNode {
  const { status, turn, room, winner, pauseReason } = view;
  if (status === 'lobby') return <Words lead={t('screen.welcome')} title={t('screen.soon')} />;
  if (status === 'paused') {
    const lead = t(pauseReason && pauseReason !== 'master' ? `terms.pause.${pauseReason}` : 'screen.clockStopped');
    return <Words lead={lead} title={t('screen.paused')} />;
  }
  if (status === 'over') {
    return (
      <Words
        lead={t('screen.over')}
        crew={cardOf(view, winner ?? undefined)}
        title={winner ? t('debrief.wins', { ship: crewName(winner, t) }) : t('debrief.nobodyWins')}
      />
    );
  }
  if (turn)
    return (
      <Call
        key={`${view.round} ${turn.crew.number}`}
        turn={turn}
        viewAt={viewAt}
        ours={room !== null}
        crew={cardOf(view, turn.crew)}
      />
    );
  if (!room) return <Words lead={t('screen.stayInRooms')} title={t('screen.standBy')} />;
  const count = room.turnsUntilOurs;
  const soon = count <= 1 ? t('screen.next') : t('screen.inTurns', { count });
  return <Words lead={t('screen.getReady')} title={soon} />;
}

/** The one thing to read from across the hall. */
export function Headline(props: Props): ReactElement {
  const { t } = useTranslation('master', 'debrief');
  const { view, token } = props;
  // Only the corridor's token may be handed to everybody, and only at an address that phones can reach.
  const shareable = !view.room && !view.things && !OWN_MACHINE.has(location.hostname);
  return (
    <div className="headline" data-status={view.status}>
      {stateOf(props, t)}
      {view.status === 'lobby' && !view.room && !view.things && <CrewList crews={view.crews} />}
      {view.winner && view.status !== 'over' && (
        <p className="headline-lead">{t('screen.playingOn', { ship: crewName(view.winner, t) })}</p>
      )}
      {view.revealed && (
        <div className="headline-debrief">
          {shareable && <QrCode link={`${location.origin}/debrief#${token}`} label={t('screen.debriefQr')} />}
          <DebriefLink token={token} />
        </div>
      )}
    </div>
  );
}
