import type { ReactElement } from 'react';
import { BARE_ACTIONS } from '../../../rules/orders/order.ts';
import { actionOptions, setAction } from '../../../instruments/plans.ts';
import { useTranslation } from '../../client/language.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';
import { Hand } from '../Hand.tsx';
import { Offer } from '../Options.tsx';
import { EditButton } from '../proposals/EditButton.tsx';
import { DraftedAction } from './DraftedAction.tsx';

/** T3: the turn's one action, or else those that it could be. */
export function ActionPanel(): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, draft, order, quote } = useAboard();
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
            <EditButton data-deed="buy" edits={[setAction({ type: 'buy', repair: ship.limits.hull - ship.hull })]}>
              {t('orders.deed.buy')}
            </EditButton>
          )}
          {offers.map(({ contact, options }) => (
            <Offer key={contact.id} contact={contact} options={options} />
          ))}
          {!docked && offers.length === 0 && <p className="dim">{t('engineer.action.none')}</p>}
          {BARE_ACTIONS.map((type) => (
            <EditButton
              key={type}
              {...(type === 'abandon' && { tone: 'quiet', icon: 'warning' })}
              edits={[setAction({ type })]}
            >
              {t(`orders.deed.${type}`)}
            </EditButton>
          ))}
        </>
      )}
    </Panel>
  );
}
