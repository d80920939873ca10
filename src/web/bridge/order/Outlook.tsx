import type { ReactElement } from 'react';
import { quoteOrder } from '../../../rules/orders/quote.ts';
import { repeatOf } from '../../../rules/orders/timeout.ts';
import type { CrewView, SealView } from '../../../views/types.ts';
import { lapseSentence, orderWithPower } from '../../../words/orders.ts';
import type { Translate } from '../../../words/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { clockFace, useSecondsLeft } from '../../ui/game/Countdown.tsx';
import { useJustShown } from '../../ui/presses.ts';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { Caution } from './OrderWords.tsx';
import { isSealed, sealHitch, sealState } from './seal-state.ts';

/** A tap this soon was meant for what was there before: a draw that another officer has made, or the seal's box. */
const RESERVE_REST_MS = 1500;

/** T4, T8 */
function timeoutInWords(view: CrewView, sealIsDraft: boolean, t: Translate<'game' | 'bridge'>): string {
  const sealed = view.seal?.order;
  if (sealed && !quoteOrder(view, sealed).refusal) {
    return sealIsDraft ? t('seal.atTimeout') : t('seal.otherAtTimeout', { order: orderWithPower(sealed, view, t) });
  }
  const { order, stopsAtEdge } = repeatOf(view);
  const sentence = t(stopsAtEdge ? 'bridge.timeout.edge' : 'bridge.timeout.repeat', {
    order: orderWithPower(order, view, t),
  });
  return quoteOrder(view, order).putOut ? `${sentence} ${t('bridge.order.putOut')}` : sentence;
}

/** T9: any officer may draw on it, since the commander may be the busiest. */
function Reserve({ turn }: Readonly<{ turn: string }>): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { view, watching, connected, send } = useAboard();
  const resting = useJustShown(`${turn} ${view.reserve?.seconds}`, RESERVE_REST_MS);
  if (!view.reserve || watching) return null;
  const { seconds, draw } = view.reserve;
  return (
    <Button
      className="reserve-button"
      isDisabled={seconds === 0 || !connected || view.status !== 'playing'}
      isPending={resting}
      onPress={() => void send({ type: 'moreTime', turn })}
    >
      {seconds > 0 && <b>{t('seal.reserve.draw', { seconds: draw })}</b>}{' '}
      <small>{seconds > 0 ? t('seal.reserve.left', { seconds }) : t('seal.reserve.spent')}</small>
    </Button>
  );
}

function Unseal(): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { inCommand, send } = useAboard();
  return inCommand ? <Button onPress={() => void send({ type: 'unseal' })}>{t('seal.unseal')}</Button> : null;
}

function Sealed({ seal }: Readonly<{ seal: SealView }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, order, inCommand, send } = useAboard();
  const state = sealState(view, order);
  if (state !== 'stands') {
    return (
      <>
        <Caution>{t(`seal.${state}`, { order: orderWithPower(seal.order, view, t) })}</Caution>
        <Unseal />
      </>
    );
  }
  return (
    <>
      <p>{t(seal.always ? 'seal.goesAlways' : 'seal.goes')}</p>
      {inCommand && (
        <Checkbox checked={seal.always} onChange={(always) => void send({ type: 'seal', order: seal.order, always })}>
          {t('seal.always')}
        </Checkbox>
      )}
    </>
  );
}

/** T9 */
function EarlyClock({ clock }: Readonly<{ clock: NonNullable<CrewView['earlyClock']> }>): ReactElement {
  const { t } = useTranslation('bridge');
  const left = useSecondsLeft(clock, useAboard().viewAt);
  const least = Math.ceil(clock.leastMs / 1000);
  const pace = clock.clockRunning ? 'running' : 'stopped';
  const state = left !== null && left > least ? pace : 'least';
  return <p aria-live="off">{t(`seal.early.${state}`, { left: clockFace(left ?? 0), least: clockFace(least) })}</p>;
}

function Prospect(): ReactElement | null {
  const { t } = useTranslation('game', 'bridge');
  const { view, order } = useAboard();
  const { turn, seal, earlyClock } = view;
  if (!turn && seal) return <Sealed seal={seal} />;
  if (earlyClock) return <EarlyClock clock={earlyClock} />;
  if (view.turnSeconds === null || view.practice || view.autopilot || view.fleet || view.status === 'lobby')
    return null;
  const sealIsDraft = isSealed(view, order);
  return (
    <>
      <p>{timeoutInWords(view, sealIsDraft, t)}</p>
      {seal && !sealIsDraft && sealHitch(view) !== 'illegal' && <Unseal />}
      {turn && <Reserve turn={turn.id} />}
    </>
  );
}

/** What will happen if nobody does anything, and any word of readiness that has been taken back. */
export function Outlook(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, held, inCommand } = useAboard();
  // Only what the server holds can be promised.
  const lapse = inCommand ? undefined : held.map((role) => view.draft.lapsed?.[role]).find(Boolean);
  return (
    <div className="outlook" aria-live="polite">
      {lapse && <Caution>{`${t('bridge.timeout.notReady')} ${lapseSentence(lapse, t)}`}</Caution>}
      <div className="prospect">
        <Prospect />
      </div>
    </div>
  );
}
