import type { ReactElement } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import type { Changes } from '../../../rules/model/commands.ts';
import { type StandingOrder, type Strength, USUAL_STRENGTH } from '../../../rules/model/control.ts';
import { newFigures, USUAL_SHIP } from '../../../rules/model/setup.ts';
import type { Cell } from '../../../rules/model/space.ts';
import { CLASS_NAMES, type ClassName, RACE_NAMES, type RaceName } from '../../../rules/model/tuning.ts';
import { raceName } from '../../../words/readings.ts';
import { useTranslation } from '../../client/language.ts';
import { Choice, TextField } from '../../ui/fields.tsx';
import { StrengthChoice } from '../../ui/StrengthChoice.tsx';
import { useConsole } from '../context.ts';
import { OrdersFields } from './OrdersFields.tsx';
import { ShipFields } from './ShipFields.tsx';
import { SILENT, type TypedVoice, VoiceFields } from './VoiceFields.tsx';

export type NewShip = Readonly<{
  class: ClassName;
  race: RaceName;
  model: string;
  orders: StandingOrder;
  strength: Strength;
  /** Those that differ from its class's. */
  figures: Pick<Changes, 'facing' | 'hull' | 'energy' | 'skill' | 'limits' | 'power'>;
  voice: TypedVoice;
}>;

export const USUAL_NEW_SHIP: NewShip = {
  class: USUAL_SHIP.class,
  race: USUAL_SHIP.race,
  model: '',
  orders: USUAL_SHIP.orders,
  strength: USUAL_STRENGTH,
  figures: {},
  voice: SILENT,
};

type Props = Readonly<{ at: Cell | null; ship: NewShip; onChange: (change: Partial<NewShip>) => void }>;

export function NewShipFields({ at, ship, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { tuning } = useConsole().view;
  const { limits } = ship.figures;
  const { cloaked: _, ...usual } = newFigures(
    { at: { x: 0, y: 0 }, class: ship.class, race: ship.race, limits },
    tuning,
  );
  return (
    <>
      <Choice
        label={t('master.create.class')}
        options={CLASS_NAMES.map((id) => ({ id, label: t(`terms.class.${id}`) }))}
        value={ship.class}
        onChange={(chosen) => onChange({ class: chosen })}
      />
      <OrdersFields at={at} orders={ship.orders} onChange={(orders) => onChange({ orders })} />
      <StrengthChoice
        label={t('solo.strength.label')}
        value={ship.strength}
        onChange={(strength) => onChange({ strength })}
      />
      <details className="more-fields">
        <summary>{t('making.figures')}</summary>
        <TextField
          label={t('making.model')}
          value={ship.model}
          maxLength={LONGEST.name}
          onChange={(model) => onChange({ model })}
        />
        <Choice
          label={t('making.race')}
          options={RACE_NAMES.map((id) => ({ id, label: raceName(id, t) }))}
          value={ship.race}
          onChange={(race) => onChange({ race })}
        />
        <ShipFields
          ship={usual}
          changes={ship.figures}
          onChange={(more) => onChange({ figures: { ...ship.figures, ...more } })}
        />
      </details>
      <details className="more-fields">
        <summary>{t('making.voice')}</summary>
        <VoiceFields voice={ship.voice} onChange={(voice) => onChange({ voice })} />
      </details>
    </>
  );
}
