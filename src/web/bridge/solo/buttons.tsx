import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DebriefLink } from '../../debrief/DebriefLink.tsx';
import { Button } from '../../ui/Button.tsx';
import { sender } from '../../ui/commands.ts';
import { RevealButton } from '../../ui/endings.tsx';
import { HostButton } from '../../ui/HostButton.tsx';
import { useAboard } from '../context.ts';
import './solo.css';

export function BackToHost(): ReactElement {
  const { view } = useAboard();
  return <HostButton tone={view.guided && view.ending ? 'primary' : 'plain'} />;
}

export function Resume(): ReactElement {
  const { t } = useTranslation();
  const send = sender(useAboard().token);
  return (
    <Button icon="play" onPress={() => void send({ type: 'resume' }, null)}>
      {t('solo.resume')}
    </Button>
  );
}

/** What is left to do once a game with no Master is over. */
export function Afterwards(): ReactElement {
  const { token, view, inCommand } = useAboard();
  const send = sender(token);
  return (
    <div className="row afterwards">
      {inCommand && !view.revealed && (
        <RevealButton tone={view.guided ? 'plain' : 'primary'} onConfirm={() => void send({ type: 'reveal' }, null)} />
      )}
      {view.revealed && <DebriefLink token={token} />}
      <BackToHost />
    </div>
  );
}
