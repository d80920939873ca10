import type { ReactElement } from 'react';
import type { UndoPreview } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { LogList } from '../../ui/game/LogList.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useJustShown } from '../../ui/presses.ts';
import { useFetched } from '../../client/useFetched.ts';
import { useConsole } from '../context.ts';

/** Play goes on while the Master reads, so the preview keeps up. */
const REFRESH_MS = 1000;

export function UndoDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { token, send, close } = useConsole();
  const answer = useFetched<UndoPreview>('/api/undo', { token, everyMs: REFRESH_MS });
  const justShown = useJustShown(answer?.ok ? answer.value.turn : '');
  if (!answer?.ok) {
    return (
      <Dialog title={t('master.undo.title')} onClose={close}>
        <p>{answer?.error.message ?? t('ui.connecting')}</p>
      </Dialog>
    );
  }

  const { turn, ship, round, events, seenBy } = answer.value;
  const undo = (dice: 'same' | 'fresh'): void => {
    close();
    void send({ type: 'undo', turn, dice }, t('master.undo.done', { ship: nameOf(ship, t), round }));
  };
  const actions = (
    <>
      <Button isPending={justShown} onPress={() => undo('fresh')}>
        {t('master.undo.fresh')}
      </Button>
      <Button tone="primary" isPending={justShown} onPress={() => undo('same')}>
        {t('master.undo.same')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('master.undo.title')} onClose={close} actions={actions}>
      <p>{t('master.undo.backTo', { ship: nameOf(ship, t), round })}</p>
      {seenBy.length > 0 && (
        <Notice tone="warn">
          {t('master.undo.seenBy', { crews: seenBy.map((who) => nameOf(who, t)).join(', ') })}
        </Notice>
      )}
      <h3 className="caption">{t('master.undo.lost')}</h3>
      <LogList log={events} />
    </Dialog>
  );
}
