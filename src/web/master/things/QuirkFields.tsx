import type { ReactElement } from 'react';
import { MOST } from '../../../rules/model/setup.ts';
import type { Quirk } from '../../../rules/model/thing-setup.ts';
import { USUAL_QUIRKS } from '../../../rules/model/tuning.ts';
import { Choice, NumberField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';

const READY_MADE: readonly Quirk[] = [
  USUAL_QUIRKS.mine,
  USUAL_QUIRKS.nebula,
  USUAL_QUIRKS.derelict,
  USUAL_QUIRKS.beacon,
];

type Props = Readonly<{
  quirk: Quirk | null;
  /** What it was on opening, which stays on offer whatever it is. */
  original?: Quirk | null;
  onChange: (quirk: Quirk | null) => void;
}>;

/** R9: what an unknown object does by itself. */
export function QuirkFields({ quirk, original, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const offers = new Map([...READY_MADE, ...(original ? [original] : [])].map((offer) => [offer.type, offer]));
  return (
    <>
      <Choice
        label={t('master.quirk.title')}
        options={(['none', ...offers.keys()] as const).map((id) => ({ id, label: t(`master.quirk.name.${id}`) }))}
        value={quirk?.type ?? 'none'}
        onChange={(type) => onChange(type === 'none' ? null : (offers.get(type) ?? null))}
      />
      {quirk && (
        <div className="field-grid">
          {'radius' in quirk && (
            <NumberField
              label={t('master.quirk.radius')}
              value={quirk.radius}
              max={MOST.mapSide}
              onChange={(radius) => onChange({ ...quirk, radius })}
            />
          )}
          {quirk.type === 'mine' && (
            <NumberField
              label={t('master.quirk.damage')}
              value={quirk.damage}
              min={1}
              max={MOST.figure}
              onChange={(damage) => onChange({ ...quirk, damage })}
            />
          )}
          {quirk.type === 'derelict' && (
            <NumberField
              label={t('master.edit.energy')}
              value={quirk.energy}
              max={MOST.figure}
              onChange={(energy) => onChange({ ...quirk, energy })}
            />
          )}
        </div>
      )}
    </>
  );
}
