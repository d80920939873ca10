import type { ReactElement } from 'react';
import type { Order } from '../../rules/orders/order.ts';
import { SYSTEMS } from '../../rules/model/power.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import type { Refusal } from '../../rules/model/refusals.ts';
import type { CrewView } from '../../views/types.ts';
import { lineFaultSentence } from '../../order-line/help.ts';
import type { Errand, ReadLine } from '../../order-line/parse.ts';
import { nameOf } from '../../words/names.ts';
import { orderSentence } from '../../words/orders.ts';
import { refusalSentence } from '../../words/refusals.ts';
import { fill } from '../../words/translate.ts';
import { useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';

export function endsTurn({ type }: Errand): boolean {
  return type === 'order' || type === 'repeat';
}

/**
 * Why the rules would refuse a line's order, which is known before any of the line is sent. With
 * `sealing`, an order off turn is for the next one.
 */
export function refusalOf(errands: readonly Errand[], view: CrewView, sealing: boolean): Refusal | null {
  const errand = errands.find(endsTurn);
  if (errand && !view.turn && !sealing) return { code: 'notYourTurn' };
  return errand?.type === 'order' ? quoteOrder(view, errand.order).refusal : null;
}

function OrderPreview({ order, view }: Readonly<{ order: Order; view: CrewView }>): ReactElement {
  const { t } = useTranslation('game', 'desk');
  const quote = quoteOrder(view, order);
  return (
    <>
      <p className="desk-errand">{orderSentence(order, view, t)}</p>
      <p className="desk-power">
        {SYSTEMS.map((system) => (
          <span key={system} data-changed={order.power[system] !== view.ship.power[system]}>
            {t(`terms.figure.${system}`)} {order.power[system]}/{view.ship.limits[system]}{' '}
          </span>
        ))}
      </p>
      {!quote.refusal && <p>{t('desk.bill', { cost: quote.cost, left: quote.energyAfter })}</p>}
      {quote.landingDamage > 0 && <Notice tone="warn">{t('desk.landing', { damage: quote.landingDamage })}</Notice>}
      {quote.blind && <Notice tone="warn">{t('orders.blind', quote.blind)}</Notice>}
      {(quote.fatal || order.action?.type === 'abandon') && <Notice tone="warn">{t('desk.fatal')}</Notice>}
    </>
  );
}

function ErrandPreview({ errand, view }: Readonly<{ errand: Errand; view: CrewView }>): ReactElement {
  const { t } = useTranslation('desk');
  if (errand.type === 'order') return <OrderPreview order={errand.order} view={view} />;
  const contact = view.sheet.contacts.find(({ id }) => 'contact' in errand && id === errand.contact);
  const values = {
    ...errand,
    target: contact && nameOf(contact, t),
    topic: 'topic' in errand && t(`terms.topic.${errand.topic}`),
  };
  return <p className="desk-errand">{fill(t, `desk.errand.${errand.type}`, values)}</p>;
}

type Props = Readonly<{ text: string; read: ReadLine; view: CrewView; sealing: boolean }>;

/** What the line would do, or the word at which it cannot be read. */
export function Preview({ text, read, view, sealing }: Props): ReactElement {
  const { t } = useTranslation('game', 'desk');
  if ('fault' in read) {
    const { from, to } = read.fault;
    return (
      <>
        <p className="desk-echo">
          {text.slice(0, from)}
          {from === to && ' '}
          <mark>{text.slice(from, to) || '…'}</mark>
          {text.slice(to)}
        </p>
        <p>{lineFaultSentence(read.fault, text, t)}</p>
      </>
    );
  }
  const refusal = refusalOf(read.errands, view, sealing);
  return (
    <>
      {read.errands.map((errand, index) => (
        <ErrandPreview key={index} errand={errand} view={view} />
      ))}
      {refusal && <Notice tone="warn">{refusalSentence(refusal, t)}</Notice>}
    </>
  );
}
