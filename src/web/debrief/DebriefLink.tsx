import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '../ui/Button.tsx';

export function DebriefLink({ token, target }: Readonly<{ token: string; target?: '_blank' }>): ReactElement {
  const { t } = useTranslation();
  return (
    <LinkButton tone="primary" icon="play" href={`/debrief#${token}`} target={target}>
      {t('ui.openDebrief')}
    </LinkButton>
  );
}
