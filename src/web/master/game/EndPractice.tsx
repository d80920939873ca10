import type { ReactElement } from 'react';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

export function EndPractice(): ReactElement {
  const { t } = useTranslation('master');
  const { view, send, close } = useConsole();
  const crews = view.things.flatMap((thing) =>
    'control' in thing && thing.control === 'crew' && !thing.withdrawn ? [thing] : [],
  );
  const count = crews.filter(({ mission }) => mission?.goal?.done).length;
  return (
    <>
      <p className="dim">{t('learning.practised', { count, of: crews.length })}</p>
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
    </>
  );
}
