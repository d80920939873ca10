import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { View } from '../../views/types.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Standby } from '../ui/status.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { useLive } from '../ui/useLive.ts';
import type { Story } from './replay.ts';
import { SaveButton } from './SaveButton.tsx';
import { Theatre } from './Theatre.tsx';

type Props = Readonly<{ token: string }>;

function Fetched({ token }: Props): ReactElement {
  const { t } = useTranslation();
  const answer = useFetched<Story>('/api/debrief', { token });
  if (!answer) return <Standby title={t('debrief.loading')} />;
  if (!answer.ok) {
    return (
      <Standby title={answer.error.message}>
        {answer.error.code === 'notRevealed' ? (
          <p>{t('debrief.opensByItself')}</p>
        ) : (
          <LinkButton href="/">{t('bridge.ended.join')}</LinkButton>
        )}
        <LanguageSwitch />
      </Standby>
    );
  }
  return (
    <Theatre debrief={answer.value}>
      {history.length > 1 && (
        <Button tone="quiet" icon="back" aria-label={t('debrief.leave')} onPress={() => history.back()} />
      )}
      <SaveButton token={token} title={answer.value.title} />
    </Theatre>
  );
}

/** It follows the game, so as to open at the reveal and to close again at an undo. */
export default function DebriefPage({ token }: Props): ReactElement {
  const { t } = useTranslation();
  const { view, ended } = useLive<View>(token);
  if (!view && !ended) return <Standby title={t('ui.connecting')} />;
  return <Fetched key={[view?.revealed, view?.status === 'over', ended].join()} token={token} />;
}
