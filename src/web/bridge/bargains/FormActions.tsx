import type { ComponentProps, ReactElement } from 'react';
import { Countdown } from '../../ui/game/Countdown.tsx';
import { useBargaining } from './context.ts';
import { SendButton } from './SendButton.tsx';

/** The foot of a form. On a phone the form covers the bridge's clock, which goes on running. */
export function FormActions(button: ComponentProps<typeof SendButton>): ReactElement {
  const { view, viewAt } = useBargaining();
  return (
    <>
      {view.turn && viewAt !== undefined && <Countdown clock={view.turn} viewAt={viewAt} className="bargain-clock" />}
      <SendButton tone="primary" {...button} />
    </>
  );
}
