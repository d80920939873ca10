import type { ReactElement } from 'react';
import { commandersLapse, readyOrder } from '../../../rules/orders/draft.ts';
import { quoteOrder } from '../../../rules/orders/quote.ts';
import { repeatOf } from '../../../rules/orders/timeout.ts';
import type { CrewView } from '../../../views/types.ts';
import { lapseSentence, orderCaution, orderWithPower } from '../../../words/orders.ts';
import type { Translate } from '../../../words/translate.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';

function Caution({ children }: Readonly<{ children: string }>): ReactElement {
  return (
    <p className="caution">
      <Icon name="warning" />
      {children}
    </p>
  );
}

/** The drafted order, and its price or what is wrong with it. */
export function OrderWords(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, order, quote, unconfirmed } = useAboard();
  const caution = orderCaution(order, quote, t);
  const unpriced = quote.fee === null || quote.action === null;
  return (
    <div className="order-words" aria-live="polite" data-unconfirmed={unconfirmed || undefined}>
      <p data-refused={quote.refusal ? true : undefined}>
        <span className="caption">{t('bridge.order.draft')}</span> {orderWithPower(order, view, t)}
        {!quote.refusal && '\u00A0· '}
        {!quote.refusal && (
          <b>{t(unpriced ? 'bridge.order.costAtLeast' : 'bridge.order.cost', { cost: quote.cost })}</b>
        )}
      </p>
      {caution && <Caution>{caution}</Caution>}
    </div>
  );
}

function repeatInWords(view: CrewView, t: Translate<'game' | 'bridge'>): string {
  const { order, stopsAtEdge } = repeatOf(view);
  const sentence = t(stopsAtEdge ? 'bridge.timeout.edge' : 'bridge.timeout.repeat', {
    order: orderWithPower(order, view, t),
  });
  return quoteOrder(view, order).putOut ? `${sentence} ${t('bridge.order.putOut')}` : sentence;
}

/** T4: what the ship will do if the clock runs out, and any word of readiness that has been taken back. */
export function AtTimeout(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, held, inCommand } = useAboard();
  // Only what the server holds can be promised.
  const { draft } = view;
  const timed = view.turnSeconds !== null && !view.autopilot && !view.fleet && view.status !== 'lobby';
  const commanders = timed ? commandersLapse(draft) : undefined;
  const own = inCommand ? undefined : held.map((role) => draft.lapsed?.[role]).find(Boolean);
  return (
    <div className="at-timeout" aria-live="polite">
      {own && <Caution>{`${t('bridge.timeout.notReady')} ${lapseSentence(own, t)}`}</Caution>}
      {!own && commanders && <Caution>{`${t('bridge.timeout.off')} ${lapseSentence(commanders, t)}`}</Caution>}
      {timed && <p>{readyOrder(draft, view.ship) ? t('bridge.timeout.ready') : repeatInWords(view, t)}</p>}
    </div>
  );
}
