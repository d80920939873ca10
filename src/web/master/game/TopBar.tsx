import type { ReactElement } from 'react';
import { shipsTime } from '../../../rules/model/space.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useTranslation } from '../../client/language.ts';
import { GuideButton } from '../../guide/GuideButton.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { PopupButton } from '../PopupButton.tsx';
import { shipName } from '../ships.ts';
import { FinishingTime } from './FinishingTime.tsx';
import { TurnStrip } from './TurnStrip.tsx';
import './game.css';

const EXTRA_SECONDS = 30;

function Round(): ReactElement {
  const { t } = useTranslation('game', 'master');
  const { round, lastRound, status, practice, title } = useConsole().view;
  return (
    <div className="round-plate">
      <h1>{status === 'lobby' ? title : t('terms.round', { round })}</h1>
      {status !== 'lobby' && <p className="dim">{t('master.bar.time', { lastRound, time: shipsTime(round) })}</p>}
      {status !== 'over' && <FinishingTime />}
      <p className="row">
        {practice && <span className="tag">{t('master.bar.practice')}</span>}
        {status === 'paused' && <span className="tag">{t('master.bar.paused')}</span>}
        {status === 'playing' && round === lastRound && <span className="tag">{t('master.end.lastRound')}</span>}
      </p>
    </div>
  );
}

function TurnControls(): ReactElement | null {
  const { t } = useTranslation('master');
  const { view, send } = useConsole();
  const { turn, status } = view;
  if (!turn || status === 'over') return null;
  const ship = shipName(view, turn.ship, t);
  return (
    <>
      {status === 'paused' ? (
        <CommandButton icon="play" command={{ type: 'resume' }}>
          {t('master.bar.resume')}
        </CommandButton>
      ) : (
        <CommandButton icon="pause" command={{ type: 'pause' }}>
          {t('master.bar.pause')}
        </CommandButton>
      )}
      {turn.called ? (
        <CommandButton
          icon="clock"
          command={{ type: 'addTime', seconds: EXTRA_SECONDS, turn: turn.id }}
          receipt={t('master.bar.timeAdded', { seconds: EXTRA_SECONDS, ship })}
          isDisabled={!turn.timed}
        >
          {t('master.bar.addTime', { seconds: EXTRA_SECONDS })}
        </CommandButton>
      ) : (
        <CommandButton icon="bell" command={{ type: 'callTurn', turn: turn.id }} isDisabled={status === 'paused'}>
          {t('master.bar.call')}
        </CommandButton>
      )}
      {/* Keyed, so that the question goes when its turn does. */}
      <ConfirmButton
        key={turn.id}
        icon="skip"
        question={t('master.skip.question', { ship })}
        consequence={t('master.skip.consequence')}
        confirm={t('master.skip.confirm')}
        onConfirm={() => void send({ type: 'skip', turn: turn.id })}
      >
        {t('master.bar.skip')}
      </ConfirmButton>
    </>
  );
}

export function TopBar({ onHideMap }: Readonly<{ onHideMap: () => void }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, open } = useConsole();
  return (
    <header className="top-bar">
      <Round />
      {view.status !== 'over' && <TurnStrip />}
      <div className="top-controls">
        {view.status === 'lobby' ? (
          <>
            <Button onPress={onHideMap}>{t('master.lobby.hideMap')}</Button>
            <CommandButton tone="primary" icon="play" command={{ type: 'start' }}>
              {t('master.lobby.start')}
            </CommandButton>
          </>
        ) : (
          <>
            <TurnControls />
            <Button icon="undo" isDisabled={!view.canUndo} onPress={() => open({ type: 'undo' })}>
              {t('master.bar.undo')}
            </Button>
          </>
        )}
      </div>
      <div className="top-menu">
        {(view.notes ?? view.drawn[0]) && <PopupButton type="notes" />}
        <PopupButton type="rooms" />
        <PopupButton type="paper" />
        <PopupButton type="settings" />
        <GuideButton />
      </div>
    </header>
  );
}
