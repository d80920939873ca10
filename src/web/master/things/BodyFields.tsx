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

/** What a thing has without end, unless it is limited. */
const SCARCE = {
  reserves: { kinds: ['planet'], atFirst: 300, min: 0, max: MOST.figure },
  berths: { kinds: ['planet', 'unknown'], atFirst: 1, min: 1, max: MOST.ships },
} as const;

export type BodyFigures = Readonly<
  Partial<
    Record<(typeof FIGURES)[Body['kind']][number], number> &
      Record<keyof typeof SCARCE, number | null> & { charted: boolean }
  >
>;

type Props = Readonly<{ kind: Body['kind']; figures: BodyFigures; onChange: (change: BodyFigures) => void }>;

function Limit({ of, kind, figures, onChange }: Props & Readonly<{ of: keyof typeof SCARCE }>): ReactElement | null {
  const { t } = useTranslation('master');
  const { kinds, atFirst, ...range } = SCARCE[of];
  const value = figures[of] ?? null;
  if (!kinds.some((one) => one === kind)) return null;
  return (
    <div className="field-pair">
      <Checkbox checked={value !== null} onChange={(on) => onChange({ [of]: on ? atFirst : null })}>
        {t(`making.limited.${of}`)}
      </Checkbox>
      {value !== null && (
        <NumberField label={t(`making.${of}`)} value={value} {...range} onChange={(most) => onChange({ [of]: most })} />
      )}
    </div>
  );
}

export function BodyFields(props: Props): ReactElement {
  const { t } = useTranslation('master');
  const { kind, figures, onChange } = props;
  return (
    <>
      {kind !== 'unknown' && (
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
      )}
      {(kind === 'planet' || kind === 'station') && (
        <Checkbox checked={figures.charted ?? false} onChange={(charted) => onChange({ charted })}>
          {t('master.edit.charted')}
        </Checkbox>
      )}
      <Limit of="reserves" {...props} />
      <Limit of="berths" {...props} />
    </>
  );
}
