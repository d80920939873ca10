import type { ReactElement, ReactNode } from 'react';
import { firingOdds } from '../../instruments/firing.ts';
import type { Option } from '../../instruments/plans.ts';
import type { ContactView, CrewView } from '../../views/types.ts';
import { refusalSentence } from '../../words/refusals.ts';
import { fill, type Translate } from '../../words/translate.ts';
import { useTranslation } from '../client/language.ts';
import { ContactLine } from './ContactLine.tsx';
import { useAboard } from './context.ts';
import { useOutfit } from './outfit/useOutfit.ts';
import { EditButton } from './proposals/EditButton.tsx';

function deedName({ deed, contact, item }: Option, t: Translate<'game'>): string {
  return fill(t, `orders.deed.${deed === 'dock' && contact.kind !== 'station' ? 'alongside' : deed}`, { item });
}

function detail(view: CrewView, option: Option, withOdds: boolean, t: Translate<'bridge'>): string {
  const { deed, contact, order, quote, edits } = option;
  if (deed === 'land' && quote.fatal) return t('bridge.option.fatal');
  if (deed === 'land' && quote.landingDamage > 0) return t('bridge.option.damage', { count: quote.landingDamage });
  if (withOdds && (deed === 'torpedo' || deed === 'phaser')) {
    const count = order.action?.type === 'fire' ? order.action.count : 0;
    return t('bridge.option.shots', { shots: count, chance: firingOdds(view, order, contact, deed).chance });
  }
  const closes = order.action && edits.some(({ part }) => part === 'move');
  const price = t(closes ? 'bridge.option.closing' : 'bridge.order.cost', { cost: quote.cost });
  return deed === 'give' && order.action?.type === 'give' ? `${order.action.amount} · ${price}` : price;
}

type Props = Readonly<{ options: readonly Option[]; onChosen?: () => void }>;

/** A button for each legal option. One that is another officer's to choose is proposed to them. */
export function OptionButtons({ options, onChosen }: Props): ReactElement[] {
  const { t } = useTranslation('game', 'bridge');
  const { view } = useAboard();
  const withOdds = useOutfit().has('tactical');
  return options
    .filter(({ quote }) => !quote.refusal)
    .map((option) => (
      <EditButton
        key={`${option.deed} ${option.item}`}
        className="option"
        data-deed={option.deed}
        tone={option.deed === 'land' && option.quote.landingDamage > 0 ? 'warn' : 'plain'}
        edits={option.edits}
        onChosen={onChosen}
      >
        {deedName(option, t)} <small>{detail(view, option, withOdds, t)}</small>
      </EditButton>
    ));
}

/** A contact, with its options under it. */
export function Offer({
  contact,
  options,
  children,
}: Pick<Props, 'options'> & Readonly<{ contact: ContactView; children?: ReactNode }>): ReactElement {
  return (
    <fieldset className="offer" data-contact={contact.id}>
      <legend>
        <ContactLine contact={contact} />
      </legend>
      <div className="options">
        <OptionButtons options={options} />
      </div>
      {children}
    </fieldset>
  );
}

/** Why the other options are not on offer, each reason once. */
export function WhyNot({ options }: Pick<Props, 'options'>): ReactElement | null {
  const { t } = useTranslation('game', 'bridge');
  const reasons = new Map<string, string[]>();
  for (const option of options) {
    const reason = option.quote.refusal && refusalSentence(option.quote.refusal, t);
    if (reason) reasons.set(reason, [...(reasons.get(reason) ?? []), deedName(option, t)]);
  }
  if (reasons.size === 0) return null;
  const lines = [...reasons].map(([reason, deeds]) => (
    <p key={reason}>
      <b>{deeds.join(', ')}.</b> {reason}
    </p>
  ));
  if (options.every(({ quote }) => quote.refusal)) return <div className="why-not">{lines}</div>;
  return (
    <details className="why-not">
      <summary>{t('bridge.option.whyNot')}</summary>
      {lines}
    </details>
  );
}
