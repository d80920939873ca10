import type { ComponentProps, ReactElement } from 'react';
import { ConfirmButton } from '../ConfirmButton.tsx';
import { useTranslation } from '../../client/language.ts';

type Props = Pick<ComponentProps<typeof ConfirmButton>, 'tone' | 'isDisabled' | 'onConfirm'>;

/** The Master's, or the commander's in a game that has no Master; so is `RevealButton`. */
export function EndButton(props: Props): ReactElement {
  const { t } = useTranslation('game');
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
  const { t } = useTranslation('game');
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
