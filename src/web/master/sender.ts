import { type Send, sender } from '../client/live/commands.ts';
import { ignoreSecondPress } from '../ui/presses.ts';

/** Sends the Master's commands. What one settles makes way for the next button, so its press counts once. */
export function masterSender(token: string): Send {
  const send = sender(token);
  return (command, said) => {
    ignoreSecondPress();
    return send(command, said);
  };
}
