import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';

type Props = Readonly<{
  title: string;
  size?: 'wide';
  confirm: string;
  isReady: boolean;
  /** Answers what went wrong, or null. */
  onSubmit: () => Promise<string | null>;
  onClose: () => void;
  children: ReactNode;
}>;

/** Closes once it has been carried out, and otherwise says why not and keeps what was chosen. */
export function FormDialog({ title, size, confirm, isReady, onSubmit, onClose, children }: Props): ReactElement {
  const { t } = useTranslation();
  const form = useId();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  async function submit(): Promise<void> {
    if (busy || !isReady) return;
    setBusy(true);
    const failed = await onSubmit();
    setBusy(false);
    if (failed === null) onClose();
    else setProblem(failed);
  }
  const actions = (
    <>
      <Button onPress={onClose}>{t('ui.cancel')}</Button>
      <Button tone="primary" type="submit" form={form} isPending={busy} isDisabled={!isReady}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size={size} onClose={onClose} actions={actions}>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {children}
      </form>
      {problem && (
        <Notice key={problem} tone="warn" role="alert" sought>
          {problem}
        </Notice>
      )}
    </Dialog>
  );
}
