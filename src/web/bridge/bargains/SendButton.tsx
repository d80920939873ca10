import { type ComponentProps, type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { ignoreSecondPress } from '../../ui/presses.ts';
import type { CrewCommand } from '../context.ts';
import { useBargaining } from './context.ts';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> &
  Readonly<{ command: CrewCommand | null; onSent?: () => void }>;

/** Disabled while there is no command. What it settles makes way for another button, so its press counts once. */
export function SendButton({ command, onSent, isPending, ...button }: Props): ReactElement {
  const { send, watching } = useBargaining();
  const [sending, setSending] = useState(false);

  async function deliver(ready: CrewCommand): Promise<void> {
    ignoreSecondPress();
    setSending(true);
    const receipt = await send(ready, null);
    setSending(false);
    if (receipt) onSent?.();
  }

  return (
    <Button
      {...button}
      isDisabled={watching || !command}
      isPending={sending || isPending}
      onPress={() => command && void deliver(command)}
    />
  );
}
