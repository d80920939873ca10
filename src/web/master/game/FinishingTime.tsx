import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { Translate } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { isSameDay, momentOf, timeOfDay } from './finishing.ts';

const TICK_MS = 1000;

function watchClock(notify: () => void): () => void {
  const ticking = setInterval(notify, TICK_MS);
  return () => clearInterval(ticking);
}

function useNow(): number {
  return useSyncExternalStore(watchClock, () => Date.now() - (Date.now() % TICK_MS));
}

function finishInWords(finishAt: number, now: number, t: Translate<'master'>): string {
  const time = timeOfDay(finishAt);
  if (finishAt <= now) return t('master.finish.passed', { time });
  return t(isSameDay(finishAt, now) ? 'master.finish.today' : 'master.finish.tomorrow', { time });
}

/** Says which day the typed time is taken for, or that it has passed. */
export function FinishField({
  time,
  onChange,
}: Readonly<{ time: string; onChange: (time: string) => void }>): ReactElement {
  const { t } = useTranslation('master');
  const now = useNow();
  const moment = momentOf(time, now);
  const said = moment === null ? {} : { [moment <= now ? 'error' : 'hint']: finishInWords(moment, now, t) };
  return <TextField type="time" label={t('master.settings.finishAt')} value={time} onChange={onChange} {...said} />;
}

function Passed({ children }: Readonly<{ children: string }>): ReactElement {
  const { t } = useTranslation('master');
  const { send } = useConsole();
  const [time, setTime] = useState('');
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void send({ type: 'settings', settings: { finishAt: momentOf(time, Date.now()) } });
      }}
    >
      <Notice tone="warn" role="alert">
        {children}
      </Notice>
      <FinishField time={time} onChange={setTime} />
      <div className="answers">
        <Button type="submit" isDisabled={time === ''}>
          {t('master.finish.change')}
        </Button>
        <CommandButton command={{ type: 'settings', settings: { finishAt: null } }}>
          {t('master.finish.clear')}
        </CommandButton>
      </div>
    </form>
  );
}

/** The finishing time, if one is set. With `mendable`, one that has passed can be changed or cleared on the spot. */
export function FinishingTime({ mendable }: Readonly<{ mendable?: boolean }>): ReactElement | null {
  const { t } = useTranslation('master');
  const { finishAt } = useConsole().view.table;
  const now = useNow();
  if (finishAt === null) return null;
  const said = finishInWords(finishAt, now, t);
  return mendable && finishAt <= now ? <Passed>{said}</Passed> : <p className="finishing-time">{said}</p>;
}
