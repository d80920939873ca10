import type { ReactElement } from 'react';
import { BARE_ACTIONS } from '../../../rules/orders/order.ts';
import { actionOptions, setAction } from '../../../instruments/plans.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { Hand } from '../Hand.tsx';
import { NotOurs, Offer } from '../Options.tsx';
import { DraftedAction } from './DraftedAction.tsx';

/** T3: the turn's one action, or else those that it could be. */
export function ActionPanel(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft, order, quote, may, edit } = useAboard();
  const { ship } = view;
  const offers = view.sheet.contacts
    .map((contact) => ({ contact, options: actionOptions(view, draft, contact) }))
    .filter(({ options }) => options.some((option) => !option.quote.refusal));
  const docked = quote.arrival.berth === 'docked';
  return (
    <Panel title={t('terms.part.action')} aside={<Hand part="action" />}>
      {order.action ? (
        <DraftedAction action={order.action} />
      ) : (
        <>
          {docked && (
            <Button
              data-deed="buy"
              isDisabled={!may('action')}
              onPress={() => edit(setAction({ type: 'buy', repair: ship.limits.hull - ship.hull }))}
            >
              {t('orders.deed.buy')}
            </Button>
          )}
          {offers.map(({ contact, options }) => (
            <Offer key={contact.id} contact={contact} options={options} />
          ))}
          <NotOurs options={offers.flatMap(({ options }) => options)} />
          {!docked && offers.length === 0 && <p className="dim">{t('engineer.action.none')}</p>}
          {BARE_ACTIONS.map((type) => (
            <Button
              key={type}
              {...(type === 'abandon' && { tone: 'quiet', icon: 'warning' })}
              isDisabled={!may('action', type)}
              onPress={() => edit(setAction({ type }))}
            >
              {t(`orders.deed.${type}`)}
            </Button>
          ))}
        </>
      )}
    </Panel>
  );
}
