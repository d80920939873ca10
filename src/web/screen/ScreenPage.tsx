import type { ReactElement } from 'react';
import { shipsTime } from '../../rules/model/space.ts';
import type { ScreenView, View } from '../../views/types.ts';
import { crewName } from '../../words/names.ts';
import { useTranslation } from '../client/language.ts';
import { Stage } from '../school/briefing/Stage.tsx';
import { SeasonSoFar } from '../season/entrances.tsx';
import { useAwake } from '../ui/awake/awake.ts';
import { LinkLost } from '../ui/LinkLost.tsx';
import { Offline, Standby } from '../ui/status.tsx';
import { LanguageSwitch, MuteSwitch } from '../ui/switches.tsx';
import { useLive } from '../client/live/useLive.ts';
import { FullScreen } from './FullScreen.tsx';
import { Headline } from './Headline.tsx';
import { OnTheAir } from './OnTheAir.tsx';
import { Spectacle } from './Spectacle.tsx';
import './screen.css';

function ScreenHead({ view }: Readonly<{ view: ScreenView }>): ReactElement {
  const { t } = useTranslation('master');
  const { title, room, round, lastRound, status, practice } = view;
  return (
    <header className="screen-head">
      <h1>{room ? crewName(room.crew, t) : title}</h1>
      {status !== 'lobby' && (
        <dl>
          <div>
            <dt className="caption">
              {t(practice ? 'screen.practice' : round === lastRound ? 'screen.lastRound' : 'screen.round')}
            </dt>
            <dd>
              {round}
              {!practice && <small> / {lastRound}</small>}
            </dd>
          </div>
          <div>
            <dt className="caption">{t('screen.shipsTime')}</dt>
            <dd>{shipsTime(round)}</dd>
          </div>
        </dl>
      )}
    </header>
  );
}

/** The latest, and under it the one before. */
function Announcements({ said }: Readonly<{ said: readonly string[] }>): ReactElement {
  const { t } = useTranslation('master');
  return (
    <section
      className="screen-news"
      aria-label={t('screen.announcements')}
      aria-live="polite"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={said.length > 0 ? 0 : -1}
    >
      {said
        .slice(-2)
        .toReversed()
        .map((text, index) => (
          <p key={index}>{text}</p>
        ))}
    </section>
  );
}

export default function ScreenPage({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, viewAt, connected, ended } = useLive<View>(token);
  useAwake(view !== null && !ended);
  if (!view && !ended) return <Standby title={t('ui.connecting')} />;
  // A seat's token connects too, and the Master's, but neither belongs on a wall.
  if (ended || !view || !('announcements' in view)) {
    return <LinkLost ended={ended} locked={t('screen.locked')} advice={t('screen.whereIsTheLink')} />;
  }
  if (view.briefing) {
    return (
      <div className="screen">
        <Offline connected={connected} />
        <main>
          <h1 className="visually-hidden">{view.title}</h1>
          <Stage slide={view.briefing.slide} table={{ ...view, paper: view.briefing.paper }} />
        </main>
        <footer data-floating>
          <FullScreen />
          <LanguageSwitch />
        </footer>
      </div>
    );
  }
  const called = view.room !== null && view.turn !== null && view.status === 'playing';
  return (
    <div className="screen" data-called={called || undefined} data-spectators={view.things !== null || undefined}>
      <Offline connected={connected} />
      <ScreenHead view={view} />
      <main>
        <div className="screen-stage">
          <Headline view={view} viewAt={viewAt} token={token} />
          {view.revealed && !view.things && <SeasonSoFar token={token} />}
        </div>
        {view.things && <Spectacle view={view} things={view.things} />}
        <OnTheAir view={view} />
        <Announcements said={view.announcements} />
      </main>
      <footer>
        {view.room && <MuteSwitch />}
        <FullScreen />
        <LanguageSwitch />
      </footer>
    </div>
  );
}
