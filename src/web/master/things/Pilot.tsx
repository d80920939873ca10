import { type ReactElement, useState } from 'react';
import { USUAL_STRENGTH } from '../../../rules/model/control.ts';
import type { ShipView } from '../../../views/types.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { StrengthChoice } from '../../ui/StrengthChoice.tsx';
import { CommandButton } from '../CommandButton.tsx';
import { useConsole } from '../context.ts';
import { roomName, shipsOf } from '../ships.ts';

/** One of the Master's own ships waits for orders while its helm is held. Any other takes its turns as before. */
export function useHelm(id: string): (on: boolean) => void {
  const { view, send } = useConsole();
  const ship = shipsOf(view).find((each) => each.id === id);
  return (on) => {
    if (ship?.control === 'master' && ship.helm !== on) void send({ type: 'helm', ship: id, on }, null);
  };
}

/** Gives a crew's ship to the computer, or back. */
export function AutopilotButton({ id }: Readonly<{ id: string }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, open } = useConsole();
  if (shipsOf(view).some((ship) => ship.id === id && ship.control === 'computer')) {
    return <CommandButton command={{ type: 'autopilot', as: id, on: false }}>{t('master.pilot.toCrew')}</CommandButton>;
  }
  return (
    <Button icon="chip" onPress={() => open({ type: 'autopilot', ship: id })}>
      {t('solo.autopilot.on')}
    </Button>
  );
}

export function AutopilotDialog({ ship }: Readonly<{ ship: string }>): ReactElement {
  const { t } = useTranslation('master');
  const { view, send, close } = useConsole();
  const [strength, setStrength] = useState(shipsOf(view).find(({ id }) => id === ship)?.strength ?? USUAL_STRENGTH);

  async function handOver(): Promise<void> {
    if (await send({ type: 'autopilot', as: ship, on: true, strength })) close();
  }

  const actions = (
    <Button tone="primary" icon="chip" onPress={() => void handOver()}>
      {t('solo.autopilot.on')}
    </Button>
  );
  return (
    <Dialog title={roomName(view, ship, t)} onClose={close} actions={actions}>
      <p>{t('solo.autopilot.consequence')}</p>
      <StrengthChoice label={t('solo.strength.label')} value={strength} onChange={setStrength} />
    </Dialog>
  );
}

/** Who flies a ship, and the button that changes it. A crew that is online needs neither. */
export function Pilot({ ship }: Readonly<{ ship: ShipView }>): ReactElement | null {
  const { t } = useTranslation('master');
  const { view, visit } = useConsole();
  const setHelm = useHelm(ship.id);
  const room = view.rooms.find((each) => each.ship === ship.id);
  const manned = room?.seats.some(({ online }) => online);
  if (view.status === 'over' || ship.withdrawn || (ship.control === 'crew' && (manned || ship.paper))) return null;
  const strength = t(`solo.strength.${ship.strength}`);
  if (ship.control !== 'master') {
    return (
      <div className="ship-pilot">
        {ship.control === 'computer' && <p>{`${t('solo.strength.label')}: ${strength}`}</p>}
        {room && <AutopilotButton id={ship.id} />}
      </div>
    );
  }

  function changeHands(): void {
    setHelm(!ship.helm);
    if (!ship.helm) visit({ ship: ship.id, helm: true });
  }

  return (
    <div className="ship-pilot">
      <p>{ship.helm ? t('master.pilot.you') : `${t(`master.orders.name.${ship.orders.type}`)} · ${strength}`}</p>
      <Button onPress={changeHands}>{t(ship.helm ? 'master.eyes.leaveHelm' : 'master.eyes.takeHelm')}</Button>
    </div>
  );
}
