import { type ReactElement, type ReactNode, useId } from 'react';
import type { Path } from '../../../scenario/faults.ts';
import type { Field, FieldOf } from '../../../scenario/fields.ts';
import type { Spot } from '../../../scenario/spots.ts';
import { faultSentence } from '../../../words/faults.ts';
import { useTranslation } from '../../client/language.ts';
import { useBench } from '../bench.ts';
import type { Change, Value } from '../text/changes.ts';
import { isWithin, type PlacedFault, samePath } from '../text/reading.ts';

export type FieldProps<Type extends Field['type'] = Field['type']> = Readonly<{
  field: FieldOf<Type>;
  spot: Spot;
  /** What goes when the field is emptied: its key, or the group that it is the last of. Null if it must stay. */
  clears: Path | null;
  /** In place of the field's own. */
  label?: string;
  /** Buttons at the end of its row. */
  tools?: ReactNode;
}>;

/** What ties an input to its label, its hint and its faults. */
export type Wiring = Readonly<{ id: string; className: string; 'aria-invalid': boolean; 'aria-describedby': string }>;

export function useLabel({ field, label }: FieldProps): string {
  const { t } = useTranslation('editor');
  return label ?? t(`editor.field.${field.label}`);
}

export function writing({ spot, clears }: FieldProps, value: Value): Change[] {
  return [value === '' && clears ? { remove: clears } : { set: spot.path, to: value }];
}

/** The faults at a path, and with `deep` those under it too. */
export function useFaults(path: Path, deep: boolean): PlacedFault[] {
  return useBench().faults.filter((fault) => (deep ? isWithin : samePath)(fault.path, path));
}

export function Remarks(props: Readonly<{ id?: string; field: Field; faults: readonly string[] }>): ReactElement {
  const { t } = useTranslation('editor');
  const { id, field, faults } = props;
  const { radar = 0 } = typeof field.usual === 'object' ? field.usual : {};
  return (
    <div id={id} className="remarks">
      {faults.map((sentence, n) => (
        <p key={n} className="field-error">
          {sentence}
        </p>
      ))}
      {field.hint && <p className="field-hint">{t(`editor.hint.${field.hint}`, { radar })}</p>}
    </div>
  );
}

type Props = FieldProps & Readonly<{ objection?: string | null; children: (wiring: Wiring) => ReactNode }>;

/** A label, a row of inputs, and whatever is wrong with what they hold. */
export function Labelled(props: Props): ReactElement {
  const { field, spot, tools, objection, children } = props;
  const { t } = useTranslation('editor');
  const id = useId();
  const found = useFaults(spot.path, field.type !== 'variant').map((fault) =>
    fault.code === 'noValue' || fault.code === 'missingKey' ? t('editor.form.needed') : faultSentence(fault, t),
  );
  const faults = [...new Set(objection ? [objection] : found)];
  return (
    <div className="field" data-type={field.type} data-path={spot.path.join('/')} data-entry={tools ? '' : undefined}>
      <label className={tools ? 'visually-hidden' : 'caption'} htmlFor={id}>
        {useLabel(props)}
      </label>
      <div className="inputs">
        {children({ id, className: 'input', 'aria-invalid': faults.length > 0, 'aria-describedby': `${id}-remarks` })}
        {tools}
      </div>
      <Remarks id={`${id}-remarks`} field={field} faults={faults} />
    </div>
  );
}
