import type { ReactElement } from 'react';
import type { CrewTag } from '../../../views/types.ts';
import { crewName } from '../../../words/names.ts';
import { NextGameButton } from '../../season/entrances.tsx';
import { DebriefLink } from '../../ui/game/DebriefLink.tsx';
import { Button } from '../../ui/Button.tsx';
import { sender } from '../../client/live/commands.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { RevealButton } from '../../ui/game/endings.tsx';
import { HostButton } from '../../ui/HostButton.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { keepsHouse } from './housekeeping.ts';
import './solo.css';

export function BackToHost(): ReactElement {
  const { view } = useAboard();
  return <HostButton tone={view.guided && view.ending ? 'primary' : 'plain'} />;
}

export function Resume(): ReactElement | null {
  const { t } = useTranslation();
  const aboard = useAboard();
  const send = sender(aboard.token);
  if (!keepsHouse(aboard)) return null;
  return (
    <Button icon="play" onPress={() => void send({ type: 'resume' }, null)}>
      {t('solo.resume')}
    </Button>
  );
}

export function HandBack({ crew }: Readonly<{ crew: CrewTag }>): ReactElement {
  const { t } = useTranslation();
  const send = sender(useAboard().token);
  const ship = crewName(crew, t);
  return (
    <ConfirmButton
      question={t('solo.handBack.question', { ship })}
      consequence={t('solo.handBack.consequence')}
      confirm={t('solo.handBack.confirm')}
      onConfirm={() => void send({ type: 'handBack', crew: crew.number }, t('solo.handBack.done', { ship }))}
    >
      {t('solo.handBack.open')}
    </ConfirmButton>
  );
}

/** What is left to do once a game with no Master is over. */
export function Afterwards(): ReactElement {
  const aboard = useAboard();
  const { token, view } = aboard;
  const send = sender(token);
  return (
    <div className="row afterwards">
      {keepsHouse(aboard) && !view.revealed && (
        <RevealButton tone={view.guided ? 'plain' : 'primary'} onConfirm={() => void send({ type: 'reveal' }, null)} />
      )}
      {view.revealed && <DebriefLink token={token} />}
      {keepsHouse(aboard) && view.hostSeat !== null && !view.guided && (
        <NextGameButton token={token} stage={view.revealed ? 'revealed' : 'unrevealed'} />
      )}
      <BackToHost />
    </div>
  );
}
