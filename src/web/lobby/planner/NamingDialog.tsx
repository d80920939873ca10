import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../../protocol/limits.ts';
import type { Occasion } from '../../../views/occasion.ts';
import { useTranslation } from '../../client/language.ts';
import { timeOfDay } from '../../master/game/finishing.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';

const USUAL_TIME = '21:00';
/** Further off than this, the year is a slip of the hand. */
const MOST_AHEAD_MS = 5 * 365 * 86_400_000;

export type Naming = Pick<Occasion, 'name' | 'startsAt'>;

type Props = Readonly<{
  title: string;
  before: Naming;
  /** The last is the main one. */
  choices: readonly Readonly<{ label: string; onChoose: (naming: Naming) => Promise<void> }>[];
  onClose: () => void;
}>;

/** `2031-03-08`, as a date field holds it. Sweden writes its dates so. */
function dayOf(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString('sv');
}

function faultOf(day: string, now: number): 'past' | 'far' | null {
  const endOfDay = new Date(`${day}T23:59`).getTime();
  if (endOfDay < now) return 'past';
  return endOfDay < now + MOST_AHEAD_MS ? null : 'far';
}

/** A game's name and day, both of which may be left out. */
export function NamingDialog({ title, before, choices, onClose }: Props): ReactElement {
  const { t } = useTranslation('evening');
  const dayBefore = before.startsAt === null ? '' : dayOf(before.startsAt);
  const [now] = useState(Date.now);
  const [name, setName] = useState(before.name ?? '');
  const [day, setDay] = useState(dayBefore);
  const [time, setTime] = useState(before.startsAt === null ? USUAL_TIME : timeOfDay(before.startsAt));
  const [busy, setBusy] = useState(false);
  const fault = day === '' || day === dayBefore ? null : faultOf(day, now);
  const lacksTime = day !== '' && time === '';

  async function choose({ onChoose }: Props['choices'][number]): Promise<void> {
    setBusy(true);
    await onChoose({ name: name.trim() || null, startsAt: day === '' ? null : new Date(`${day}T${time}`).getTime() });
    setBusy(false);
  }

  const actions = choices.map((choice) => (
    <Button
      key={choice.label}
      tone={choice === choices.at(-1) ? 'primary' : 'plain'}
      isDisabled={fault !== null || lacksTime}
      isPending={busy}
      onPress={() => void choose(choice)}
    >
      {choice.label}
    </Button>
  ));
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <TextField
        label={t('plan.naming.name')}
        hint={t('plan.naming.nameHint')}
        value={name}
        onChange={setName}
        maxLength={LONGEST.name}
      />
      <div className="naming-when">
        <TextField
          type="date"
          label={t('plan.naming.day')}
          value={day}
          onChange={setDay}
          error={fault && t(`plan.naming.${fault}`)}
        />
        <TextField
          type="time"
          label={t('plan.naming.time')}
          value={time}
          onChange={setTime}
          isDisabled={day === ''}
          error={lacksTime ? t('plan.naming.noTime') : null}
        />
      </div>
      <p className="field-hint">{t('plan.naming.dayHint')}</p>
    </Dialog>
  );
}
