import { type ReactElement, useState } from 'react';
import { minutesBefore, type Occasion } from '../../../views/occasion.ts';
import { useTranslation } from '../../client/language.ts';
import { Timetable } from '../../evening/EveningPlan.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { momentOf, timeOfDay } from '../game/finishing.ts';

const MINUTE_MS = 60_000;

/** The planned timetable. An evening with no day of its own is taken to start as its lobby is opened. */
export function Schedule({ occasion }: Readonly<{ occasion: Occasion }>): ReactElement | null {
  const { t } = useTranslation('evening');
  const { table } = useConsole().view;
  const [openedAt] = useState(Date.now);
  if (!occasion.plan) return null;
  const { timetable, minutes } = occasion.plan;
  const startsAt = occasion.startsAt ?? Math.ceil(openedAt / MINUTE_MS) * MINUTE_MS;
  // As late as leaves time for the debrief, so that a game that runs long has all the margin.
  const spare = Math.max(0, minutes - minutesBefore(timetable));
  const finishAt = startsAt + (minutesBefore(timetable, -1) + spare) * MINUTE_MS;
  const isTonight = finishAt > openedAt && momentOf(timeOfDay(finishAt), openedAt) === finishAt;
  return (
    <Panel title={t('plan.timetable')} className="lobby-schedule">
      <Timetable slots={timetable} startsAt={startsAt} />
      {isTonight && table.finishAt === null && (
        <CommandButton icon="clock" command={{ type: 'settings', settings: { finishAt } }}>
          {t('plan.finishAt', { time: timeOfDay(finishAt) })}
        </CommandButton>
      )}
    </Panel>
  );
}
