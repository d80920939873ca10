import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { QUIRKS, type QuirkType } from '../../../rules/model/contacts.ts';
import { MOST } from '../../../rules/model/setup.ts';
import { type Cell, cellName, lastCellName, parseCellOn } from '../../../rules/model/space.ts';
import { inLanguage } from '../../../rules/model/text.ts';
import type { Quirk } from '../../../rules/model/thing-setup.ts';
import { USUAL_QUIRKS } from '../../../rules/model/tuning.ts';
import { Choice, NumberField, TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

type Props = Readonly<{
  quirk: Quirk | null;
  /** What it was on opening, whose figures come back with its kind. */
  original?: Quirk | null;
  onChange: (quirk: Quirk | null) => void;
}>;

const FIGURES = {
  radius: { min: 0, max: MOST.mapSide },
  damage: { min: 1, max: MOST.figure },
  energy: { min: 0, max: MOST.figure },
  drain: { min: 0, max: MOST.figure },
  speed: { min: 0, max: MOST.creatureSpeed },
} as const;

/** Off the map, for a wormhole whose exit has not been typed yet. */
const NOWHERE: Cell = { x: -1, y: -1 };

export function isWhole(quirk: Quirk | null | undefined): boolean {
  if (quirk?.type === 'artefact') return inLanguage(quirk.item, 'en').trim() !== '';
  return quirk?.type !== 'wormhole' || quirk.exit !== NOWHERE;
}

function ExitField({ exit, onChange }: Readonly<{ exit: Cell; onChange: (exit: Cell) => void }>): ReactElement {
  const { t } = useTranslation('master');
  const { map } = useConsole().view;
  const [typed, setTyped] = useState(exit === NOWHERE ? '' : cellName(exit));
  return (
    <TextField
      label={t('making.exit')}
      value={typed}
      hint={exit === NOWHERE ? t('master.edit.badCell', { last: lastCellName(map) }) : undefined}
      onChange={(text) => {
        setTyped(text.toUpperCase());
        onChange(parseCellOn(map, text) ?? NOWHERE);
      }}
    />
  );
}

/** R9: what an unknown object does by itself. */
export function QuirkFields({ quirk, original, onChange }: Props): ReactElement {
  const { t } = useTranslation('master');
  const offers: Readonly<Record<QuirkType, Quirk>> = {
    ...USUAL_QUIRKS,
    wormhole: { type: 'wormhole', exit: NOWHERE },
    artefact: { type: 'artefact', item: '' },
    ...(original && { [original.type]: original }),
  };
  const figures: Readonly<Partial<Record<keyof typeof FIGURES | 'type', number | string>>> = quirk ?? {};
  return (
    <>
      <Choice
        label={t('master.quirk.title')}
        options={(['none', ...QUIRKS] as const).map((id) => ({ id, label: t(`master.quirk.name.${id}`) }))}
        value={quirk?.type ?? 'none'}
        onChange={(type) => onChange(type === 'none' ? null : offers[type])}
      />
      {quirk?.type === 'wormhole' && <ExitField exit={quirk.exit} onChange={(exit) => onChange({ ...quirk, exit })} />}
      {quirk?.type === 'artefact' && (
        <TextField
          label={t('making.item')}
          value={inLanguage(quirk.item, t.language)}
          maxLength={LONGEST.name}
          onChange={(item) => onChange({ ...quirk, item })}
        />
      )}
      {quirk && (
        <div className="field-grid">
          {(['radius', 'damage', 'energy', 'drain', 'speed'] as const).map(
            (figure) =>
              typeof figures[figure] === 'number' && (
                <NumberField
                  key={figure}
                  label={t(`making.quirk.${figure}`)}
                  value={figures[figure]}
                  {...FIGURES[figure]}
                  onChange={(value) => onChange({ ...quirk, [figure]: value })}
                />
              ),
          )}
        </div>
      )}
    </>
  );
}
