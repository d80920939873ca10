import type { ReactElement } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Choice } from '../fields.tsx';

type Props = Readonly<{
  range: Readonly<{ min: number; max: number }>;
  value: number;
  onChange: (crews: number) => void;
}>;

/** Nothing, for a scenario with a fixed cast. */
export function CrewsChoice({ range: { min, max }, value, onChange }: Props): ReactElement | null {
  const { t } = useTranslation();
  if (min === max) return null;
  const numbers = Array.from({ length: max - min + 1 }, (_, n) => String(min + n));
  return (
    <Choice
      label={t('terms.howManyCrews')}
      value={String(value)}
      onChange={(crews) => onChange(Number(crews))}
      options={numbers.map((id) => ({ id, label: id }))}
    />
  );
}
