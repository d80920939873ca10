import type { ReactElement } from 'react';
import type { GameList } from '../../protocol/api.ts';
import { noticeSentence } from '../../words/files.ts';
import { crewName } from '../../words/names.ts';
import { Button } from '../ui/Button.tsx';
import { useLanguage, useTranslation } from '../client/language.ts';
import { navigate, playSolo } from '../client/navigation.ts';
import { Notice } from '../ui/Notice.tsx';
import { Panel } from '../ui/Panel.tsx';
import { ExportAndDelete, Import } from './Archive.tsx';

type Props = Readonly<{ list: GameList; hostToken: string; onChange: () => void }>;

export function SavedGames({ list, hostToken, onChange }: Props): ReactElement {
  const { t } = useTranslation('host');
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Panel title={t('lobby.saved.title')}>
      {list.games.length === 0 && <p className="dim">{t('lobby.saved.none')}</p>}
      <ul>
        {list.games.map((game) => {
          const { gameId, page, token, title, status, round, crews, savedAt, entriesLost, notices } = game;
          const action = t(status === 'over' ? 'lobby.saved.open' : 'lobby.saved.resume');
          return (
            <li key={gameId} className="saved-game">
              <div>
                <h3>{game.occasion.name ?? title}</h3>
                <p>{crews.map((crew) => crewName(crew, t)).join(' · ')}</p>
                <p className="dim">
                  {t(`lobby.saved.status.${status}`, { round })} · {dates.format(savedAt)}
                </p>
              </div>
              <Button
                aria-label={`${action}: ${title}`}
                onPress={() => (page === 'bridge' ? playSolo(token, list.onLaptop) : navigate(`/master#${token}`))}
              >
                {action}
              </Button>
              <ExportAndDelete game={game} token={hostToken} onChange={onChange} />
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
      {list.unreadable.map(({ file, reason }) => (
        <Notice key={file} tone="warn">
          {noticeSentence({ kind: 'unreadable', file, reason }, t)}
        </Notice>
      ))}
      <Import token={hostToken} onChange={onChange} />
    </Panel>
  );
}
