import type { ReactElement } from 'react';
import { useTranslation } from '../client/language.ts';

/** A navigator may be looking, so it says neither what waits, nor for whom, nor how much. */
export function Waiting({ on }: Readonly<{ on: boolean }>): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <output className="desk-lamp" data-on={on}>
      {on && t('desk.waiting')}
    </output>
  );
}
