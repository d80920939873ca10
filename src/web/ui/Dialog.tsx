import type { ReactElement, ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './Button.tsx';
import { useBack } from '../client/back.ts';
import { useTranslation } from '../client/language.ts';
import { useSinglePress } from './presses.ts';

type Props = Readonly<{
  title: string;
  onClose: () => void;
  size?: 'usual' | 'wide' | 'full';
  /** Buttons that stay in sight below the body. With any, a stray tap outside does not close the dialog. */
  actions?: ReactNode;
  children: ReactNode;
}>;

/** Open for as long as it is rendered. Escape and Back close it. */
export function Dialog({ title, onClose, size = 'usual', actions, children }: Props): ReactElement {
  const { t } = useTranslation();
  useSinglePress();
  useBack('dialog', onClose);
  return (
    <ModalOverlay className="overlay" data-size={size} isOpen isDismissable={!actions} onOpenChange={onClose}>
      <Modal className="modal">
        <AriaDialog className="dialog">
          <div className="dialog-head">
            <Heading slot="title">{title}</Heading>
            <Button tone="quiet" icon="close" aria-label={t('ui.close')} onPress={onClose} />
          </div>
          <div className="dialog-body stack">{children}</div>
          {actions && <div className="dialog-actions row">{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
