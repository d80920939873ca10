import type { ReactElement } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import type { EveningChoice } from '../../protocol/next-game.ts';
import type { Pace } from '../../rules/model/world.ts';
import { useTranslation } from '../client/language.ts';
import { Picture } from '../evening/Picture.tsx';
import './choosing.css';

type Evening = Omit<EveningChoice, 'played'> & Readonly<{ played?: boolean }>;

type Props<One> = Readonly<{
  evenings: readonly One[];
  /** How many crews there are to find ships for. */
  crews: number;
  pace: Pace;
  value: One | null;
  onChange: (evening: One) => void;
}>;

export function nearestCrews({ crewRange: { min, max } }: Evening, crews: number): number {
  return Math.max(min, Math.min(max, crews));
}

/** The first that has not just been played and has a ship for every crew, or else the best that there is. */
export function likeliest<One extends Evening>(evenings: readonly One[], crews: number): One | null {
  const fitting = evenings.filter((evening) => nearestCrews(evening, crews) === crews);
  return fitting.find(({ played }) => !played) ?? fitting[0] ?? evenings[0] ?? null;
}

export function Evenings<One extends Evening>({ evenings, crews, pace, value, onChange }: Props<One>): ReactElement {
  const { t } = useTranslation('season');
  function facts(evening: One): string {
    const { crewRange: range, minutesByCrews } = evening;
    const minutes = minutesByCrews[nearestCrews(evening, crews)]?.[pace];
    const cast =
      range.min < range.max ? t('season.next.crewRange', range) : t('season.next.crews', { count: range.min });
    return minutes ? `${cast} · ${t('season.next.minutes', { minutes })}` : cast;
  }
  function choose(place: string): void {
    const evening = evenings[Number(place)];
    if (evening) onChange(evening);
  }
  return (
    <div className="field">
      <RadioGroup
        className="next-evenings"
        aria-label={t('season.next.scenario')}
        value={value && String(evenings.indexOf(value))}
        onChange={choose}
      >
        {evenings.map((evening, place) => (
          <Radio key={evening.name} value={String(place)} className="next-evening">
            <Picture of={evening.picture} />
            <span>
              <b>{evening.title}</b> {evening.played && <span className="caption">{t('season.next.again')}</span>}{' '}
              <small>{facts(evening)}</small>
            </span>
          </Radio>
        ))}
      </RadioGroup>
      {value?.summary && <p className="field-hint">{value.summary}</p>}
    </div>
  );
}
