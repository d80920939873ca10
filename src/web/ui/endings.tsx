import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmButton } from './ConfirmButton.tsx';

type Props = Pick<ComponentProps<typeof ConfirmButton>, 'tone' | 'isDisabled' | 'onConfirm'>;

/** The Master's, or the commander's in a game that has no Master; so is `RevealButton`. */
export function EndButton(props: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <ConfirmButton
      tone="warn"
      question={t('master.end.question')}
      consequence={t('master.end.consequence')}
      confirm={t('master.end.confirm')}
      {...props}
    >
      {t('master.end.now')}
    </ConfirmButton>
  );
}

export function RevealButton(props: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <ConfirmButton
      tone="primary"
      icon="eye"
      question={t('master.reveal.question')}
      consequence={t('master.reveal.consequence')}
      confirm={t('master.reveal.confirm')}
      {...props}
    >
      {t('master.reveal.open')}
    </ConfirmButton>
  );
}
