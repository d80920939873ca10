import type { ReactElement } from 'react';
import { LinkButton } from '../Button.tsx';
import { useTranslation } from '../../client/language.ts';

export function DebriefLink({ token, target }: Readonly<{ token: string; target?: '_blank' }>): ReactElement {
  const { t } = useTranslation();
  return (
    <LinkButton tone="primary" icon="play" href={`/debrief#${token}`} target={target}>
      {t('ui.openDebrief')}
    </LinkButton>
  );
}
