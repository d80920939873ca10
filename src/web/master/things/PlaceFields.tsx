import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LONGEST } from '../../../protocol/limits.ts';
import { type Cell, cellName, isOnMap, type MapSize, parseCell } from '../../../rules/space.ts';
import { TextField } from '../../ui/fields.tsx';
import { useDesk } from '../desk.ts';

export function cellOn(map: MapSize, typed: string): Cell | null {
  const cell = parseCell(typed);
  return cell && isOnMap(map, cell) ? cell : null;
}

type Props = Readonly<{
  name: string;
  at: string;
  /** Whether the form has been sent once, and may now point at a bad cell. */
  tried: boolean;
  onChange: (change: Readonly<{ name?: string; at?: string }>) => void;
}>;

export function PlaceFields({ name, at, tried, onChange }: Props): ReactElement {
  const { t } = useTranslation();
  const { map } = useDesk().view;
  const wrong = tried && !cellOn(map, at);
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
        error={wrong ? t('master.edit.badCell', { last: cellName({ x: map.width - 1, y: map.height - 1 }) }) : null}
        onChange={(at) => onChange({ at: at.toUpperCase() })}
      />
    </div>
  );
}
