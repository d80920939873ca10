import type { ReactElement } from 'react';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

export function EndPractice(): ReactElement {
  const { t } = useTranslation('master');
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
