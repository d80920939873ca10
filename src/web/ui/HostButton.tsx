import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { hostPage, navigate } from './navigation.ts';

/** Shown only on the device that came from the host's page. */
export function HostButton({ tone }: Readonly<{ tone: 'plain' | 'primary' | 'quiet' }>): ReactElement | null {
  const { t } = useTranslation();
  const page = hostPage();
  if (page === null) return null;
  return (
    <Button tone={tone} icon="door" onPress={() => navigate(page)}>
      {t('solo.back')}
    </Button>
  );
}
