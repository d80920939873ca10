import type { ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { roomName, shipsOf } from '../ships.ts';

/** T1. The Master's ships always come last, and are not listed. */
export function TurnOrder(): ReactElement {
  const { t } = useTranslation('master');
  const { view } = useConsole();
  const ships = shipsOf(view).filter((ship) => ship.control !== 'master');
  const ids = ships.map((ship) => ship.id);
  const moved = (id: string, to: number): string[] => ids.filter((other) => other !== id).toSpliced(to, 0, id);
  return (
    <ol className="turn-order">
      {ships.map((ship, index) => (
        <li key={ship.id}>
          <span className="turn-number">{index + 1}</span>
          <b>{roomName(view, ship.id, t)}</b>
          <CommandButton
            icon="up"
            aria-label={t('master.order.earlier', { ship: roomName(view, ship.id, t) })}
            isDisabled={index === 0}
            command={{ type: 'reorder', ships: moved(ship.id, index - 1) }}
          />
          <CommandButton
            icon="down"
            aria-label={t('master.order.later', { ship: roomName(view, ship.id, t) })}
            isDisabled={index === ships.length - 1}
            command={{ type: 'reorder', ships: moved(ship.id, index + 1) }}
          />
        </li>
      ))}
    </ol>
  );
}

export function TurnOrderDialog(): ReactElement {
  const { t } = useTranslation('master');
  return (
    <Dialog title={t('master.order.title')} onClose={useConsole().close}>
      <TurnOrder />
      <p className="field-hint">{t('master.order.fleetLast')}</p>
    </Dialog>
  );
}
