import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Quote } from '../../../rules/quote.ts';
import type { CrewView } from '../../../views/types.ts';
import { orderSentence } from '../../../words/orders.ts';
import { refusalSentence } from '../../../words/refusals.ts';
import type { Translate } from '../../../words/translator.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { CommitButton } from '../CommitButton.tsx';
import { useAboard } from '../context.ts';

/** A tap this soon after the call was meant for the turn before. */
const FIRST_MOMENT_MS = 1500;

function warning(quote: Quote, t: Translate): string | null {
  if (quote.refusal) return refusalSentence(quote.refusal, t);
  if (quote.fatal) return t('bridge.order.fatal');
  if (quote.landingDamage > 0) return t('bridge.order.landing', { count: quote.landingDamage });
  return quote.putOut ? t('bridge.order.putOut') : null;
}

/** It serves one turn, so that neither a late tap nor an open question reaches the next. */
function GiveButton({ turn }: Readonly<{ turn: CrewView['turn'] }>): ReactElement {
  const { t } = useTranslation();
  const { seat, order, quote, send } = useAboard();
  const [sending, setSending] = useState(false);
  const [early, setEarly] = useState(seat !== null);
  useEffect(() => {
    const timer = setTimeout(() => setEarly(false), FIRST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, []);

  async function give(): Promise<void> {
    if (!turn) return;
    setSending(true);
    await send({ type: 'order', turn: turn.id, order }, t('bridge.order.given'));
    setSending(false);
  }

  return (
    <CommitButton
      className="main-button"
      tone="primary"
      isDisabled={!turn || early || quote.refusal !== null}
      isPending={sending}
      onCommit={() => void give()}
    >
      {t('bridge.order.give')}
    </CommitButton>
  );
}

function ReadyButton(): ReactElement {
  const { t } = useTranslation();
  const { draft, held, edit } = useAboard();
  const ready = held.every((role) => draft.ready.includes(role));
  return (
    <Button
      className="main-button"
      icon={ready ? 'check' : 'ring'}
      aria-pressed={ready}
      onPress={() => edit({ type: 'ready', ready: !ready })}
    >
      {t('bridge.order.ready')}
    </Button>
  );
}

/** The drafted order, its price or what is wrong with it, and the main button. */
export function OrderBar(): ReactElement | null {
  const { t } = useTranslation();
  const { view, order, quote, held, inCommand } = useAboard();
  if (view.status === 'over' || view.ship.withdrawn) return null;
  const turn = view.status === 'playing' ? view.turn : null;
  const caution = warning(quote, t);
  const unpriced = quote.fee === null || quote.action === null;
  return (
    <section className="order-bar" aria-label={t('bridge.order.title')}>
      <div className="order-words" aria-live="polite">
        <p data-refused={quote.refusal ? true : undefined}>
          {orderSentence(order, view, t)}
          {!quote.refusal && '\u00A0· '}
          {!quote.refusal && (
            <b>{t(unpriced ? 'bridge.order.costAtLeast' : 'bridge.order.cost', { cost: quote.cost })}</b>
          )}
        </p>
        {caution && (
          <p className="caution">
            <Icon name="warning" />
            {caution}
          </p>
        )}
      </div>
      {inCommand ? <GiveButton key={turn?.id} turn={turn} /> : held.length > 0 && <ReadyButton />}
    </section>
  );
}
