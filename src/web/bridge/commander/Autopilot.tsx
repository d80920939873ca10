import { type ReactElement, useState } from 'react';
import { USUAL_STRENGTH } from '../../../rules/model/control.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { StrengthChoice } from '../../ui/StrengthChoice.tsx';
import { useAboard } from '../context.ts';

export function TakeBack(): ReactElement {
  const { t } = useTranslation();
  const { send } = useAboard();
  return <Button onPress={() => void send({ type: 'autopilot', on: false }, null)}>{t('solo.autopilot.off')}</Button>;
}

export function HandOver({ onDone }: Readonly<{ onDone: () => void }>): ReactElement {
  const { t } = useTranslation();
  const { send } = useAboard();
  const [strength, setStrength] = useState(USUAL_STRENGTH);

  async function handOver(): Promise<void> {
    if (await send({ type: 'autopilot', on: true, strength }, null)) onDone();
  }

  return (
    <details className="why-not">
      <summary>{t('solo.autopilot.leaving')}</summary>
      <div className="stack">
        <p>{t('solo.autopilot.consequence')}</p>
        <StrengthChoice label={t('solo.strength.label')} value={strength} onChange={setStrength} />
        <Button icon="chip" onPress={() => void handOver()}>
          {t('solo.autopilot.on')}
        </Button>
      </div>
    </details>
  );
}
