import { Component, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Standby } from '../../ui/status.tsx';
import { beginBlank, keep, lastOpen } from '../drafts.ts';

function BareText({ onRetry }: Readonly<{ onRetry: () => void }>): ReactElement {
  const { t } = useTranslation('editor');
  const [draft, setDraft] = useState(() => lastOpen() ?? beginBlank(t('editor.untitled')));
  function type(text: string): void {
    const typed = { ...draft, text, changedAt: Date.now() };
    keep(typed);
    setDraft(typed);
  }
  function beginAnother(): void {
    beginBlank(t('editor.untitled'));
    onRetry();
  }
  return (
    <Standby title={t('editor.undrawn.title')}>
      <p>{t('editor.undrawn.advice')}</p>
      <TextField className="bare-text" label={t('editor.source')} rows={12} value={draft.text} onChange={type} />
      <div className="row">
        <Button onPress={beginAnother}>{t('editor.undrawn.another')}</Button>
        <Button tone="primary" onPress={onRetry}>
          {t('editor.undrawn.retry')}
        </Button>
      </div>
    </Standby>
  );
}

type State = Readonly<{ failed: boolean; retried: boolean }>;

/**
 * The editor always opens on its last draft, so one that it cannot draw would be out of reach for good. After a second
 * error the draft is shown as bare text, to mend or to copy.
 */
export class Fallback extends Component<Readonly<{ children: ReactNode }>, State> {
  override state: State = { failed: false, retried: false };

  static getDerivedStateFromError(): Partial<State> {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    reportError(error);
    if (!this.state.retried) this.#retry();
  }

  readonly #retry = (): void => this.setState({ failed: false, retried: true });

  override render(): ReactNode {
    return this.state.failed ? <BareText onRetry={this.#retry} /> : this.props.children;
  }
}
