import { type KeyboardEvent, type ReactElement, useId, useRef, useState } from 'react';
import { LONGEST } from '../../protocol/limits.ts';
import type { CrewView } from '../../views/types.ts';
import { completionsOf } from '../../order-line/help.ts';
import { type Errand, readLine } from '../../order-line/parse.ts';
import { writeLine } from '../../order-line/write.ts';
import { Button } from '../ui/Button.tsx';
import type { CommandBody, Send } from '../client/live/commands.ts';
import { useLanguage, useTranslation } from '../client/language.ts';
import { Checkbox } from '../ui/fields.tsx';
import { useJustShown } from '../ui/presses.ts';
import { endsTurn, Preview, refusalOf } from './Preview.tsx';
import type { Standing } from './standing.ts';
import { useTypedLine } from './useTypedLine.ts';

/** On a phone, taking the focus would cover the sheet with a keyboard. */
const ROOMY = matchMedia('(min-width: 48rem)');

type Props = Readonly<{
  view: CrewView;
  standing: Standing;
  /** Where the half-typed line is kept. */
  memory: string;
  send: Send;
  /** What an empty line says. */
  hint: string;
  /** What Enter does on an empty line, if anything. It `waits` for its sheet. */
  step: Readonly<{ label: string; take: () => unknown; waits: boolean }> | null;
}>;

/** T8: an order off turn is a sealed one. */
function commandOf(errand: Errand, { ship, turn }: Standing, always: boolean): CommandBody {
  if (errand.type === 'order')
    return turn ? { ...errand, turn: turn.id } : { type: 'seal', as: ship, order: errand.order, always };
  return errand.type === 'repeat' ? { ...errand, turn: turn?.id ?? '' } : { ...errand, as: ship };
}

export function OrderLine({ view, standing, memory, send, hint, step }: Props): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const { text: kept, offTurn, setText } = useTypedLine(memory, standing.turn?.id ?? null);
  const [sending, setSending] = useState(false);
  const [always, setAlways] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const { phase, turn } = standing;
  // Until the call, the crew's contacts are still those of its last sheet.
  const text = phase === 'call' ? '' : kept;
  const read = readLine(text, view, language);
  const completions = completionsOf(text, view, language);
  const errands = 'errands' in read ? read.errands : [];
  // A line that its turn has outrun must not become the next turn's order by a late Enter.
  const sealing = offTurn && view.seals && errands.some((errand) => errand.type === 'order');
  const blank = text.trim() === '';
  const justShown = useJustShown(JSON.stringify([step?.label, step?.waits, turn?.id, sending]));
  const tooSoon = blank && step !== null && (step.waits || justShown);

  function type(typed: string): void {
    setText(typed);
    input.current?.focus();
    const now = readLine(typed, view, language);
    const hasMove = 'errands' in now && now.errands.some(endsTurn);
    if (phase === 'collect' && hasMove) void send({ type: 'collect', turn: turn?.id }, null);
  }

  async function submit(): Promise<void> {
    if (tooSoon) return;
    if (blank) return void step?.take();
    if ('fault' in read) return input.current?.setSelectionRange(read.fault.from, read.fault.to);
    if (sending || refusalOf(errands, view, sealing)) return;
    setSending(true);
    let sent = 0;
    for (const errand of errands) {
      if (!(await send(commandOf(errand, standing, always), null))) break;
      sent += 1;
    }
    // Only what was refused stays, so that trying again spends no question twice.
    if (sent > 0) setText(writeLine(errands.slice(sent), view, language));
    if (sent === errands.length) setAlways(false);
    setSending(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A key held down must not run through the phases.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.key !== 'Tab' || event.shiftKey || !completions[0]) return;
    event.preventDefault();
    type(completions[0].line);
  }

  const ordering = errands.some(endsTurn) || (phase === 'order' && errands.length === 0);
  return (
    <form
      className="desk-line stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <label className="field">
        <span className="caption">{t('desk.line')}</span>
        <input
          ref={input}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the desk is worked from the keyboard
          autoFocus={ROOMY.matches}
          className="input"
          value={text}
          readOnly={phase === 'call' || sending}
          maxLength={LONGEST.speech}
          aria-invalid={'fault' in read}
          aria-describedby={id}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <div id={id} className="desk-preview" aria-live="polite">
        {blank ? <p className="dim">{hint}</p> : <Preview text={text} read={read} view={view} sealing={sealing} />}
        {sealing && <p className="dim">{t(always ? 'desk.seal.goesAlways' : 'desk.seal.goes')}</p>}
        {completions.length > 0 && (
          <ul className="row" aria-label={t('desk.completions')}>
            {completions.map(({ word, line }, index) => (
              <li key={word}>
                <Button tone="quiet" excludeFromTabOrder onPress={() => type(line)}>
                  {word} {index === 0 && <kbd aria-hidden="true">Tab</kbd>}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </div>
      {sealing && (
        <Checkbox
          checked={always}
          onChange={(checked) => {
            setAlways(checked);
            input.current?.focus();
          }}
        >
          {t('desk.seal.always')}
        </Checkbox>
      )}
      <Button type="submit" tone="primary" isPending={tooSoon}>
        {blank && step ? step.label : t(`desk.go.${sealing ? 'seal' : ordering ? 'order' : 'signal'}`)}
        <kbd aria-hidden="true">{t('desk.enter')}</kbd>
      </Button>
    </form>
  );
}
