import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useConsole } from '../context.ts';

export function EndPractice(): ReactElement {
  const { t } = useTranslation();
  const { send, close } = useConsole();
  return (
    <ConfirmButton
      icon="undo"
      question={t('master.reset.question')}
      consequence={t('master.reset.consequence')}
      confirm={t('master.reset.confirm')}
      onConfirm={() => {
        close();
        void send({ type: 'reset' });
      }}
    >
      {t('master.reset.open')}
    </ConfirmButton>
  );
}
