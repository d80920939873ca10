import { type ComponentProps, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

type Props = Omit<ComponentProps<typeof Button>, 'onPress'> &
  Readonly<{ question: string; consequence: string; confirm: string; onConfirm: () => void }>;

/** A button that asks first. `confirm` labels the button that goes ahead. */
export function ConfirmButton({ question, consequence, confirm, onConfirm, ...button }: Props): ReactElement {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const goAhead = (): void => {
    close();
    onConfirm();
  };
  const actions = (
    <>
      <Button onPress={close}>{t('ui.cancel')}</Button>
      <Button tone="warn" onPress={goAhead}>
        {confirm}
      </Button>
    </>
  );
  return (
    <>
      <Button {...button} onPress={() => setAsking(true)} />
      {asking && (
        <Dialog title={question} onClose={close} actions={actions}>
          <p>{consequence}</p>
        </Dialog>
      )}
    </>
  );
}
