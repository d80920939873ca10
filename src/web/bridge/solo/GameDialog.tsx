import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { type CommandBody, sender } from '../../ui/commands.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { EndButton } from '../../ui/endings.tsx';
import { Choice } from '../../ui/fields.tsx';
import { offline } from '../../ui/http.ts';
import { toast } from '../../ui/Toasts.tsx';
import { useAboard } from '../context.ts';
import { BackToHost } from './buttons.tsx';

const CLOCKS = [null, 30, 60, 120];

function Clock(): ReactElement {
  const { t } = useTranslation();
  const { token, view, inCommand } = useAboard();
  const send = sender(token);
  return (
    <Choice
      label={t('solo.clock.label')}
      value={String(view.turnSeconds ?? 0)}
      isDisabled={!inCommand}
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
  const { token, view, inCommand } = useAboard();
  const send = sender(token);
  const [invitation, setInvitation] = useState<ReactElement | null>(null);
  const next = view.status === 'paused' ? 'resume' : 'pause';

  async function finishWith(command: CommandBody): Promise<void> {
    if (await send(command, null)) onClose();
  }

  // Fetched when it is wanted, since few bridges ever draw a QR code.
  const invite = (): Promise<void> =>
    import('./Invitation.tsx').then(
      ({ Invitation }) => setInvitation(<Invitation onClose={onClose} />),
      () => toast(offline().message, 'warn'),
    );

  if (invitation) return invitation;
  return (
    <Dialog title={t('solo.title')} onClose={onClose}>
      <Button tone="primary" icon="phone" onPress={() => void invite()}>
        {t('solo.invite.title')}
      </Button>
      <Clock />
      <Button
        icon={next === 'pause' ? 'pause' : 'play'}
        isDisabled={!inCommand}
        onPress={() => void finishWith({ type: next })}
      >
        {t(`solo.${next}`)}
      </Button>
      <EndButton isDisabled={!inCommand} onConfirm={() => void finishWith({ type: 'end' })} />
      <p className="hint">{t(inCommand ? 'solo.saved' : 'solo.commanderOnly')}</p>
      <BackToHost />
    </Dialog>
  );
}
