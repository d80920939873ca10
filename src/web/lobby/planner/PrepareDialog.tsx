import type { ReactElement } from 'react';
import type { NewGame, ScenarioCard } from '../../../protocol/api.ts';
import { request } from '../../client/http.ts';
import { useTranslation } from '../../client/language.ts';
import { navigate } from '../../client/navigation.ts';
import { toast } from '../../ui/Toasts.tsx';
import type { GameOptions } from '../Scenarios.tsx';
import { type Naming, NamingDialog } from './NamingDialog.tsx';

export type Preparation = Readonly<{ card: ScenarioCard; options: GameOptions }>;
type Props = Preparation & Readonly<{ token: string; onKept: () => void; onClose: () => void }>;

/** Names a new game, and then opens its lobby or leaves it for its day. */
export function PrepareDialog({ card, options, token, onKept, onClose }: Props): ReactElement {
  const { t } = useTranslation('evening');

  async function make(naming: Naming, then: (game: NewGame) => void): Promise<void> {
    const body = { scenario: card.scenario, ...options, ...naming };
    const answer = await request<NewGame>('/api/games', { token, body });
    if (answer.ok) then(answer.value);
    else toast(answer.error.message, 'warn');
  }

  function keep(): void {
    onClose();
    onKept();
    toast(t('plan.naming.kept'), 'good');
  }

  return (
    <NamingDialog
      title={t('plan.naming.prepare', { title: card.title })}
      before={{ name: null, startsAt: null }}
      choices={[
        { label: t('plan.naming.later'), onChoose: (naming) => make(naming, keep) },
        {
          label: t('plan.openLobby'),
          onChoose: (naming) => make(naming, ({ masterToken }) => navigate(`/master#${masterToken}`)),
        },
      ]}
      onClose={onClose}
    />
  );
}
