import type { ReactElement } from 'react';
import { EQUIPMENT, SYSTEMS } from '../../../rules/model/power.ts';
import type { PhraseKey } from '../../../words/phrases.ts';
import { fill, type Translate } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useSinglePress } from '../../ui/presses.ts';
import type { FieldValues } from './edited-fields.ts';

const NAMED_AS_EDITED = [
  'name',
  'nature',
  'life',
  'cargo',
  'briefing',
  'skill',
  'cloaked',
  'charted',
  'richness',
  'landingDamage',
  'fee',
  'repairPrice',
  'upgradePrice',
] as const;

const LABELS: Readonly<Record<string, PhraseKey<'master'>>> = {
  ...Object.fromEntries(NAMED_AS_EDITED.map((field) => [field, `master.edit.${field}` as const])),
  at: 'master.edit.cell',
  energy: 'terms.figure.energy',
  hull: 'terms.figure.hull',
  facing: 'terms.part.facing',
  orders: 'master.orders.title',
  strength: 'solo.strength.label',
  quirk: 'master.quirk.title',
  ...Object.fromEntries(SYSTEMS.map((system) => [`power.${system}`, `terms.figure.${system}`])),
};

function labelOf(field: string, t: Translate<'master'>): string {
  const limited = (['energy', 'hull', ...EQUIPMENT] as const).find((figure) => field === `limits.${figure}`);
  if (limited) return t('master.edit.limit', { figure: t(`terms.figure.${limited}`) });
  const label = LABELS[field];
  return label ? fill(t, label, {}) : field;
}

/** With its new value, where that is a figure, a cell or the cargo. */
function inWords(field: string, now: FieldValues, t: Translate<'master'>): string {
  const value: unknown = JSON.parse(now[field] ?? 'null');
  if (field === 'cargo') return `${t('terms.topic.cargo')} (${String(value).replaceAll('\n', ', ') || '–'})`;
  return typeof value === 'number' || field === 'at' ? `${labelOf(field, t)} ${String(value)}` : labelOf(field, t);
}

type Props = Readonly<{
  fields: readonly string[];
  now: FieldValues;
  onKeepTheGames: () => void;
  onKeepMine: () => void;
}>;

/** Asks which is to stand, when play has changed what the Master is editing. */
export function Overtaken({ fields, now, onKeepTheGames, onKeepMine }: Props): ReactElement {
  const { t } = useTranslation('master');
  useSinglePress();
  return (
    <div className="stack overtaken">
      <Notice tone="warn" role="alert">
        {t('master.edit.overtaken', { fields: fields.map((field) => inWords(field, now, t)).join(', ') })}
      </Notice>
      <div className="answers">
        <Button onPress={onKeepTheGames}>{t('master.edit.keepTheGames')}</Button>
        <Button onPress={onKeepMine}>{t('master.edit.keepMine')}</Button>
      </div>
    </div>
  );
}
