import { type ReactElement, useState } from 'react';
import type { SecurePort } from '../../protocol/voice.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { request } from '../client/http.ts';
import { useTranslation } from '../client/language.ts';
import { toast } from '../ui/Toasts.tsx';
import { moveToSecurePort } from './handover.ts';
import { checkMicrophone } from './microphone.ts';

type Props = Readonly<{ onClose: () => void }>;

export function CertificateDialog({ token, onClose }: Props & Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation('bridge');
  const [asking, setAsking] = useState(false);

  async function move(): Promise<void> {
    setAsking(true);
    const answer = await request<SecurePort>('/api/intercom', { token, body: {}, patienceMs: 60_000 });
    setAsking(false);
    if (answer.ok) moveToSecurePort(answer.value.port, token);
    else toast(answer.error.message, 'warn');
  }

  const actions = (
    <>
      <Button onPress={onClose}>{t('ui.cancel')}</Button>
      <Button tone="primary" isPending={asking} onPress={() => void move()}>
        {t('intercom.certificate.go')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('intercom.turnOn')} onClose={onClose} actions={actions}>
      <p>{t('intercom.certificate.why')}</p>
      <dl className="certificate-steps stack">
        {(['android', 'iphone'] as const).map((device) => (
          <div key={device}>
            <dt className="caption">{t(`intercom.certificate.${device}`)}</dt>
            <dd>{t(`intercom.certificate.${device}Steps`)}</dd>
          </div>
        ))}
      </dl>
      <p className="dim">{t('intercom.certificate.after')}</p>
    </Dialog>
  );
}

/** Its tap also gives the new page the browser's leave to make sounds. */
export function MicrophoneDialog({ onClose }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const check = (): void => {
    checkMicrophone();
    onClose();
  };
  const action = (
    <Button tone="primary" onPress={check}>
      {t('intercom.microphone.try')}
    </Button>
  );
  return (
    <Dialog title={t('intercom.title')} onClose={onClose} actions={action}>
      <p>{t('intercom.microphone.last')}</p>
    </Dialog>
  );
}
