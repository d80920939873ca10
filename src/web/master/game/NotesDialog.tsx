import type { ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { useConsole } from '../context.ts';
import { drawnInWords } from '../../../words/drawn.ts';
import './truth.css';

/** The scenario's secrets, which are kept behind a tap since players gather round the lobby. */
export function NotesDialog(): ReactElement {
  const { t } = useTranslation('game', 'master');
  const { view, close } = useConsole();
  return (
    <Dialog title={t('master.notes.title')} size="wide" onClose={close}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className="stack" tabIndex={0}>
        {view.drawn.length > 0 && (
          <section className="truth" aria-label={t('master.notes.drawn')}>
            <h3 className="caption">{t('master.notes.drawn')}</h3>
            <dl>
              {drawnInWords(view.drawn, t).map(({ name, result }, n) => (
                <div key={n}>
                  <dt>{name}</dt>
                  <dd>{result}</dd>
                </div>
              ))}
            </dl>
          </section>
        )}
        {view.notes && <p className="master-notes">{view.notes}</p>}
      </div>
    </Dialog>
  );
}
