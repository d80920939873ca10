import type { ReactElement } from 'react';
import { useTranslation } from '../client/language.ts';
import { useMuted } from '../ui/game/sounds.ts';
import { useIntercom } from './context.ts';

/** Who is talking from elsewhere, with the reason if this device cannot be hearing them, and who from here. */
export function Talking({ far, near }: Readonly<{ far: readonly string[]; near?: string }>): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { locked } = useIntercom();
  const [muted] = useMuted();
  const names = near ? [...far, near] : far;
  if (names.length === 0) return null;
  return (
    // A screen reader would talk over the voice.
    <span className="talking" aria-live="off">
      <b>{t('intercom.talking', { name: names.join(', ') })}</b>{' '}
      {far.length > 0 && (muted || locked) && <span>{t(muted ? 'intercom.muted' : 'intercom.locked')}</span>}
    </span>
  );
}
