import type { ReactElement } from 'react';
import { MOST } from '../../../rules/model/setup.ts';
import type { Body } from '../../../rules/model/world.ts';
import { Checkbox, NumberField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';

const FIGURES = {
  planet: ['richness', 'landingDamage'],
  station: ['fee', 'repairPrice', 'upgradePrice'],
  wreck: ['energy'],
  unknown: [],
} as const satisfies Record<Body['kind'], readonly string[]>;

export type BodyFigures = Readonly<
  Partial<Record<(typeof FIGURES)[Body['kind']][number], number> & { charted: boolean }>
>;

type Props = Readonly<{ kind: Body['kind']; figures: BodyFigures; onChange: (change: BodyFigures) => void }>;

export function BodyFields({ kind, figures, onChange }: Props): ReactElement | null {
  const { t } = useTranslation('master');
  if (kind === 'unknown') return null;
  return (
    <>
      <div className="field-grid">
        {FIGURES[kind].map((figure) => (
          <NumberField
            key={figure}
            label={t(`master.edit.${figure}`)}
            value={figures[figure] ?? 0}
            max={MOST.figure}
            onChange={(value) => onChange({ [figure]: value })}
          />
        ))}
      </div>
      {kind !== 'wreck' && (
        <Checkbox checked={figures.charted ?? false} onChange={(charted) => onChange({ charted })}>
          {t('master.edit.charted')}
        </Checkbox>
      )}
    </>
  );
}
