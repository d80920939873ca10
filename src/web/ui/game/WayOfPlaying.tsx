import type { ReactElement } from 'react';
import type { TableSettings } from '../../../rules/model/world.ts';
import { useTranslation } from '../../client/language.ts';
import { Checkbox } from '../fields.tsx';
import { PaceChoice } from './PaceChoice.tsx';
import './way-of-playing.css';

const SWITCHES = ['seals', 'ownInstruments', 'advice', 'bargains'] as const;

type SwitchProps = Readonly<{
  setting: (typeof SWITCHES)[number] | 'hangUp';
  on: boolean;
  onChange: (change: Partial<TableSettings>) => void;
}>;

/** A setting that is on or off, over what it means as it stands. */
export function TableSwitch({ setting, on, onChange }: SwitchProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="table-switch">
      <Checkbox checked={on} onChange={(value) => onChange({ [setting]: value })}>
        {t(`playing.${setting}.label`)}
      </Checkbox>
      <p className="field-hint">{t(`playing.${setting}.${on ? 'on' : 'off'}`)}</p>
    </div>
  );
}

type Props = Readonly<{
  table: Pick<TableSettings, 'turnSeconds' | 'pace' | (typeof SWITCHES)[number]>;
  isDisabled?: boolean;
  onChange: (change: Partial<TableSettings>) => void;
}>;

/** The settings that any game can choose, with a Master or without. */
export function WayOfPlaying({ table, isDisabled, onChange }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <fieldset className="way-of-playing" aria-label={t('playing.title')} disabled={isDisabled}>
      {table.turnSeconds !== null && (
        <PaceChoice value={table.pace} isDisabled={isDisabled} onChange={(pace) => onChange({ pace })} />
      )}
      {SWITCHES.map((setting) => (
        <TableSwitch key={setting} setting={setting} on={table[setting]} onChange={onChange} />
      ))}
    </fieldset>
  );
}
