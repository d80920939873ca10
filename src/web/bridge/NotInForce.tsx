import type { ReactElement } from 'react';
import { useTranslation } from '../client/language.ts';

/** Goes beside a setting that is only drafted, and says what the ship has instead. */
export function NotInForce({ now }: Readonly<{ now: string | number }>): ReactElement {
  const { t } = useTranslation('bridge');
  return (
    <span className="not-in-force">
      {t('bridge.inForce.instead')} <b>{now}</b>
    </span>
  );
}
