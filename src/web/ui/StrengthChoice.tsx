import type { ReactElement } from 'react';
import { type Strength, STRENGTHS } from '../../rules/model/control.ts';
import { Choice } from './fields.tsx';
import { useTranslation } from '../client/language.ts';

type Props = Readonly<{ label: string; value: Strength; onChange: (strength: Strength) => void }>;

export function StrengthChoice(props: Props): ReactElement {
  const { t } = useTranslation();
  return <Choice {...props} options={STRENGTHS.map((id) => ({ id, label: t(`solo.strength.${id}`) }))} />;
}
