import type { ReactElement } from 'react';
import { AMOUNTS } from '../../../rules/orders/action-rules.ts';
import { knownPrices } from '../../../rules/model/contacts.ts';
import type { Action, Buy } from '../../../rules/orders/order.ts';
import { EQUIPMENT } from '../../../rules/model/power.ts';
import { onChart } from '../../../rules/orders/situation.ts';
import { setAction } from '../../../instruments/plans.ts';
import { actionName } from '../../../words/orders.ts';
import { NumberField } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { allContacts } from '../contacts.ts';
import { ContactLine } from '../ContactLine.tsx';
import { useAboard } from '../context.ts';
import { EditButton } from '../proposals/EditButton.tsx';

/** More than the ship has goes into the order as typed, and the order's bar says what is wrong with it. */
const MOST_TYPED = 999_999;

/** R11 */
function ShoppingList({ buy }: Readonly<{ buy: Buy }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, quote, may, edit } = useAboard();
  const { ship, tuning } = view;
  const prices = knownPrices(onChart(view, quote.arrival.mooredTo));
  return (
    <>
      <p className="hint">{prices ? t('engineer.action.prices', prices) : t('engineer.action.noPrices')}</p>
      <div className="shopping">
        <NumberField
          label={t('engineer.action.repair')}
          value={buy.repair ?? 0}
          max={ship.limits.hull - ship.hull}
          isDisabled={!may('action')}
          onChange={(repair) => edit(setAction({ ...buy, repair }))}
        />
        {EQUIPMENT.map((item) => (
          <NumberField
            key={item}
            label={`+ ${t(`terms.figure.${item}`)}`}
            value={buy.upgrade?.[item] ?? 0}
            max={tuning.station.mostUpgrades - ship.upgrades[item]}
            isDisabled={!may('action')}
            onChange={(points) => edit(setAction({ ...buy, upgrade: { ...buy.upgrade, [item]: points } }))}
          />
        ))}
      </div>
    </>
  );
}

/** The action in the draft, with its numbers to adjust. */
export function DraftedAction({ action }: Readonly<{ action: Action }>): ReactElement {
  const { t } = useTranslation('game', 'bridge');
  const { view, order, quote, may, edit } = useAboard();
  const { ship } = view;
  const barred = !may('action', action.type);
  const target = allContacts(view).find(({ id }) => 'contact' in action && id === action.contact);
  return (
    <div className="drafted stack">
      <h3>{actionName(action, t)} </h3>
      {target && <ContactLine contact={target} />}
      {action.type === 'fire' && (
        <NumberField
          label={t('engineer.action.shots')}
          value={action.count}
          min={1}
          max={Math.max(1, action.weapon === 'torpedo' ? order.power.turrets : ship.limits.phasers)}
          maxTyped={MOST_TYPED}
          isDisabled={barred}
          onChange={(count) => edit(setAction({ ...action, count }))}
        />
      )}
      {'amount' in action && (
        <NumberField
          label={t(`orders.amount.${action.type}`)}
          value={action.amount}
          min={1}
          max={Math.max(1, AMOUNTS[action.type].most(view, quote.upkeep))}
          maxTyped={MOST_TYPED}
          isDisabled={barred}
          onChange={(amount) => edit(setAction({ ...action, amount }))}
        />
      )}
      {action.type === 'buy' && <ShoppingList buy={action} />}
      {action.type === 'abandon' && <p className="caution">{t('bridge.order.abandon.consequence')}</p>}
      <EditButton icon="close" edits={[setAction(null)]}>
        {t('engineer.action.clear')}
      </EditButton>
    </div>
  );
}
