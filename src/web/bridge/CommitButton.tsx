import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { useAboard } from './context.ts';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> & Readonly<{ onCommit: () => void }>;

/** A button that commits the ship to the drafted order. It asks first if that would lose the ship (R10, R12). */
export function CommitButton({ onCommit, ...button }: Props): ReactElement {
  const { t } = useTranslation();
  const { order, quote } = useAboard();
  if (!quote.fatal && order.action?.type !== 'abandon') return <Button {...button} onPress={onCommit} />;
  const loss = quote.fatal ? 'crash' : 'abandon';
  return (
    <ConfirmButton
      {...button}
      question={t(`bridge.order.${loss}.question`)}
      consequence={t(`bridge.order.${loss}.consequence`)}
      confirm={t(`bridge.order.${loss}.confirm`)}
      onConfirm={onCommit}
    />
  );
}
