import type { ReactElement } from 'react';
import type { Changes } from '../../../rules/model/commands.ts';
import { EQUIPMENT, SYSTEMS } from '../../../rules/model/power.ts';
import { MOST } from '../../../rules/model/setup.ts';
import { FACINGS } from '../../../rules/model/space.ts';
import { RACE_SKILLS } from '../../../rules/model/tuning.ts';
import type { ShipView } from '../../../views/types.ts';
import { Checkbox, Choice, NumberField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';

const RESERVES = ['energy', 'hull'] as const;
const SKILLS = Object.values(RACE_SKILLS);

type Props = Readonly<{
  /** One that is still to be made cannot be `cloaked`. */
  ship: Pick<ShipView, 'energy' | 'hull' | 'skill' | 'power' | 'limits' | 'facing'> & Readonly<{ cloaked?: boolean }>;
  changes: Changes;
  onChange: (change: Changes) => void;
}>;

export function ShipFields({ ship, changes, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const limits = { ...ship.limits, ...changes.limits };
  return (
    <>
      <div className="field-grid">
        {RESERVES.map((figure) => (
          <NumberField
            key={figure}
            label={t(`terms.figure.${figure}`)}
            value={changes[figure] ?? ship[figure]}
            max={MOST.figure}
            onChange={(value) => onChange({ [figure]: value })}
          />
        ))}
        <NumberField
          label={t('master.edit.skill')}
          value={changes.skill ?? ship.skill}
          min={Math.min(...SKILLS)}
          max={Math.max(...SKILLS)}
          onChange={(skill) => onChange({ skill })}
        />
        {ship.cloaked !== undefined && (
          <Checkbox checked={changes.cloaked ?? ship.cloaked} onChange={(cloaked) => onChange({ cloaked })}>
            {t('master.edit.cloaked')}
          </Checkbox>
        )}
        {SYSTEMS.map((system) => (
          <NumberField
            key={system}
            label={t(`terms.figure.${system}`)}
            value={changes.power?.[system] ?? ship.power[system]}
            max={limits[system]}
            onChange={(value) => onChange({ power: { ...changes.power, [system]: value } })}
          />
        ))}
      </div>
      {changes.hull === 0 && <Notice tone="warn">{t('master.edit.wrecks')}</Notice>}
      <Choice
        label={t('terms.part.facing')}
        options={FACINGS.map((id) => ({ id, label: t(`terms.facing.${id}`) }))}
        value={changes.facing ?? ship.facing}
        onChange={(facing) => onChange({ facing })}
      />
      <div className="field-grid divided">
        {[...RESERVES, ...EQUIPMENT].map((figure) => (
          <NumberField
            key={figure}
            label={t('master.edit.limit', { figure: t(`terms.figure.${figure}`) })}
            value={limits[figure]}
            min={figure === 'hull' ? 1 : 0}
            max={MOST.figure}
            onChange={(value) => onChange({ limits: { ...changes.limits, [figure]: value } })}
          />
        ))}
      </div>
    </>
  );
}
