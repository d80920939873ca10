import type { ReactElement } from 'react';
import type { Path } from '../../../scenario/faults.ts';
import type { Field, Fields, Variant } from '../../../scenario/fields.ts';
import { entriesOf, isKeyed, isWritten, type Spot, under } from '../../../scenario/spots.ts';
import { FAMILIES, variantAt } from '../../../scenario/walk.ts';
import { faultSentence } from '../../../words/faults.ts';
import { fill } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { ignoreSecondPress } from '../../ui/presses.ts';
import { useBench } from '../bench.ts';
import { droppedFrom } from '../grammar/dropped.ts';
import { recast } from '../grammar/recasting.ts';
import { adding, starterOf } from '../grammar/starters.ts';
import { Kept } from '../text/changes.ts';
import { isWithin } from '../text/reading.ts';
import {
  ChoiceInput,
  ClockInput,
  FlagInput,
  ItemInput,
  GivenIdInput,
  PresenceInput,
  Select,
  TargetInput,
} from './chosen.tsx';
import { type FieldProps, Remarks, useFaults, useLabel, writing } from './Labelled.tsx';
import { CellInput, IdInput, NumberInput, TextInput } from './typed.tsx';

type FormProps = Readonly<{ fields: Fields; holder: Spot; clears?: Path | null }>;

/** The fields of one table, over what is written at `holder`. */
export function Form({ fields, holder, clears = null }: FormProps): ReactElement {
  const { t } = useTranslation('editor');
  const { faults, reading } = useBench();
  const keys = isKeyed(holder.value) ? Object.keys(holder.value) : [];
  const shown = Object.entries(fields).filter(
    ([key, field]) => keys.includes(key) || (field.offered?.(holder, reading.root) ?? true),
  );
  const more = shown.filter(([, field]) => field.more);
  const faulty = faults.some(({ path }) => more.some(([key]) => isWithin(path, [...holder.path, key])));
  const filled = more.filter(([key, field]) => keys.includes(key) && !field.required);

  function draw([key, field]: readonly [string, Field]): ReactElement {
    const spot = under(holder, key);
    const isLast = keys.length === 1 && keys[0] === key;
    return (
      <Input key={key} field={field} spot={spot} clears={field.required ? null : (isLast && clears) || spot.path} />
    );
  }

  return (
    <div className="form">
      {shown.filter(([, field]) => !field.more).map(draw)}
      {more.length > 0 && (
        <details className="more">
          <summary>
            <Icon name="next" />
            {t('editor.form.more')}
            <span className="dim">{filled.map(([, { label }]) => t(`editor.field.${label}`)).join(', ')}</span>
            {faulty && <Icon name="warning" />}
          </summary>
          <div className="form">{more.map(draw)}</div>
        </details>
      )}
    </div>
  );
}

function Section(props: FieldProps & Readonly<{ children: ReactElement }>): ReactElement {
  const { t } = useTranslation('editor');
  const { field, spot, tools, children } = props;
  const faults = useFaults(spot.path, false).map((fault) => faultSentence(fault, t));
  const label = useLabel(props);
  return (
    <fieldset className="section" data-of={field.label} data-path={spot.path.join('/')} aria-label={label}>
      <div className="section-head">
        <span className="caption">{label}</span>
        {tools}
      </div>
      <Remarks field={field} faults={faults} />
      {children}
    </fieldset>
  );
}

