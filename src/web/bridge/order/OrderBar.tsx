import type { ReactElement } from 'react';
import { useTranslation } from '../../client/language.ts';
import { useAboard } from '../context.ts';
import { MainButton } from './MainButton.tsx';
import { OrderWords } from './OrderWords.tsx';
import { Outlook } from './Outlook.tsx';

/** The drafted order, the main button, and what will happen if nobody presses it. */
export function OrderBar(): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { view, unconfirmed } = useAboard();
  if (view.status === 'over' || view.ship.withdrawn) return null;
  return (
    <section className="order-bar" aria-label={t('bridge.order.title')}>
      <OrderWords />
      <MainButton />
      <Outlook />
      {unconfirmed && <p className="unconfirmed">{t('bridge.link.unconfirmed')}</p>}
    </section>
  );
}
