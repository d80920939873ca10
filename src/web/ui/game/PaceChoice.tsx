import type { ReactElement } from 'react';
import { type Pace, PACES } from '../../../rules/model/world.ts';
import { useTranslation } from '../../client/language.ts';
import { Choice } from '../fields.tsx';

type Props = Readonly<{
  value: Pace;
  onChange: (pace: Pace) => void;
  isDisabled?: boolean;
  /** Adds to a pace's name. */
  labelOf?: (pace: Pace, name: string) => string;
  advice?: string;
}>;

export function PaceChoice({ labelOf = (_, name) => name, advice, ...choice }: Props): ReactElement {
  const { t } = useTranslation();
  const options = PACES.map((id) => ({ id, label: labelOf(id, t(`solo.pace.${id}`)) }));
  return (
    <div className="field">
      <Choice {...choice} label={t('solo.pace.label')} options={options} />
      <p className="field-hint">
        {t(`solo.pace.about.${choice.value}`)} {advice}
      </p>
    </div>
  );
}
