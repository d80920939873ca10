import type { ReactElement } from 'react';
import { LONGEST } from '../../protocol/limits.ts';
import { Button } from '../ui/Button.tsx';
import type { CommandBody } from '../client/live/commands.ts';
import { TextField } from '../ui/fields.tsx';
import { useTranslation } from '../client/language.ts';
import { forgetSent, tagOf, useRemembered } from '../client/storage.ts';
import { useConsole } from './context.ts';

/** Where half-typed text is kept: ids repeat from one game to the next, so each game has its own. */
export function useTypingKey(topic: string): string {
  return `typing.${tagOf(useConsole().token)}.${topic}`;
}

type Props = Readonly<{
  label: string;
  topic: string;
  command: (text: string) => CommandBody;
  isDisabled?: boolean;
  onSent?: () => void;
}>;

/** A line to type and send, kept until the server has taken it. */
export function Say({ label, topic, command, isDisabled, onSent }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { send } = useConsole();
  const key = useTypingKey(topic);
  const [text, setText] = useRemembered(key);

  async function submit(): Promise<void> {
    if (!(await send(command(text), t('master.sent')))) return;
    forgetSent(key, text);
    onSent?.();
  }

  return (
    <form
      className="say"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <TextField compact label={label} value={text} onChange={setText} maxLength={LONGEST.speech} enterKeyHint="send" />
      <Button type="submit" isDisabled={isDisabled || text.trim() === ''}>
        {t('master.send')}
      </Button>
    </form>
  );
}
