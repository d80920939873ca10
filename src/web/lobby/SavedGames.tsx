import { type ReactElement, useState } from 'react';
import type { GameList } from '../../protocol/api.ts';
import { noticeSentence } from '../../words/files.ts';
import { crewName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { useLanguage, useTranslation } from '../client/language.ts';
import { lookBack } from '../client/live/onward.ts';
import { navigate, playSolo } from '../client/navigation.ts';
import { dayInWords } from '../evening/EveningPlan.tsx';
import { Picture } from '../evening/Picture.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { ExportAndDelete, ImportButton } from './Archive.tsx';

type Props = Readonly<{ list: GameList; hostToken: string; onChange: () => void }>;

/** Drawing a club's whole history would more than double the time that the page takes. */
const SHOWN_AT_FIRST = 30;

export function SavedGames({ list, hostToken, onChange }: Props): ReactElement {
  const { t } = useTranslation('host', 'evening');
  const language = useLanguage();
  const [showsAll, setShowsAll] = useState(false);
  // A warning is never hidden.
  const shown = list.games.filter(
    ({ entriesLost, notices }, place) => showsAll || place < SHOWN_AT_FIRST || entriesLost > 0 || notices.length > 0,
  );
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  function open({ page, token, status, nextGameId }: GameList['games'][number]): void {
    // A lobby that was given up for another has nothing to look back on.
    if (status !== 'lobby') lookBack(nextGameId);
    if (page === 'bridge') playSolo(token, list.onLaptop);
    else navigate(`/master#${token}`);
  }
  function stateOf({ status, round, occasion, savedAt, nextGameId }: GameList['games'][number]): string {
    if (status === 'lobby' && nextGameId !== null) return t('lobby.saved.replaced');
    if (status === 'lobby' && occasion.startsAt !== null)
      return t('plan.upcoming', { when: dayInWords(occasion.startsAt, language) });
    return `${t(`lobby.saved.status.${status}`, { round })} · ${dates.format(savedAt)}`;
  }
  return (
    <Panel title={t('lobby.saved.title')}>
      {list.games.length === 0 && <p className="dim">{t('lobby.saved.none')}</p>}
      <ul>
        {shown.map((game) => {
          const { gameId, occasion, status, crews, entriesLost, notices } = game;
          const title = occasion.name ?? game.title;
          const action = t(status === 'over' ? 'lobby.saved.open' : 'lobby.saved.resume');
          return (
            <li key={gameId} className="saved-game">
              <Picture of={occasion.picture} />
              <div>
                <h3>{title}</h3>
                {occasion.name !== null && <p>{game.title}</p>}
                <p className="dim">{crews.map((crew) => crewName(crew, t)).join(' · ')}</p>
                <p className="dim">{stateOf(game)}</p>
              </div>
              <Button aria-label={`${action}: ${title}`} onPress={() => open(game)}>
                {action}
              </Button>
              <ExportAndDelete game={{ ...game, title }} token={hostToken} onChange={onChange} />
              {entriesLost > 0 && <Notice tone="warn">{t('ui.entriesLost', { count: entriesLost })}</Notice>}
              {notices.map((notice) => (
                <Notice key={notice.kind + notice.file} tone="warn">
                  {noticeSentence(notice, t)}
                </Notice>
              ))}
            </li>
          );
        })}
      </ul>
      {shown.length < list.games.length && (
        <Button onPress={() => setShowsAll(true)}>{t('lobby.saved.all', { games: list.games.length })}</Button>
      )}
      {list.unreadable.map(({ file, reason }) => (
        <Notice key={file} tone="warn">
          {noticeSentence({ kind: 'unreadable', file, reason }, t)}
        </Notice>
      ))}
      <ImportButton path="/api/games/import" token={hostToken} said={() => t('archive.imported')} onChange={onChange}>
        {t('archive.import')}
      </ImportButton>
    </Panel>
  );
}
