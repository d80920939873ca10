import { type ReactElement, useState } from 'react';
import type { ScenarioCard } from '../../../protocol/api.ts';
import type { ImportedSeason, NewSeason, SeasonCard, SeasonList } from '../../../protocol/seasons.ts';
import { noticeSentence } from '../../../words/files.ts';
import { crewName } from '../../../words/names.ts';
import { usualSeasonName } from '../../../words/season.ts';
import { request } from '../../client/http.ts';
import { useTranslation } from '../../client/language.ts';
import { useFetched } from '../../client/useFetched.ts';
import { ImportButton } from '../../lobby/Archive.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { NameDialog } from './NameDialog.tsx';
import { SeasonDialog } from './SeasonDialog.tsx';
import './host-seasons.css';

const LIST_EVERY_MS = 5000;

/** `edition` counts the changes made on this page, and `onChange` notes one more. */
type Props = Readonly<{ token: string; evenings: readonly ScenarioCard[]; edition: number; onChange: () => void }>;

function Line({ season: { table }, onOpen }: Readonly<{ season: SeasonCard; onOpen: () => void }>): ReactElement {
  const { t } = useTranslation('host', 'season');
  const leaders = table.rows.filter(({ place }) => place === 1).map((crew) => crewName(crew, t));
  const games = t('season.table.after', { count: table.games.length });
  return (
    <li className="season-line">
      <div>
        <h3>{table.name}</h3>
        {leaders.length > 0 && <p className="dim">{t('seasons.leader', { games, crews: leaders.join(', ') })}</p>}
      </div>
      <Button aria-label={`${t('seasons.open')}: ${table.name}`} onPress={onOpen}>
        {t('seasons.open')}
      </Button>
    </li>
  );
}

export function Seasons({ token, evenings, edition, onChange }: Props): ReactElement | null {
  const { t } = useTranslation('host', 'season');
  const answer = useFetched<SeasonList>(`/api/seasons?edition=${edition}`, { token, everyMs: LIST_EVERY_MS });
  const [openId, setOpenId] = useState<string | null>(null);
  const [naming, setNaming] = useState(false);
  if (!answer?.ok) return null;
  const { seasons, looseGames, unreadable } = answer.value;
  const open = seasons.find(({ seasonId }) => seasonId === openId);

  async function create(name: string): Promise<string | null> {
    const made = await request<NewSeason>('/api/seasons', { token, body: { name } });
    if (!made.ok) return made.error.message;
    setOpenId(made.value.seasonId);
    onChange();
    return null;
  }

  const imported = ({ added, kept }: ImportedSeason): string =>
    [t('seasons.import.done', { added }), ...(kept > 0 ? [t('seasons.import.kept', { kept })] : [])].join(' ');

  return (
    <Panel title={t('seasons.title')}>
      {seasons.length === 0 && <p className="dim">{t('seasons.lead')}</p>}
      <ul>
        {seasons.map((season) => (
          <Line key={season.seasonId} season={season} onOpen={() => setOpenId(season.seasonId)} />
        ))}
      </ul>
      {unreadable.map(({ file, reason }) => (
        <Notice key={file} tone="warn">
          {noticeSentence({ kind: 'unreadable', file, reason }, t)}
        </Notice>
      ))}
      <div className="row">
        <Button icon="plus" onPress={() => setNaming(true)}>
          {t('seasons.create')}
        </Button>
        <ImportButton path="/api/seasons/import" token={token} said={imported} onChange={onChange}>
          {t('seasons.import.open')}
        </ImportButton>
      </div>
      {naming && (
        <NameDialog
          title={t('seasons.create')}
          name={usualSeasonName(t)}
          onSave={create}
          onClose={() => setNaming(false)}
        />
      )}
      {open && (
        <SeasonDialog {...{ token, evenings, looseGames, onChange }} season={open} onClose={() => setOpenId(null)} />
      )}
    </Panel>
  );
}
