import type { ReactElement } from 'react';
import { COMMAND_ROLES, ROLES } from '../../rules/model/crew.ts';
import type { Language } from '../../rules/model/text.ts';
import { minutesBefore, type Slot } from '../../views/occasion.ts';
import { roleNames } from '../../words/names.ts';
import type { Translate } from '../../words/translate.ts';
import { useLanguage, useTranslation } from '../client/language.ts';
import './evening-plan.css';

const MINUTE_MS = 60_000;

export function dayInWords(epochMs: number, language: Language): string {
  const parts = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' } as const;
  return new Intl.DateTimeFormat(language, parts).format(epochMs);
}

/** By the clock if it is known when the evening `startsAt`, and otherwise in hours and minutes from its start. */
export function Timetable(props: Readonly<{ slots: readonly Slot[]; startsAt: number | null }>): ReactElement {
  const { slots, startsAt } = props;
  const { t } = useTranslation('evening');
  const clock = new Intl.DateTimeFormat(useLanguage(), { timeStyle: 'short' });
  const timeOf = (place: number): string => {
    const minutes = minutesBefore(slots, place);
    if (startsAt !== null) return clock.format(startsAt + minutes * MINUTE_MS);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  };
  return (
    <ol className="timetable" aria-label={t('plan.timetable')}>
      {slots.map(({ part, minutes }, place) => (
        <li key={place} data-part={part}>
          <b>{timeOf(place)}</b> <span>{t(`plan.part.${part}`)}</span> <small>{t('plan.lasts', { minutes })}</small>
        </li>
      ))}
      <li>
        <b>{timeOf(slots.length)}</b> <span>{t('plan.end')}</span>
      </li>
    </ol>
  );
}

/** Who does what in a crew of this size. */
export function jobsInWords(size: number, t: Translate<'evening'>): string {
  if (size < COMMAND_ROLES.length) return t(size === 1 ? 'plan.jobs.alone' : 'plan.jobs.pair');
  if (size < ROLES.length) return roleNames(ROLES.slice(0, size), t);
  const roles = t('plan.jobs.all');
  return size > ROLES.length ? t('plan.jobs.invented', { roles, count: size - ROLES.length }) : roles;
}
