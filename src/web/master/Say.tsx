import type { ReactElement } from 'react';
import { LONGEST } from '../../protocol/limits.ts';
import { Button } from '../ui/Button.tsx';
import type { CommandBody } from '../client/live/commands.ts';
import { TextField } from '../ui/fields.tsx';
import { useTranslation } from '../client/language.ts';
import { forgetSent, tagOf, useRemembered } from '../client/storage.ts';
import { useConsole } from './context.ts';
import './say.css';

/** Where half-typed text is kept: ids repeat from one game to the next, so each game has its own. */
export function useTypingKey(topic: string): string {
  return `typing.${tagOf(useConsole().token)}.${topic}`;
}

type Line = Readonly<{ label: string; isDisabled?: boolean; onSent?: () => void }>;
type LineProps = Line & Readonly<{ submit: string; memory: string; send: (text: string) => Promise<unknown> }>;

/** A line to type and send, kept under `memory` until the server has taken it. */
export function SpeechLine({ label, submit, memory, send, isDisabled, onSent }: LineProps): ReactElement {
  const [text, setText] = useRemembered(memory);

  async function deliver(): Promise<void> {
    if (!(await send(text))) return;
    forgetSent(memory, text);
    onSent?.();
  }

  return (
    <form
      className="say"
      onSubmit={(event) => {
        event.preventDefault();
        void deliver();
      }}
    >
      <TextField compact label={label} value={text} onChange={setText} maxLength={LONGEST.speech} enterKeyHint="send" />
      <Button type="submit" isDisabled={isDisabled || text.trim() === ''}>
        {submit}
      </Button>
    </form>
  );
}

type Props = Line & Readonly<{ topic: string; command: (text: string) => CommandBody }>;

/** The same, on the console. */
export function Say({ topic, command, ...line }: Props): ReactElement {
  const { t } = useTranslation('master');
  const { send } = useConsole();
  const memory = useTypingKey(topic);
  return (
    <SpeechLine
      {...line}
      submit={t('master.send')}
      memory={memory}
      send={(text) => send(command(text), t('master.sent'))}
    />
  );
}
