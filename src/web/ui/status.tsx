import { type ReactElement, type ReactNode, useEffect } from 'react';
import emblem from './emblem.svg';
import { useTranslation } from '../client/language.ts';
import { linkIsBack } from './Toasts.tsx';

/** A strip over the page while the link to the laptop is down. */
export function Offline({ connected }: Readonly<{ connected: boolean }>): ReactElement | null {
  const { t } = useTranslation();
  useEffect(() => {
    if (connected) linkIsBack();
  }, [connected]);
  return connected ? null : <output className="offline">{t('ui.reconnecting')}</output>;
}

/** A whole page with one thing to say: that it is connecting, or why it cannot go on. */
export function Standby({ title, children }: Readonly<{ title: string; children?: ReactNode }>): ReactElement {
  return (
    <main className="standby stack">
      <img src={emblem} alt="" width={72} height={72} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
