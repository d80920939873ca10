import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '../ui/Button.tsx';

export function DebriefLink({ token }: Readonly<{ token: string }>): ReactElement {
  const { t } = useTranslation();
  return (
    <LinkButton tone="primary" icon="play" href={`/debrief#${token}`}>
      {t('ui.openDebrief')}
    </LinkButton>
  );
}
