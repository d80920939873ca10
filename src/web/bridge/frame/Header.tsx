import { type ReactElement, useState } from 'react';
import { SYSTEMS } from '../../../rules/model/power.ts';
import { shipsTime } from '../../../rules/model/space.ts';
import { cardOf } from '../../../views/crew-cards.ts';
import type { CrewView } from '../../../views/types.ts';
import { crewName } from '../../../words/names.ts';
import type { Translate } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { Countdown } from '../../ui/game/Countdown.tsx';
import { Emblem } from '../../ui/game/Emblem.tsx';
import { useSoundBlocked } from '../../ui/game/sounds.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { setViewscreen, useIsViewscreen } from '../../client/viewscreen.ts';
import { Bar } from '../Bar.tsx';
import { useAboard } from '../context.ts';
import { GameDialog } from '../solo/GameDialog.tsx';
import { CrewDialog } from './CrewDialog.tsx';

function standing(view: CrewView, t: Translate<'bridge'>): string {
  if (view.status !== 'playing') return t(`bridge.status.${view.status}`);
  if (view.ship.withdrawn) return t('bridge.status.withdrawn');
  if (view.turn) return t(view.turn.timed && !view.turn.clockRunning ? 'bridge.status.held' : 'bridge.call.title');
  return view.turnsUntilOurs <= 1 ? t('bridge.status.next') : t('bridge.status.later', { count: view.turnsUntilOurs });
}

/** Rounded, since it is a guess. */
function waitInWords(seconds: number, t: Translate<'bridge'>): string {
  if (seconds < 10) return t('bridge.wait.moments');
  if (seconds < 55) return t('bridge.wait.seconds', { seconds: Math.round(seconds / 10) * 10 });
  return t('bridge.wait.minutes', { minutes: Math.round(seconds / 60) });
}

function Figure({ name, value, of }: Readonly<{ name: 'energy' | 'hull'; value: number; of: number }>): ReactElement {
  const { t } = useTranslation();
  return (
    <p className="figure" data-figure={name}>
      <span className="caption">{t(`terms.figure.${name}`)}</span>{' '}
      <b>
        {of === 0 ? '–' : value}
        {name === 'hull' && of > 0 && <small>/{of}</small>}
      </b>
      <Bar value={value} of={of} />
    </p>
  );
}

/** The settings that the ship is running on, whatever has been drafted since. */
function InForce(): ReactElement {
  const { t } = useTranslation('bridge');
  const { power, drive, cloaked, kind, limits } = useAboard().view.ship;
  return (
    <p className="in-force">
      <span className="caption">{t('bridge.inForce.title')}</span>{' '}
      {SYSTEMS.filter((system) => kind === 'ship' || limits[system] > 0).map((system) => (
        <span key={system}>
          {t(system === 'speed' ? `terms.drive.${drive}` : `terms.figure.${system}`)} <b>{power[system]}</b>{' '}
        </span>
      ))}
      {kind === 'ship' &&
        (cloaked ? <b>{t('bridge.inForce.cloaked')}</b> : <span>{t('bridge.inForce.uncloaked')}</span>)}
    </p>
  );
}

/** Any tap allows sound, and then this goes. It lies over the ship's name, so that nothing moves under that tap. */
function AllowSound(): ReactElement | null {
  const { t } = useTranslation('bridge');
  return useSoundBlocked() ? (
    <Button className="allow-sound" icon="muted">
      {t('phone.allowSound')}
    </Button>
  ) : null;
}

/** A `roomy` screen is offered the viewscreen. */
export function Header({ roomy }: Readonly<{ roomy: boolean }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { token, view, viewAt, seat, connected, home } = useAboard();
  const viewscreen = useIsViewscreen(token);
  const { ship, sheet, round, turn } = view;
  const [crewOpen, setCrewOpen] = useState(false);
  const [gameOpen, setGameOpen] = useState(false);
  const wait = connected && view.status === 'playing' && !view.fleet ? view.secondsUntilOurs : null;
  const Name = seat ? 'h1' : 'h2';
  return (
    <div className="bridge-header">
      <div className="ship-name">
        <Name>
          <Emblem of={cardOf(view, ship)} />
          {crewName(ship, t)}
        </Name>
        <p className="sheet" data-colour={sheet.colour}>
          {t(`terms.sheet.${sheet.colour}`)}
        </p>
      </div>
      {seat && !viewscreen && view.status !== 'over' && <AllowSound />}
      <p className="standing" data-waiting={wait !== null || undefined}>
        <output>{connected ? standing(view, t) : t('bridge.status.offline')}</output>{' '}
        {wait !== null && <small>{waitInWords(wait, t)}</small>}
        {turn && <Countdown clock={turn} viewAt={viewAt} />}
      </p>
      <Button
        className="crew-button"
        tone="quiet"
        aria-label={t('bridge.crew.title')}
        onPress={() => setCrewOpen(true)}
      >
        <Icon name="crew" />
      </Button>
      {view.masterless && !home && view.status !== 'over' && (
        <Button
          className="game-button"
          tone="quiet"
          icon="menu"
          aria-label={t('solo.title')}
          onPress={() => setGameOpen(true)}
        >
          <span>{t('solo.title')}</span>
        </Button>
      )}
      {seat && (roomy || viewscreen) && (
        <Button
          className="view-button"
          tone="quiet"
          icon={viewscreen ? 'close' : 'enlarge'}
          aria-label={t(viewscreen ? 'bridge.viewscreen.leave' : 'bridge.viewscreen.title')}
          onPress={() => setViewscreen(token, !viewscreen)}
        >
          {!viewscreen && <span>{t('bridge.viewscreen.title')}</span>}
        </Button>
      )}
      <div className="figures">
        <Figure name="energy" value={ship.energy} of={ship.limits.energy} />
        <Figure name="hull" value={ship.hull} of={ship.limits.hull} />
        <p className="ship-time">
          <span>
            {t(view.guided ? 'terms.round' : 'bridge.round', { round: Math.max(1, round), last: view.lastRound })}
          </span>{' '}
          <span>
            <span className="visually-hidden">{t('bridge.shipsTime')} </span>
            {shipsTime(round)}
          </span>
        </p>
      </div>
      {!ship.withdrawn && <InForce />}
      {gameOpen && <GameDialog onClose={() => setGameOpen(false)} />}
      {crewOpen && <CrewDialog onClose={() => setCrewOpen(false)} />}
    </div>
  );
}
