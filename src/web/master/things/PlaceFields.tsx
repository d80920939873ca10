import type { ReactElement } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { lastCellName, parseCellOn } from '../../../rules/model/space.ts';
import { TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

type Props = Readonly<{
  name: string;
  at: string;
  /** Whether the form has been sent once, and may now point at a bad cell. */
  tried: boolean;
  onChange: (change: Readonly<{ name?: string; at?: string }>) => void;
}>;

export function PlaceFields({ name, at, tried, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { map } = useConsole().view;
  const wrong = tried && !parseCellOn(map, at);
  return (
    <div className="place-fields">
      <TextField
        label={t('master.edit.name')}
        value={name}
        maxLength={LONGEST.name}
        onChange={(name) => onChange({ name })}
      />
      <TextField
        label={t('master.edit.cell')}
        value={at}
        error={wrong ? t('master.edit.badCell', { last: lastCellName(map) }) : null}
        onChange={(at) => onChange({ at: at.toUpperCase() })}
      />
    </div>
  );
}
