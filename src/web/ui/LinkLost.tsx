import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '../client/language.ts';
import { Standby } from './status.tsx';
import { LanguageSwitch } from './switches.tsx';
import type { Ended } from '../client/live/useLive.ts';

/** `locked` is the title for a link that never opened this page, and `advice` says where a good one is found. */
type Props = Readonly<{ ended: Ended | null; locked: string; advice: string; children?: ReactNode }>;

export function LinkLost({ ended, locked, advice, children }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <Standby title={ended && ended !== 'refused' ? t(`lost.${ended}`) : locked}>
      {ended !== 'gameDeleted' && <p>{advice}</p>}
      {children}
      <LanguageSwitch />
    </Standby>
  );
}
