import type { ReactElement } from 'react';
import type { Position } from '../../scenario/faults.ts';
import type { Field } from '../../scenario/fields.ts';
import { itemsOf, under } from '../../scenario/spots.ts';
import { filledFields } from '../../scenario/walk.ts';
import { faultSentence } from '../../words/faults.ts';
import { Icon } from '../ui/Icon.tsx';
import { useTranslation } from '../client/language.ts';
import { useBench } from './bench.ts';
import { nameOf, subjectName, subjectOf } from './subjects.ts';
import { type PlacedFault, samePath } from './text/reading.ts';

/** These faults say what to type. In any other, a thing goes by its name. */
const ABOUT_AN_ID: readonly PlacedFault['code'][] = ['repeatedId', 'absent', 'shippedName', 'unsigned'];

/** Whether the scenario can be played, and the way to each fault: to its field, or to its line. */
export function Faults({ onLine }: Readonly<{ onLine: (position: Position) => void }>): ReactElement {
  const { t } = useTranslation('editor');
  const { faults, reading, language, show, setErrand } = useBench();
  const hasRoles = itemsOf(under(reading.root, 'roles')).length > 0;
  const aimless = itemsOf(under(reading.root, 'ships')).filter((ship, n) => {
    const control = reading.outline.placed[n]?.control;
    return control !== 'master' && !(control === 'crew' && hasRoles) && !under(ship, 'mission', 'goal').value;
  });

  const filled = faults.length > 0 ? filledFields(reading.root) : [];

  function fieldOf({ path }: PlacedFault): Field | undefined {
    return filled.find(({ spot }) => samePath(spot.path, path))?.field;
  }

  function where({ path }: PlacedFault): string | null {
    const subject = subjectOf(path);
    return subject.length === 1 ? null : subjectName(subject, reading.root, language, t);
  }

  function sentence(fault: PlacedFault): string {
    if (fault.code === 'noCrew') return t('editor.faults.noCrew');
    const label = fault.code === 'noValue' && fieldOf(fault)?.label;
    return label ? t('editor.faults.empty', { label: t(`editor.field.${label}`) }) : faultSentence(named(fault), t);
  }

  function named(fault: PlacedFault): PlacedFault {
    if (!('id' in fault) || ABOUT_AN_ID.includes(fault.code)) return fault;
    const thing = reading.outline.placed.find(({ id }) => id === fault.id);
    return thing ? { ...fault, id: nameOf(thing.spot, language, t) } : fault;
  }

  function goTo(fault: PlacedFault): void {
    const unwritten = fault.code === 'missingKey' || fault.code === 'noValue';
    if (fault.code === 'noCrew') setErrand({ tool: 'crew' });
    else if (unwritten || fieldOf(fault)) show(fault.path);
    else onLine({ ...fault });
  }

  return (
    <section className="fault-list" aria-label={t('editor.faults.name')} data-sound={faults.length === 0}>
      <output>
        <Icon name={faults.length > 0 ? 'warning' : 'check'} />
        <b>{faults.length > 0 ? t('editor.faults.count', { count: faults.length }) : t('editor.faults.none')}</b>{' '}
        {faults.length === 0 && aimless.length > 0 && (
          <span className="dim">
            {t('editor.faults.aimless', { ships: aimless.map((ship) => nameOf(ship, language, t)).join(', ') })}
          </span>
        )}
      </output>
      <ul>
        {faults.map((fault, n) => (
          <li key={n}>
            <button type="button" onClick={() => goTo(fault)}>
              {where(fault) && <b>{where(fault)}: </b>}
              {sentence(fault)}
            </button>
            <button type="button" onClick={() => onLine({ ...fault })}>
              {t('editor.faults.line', { line: fault.line })}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
