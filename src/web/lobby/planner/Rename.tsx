import { type ReactElement, useState } from 'react';
import type { GameList } from '../../../protocol/api.ts';
import { request } from '../../client/http.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { type Naming, NamingDialog } from './NamingDialog.tsx';

type Props = Readonly<{ game: GameList['games'][number]; token: string; onChange: () => void }>;

export function Rename({ game, token, onChange }: Props): ReactElement {
  const { t } = useTranslation('evening');
  const [asking, setAsking] = useState(false);
  const label = `${t('plan.naming.rename')}: ${game.title}`;

  async function save(body: Naming): Promise<void> {
    const answer = await request(`/api/games/${encodeURIComponent(game.gameId)}`, { token, method: 'PUT', body });
    if (!answer.ok) return toast(answer.error.message, 'warn');
    setAsking(false);
    onChange();
  }

  return (
    <>
      <Button tone="quiet" aria-label={label} onPress={() => setAsking(true)}>
        {t('plan.naming.rename')}
      </Button>
      {asking && (
        <NamingDialog
          title={label}
          before={game.occasion}
          choices={[{ label: t('plan.naming.save'), onChoose: save }]}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