function ListInput(props: FieldProps<'list'>): ReactElement {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const { field, spot, clears } = props;
  const entries = entriesOf(spot);
  const labelOf = (n: number): string => `${t(`editor.field.${field.of.label}`)} ${n + 1}`;

  function draw(entry: Spot, n: number): ReactElement {
    const label = labelOf(n);
    const raise = (): void => {
      bench.change([{ raise: entry.path }]);
      bench.show([...spot.path, n - 1]);
    };
    const remove = (): void => {
      ignoreSecondPress();
      bench.revise((setting) => ({
        changes: [{ remove: entries.length === 1 && clears ? clears : entry.path }],
        dropped: droppedFrom(setting, entry, '', t),
      }));
      bench.show(spot.path);
    };
    const tools = (
      <>
        {n > 0 && <Button tone="quiet" icon="up" aria-label={t('editor.form.raise', { label })} onPress={raise} />}
        {(entries.length > 1 || clears) && (
          <Button tone="quiet" icon="close" aria-label={t('editor.form.remove', { label })} onPress={remove} />
        )}
      </>
    );
    return (
      <li key={n}>
        <Input field={field.of} spot={entry} clears={null} label={label} tools={tools} />
      </li>
    );
  }

  function add(): void {
    const path = [...spot.path, entries.length];
    bench.change([adding(bench, field, spot)]);
    // A route is drawn on the map, stop by stop.
    if (field.of.type === 'target') bench.setErrand({ path, label: labelOf(entries.length), takesThings: true });
    else bench.show(path);
  }

  return (
    <Section {...props}>
      <>
        {entries.length > 0 && <ol className="entries">{entries.map(draw)}</ol>}
        <Button tone="quiet" icon="plus" className="add" onPress={add}>
          {t(`editor.field.${field.add ?? field.of.label}`)}
        </Button>
      </>
    </Section>
  );
}

function idOf({ by, name }: Variant): string {
  return by === 'word' ? `just ${name}` : name;
}

function VariantInput(props: FieldProps<'variant'>): ReactElement {
  const { t } = useTranslation('editor');
  const bench = useBench();
  const { field, spot, tools } = props;
  const variants = FAMILIES[field.family];
  const current = variantAt(field.family, spot);
  const options = variants.map((one) => ({ value: idOf(one), label: fill(t, one.label, {}) }));
  const standsAlone = field.family === 'goal' && !tools && current?.fields.near !== undefined;

  function pick(id: string): void {
    const next = variants.find((one) => idOf(one) === id);
    bench.revise((setting) => {
      const was = under(setting.reading.root, ...spot.path);
      if (next ? next === variantAt(field.family, was) : !isWritten(was)) return { changes: [], dropped: [] };
      const value = next ? recast(setting, field.family, was, next) : '';
      return { changes: writing(props, value), dropped: droppedFrom(setting, was, value, t) };
    }, spot.path);
  }

  function addSecond(): void {
    const second = [...spot.path, 'sequence', 1];
    bench.change([{ set: spot.path, to: { sequence: [new Kept(spot.path), starterOf(bench, field, second)] } }]);
    bench.show(second);
  }

  return (
    <fieldset className="variant" data-family={field.family} aria-label={useLabel(props)}>
      <Select {...props} options={options} value={current ? idOf(current) : isWritten(spot) ? '?' : ''} onPick={pick} />
      {current && current.by !== 'word' && <Form key={current.name} fields={current.fields} holder={spot} />}
      {standsAlone && (
        <Button tone="quiet" icon="plus" className="add" onPress={addSecond}>
          {t('editor.field.addObjective')}
        </Button>
      )}
    </fieldset>
  );
}

export function Input({ field, ...props }: FieldProps): ReactElement {
  switch (field.type) {
    case 'text':
      return <TextInput {...props} field={field} />;
    case 'number':
      return <NumberInput {...props} field={field} />;
    case 'cell':
      return <CellInput {...props} field={field} />;
    case 'id':
      return <IdInput {...props} field={field} />;
    case 'flag':
      return <FlagInput {...props} field={field} />;
    case 'choice':
      return <ChoiceInput {...props} field={field} />;
    case 'clock':
      return <ClockInput {...props} field={field} />;
    case 'item':
      return <ItemInput {...props} field={field} />;
    case 'objective':
    case 'beat':
      return <GivenIdInput {...props} field={field} />;
    case 'presence':
      return <PresenceInput {...props} field={field} />;
    case 'target':
      return <TargetInput {...props} field={field} />;
    case 'list':
      return <ListInput {...props} field={field} />;
    case 'variant':
      return <VariantInput {...props} field={field} />;
    case 'group':
      return (
        <Section {...props} field={field}>
          <Form fields={field.fields} holder={props.spot} clears={props.clears} />
        </Section>
      );
  }
}
