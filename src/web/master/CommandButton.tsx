import type { ComponentProps, ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import type { CommandBody } from '../client/live/commands.ts';
import { useConsole } from './context.ts';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> & Readonly<{ command: CommandBody; receipt?: string }>;

export function CommandButton({ command, receipt, ...button }: Props): ReactElement {
  const { send } = useConsole();
  return <Button {...button} onPress={() => void send(command, receipt)} />;
}
