import type { ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';

/** The scenario's secrets, which are kept behind a tap since players gather round the lobby. */
export function NotesDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, close } = useConsole();
  return (
    <Dialog title={t('master.notes.title')} size="wide" onClose={close}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <p className="master-notes" tabIndex={0}>
        {view.notes}
      </p>
    </Dialog>
  );
}
