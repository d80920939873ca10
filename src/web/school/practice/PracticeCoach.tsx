import { type ReactElement, useEffect } from 'react';
import type { Post } from '../../../rules/model/crew.ts';
import { cellName } from '../../../rules/model/space.ts';
import type { SeatView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { fill, type Translate } from '../../../words/translate.ts';
import { Bar } from '../../bridge/Bar.tsx';
import { afresh } from '../lesson/advice.ts';
import { Pointer } from '../lesson/Pointer.tsx';
import { type Aboard, useAboard } from '../../bridge/context.ts';
import { isSealed } from '../../bridge/order/seal-state.ts';
import { useOutfit } from '../../bridge/outfit/useOutfit.ts';
import { useTranslation } from '../../client/language.ts';
import { useRemembered } from '../../client/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { useSinglePress } from '../../ui/presses.ts';
import { type Drill, drillFor, hasProposed, READINGS } from './drills.ts';
import { wayOf } from './ways.ts';
import '../lesson/coach.css';
import './practice.css';

const DISMISSED = 'dismissed';

/** A seat with many jobs goes by its first. */
function shortName({ roles: [role], title }: Post, t: Translate<'common'>): string {
  return role ? t(`terms.role.${role}`) : (title ?? '');
}

function mainButton(drill: Drill, { view, order }: Aboard, t: Translate<'bridge'>): string {
  if (drill.type === 'ready') return t('bridge.order.ready');
  if (drill.type === 'seal') return t(view.seal ? 'seal.again' : 'seal.seal');
  return t(isSealed(view, order) ? 'seal.confirm' : 'bridge.order.give');
}

function howTo(drill: Drill, aboard: Aboard, t: Translate<'game' | 'bridge' | 'school'>): string {
  return fill(t, `drill.${drill.type}.how`, {
    cell: 'to' in drill && cellName(drill.to),
    value: 'value' in drill && drill.value,
    name: 'contact' in drill && nameOf(drill.contact, t),
    deed: 'contact' in drill && t(`orders.deed.${drill.type}`),
    officers: 'seats' in drill && drill.seats.map((post) => shortName(post, t)).join(', '),
    cost: aboard.quote.cost,
    button: mainButton(drill, aboard, t),
  });
}

/** Takes this seat through its own jobs, one tap at a time. */
export default function PracticeCoach({ seat }: Readonly<{ seat: SeatView }>): ReactElement | null {
  const { t } = useTranslation('game', 'bridge', 'school');
  const aboard = useAboard();
  const { view, draft, log, held, memory, edit } = aboard;
  const { picks } = useOutfit();
  const [kept, keep] = useRemembered(`${memory}.drills.${log.findLast(({ type }) => type === 'started')?.n}`);
  const had = kept.split(' ');
  const drill = drillFor({ view, draft, log, seat, held, picks, had });
  const proposed = drill.type === 'propose' && hasProposed({ draft, seat });
  useEffect(() => {
    if (proposed) keep(`${kept} propose`);
  }, [proposed, kept, keep]);
  const isReading = drill.type !== 'propose' && READINGS.some((reading) => reading === drill.type);
  useSinglePress(isReading ? drill.type : '');

  if (had.includes(DISMISSED)) return null;
  const officer = drill.role ? t(`terms.role.${drill.role}`) : shortName(seat, t);
  return (
    <section className="coach practice-coach" data-drill={drill.type} aria-label={t('coach.title')}>
      <Bar value={view.mission?.done ?? 0} of={view.mission?.of ?? 0} />
      <p aria-live="polite">
        <b className="caption">{t('drill.caption', { officer })}</b> {t(`drill.${drill.type}.why`)}
      </p>
      <div className="coach-advice" aria-live="polite">
        <p>{howTo(drill, aboard, t)}</p>
        {isReading && <Button onPress={() => keep(`${kept} ${drill.type}`)}>{t('drill.done')}</Button>}
        {drill.type === 'illegal' && <Button onPress={() => edit(...afresh(view, draft))}>{t('drill.afresh')}</Button>}
      </div>
      <Button tone="quiet" icon="close" aria-label={t('drill.hide')} onPress={() => keep(`${kept} ${DISMISSED}`)} />
      {view.status === 'playing' && <Pointer way={wayOf(drill)} />}
    </section>
  );
}
