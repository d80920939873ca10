import { type ReactElement, useState } from 'react';
import type { GameList } from '../../protocol/api.ts';
import type { NewHostLink } from '../../protocol/links.ts';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { request } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { replaceSecret } from '../client/navigation.ts';
import { Panel } from '../ui/Panel.tsx';
import { toast } from '../ui/Toasts.tsx';

type Game = GameList['games'][number];

export function ReplaceGameLink(props: Readonly<{ game: Game; token: string; onChange: () => void }>): ReactElement {
  const { game, token, onChange } = props;
  const { t } = useTranslation('host');
  async function replace(): Promise<void> {
    const answer = await request(`/api/games/${encodeURIComponent(game.gameId)}/link`, { token, body: {} });
    if (answer.ok) toast(t('links.game.done'), 'good');
    else toast(answer.error.message, 'warn');
    onChange();
  }
  return (
    <ConfirmButton
      tone="quiet"
      aria-label={`${t('links.game.open')}: ${game.title}`}
      question={t(`links.game.question.${game.page}`, { title: game.title })}
      consequence={t(`links.game.consequence.${game.page}`)}
      confirm={t('links.confirm')}
      onConfirm={() => void replace()}
    >
      {t('links.game.open')}
    </ConfirmButton>
  );
}

export function ReplaceHostLink({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation('host');
  const [busy, setBusy] = useState(false);
  async function replace(): Promise<void> {
    setBusy(true);
    const answer = await request<NewHostLink>('/api/host/link', { token, body: {} });
    setBusy(false);
    if (!answer.ok) return toast(answer.error.message, 'warn');
    replaceSecret(answer.value.token);
    if (answer.value.gamesLeft > 0) toast(t('links.host.gamesLeft', { count: answer.value.gamesLeft }), 'warn');
    else toast(t('links.host.done'), 'good');
  }
  return (
    <Panel title={t('links.host.title')}>
      <p className="dim">{t('links.host.lead')}</p>
      <ConfirmButton
        isPending={busy}
        question={t('links.host.question')}
        consequence={t('links.host.consequence')}
        confirm={t('links.confirm')}
        onConfirm={() => void replace()}
      >
        {t('links.host.open')}
      </ConfirmButton>
    </Panel>
  );
}
