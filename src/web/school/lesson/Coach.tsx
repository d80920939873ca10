import { type ReactElement, useMemo } from 'react';
import { cellName } from '../../../rules/model/space.ts';
import { objectiveSentence } from '../../../words/goals.ts';
import { nameOf } from '../../../words/names.ts';
import { fill, type Translate } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Bar } from '../../bridge/Bar.tsx';
import { useAboard } from '../../bridge/context.ts';
import type { Layout } from '../../bridge/frame/layout.ts';
import { useOutfit } from '../../bridge/outfit/useOutfit.ts';
import { type Advice, adviceFor } from './advice.ts';
import { presentLesson } from './lessons.ts';
import { Pointer } from './Pointer.tsx';
import { wayTo } from './pointing.ts';
import './coach.css';

function inWords(advice: Advice, layout: Layout, t: Translate<'game' | 'bridge'>): string {
  return fill(t, `coach.advice.${advice.type}`, {
    open: t(
      `coach.open.${'system' in advice || advice.type === 'buy' ? 'power' : 'chart'}.${layout === 'phone' ? 'phone' : 'wide'}`,
    ),
    system: 'system' in advice && t(`terms.figure.${advice.system}`),
    value: 'value' in advice && advice.value,
    cell: 'to' in advice && cellName(advice.to),
    name: 'contact' in advice && nameOf(advice.contact, t),
    deed: ('contact' in advice || advice.type === 'buy') && t(`orders.deed.${advice.type}`),
    give: t('bridge.order.give'),
  });
}

/** The present step of a guided mission, what to tap for it, and a ring around that. */
export function Coach({ layout }: Readonly<{ layout: Layout }>): ReactElement | null {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft, inCommand, edit } = useAboard();
  const lesson = useMemo(() => presentLesson(view), [view]);
  const { has } = useOutfit();
  // Its pointer leads through these stations, so where one is on another phone it gives the lesson alone.
  const advises = view.advice && (['chart', 'power', 'science'] as const).every(has);
  const flying = advises && view.status === 'playing' && view.turn !== null && inCommand && !view.autopilot;
  const advice = useMemo(
    () => (lesson && flying ? adviceFor(view, draft, lesson.objective) : null),
    [lesson, flying, view, draft],
  );
  if (!lesson || view.status === 'over') return null;
  const { objective, step, steps } = lesson;
  return (
    <section className="coach" aria-label={t('coach.title')}>
      <Bar value={step} of={steps} />
      <p aria-live="polite">
        <b className="caption">{t('coach.step', { step, steps })}</b>{' '}
        {objective.text ?? objectiveSentence(objective, t)}
      </p>
      <div className="coach-advice" aria-live="polite">
        {advice && <p>{inWords(advice, layout, t)}</p>}
        {(advice?.type === 'afresh' || advice?.type === 'powerDown' || advice?.type === 'abandon') && (
          <Button onPress={() => edit(...advice.edits)}>{t(`coach.button.${advice.type}`)}</Button>
        )}
      </div>
      {advice && <Pointer way={wayTo(advice)} />}
    </section>
  );
}
