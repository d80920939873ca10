import { type ReactElement, useState } from 'react';
import { LONGEST } from '../../protocol/limits.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { forgetSent, useRemembered } from '../client/storage.ts';
import { type CrewCommand, useAboard } from './context.ts';

type Props = Readonly<{
  /** Tells this form's half-typed text from every other's. */
  topic: string;
  label: string;
  submit: string;
  command: (text: string) => CrewCommand;
  /** The receipt's sentence; none if the page shows the outcome itself. */
  said?: string;
  longest?: number;
  mayBeEmpty?: boolean;
  isDisabled?: boolean;
  onSent?: () => void;
}>;

/** One line to type and send. The text is kept until the server has taken it. */
export function SpeechForm(props: Props): ReactElement {
  const { topic, label, submit, command, said = null, longest = LONGEST.speech, mayBeEmpty, onSent } = props;
  const { view, memory, send, watching } = useAboard();
  const key = `${memory}.${view.practice ? 'practice.' : ''}${topic}`;
  const [text, setText] = useRemembered(key);
  const [sending, setSending] = useState(false);
  const barred = watching || props.isDisabled === true || (text.trim() === '' && !mayBeEmpty);

  async function deliver(): Promise<void> {
    setSending(true);
    const receipt = await send(command(text.trim()), said);
    setSending(false);
    if (!receipt) return;
    forgetSent(key, text);
    onSent?.();
  }

  return (
    <form
      className="speech"
      onSubmit={(event) => {
        event.preventDefault();
        if (barred || sending) return;
        // The button is about to be disabled, and would drop the focus.
        if (text !== '') event.currentTarget.querySelector('input')?.focus();
        void deliver();
      }}
    >
      <TextField compact label={label} value={text} onChange={setText} maxLength={longest} isDisabled={watching} />
      <Button type="submit" isDisabled={barred} isPending={sending}>
        {submit}
      </Button>
    </form>
  );
}
