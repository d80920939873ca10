import { type ReactElement, useState } from 'react';
import type { View } from '../../views/types.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import type { Problem } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { Standby } from '../ui/status.tsx';
import { LanguageSwitch } from '../ui/switches.tsx';
import { isPassing, useFetched } from '../client/useFetched.ts';
import { useLive } from '../client/live/useLive.ts';
import type { Story } from './replay.ts';
import { SaveButton } from './SaveButton.tsx';
import { Theatre } from './Theatre.tsx';

type Props = Readonly<{ token: string }>;

type Retry = Readonly<{ retry: () => void }>;

/** A very large game takes a while to tell, and may have to wait for another's. */
const PATIENCE_MS = 120_000;

/** Only a link that is no good calls for a new code. */
function Remedy({ code, retry }: Readonly<{ code: Problem['code'] }> & Retry): ReactElement {
  const { t } = useTranslation('bridge', 'debrief');
  if (code === 'unknownToken') return <LinkButton href="/">{t('bridge.ended.join')}</LinkButton>;
  if (code === 'notRevealed' || isPassing(code)) return <p>{t('debrief.opensByItself')}</p>;
  return <Button onPress={retry}>{t('debrief.retry')}</Button>;
}

function Fetched({ token, retry }: Props & Retry): ReactElement {
  const { t } = useTranslation('debrief');
  const answer = useFetched<Story>('/api/debrief', { token, patienceMs: PATIENCE_MS });
  if (!answer) return <Standby title={t('debrief.loading')} />;
  if (!answer.ok) {
    return (
      <Standby title={answer.error.message}>
        <Remedy code={answer.error.code} retry={retry} />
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
  const [tries, setTries] = useState(0);
  if (!view && !ended) return <Standby title={t('ui.connecting')} />;
  const key = [view?.revealed, view?.status === 'over', ended, tries].join();
  return <Fetched key={key} token={token} retry={() => setTries(tries + 1)} />;
}
