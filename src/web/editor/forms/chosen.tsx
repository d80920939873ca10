import type { ReactElement, ReactNode } from 'react';
import { USUAL_TURN_SECONDS } from '../../../rules/model/setup.ts';
import { cellName } from '../../../rules/model/space.ts';
import { inLanguage } from '../../../rules/model/text.ts';
import { inFile } from '../../../scenario/keys.ts';
import { itemsOf, legible, under, written } from '../../../scenario/spots.ts';
import { truth } from '../../../scenario/values.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { useBench } from '../bench.ts';
import { idsIn, meaning } from '../grammar/names.ts';
import { drawSigns } from '../grammar/signs.ts';
import { fitting } from '../grammar/starters.ts';
import { nameOf, sortOf } from '../subjects.ts';
import type { Value } from '../text/changes.ts';
import { isWithin, wordsAt } from '../text/reading.ts';
import { type FieldProps, Labelled, useLabel, writing } from './Labelled.tsx';
import { PickButton } from './typed.tsx';

type Option = Readonly<{ value: string; label: string }>;
type SelectProps = FieldProps &
  Readonly<{
    options: readonly Option[];
    value: string;
    onPick?: (value: string) => void;
    children?: ReactNode;
  }>;

const NEIGHBOURS = ['next', 'previous'] as const;
const SECONDS = ['30', '45', '60', '90', '120', '180', '300'];

/** What is written is always among the options, even when it is a fault. */
export function Select({ options, value, onPick, children, ...props }: SelectProps): ReactElement {
  const { t } = useTranslation('editor');
  const { change } = useBench();
  const { blank } = props.field;
  const known = [...(blank ? [{ value: '', label: t(`editor.option.${blank}`) }] : []), ...options];
  const chosen =
    known.find((one) => one.value === value) ?? known.find((one) => one.value.toLowerCase() === value.toLowerCase());
  const stray = { value, label: value || t(options.length > 0 ? 'editor.form.choose' : 'editor.form.nothingFits') };
  const pick = onPick ?? ((picked: string): void => change(writing(props, picked)));
  return (
    <Labelled {...props}>
      {(wiring) => (
        <>
          <select {...wiring} value={(chosen ?? stray).value} onChange={(event) => pick(event.target.value)}>
            {(chosen ? known : [stray, ...known]).map((option, n) => (
              <option key={n} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          {children}
        </>
      )}
    </Labelled>
  );
}

function asOption(value: string): Option {
  return { value, label: value };
}

export function ChoiceInput(props: FieldProps<'choice'>): ReactElement {
  const { t } = useTranslation('editor');
  const { reading } = useBench();
  const { options, usual, own } = props.field;
  const all = [
    ...options.map((value) => ({ value, label: t(`editor.option.${value}`) })),
    ...(own ? idsIn(reading, own).map(written).map(asOption) : []),
  ];
  return <Select {...props} options={all} value={written(props.spot) || (typeof usual === 'string' ? usual : '')} />;
}

export function ClockInput(props: FieldProps<'clock'>): ReactElement {
  const { t } = useTranslation('editor');
  const { change } = useBench();
  const value = props.spot.value === null ? 'none' : written(props.spot) || String(USUAL_TURN_SECONDS);
  const options = [
    ...SECONDS.map((seconds) => ({ value: seconds, label: t('editor.form.seconds', { seconds }) })),
    { value: 'none', label: t('editor.option.noClock') },
  ];
  const read = (picked: string): Value => (picked === 'none' ? null : Number(picked));
  return <Select {...props} {...{ options, value }} onPick={(picked) => change(writing(props, read(picked)))} />;
}

export function ItemInput(props: FieldProps<'item'>): ReactElement {
  const { reading, language } = useBench();
  const items = new Set(reading.outline.items.map((item) => inLanguage(item, language)));
  return <Select {...props} options={[...items].map(asOption)} value={wordsAt(props.spot, language)} />;
}

export function GivenIdInput(props: FieldProps<'objective' | 'beat'>): ReactElement {
  const ids = new Set(idsIn(useBench().reading, props.field.type).map(written));
  return <Select {...props} options={[...ids].map(asOption)} value={written(props.spot)} />;
}

export function PresenceInput(props: FieldProps<'presence'>): ReactElement {
  const { t } = useTranslation('editor');
  const { reading, language } = useBench();
  const things = reading.outline.placed.flatMap((thing) =>
    thing.id === null || isWithin(props.spot.path, thing.spot.path)
      ? []
      : [{ value: thing.id, label: `${nameOf(thing.spot, language, t)} · ${sortOf(thing, t)}` }],
  );
  const words = itemsOf(inFile(reading.root, 'draws')).flatMap((draw) =>
    itemsOf(under(draw, 'oneOf')).map((word) => ({
      value: wordsAt(word, 'en'),
      label: `${nameOf(draw, language, t)}: ${wordsAt(word, language)}`,
    })),
  );
  const own = words.filter(({ value }) => value !== '' && !things.some((thing) => thing.value === value));
  return <Select {...props} options={[...own, ...things]} value={written(props.spot)} />;
}

export function TargetInput(props: FieldProps<'target'>): ReactElement {
  const { t } = useTranslation('editor');
  const { reading, language } = useBench();
  const { field, spot } = props;
  const meant = meaning(reading, field, spot);
  const inMission = spot.path[2] === 'mission' && (field.fits?.includes('ship') ?? true);
  const hasNeighbours = inMission && reading.sample !== undefined;
  const cell = meant && meant !== 'all' && 'x' in meant ? cellName(meant) : null;
  const options = [
    ...(cell ? [{ value: cell, label: t('editor.form.theCell', { cell }) }] : []),
    ...(field.all ? [{ value: 'all', label: t('editor.option.everyCrew') }] : []),
    ...fitting(reading, field, spot.path).map((thing) => ({
      value: thing.id ?? '',
      label: [wordsAt(under(thing.spot, 'name'), language), sortOf(thing, t), thing.at && cellName(thing.at)]
        .filter(Boolean)
        .join(' · '),
    })),
    ...(hasNeighbours ? NEIGHBOURS : []).map((name) => ({ value: `$${name}`, label: t(`editor.sample.${name}`) })),
    ...drawSigns(reading, spot.path).map(asOption),
  ];
  return (
    <Select {...props} options={options} value={cell ?? written(spot)}>
      {field.place && <PickButton {...props} />}
    </Select>
  );
}

export function FlagInput(props: FieldProps<'flag'>): ReactElement {
  const { change } = useBench();
  return (
    <div className="field" data-path={props.spot.path.join('/')}>
      <Checkbox
        checked={legible(props.spot, truth) ?? props.field.usual === true}
        onChange={(on) => change(writing(props, on))}
      >
        {useLabel(props)}
      </Checkbox>
    </div>
  );
}
