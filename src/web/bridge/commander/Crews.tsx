import { type ComponentProps, type ReactElement, useState } from 'react';
import { cardOf } from '../../../views/crew-cards.ts';
import { useTranslation } from '../../client/language.ts';
import { useOnDemand } from '../../client/useOnDemand.ts';
import type ChristenDialog from '../../names/ChristenDialog.tsx';
import { Button } from '../../ui/Button.tsx';
import { CrewList } from '../../ui/game/CrewList.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useAboard } from '../context.ts';

const load = (): Promise<Readonly<{ default: typeof ChristenDialog }>> => import('../../names/ChristenDialog.tsx');

function Christening(props: ComponentProps<typeof ChristenDialog>): ReactElement | null {
  const dialog = useOnDemand(load);
  return dialog && <dialog.default {...props} />;
}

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
        <Christening
          crew={crew}
          crews={view.crews}
          onSave={async (changes) => (await send({ type: 'christen', ...changes })) !== null}
          onClose={() => setOpen(false)}
        />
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
