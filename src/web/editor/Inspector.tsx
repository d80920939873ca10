import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Path } from '../../scenario/faults.ts';
import { THINGS } from '../../scenario/grammar/things.ts';
import { itemsOf, under } from '../../scenario/spots.ts';
import { ENTRIES, TOP, variantAt } from '../../scenario/walk.ts';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';
import { ignoreSecondPress } from '../ui/presses.ts';
import { useBench } from './bench.ts';
import { Form, Input } from './forms/Form.tsx';
import { copying } from './grammar/copying.ts';
import { SignButton } from './Sign.tsx';
import { fieldsOn, type List, subjectName } from './subjects.ts';
import './forms/forms.css';

/** The field at a path or, where the forms have none, the nearest above it. */
function focusField(panel: HTMLElement, path: Path): void {
  const fields = [...panel.querySelectorAll<HTMLElement>('[data-path]')];
  const wanted = `${path.join('/')}/`;
  const field = fields.findLast(({ dataset }) => wanted.startsWith(`${dataset.path}/`)) ?? panel;
  for (const fold of panel.querySelectorAll('details')) fold.open ||= fold.contains(field);
  (field.querySelector<HTMLElement>('input, select, textarea') ?? field.querySelector('button'))?.focus();
}

function EntryTools({ list, index, label }: Readonly<{ list: List; index: number; label: string }>): ReactElement {
  const { t } = useTranslation('editor');
  const { reading, change, revise, select, show } = useBench();
  const path = [list, index];
  const count = itemsOf(under(reading.root, list)).length;

  function raise(): void {
    change([{ raise: path }]);
    select([list, index - 1]);
  }

  function copy(): void {
    ignoreSecondPress();
    change(copying(reading, list, index));
    show([list, count]);
  }

  function remove(): void {
    ignoreSecondPress();
    revise(() => ({ changes: [{ remove: path }], dropped: [label] }));
    select(count > 1 ? [list, Math.max(0, index - 1)] : ['scenario']);
  }

  return (
    <>
      {(list === 'ships' || list === 'roles') && index > 0 && (
        <Button
          tone="quiet"
          icon="up"
          aria-label={list === 'ships' ? t('editor.form.sooner') : t('editor.form.raise', { label })}
          onPress={raise}
        />
      )}
      <SignButton sign="copy" label={t('editor.form.copy', { label })} onPress={copy} />
      <SignButton sign="bin" label={t('editor.form.remove', { label })} onPress={remove} />
    </>
  );
}

/** `children` stay in sight below the form. */
type Props = Readonly<{ wanted: Path | null; locked: boolean; children: ReactNode }>;

/** The form of whatever is chosen. `wanted` is the field that should take the keyboard. */
export function Inspector({ wanted, locked, children }: Props): ReactElement {
  const { t } = useTranslation('editor');
  const { reading, subject, language } = useBench();
  const { root } = reading;
  const panel = useRef<HTMLFieldSetElement>(null);
  const spot = under(root, ...subject);
  const title = subjectName(subject, root, language, t);
  const sort = subject[0] === 'things' ? variantAt('thing', spot)?.name : undefined;
  useLayoutEffect(() => {
    if (wanted && panel.current) focusField(panel.current, wanted);
  }, [wanted]);

  function form(): ReactElement {
    if (subject[0] === 'table' && TOP.table?.type === 'group') {
      return <Form fields={TOP.table.fields} holder={spot} clears={spot.path} />;
    }
    if (subject.length === 1) return <Form fields={fieldsOn(subject[0])} holder={root} />;
    const field = ENTRIES[subject[0]];
    if (field.type === 'group') return <Form fields={field.fields} holder={spot} />;
    return <Input field={field} spot={spot} clears={null} />;
  }

  const about = THINGS.names.find((name) => name === sort);
  return (
    <section className="panel inspector" aria-label={t('editor.form.name')}>
      <div className="inspector-head">
        <h2>{title}</h2>
        {subject.length === 2 && !locked && <EntryTools list={subject[0]} index={subject[1]} label={title} />}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- with its fields locked, it must still scroll by keyboard */}
      <div key={subject.join()} className="inspector-body stack" tabIndex={locked ? 0 : undefined}>
        {locked && <Notice tone="warn">{t('editor.form.locked')}</Notice>}
        {about && <p className="field-hint">{t(`editor.about.${about}`)}</p>}
        <fieldset ref={panel} disabled={locked}>
          {form()}
        </fieldset>
      </div>
      {children}
    </section>
  );
}
