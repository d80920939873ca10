import type { ReactElement } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { LONGEST } from '../../protocol/limits.ts';
import { type Christening, COLOURS, EMBLEMS, type Livery, takenOf } from '../../rules/model/livery.ts';
import type { CrewCard } from '../../views/crew-cards.ts';
import { TINTS } from '../../views/livery.ts';
import { crewName } from '../../words/names.ts';
import { useTranslation } from '../client/language.ts';
import { TextField } from '../ui/fields.tsx';
import { Emblem } from '../ui/game/Emblem.tsx';
import './names.css';

const UNPRINTABLE = /[^\P{L}\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;

type PickerProps<Id> = Readonly<{
  label: string;
  all: readonly Id[];
  taken: readonly Id[];
  value: Id;
  onChange: (value: Id) => void;
  children: (id: Id) => ReactElement;
}>;

function Picker<Id extends string>({ label, all, taken, value, onChange, children }: PickerProps<Id>): ReactElement {
  return (
    <div className="field">
      <span className="caption">{label}</span>
      <ToggleButtonGroup
        className="livery-picker"
        aria-label={label}
        disallowEmptySelection
        selectedKeys={[value]}
        onSelectionChange={(keys) => onChange(all.find((id) => keys.has(id)) ?? value)}
      >
        {all.map((id) => (
          <ToggleButton key={id} id={id} isDisabled={id !== value && taken.includes(id)}>
            {children(id)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </div>
  );
}

/** Only what has been touched, so that nothing that somebody else has chosen meanwhile is written over. */
export function changesIn({ name, ...livery }: Christening, crew: CrewCard): Christening {
  const typed = name?.trim();
  return { ...livery, ...(typed && typed !== crew.name && { name: typed }) };
}

type Props = Readonly<{
  crew: CrewCard;
  crews: readonly CrewCard[];
  wish: Christening;
  onChange: (wish: Christening) => void;
  hint: string;
  nameIsFixed?: boolean;
}>;

/** A ship's name, colour and emblem, under a plate that shows them together. */
export function ShipFields({ crew, crews, wish, onChange, hint, nameIsFixed }: Props): ReactElement {
  const { t } = useTranslation();
  const { name = crew.name ?? '', colour = crew.colour, emblem = crew.emblem } = wish;
  const rivals = crews.filter(({ number }) => number !== crew.number);
  const chosen = <Part extends keyof Livery>(part: Part): Livery[Part][] =>
    rivals.filter((rival) => rival.chosen.includes(part)).map((rival) => rival[part]);
  const [coloursTaken, emblemsTaken] = [takenOf(COLOURS, chosen('colour')), takenOf(EMBLEMS, chosen('emblem'))];
  return (
    <>
      <p className="name-plate" style={{ color: TINTS[colour] }} aria-hidden="true">
        <Emblem of={{ colour, emblem }} />
        <span>{name.trim() || crewName(crew, t)}</span>
      </p>
      <TextField
        label={t('names.ship')}
        hint={UNPRINTABLE.test(name) ? t('names.unprintable') : hint}
        value={name}
        onChange={(typed) => onChange({ ...wish, name: typed })}
        maxLength={LONGEST.shipName}
        isDisabled={nameIsFixed}
      />
      <Picker
        label={t('names.emblem')}
        all={EMBLEMS}
        taken={emblemsTaken}
        value={emblem}
        onChange={(picked) => onChange({ ...wish, emblem: picked })}
      >
        {(id) => (
          <>
            <Emblem of={{ colour, emblem: id }} />
            {t(`names.emblems.${id}`)}
          </>
        )}
      </Picker>
      <Picker
        label={t('names.colour')}
        all={COLOURS}
        taken={coloursTaken}
        value={colour}
        onChange={(picked) => onChange({ ...wish, colour: picked })}
      >
        {(id) => (
          <>
            <Emblem of={{ colour: id, emblem }} />
            {t(`names.colours.${id}`)}
          </>
        )}
      </Picker>
      {coloursTaken.length + emblemsTaken.length > 0 && <p className="field-hint">{t('names.taken')}</p>}
    </>
  );
}
