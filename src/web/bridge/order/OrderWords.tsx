import type { ReactElement } from 'react';
import { orderCaution, orderWithPower } from '../../../words/orders.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { isSealed } from './seal-state.ts';

export function Caution({ children }: Readonly<{ children: string }>): ReactElement {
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
  const sealed = isSealed(view, order);
  const unpriced = quote.fee === null || quote.action === null;
  return (
    <div className="order-words" aria-live="polite" data-unconfirmed={unconfirmed || undefined}>
      <p data-refused={quote.refusal ? true : undefined}>
        <span className="caption" data-sealed={sealed || undefined}>
          {t(sealed ? 'seal.sealed' : 'bridge.order.draft')}
        </span>{' '}
        {orderWithPower(order, view, t)}
        {!quote.refusal && '\u00A0· '}
        {!quote.refusal && (
          <b>{t(unpriced ? 'bridge.order.costAtLeast' : 'bridge.order.cost', { cost: quote.cost })}</b>
        )}
      </p>
      {caution && <Caution>{caution}</Caution>}
    </div>
  );
}
