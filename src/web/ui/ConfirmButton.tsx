import { type ComponentProps, type ReactElement, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useTranslation } from '../client/language.ts';

/** `confirm` labels the button that goes ahead. */
type Question = Readonly<{ question: string; consequence: string; confirm: string; onConfirm: () => void }>;

export function ConfirmDialog(props: Question & Readonly<{ onClose: () => void }>): ReactElement {
  const { question, consequence, confirm, onConfirm, onClose } = props;
  const { t } = useTranslation();
  const goAhead = (): void => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onPress={onClose}>{t('ui.cancel')}</Button>
      <Button tone="warn" onPress={goAhead}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={question} onClose={onClose} actions={actions}>
      <p>{consequence}</p>
    </Dialog>
  );
}

/** A button that asks first. */
export function ConfirmButton(props: Question & Omit<ComponentProps<typeof Button>, 'onPress'>): ReactElement {
  const { question, consequence, confirm, onConfirm, ...button } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setAsking(true)} />
      {asking && <ConfirmDialog {...{ question, consequence, confirm, onConfirm }} onClose={() => setAsking(false)} />}
    </>
  );
}
