import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.tsx';
import { type CommandBody, sender } from '../../client/live/commands.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { EndButton } from '../../ui/game/endings.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { WayOfPlaying } from '../../ui/game/WayOfPlaying.tsx';
import { useAboard } from '../context.ts';
import { BackToHost } from './buttons.tsx';
import { keepsHouse } from './housekeeping.ts';
import { useInvitation } from './useInvitation.tsx';

const CLOCKS = [null, 30, 60, 120];

function Clock(): ReactElement {
  const { t } = useTranslation();
  const aboard = useAboard();
  const { token, view } = aboard;
  const send = sender(token);
  return (
    <Choice
      label={t('solo.clock.label')}
      value={String(view.turnSeconds ?? 0)}
      isDisabled={!keepsHouse(aboard)}
      options={[...new Set([...CLOCKS, view.turnSeconds])].map((seconds) => ({
        id: String(seconds ?? 0),
        label: seconds === null ? t('solo.clock.none') : t('solo.clock.seconds', { seconds }),
      }))}
      onChange={(id) => void send({ type: 'settings', settings: { turnSeconds: Number(id) || null } }, null)}
    />
  );
}

/** What a Master would see to, for a game that has none. */
export function GameDialog({ onClose }: Readonly<{ onClose: () => void }>): ReactElement {
  const { t } = useTranslation();
  const aboard = useAboard();
  const { token, view } = aboard;
  const send = sender(token);
  const [invitation, invite] = useInvitation(onClose);
  const next = view.status === 'paused' ? 'resume' : 'pause';

  async function finishWith(command: CommandBody): Promise<void> {
    if (await send(command, null)) onClose();
  }

  if (invitation) return invitation;
  return (
    <Dialog title={t('solo.title')} onClose={onClose}>
      <Button tone="primary" icon="phone" onPress={() => invite()}>
        {t('solo.invite.title')}
      </Button>
      <Clock />
      <WayOfPlaying
        table={view}
        isDisabled={!keepsHouse(aboard)}
        onChange={(settings) => void send({ type: 'settings', settings }, null)}
      />
      <Button
        icon={next === 'pause' ? 'pause' : 'play'}
        isDisabled={!keepsHouse(aboard)}
        onPress={() => void finishWith({ type: next })}
      >
        {t(`solo.${next}`)}
      </Button>
      <EndButton isDisabled={!keepsHouse(aboard)} onConfirm={() => void finishWith({ type: 'end' })} />
      <p className="hint">{t(keepsHouse(aboard) ? 'solo.saved' : 'solo.commanderOnly')}</p>
      <BackToHost />
    </Dialog>
  );
}
