import { lazy, type ReactElement, Suspense, useState } from 'react';
import { cardOf } from '../../../views/crew-cards.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { CrewList } from '../../ui/game/CrewList.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';

const ChristenDialog = lazy(() => import('../../names/ChristenDialog.tsx'));

/** The commander's way to name the ship. */
export function Christen(): ReactElement | null {
  const { t } = useTranslation();
  const { view, inCommand, send } = useAboard();
  const [open, setOpen] = useState(false);
  const crew = cardOf(view, view.ship);
  if (!crew || !inCommand || view.status === 'over') return null;
  return (
    <>
      <Button icon="edit" onPress={() => setOpen(true)}>
        {t('names.open')}
      </Button>
      {open && (
        <Suspense>
          <ChristenDialog
            crew={crew}
            crews={view.crews}
            onSave={async (changes) => (await send({ type: 'christen', ...changes })) !== null}
            onClose={() => setOpen(false)}
          />
        </Suspense>
      )}
    </>
  );
}

/** Who else is playing. */
export function Rivals(): ReactElement | null {
  const { t } = useTranslation();
  const { view } = useAboard();
  const rivals = view.crews.filter(({ number }) => number !== view.ship.number);
  if (rivals.length === 0) return null;
  return (
    <Panel title={t('names.rivals')}>
      <CrewList crews={rivals} />
    </Panel>
  );
}
