import type { ReactElement } from 'react';
import { quoteOrder } from '../../rules/orders/quote.ts';
import type { CrewView } from '../../views/types.ts';
import { orderSentence } from '../../words/orders.ts';
import { useTranslation } from '../client/language.ts';
import type { Send } from '../client/live/commands.ts';
import { Button } from '../ui/Button.tsx';

type Props = Readonly<{ view: CrewView; ship: string; send: Send }>;

/** T8: the order that the crew has handed in. After a surprise, one tap confirms it. */
export function SealedOrder({ view, ship, send }: Props): ReactElement | null {
  const { t } = useTranslation('game', 'desk');
  const { seal, turn } = view;
  if (!seal) return null;
  const { order, always } = seal;
  const title = t(always ? 'desk.seal.titleAlways' : 'desk.seal.title');
  return (
    <section className="desk-seal" aria-label={title}>
      <h2 className="caption">{title}</h2>
      <p className="desk-errand">{orderSentence(order, view, t)}</p>
      <div className="row">
        {turn && !quoteOrder(view, order).refusal && (
          <Button preventFocusOnPress onPress={() => void send({ type: 'order', turn: turn.id, order }, null)}>
            {t('desk.seal.confirm')}
          </Button>
        )}
        <Button preventFocusOnPress onPress={() => void send({ type: 'unseal', as: ship }, null)}>
          {t('desk.seal.unseal')}
        </Button>
      </div>
    </section>
  );
}
