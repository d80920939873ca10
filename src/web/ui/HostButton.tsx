import type { ReactElement } from 'react';
import { Button } from './Button.tsx';
import { useTranslation } from '../client/language.ts';
import { navigate } from '../client/navigation.ts';
import { hostToken } from '../client/storage.ts';

/** Shown only in a tab that still has the host's token. */
export function HostButton({ tone }: Readonly<{ tone: 'plain' | 'primary' | 'quiet' }>): ReactElement | null {
  const { t } = useTranslation();
  if (!hostToken()) return null;
  return (
    <Button tone={tone} icon="door" onPress={() => navigate('/host')}>
      {t('solo.back')}
    </Button>
  );
}
