import { type ReactElement, useState } from 'react';
import type { ScenarioCard } from '../../../protocol/api.ts';
import type { LooseGame, SeasonCard, SeasonGameCard } from '../../../protocol/seasons.ts';
import { download } from '../../client/download.ts';
import { request } from '../../client/http.ts';
import { useLanguage, useTranslation } from '../../client/language.ts';
import { lookBack } from '../../client/live/onward.ts';
import { paperSize } from '../../client/paper-size.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { SeasonTable } from '../SeasonTable.tsx';
import { FreshGame, SavedGame } from './adding.tsx';
import { NameDialog } from './NameDialog.tsx';

type Props = Readonly<{
  token: string;
  season: SeasonCard;
  evenings: readonly ScenarioCard[];
  looseGames: readonly LooseGame[];
  onChange: () => void;
  onClose: () => void;
}>;

/** It may go on a projector, so it gets the screen's token, and a tab with no way back here. */
function openDebrief({ screenToken, nextGameId }: NonNullable<SeasonGameCard['here']>): void {
  lookBack(nextGameId);
  open(`/debrief#${screenToken}`, '_blank', 'noopener');
}

function GameLine({ card, onRemove }: Readonly<{ card: SeasonGameCard; onRemove: () => void }>): ReactElement {
  const { t } = useTranslation('host');
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium' });
  const { title, state, at, here } = card;
  const note = state === 'scored' ? !here && t('seasons.state.deleted') : t(`seasons.state.${state}`);
  return (
    <li className="season-line">
      <div>
        <b>{title}</b>
        <p className="dim">{[dates.format(at), note].filter(Boolean).join(' · ')}</p>
      </div>
      {here && state === 'scored' && (
        <Button icon="play" aria-label={`${t('seasons.debrief')}: ${title}`} onPress={() => openDebrief(here)}>
          {t('seasons.debrief')}
        </Button>
      )}
      <ConfirmButton
        tone="quiet"
        aria-label={`${t('seasons.remove.open')}: ${title}`}
        question={t('seasons.remove.question', { title })}
        consequence={t('seasons.remove.consequence')}
        confirm={t('seasons.remove.open')}
        onConfirm={onRemove}
      >
        {t('seasons.remove.open')}
      </ConfirmButton>
    </li>
  );
}

export function SeasonDialog({ token, season, evenings, looseGames, onChange, onClose }: Props): ReactElement {
  const { t } = useTranslation('host', 'season');
  const [step, setStep] = useState<'fresh' | 'saved' | 'rename' | 'project' | null>(null);
  const { seasonId, table, games } = season;
  const path = `/api/seasons/${seasonId}`;

  function back(): void {
    setStep(null);
    onChange();
  }

  async function remove(what: string): Promise<void> {
    const answer = await request(what, { token, method: 'DELETE' });
    if (!answer.ok) toast(answer.error.message, 'warn');
    onChange();
  }

  async function rename(name: string): Promise<string | null> {
    const answer = await request(path, { token, method: 'PUT', body: { name } });
    return answer.ok ? null : answer.error.message;
  }

  if (step === 'fresh') return <FreshGame token={token} season={season} evenings={evenings} onClose={back} />;
  if (step === 'saved') return <SavedGame token={token} season={season} games={looseGames} onClose={back} />;
  if (step === 'rename')
    return <NameDialog title={t('seasons.rename')} name={table.name} onSave={rename} onClose={back} />;
  if (step === 'project') {
    return (
      <Dialog key={step} title={t('season.table.title')} size="full" onClose={back}>
        <div className="projected">
          <SeasonTable table={table} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t('season.table.title')} size="wide" onClose={onClose}>
      <SeasonTable table={table} />
      <div className="row">
        <Button tone="primary" icon="play" onPress={() => setStep('fresh')}>
          {t('seasons.fresh.open')}
        </Button>
        <Button icon="enlarge" onPress={() => setStep('project')}>
          {t('seasons.project')}
        </Button>
        <Button onPress={() => void download(`${path}/print?paper=${paperSize()}`, token, `${table.name}.pdf`)}>
          {t('seasons.print')}
        </Button>
      </div>
      <h3 className="caption">{t('seasons.games')}</h3>
      {games.length === 0 && <p className="dim">{t('seasons.noGames')}</p>}
      <ol>
        {games.map((card) => (
          <GameLine key={card.game} card={card} onRemove={() => void remove(`${path}/games/${card.game}`)} />
        ))}
      </ol>
      <div className="row">
        {looseGames.length > 0 && (
          <Button tone="quiet" icon="plus" onPress={() => setStep('saved')}>
            {t('seasons.add.open')}
          </Button>
        )}
        <Button tone="quiet" onPress={() => void download(`${path}/save`, token, `${table.name}.plancia-season`)}>
          {t('seasons.export')}
        </Button>
        <Button tone="quiet" onPress={() => setStep('rename')}>
          {t('seasons.rename')}
        </Button>
        <ConfirmButton
          tone="quiet"
          question={t('archive.question', { title: table.name })}
          consequence={t('seasons.delete.consequence')}
          confirm={t('seasons.delete.confirm')}
          onConfirm={() => void remove(path).then(onClose)}
        >
          {t('archive.delete')}
        </ConfirmButton>
      </div>
    </Dialog>
  );
}
