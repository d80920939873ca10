import type { ReactElement } from 'react';
import type { Ending as Outcome } from '../../../rules/model/status.ts';
import type { PublicView } from '../../../views/types.ts';
import { crewName } from '../../../words/names.ts';
import { tieBreakInWords } from '../../../words/standings.ts';
import type { Translate } from '../../../words/translate.ts';
import { NextGameButton, SeasonSoFar } from '../../season/entrances.tsx';
import { DebriefLink } from '../../ui/game/DebriefLink.tsx';
import { RevealButton } from '../../ui/game/endings.tsx';
import { HostButton } from '../../ui/HostButton.tsx';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { shipName } from '../ships.ts';

export function outcomeInWords({ winner }: PublicView, t: Translate<'master'>): string {
  return winner ? t('master.ending.winner', { ship: crewName(winner, t) }) : t('master.ending.nobody');
}

export function Ending({ ending }: Readonly<{ ending: Outcome }>): ReactElement {
  const { t } = useTranslation('game', 'master');
  const { token, view, send } = useConsole();
  const { winner, revealed, round } = view;
  return (
    <Panel title={t('master.ending.title')} className="final-score">
      <div>
        <h3>{outcomeInWords(view, t)}</h3>
        <p className="dim">
          {t(`master.ending.reason.${ending.reason}`, { round })}{' '}
          {winner && ending.lead && t(`events.lead.${ending.lead}`, { winner: crewName(winner, t) })}
        </p>
      </div>
      {revealed ? (
        <>
          <p>{t('master.ending.revealed')}</p>
          {/* The page will be on a projector, so it gets the screen's token, and a tab with no way back here. */}
          <DebriefLink token={view.screens.corridor} target="_blank" />
          <NextGameButton token={token} stage="revealed" />
          <HostButton tone="quiet" />
        </>
      ) : (
        <div className="answers">
          <RevealButton onConfirm={() => void send({ type: 'reveal' })} />
          {view.canPlayOn && (
            <CommandButton icon="play" command={{ type: 'playOn' }}>
              {t('master.ending.playOn')}
            </CommandButton>
          )}
          <NextGameButton token={token} stage="unrevealed" />
        </div>
      )}
      <ol className="standings" aria-label={t('master.ending.standings')}>
        {ending.standings.map((standing) => (
          <li key={standing.ship} data-winner={standing.ship === ending.winner}>
            <span className="turn-number">{standing.retired ? '–' : standing.place}</span>
            <b>{shipName(view, standing.ship, t)}</b>
            <span>{t('master.ending.objectives', { done: standing.done, of: standing.of })} </span>
            <small className="dim">{tieBreakInWords(standing, t)}</small>
          </li>
        ))}
      </ol>
      {revealed && <SeasonSoFar token={token} />}
      {view.epilogue.length > 0 && (
        <section className="stack" aria-label={t('master.twists.epilogue')}>
          <h4 className="caption">{t('master.twists.epilogue')}</h4>
          {view.epilogue.map((passage, n) => (
            <p key={n}>{passage}</p>
          ))}
        </section>
      )}
    </Panel>
  );
}
