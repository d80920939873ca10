import { type ReactElement, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { useRemembered } from '../../client/storage.ts';
import { useSurelyAwake } from '../../ui/awake/awake.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

const PHONES = ['iphone', 'android'] as const;

/** Whether this device may go dark whatever the page does, and whether its holder has been told so today. */
export function useSleepAdvice(): Readonly<{ applies: boolean; read: boolean; markRead: () => void }> {
  const [readOn, setReadOn] = useRemembered('awakeAdvice');
  const [today] = useState(() => new Date().toDateString());
  const applies = !useSurelyAwake() && matchMedia('(pointer: coarse)').matches;
  return { applies, read: readOn === today, markRead: () => setReadOn(today) };
}

/** Opens what to set on a phone so that it stays on. */
export function KeepAwake({ children }: Readonly<{ children: string }>): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { applies, markRead } = useSleepAdvice();
  const [open, setOpen] = useState(false);
  if (!applies) return null;
  const close = (): void => {
    setOpen(false);
    markRead();
  };
  const done = (
    <Button tone="primary" onPress={close}>
      {t('bridge.understood')}
    </Button>
  );
  return (
    <>
      <Button onPress={() => setOpen(true)}>{children}</Button>
      {open && (
        <Dialog title={t('phone.awake.title')} onClose={close} actions={done}>
          <p>{t('phone.awake.why')}</p>
          {PHONES.map((phone) => (
            <div key={phone}>
              <h3 className="caption">{t(`phone.awake.${phone}.name`)}</h3>
              <p>{t(`phone.awake.${phone}.steps`)}</p>
            </div>
          ))}
          <p className="hint">{t('phone.awake.battery')}</p>
        </Dialog>
      )}
    </>
  );
}
