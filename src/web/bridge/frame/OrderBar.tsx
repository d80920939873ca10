import { type ReactElement, useEffect, useState } from 'react';
import type { CrewView } from '../../../views/types.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../client/language.ts';
import { CommitButton } from '../CommitButton.tsx';
import { useAboard } from '../context.ts';
import { AtTimeout, OrderWords } from './OrderWords.tsx';

/** A tap this soon after the call was meant for the turn before. */
const FIRST_MOMENT_MS = 1500;

/** It serves one turn, so that neither a late tap nor an open question reaches the next. */
function GiveButton({ turn }: Readonly<{ turn: CrewView['turn'] }>): ReactElement {
  const { t } = useTranslation('bridge');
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
  const { t } = useTranslation('bridge');
  const { draft, held, edit, connected, justChanged } = useAboard();
  const ready = held.every((role) => draft.ready.includes(role));
  return (
    <Button
      className="main-button"
      icon={ready ? 'check' : 'ring'}
      aria-pressed={ready}
      isDisabled={!connected}
      isPending={justChanged && !ready}
      onPress={() => edit({ type: 'ready', ready: !ready })}
    >
      {t('bridge.order.ready')}
    </Button>
  );
}

/** The drafted order, the main button, and what will happen if nobody presses it. */
export function OrderBar(): ReactElement | null {
  const { t } = useTranslation('bridge');
  const { view, held, inCommand, unconfirmed } = useAboard();
  if (view.status === 'over' || view.ship.withdrawn) return null;
  const turn = view.status === 'playing' ? view.turn : null;
  return (
    <section className="order-bar" aria-label={t('bridge.order.title')}>
      <OrderWords />
      {inCommand ? <GiveButton key={turn?.id} turn={turn} /> : held.length > 0 && <ReadyButton />}
      <AtTimeout />
      {unconfirmed && <p className="unconfirmed">{t('bridge.link.unconfirmed')}</p>}
    </section>
  );
}
