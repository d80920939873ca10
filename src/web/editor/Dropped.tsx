import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';
import { useSinglePress } from '../ui/presses.ts';

/** What the last change took out of the scenario, and the way back. */
export function Dropped({ parts, onUndo }: Readonly<{ parts: readonly string[]; onUndo: () => void }>): ReactElement {
  const { t } = useTranslation('editor');
  useSinglePress();
  return (
    <div className="dropped">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div tabIndex={0}>
        <Notice tone="warn" role="alert">
          {t('editor.form.dropped', { parts: parts.join(' · ') })}
        </Notice>
      </div>
      <Button icon="undo" onPress={onUndo}>
        {t('editor.form.putBack')}
      </Button>
    </div>
  );
}
