import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { firingOdds } from '../../views/firing.ts';
import type { Option } from '../../views/plans.ts';
import type { CrewView } from '../../views/types.ts';
import { refusalSentence } from '../../words/refusals.ts';
import type { Translate } from '../../words/translator.ts';
import { Button } from '../ui/Button.tsx';
import { useAboard } from './context.ts';

function detail(view: CrewView, { deed, contact, order, quote, edits }: Option, t: Translate): string {
  if (deed === 'land' && quote.fatal) return t('bridge.option.fatal');
  if (deed === 'land' && quote.landingDamage > 0) return t('bridge.option.damage', { count: quote.landingDamage });
  if (deed === 'torpedo' || deed === 'phaser') {
    const count = order.action?.type === 'fire' ? order.action.count : 0;
    return t('bridge.option.shots', { shots: count, chance: firingOdds(view, order, contact, deed).chance });
  }
  const closes = order.action && edits.some(({ part }) => part === 'move');
  return t(closes ? 'bridge.option.closing' : 'bridge.order.cost', { cost: quote.cost });
}

type Props = Readonly<{ options: readonly Option[]; onChosen?: () => void }>;

/** A button for each legal option. One that is another officer's to choose is shown, but disabled. */
export function OptionButtons({ options, onChosen }: Props): ReactElement[] {
  const { t } = useTranslation();
  const { view, edit, mayEdit } = useAboard();
  return options
    .filter(({ quote }) => !quote.refusal)
    .map((option) => (
      <Button
        key={option.deed}
        className="option"
        tone={option.deed === 'land' && option.quote.landingDamage > 0 ? 'warn' : 'plain'}
        isDisabled={!mayEdit(option.edits)}
        onPress={() => {
          edit(...option.edits);
          onChosen?.();
        }}
      >
        {t(
          option.deed === 'dock' && option.contact.kind !== 'station'
            ? 'bridge.deed.alongside'
            : `bridge.deed.${option.deed}`,
        )}{' '}
        <small>{detail(view, option, t)}</small>
      </Button>
    ));
}

/** Why the other options are not on offer. */
export function WhyNot({ options }: Pick<Props, 'options'>): ReactElement | null {
  const { t } = useTranslation();
  const refused = options.flatMap(({ deed, quote }) => (quote.refusal ? [{ deed, refusal: quote.refusal }] : []));
  if (refused.length === 0) return null;
  return (
    <details className="why-not" open={refused.length === options.length}>
      <summary>{t('bridge.option.whyNot')}</summary>
      {refused.map(({ deed, refusal }) => (
        <p key={deed}>
          <b>{t(`bridge.deed.${deed}`)}.</b> {refusalSentence(refusal, t)}
        </p>
      ))}
    </details>
  );
}
