import { type ReactElement, useId, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import { sameLandmark, sameWhereabouts } from '../../../rules/bargains/terms.ts';
import { KINDS } from '../../../rules/model/contacts.ts';
import { lastCellName } from '../../../rules/model/space.ts';
import type { WhoView } from '../../../views/types.ts';
import { placeWords } from '../../../words/bargains.ts';
import { useTranslation } from '../../client/language.ts';
import { TextField } from '../../ui/fields.tsx';
import { type Asked, knownPlaces, landmarkOf, placeOf, type TypedPlace, typedPlace } from './choices.ts';
import { useBargaining } from './context.ts';

type ListProps = Readonly<{
  label: string;
  options: readonly string[];
  chosen: number;
  onChange: (index: number) => void;
}>;

/** The phone's own picker, since a chart can hold more than fits on a screen. */
function List({ label, options, chosen, onChange }: ListProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label className="caption" htmlFor={id}>
        {label}
      </label>
      <select id={id} className="input" value={chosen} onChange={({ target }) => onChange(Number(target.value))}>
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    </div>
  );
}

type Props = Readonly<{ value: TypedPlace; onChange: (value: TypedPlace) => void }>;

/** What a place is, without where. */
export function LandmarkFields({ value, onChange }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  return (
    <div className="bargain-pair">
      <List
        label={t('radio.bargain.kind')}
        options={KINDS.map((kind) => t(`terms.kind.${kind}`))}
        chosen={KINDS.indexOf(value.kind)}
        onChange={(index) => onChange({ ...value, kind: KINDS[index] ?? value.kind })}
      />
      <TextField
        label={t('radio.bargain.name')}
        value={value.name}
        maxLength={LONGEST.name}
        onChange={(name) => onChange({ ...value, name })}
      />
    </div>
  );
}

type PlaceProps = Props & Readonly<{ peer: WhoView; asked?: Asked | null }>;

/** A place from the chart, with a cell that can be changed to lie; or one that is made up altogether. */
export function PlaceFields({ value, onChange, peer, asked = null }: PlaceProps): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view } = useBargaining();
  const [inventing, setInventing] = useState(false);
  const known = knownPlaces(view, peer, asked);
  const place = placeOf(view, value);
  const exact = known.findIndex((one) => place && sameWhereabouts(one, place));
  const alike = exact >= 0 ? exact : known.findIndex((one) => sameLandmark(one, landmarkOf(value)));
  const chosen = inventing || alike < 0 ? known.length : alike;

  function choose(index: number): void {
    setInventing(index === known.length);
    onChange(typedPlace(known[index] ?? asked ?? { kind: 'planet', name: null }));
  }

  return (
    <>
      {known.length > 0 && (
        <List
          label={t('radio.bargain.which')}
          options={[...known.map((one) => placeWords(one, t)), t('radio.bargain.madeUp')]}
          chosen={chosen}
          onChange={choose}
        />
      )}
      {chosen === known.length && !asked && (
        <LandmarkFields
          value={value}
          onChange={(changed) => {
            setInventing(true);
            onChange(changed);
          }}
        />
      )}
      <TextField
        className="bargain-cell"
        label={t('radio.bargain.cell')}
        value={value.cell}
        maxLength={LONGEST.name}
        onChange={(cell) => onChange({ ...value, cell })}
        hint={t(exact >= 0 ? 'radio.bargain.mayLie' : 'radio.bargain.isLie')}
        error={place || value.cell === '' ? null : t('navigator.cell.wrong', { last: lastCellName(view.map) })}
      />
    </>
  );
}
