import type { ComponentProps, ReactElement } from 'react';
import { meaningOf } from '../../../rules/orders/draft.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> & Readonly<{ onCommit: () => void }>;

/**
 * A button that commits the ship to the drafted order, though not in the moment after another hand has changed it. It
 * asks first if the order would lose the ship (R10, R12), and drops the question if the order changes meanwhile.
 */
export function CommitButton({ onCommit, ...props }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, draft, order, quote, justChanged } = useAboard();
  const button = { ...props, isPending: props.isPending === true || justChanged };
  if (!quote.fatal && order.action?.type !== 'abandon') return <Button {...button} onPress={onCommit} />;
  const loss = quote.fatal ? 'crash' : 'abandon';
  return (
    <ConfirmButton
      key={meaningOf(draft, view)}
      {...button}
      question={t(`bridge.order.${loss}.question`)}
      consequence={t(`bridge.order.${loss}.consequence`)}
      confirm={t(`bridge.order.${loss}.confirm`)}
      onConfirm={onCommit}
    />
  );
}
