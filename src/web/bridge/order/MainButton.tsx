import { type ReactElement, useEffect, useState } from 'react';
import type { CrewView } from '../../../views/types.ts';
import { Button } from '../../ui/Button.tsx';
import { useSinglePress } from '../../ui/presses.ts';
import { useTranslation } from '../../client/language.ts';
import { CommitButton } from './CommitButton.tsx';
import { type CrewCommand, useAboard } from '../context.ts';
import { isSealed, maySeal, sealState } from './seal-state.ts';

/** A tap this soon after a turn has begun or ended was meant for the button before. */
const FIRST_MOMENT_MS = 1500;

type Sending = Readonly<{ busy: boolean; submit: (command: CrewCommand, said?: string) => Promise<void> }>;

function useSending(): Sending {
  const { send } = useAboard();
  const [busy, setBusy] = useState(false);
  async function submit(command: CrewCommand, said?: string): Promise<void> {
    setBusy(true);
    await send(command, said);
    setBusy(false);
  }
  return { busy, submit };
}

function useFirstMoment(): boolean {
  const { seat } = useAboard();
  const [early, setEarly] = useState(seat !== null);
  useEffect(() => {
    const timer = setTimeout(() => setEarly(false), FIRST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, []);
  return early;
}

function GiveButton({ turn }: Readonly<{ turn: CrewView['turn'] }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order, quote } = useAboard();
  const { busy, submit } = useSending();
  const early = useFirstMoment();
  const confirms = turn !== null && isSealed(view, order);
  return (
    <CommitButton
      className="main-button"
      tone="primary"
      isDisabled={!turn || early || quote.refusal !== null}
      isPending={busy}
      onCommit={() => turn && void submit({ type: 'order', turn: turn.id, order }, t('bridge.order.given'))}
    >
      {t(confirms ? 'seal.confirm' : 'bridge.order.give')}
    </CommitButton>
  );
}

/** T8 */
function SealButton(): ReactElement {
  const { t } = useTranslation('bridge');
  const { view, order, quote, connected } = useAboard();
  const { busy, submit } = useSending();
  const early = useFirstMoment();
  const { seal } = view;
  const stands = sealState(view, order) === 'stands';
  useSinglePress(String(stands));
  if (stands) {
    return (
      <Button
        className="main-button"
        isDisabled={!connected}
        isPending={busy}
        onPress={() => void submit({ type: 'unseal' })}
      >
        {t('seal.unseal')}
      </Button>
    );
  }
  return (
    <CommitButton
      className="main-button"
      tone="primary"
      isDisabled={early || !connected || quote.refusal !== null}
      isPending={busy}
      onCommit={() => void submit({ type: 'seal', order, always: seal?.always })}
    >
      {t(seal ? 'seal.again' : 'seal.seal')}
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

/** The commander's buttons each serve one turn, so that neither a late tap nor an open question reaches the next. */
export function MainButton(): ReactElement | null {
  const { view, log, held, inCommand } = useAboard();
  if (!inCommand) return held.length > 0 ? <ReadyButton /> : null;
  if (maySeal(view)) return <SealButton key={log.findLast(({ type }) => type === 'sheet')?.n} />;
  const turn = view.status === 'playing' ? view.turn : null;
  return <GiveButton key={turn?.id} turn={turn} />;
}
