import { type ReactElement, useState } from 'react';
import type { CrewView, WhoView } from '../../../views/types.ts';
import { nameOf } from '../../../words/names.ts';
import { BargainsForShip } from '../../bridge/bargains/ForShip.tsx';
import { useTranslation } from '../../client/language.ts';
import { useLive } from '../../client/live/useLive.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useConsole } from '../context.ts';

type Props = Readonly<{ ship: string; title: string; onClose: () => void }>;

function BargainDialog({ ship, title, onClose }: Props): ReactElement {
  const { t } = useTranslation('bridge');
  const { token, send } = useConsole();
  const { view, ended } = useLive<CrewView>(token, ship);
  return (
    <Dialog title={title} onClose={onClose}>
      {ended && <p>{t('lost.shipGone')}</p>}
      {!ended && view?.channels.length === 0 && <p className="dim">{t('radio.bargain.noChannel')}</p>}
      {!ended && view && <BargainsForShip ship={ship} view={view} send={send} />}
    </Dialog>
  );
}

/** The Master bargains for one of the Master's ships, with what that ship knows. */
export function BargainButton({ ship }: Readonly<{ ship: WhoView }>): ReactElement {
  const { t } = useTranslation('bridge');
  const [isOpen, setOpen] = useState(false);
  const title = t('radio.bargain.bargainAs', { name: nameOf(ship, t) });
  return (
    <>
      <Button onPress={() => setOpen(true)}>{title}</Button>
      {isOpen && <BargainDialog ship={ship.id} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
