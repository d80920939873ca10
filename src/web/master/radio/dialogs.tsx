import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useConsole } from '../context.ts';
import { Say } from '../Say.tsx';
import { crewsOf, NO_SHIP, shipsOf } from '../ships.ts';

export function CallDialog(): ReactElement {
  const { t } = useTranslation();
  const { view, send, close } = useConsole();
  const [from, setFrom] = useState(NO_SHIP);
  const fleet = shipsOf(view).filter((ship) => ship.control === 'master');
  const voices = [
    { id: NO_SHIP, label: t('master.radio.inPerson') },
    ...fleet.map((ship) => ({ id: ship.id, label: nameOf(ship, t) })),
  ];

  async function call(ship: string): Promise<void> {
    if (await send({ type: 'openChannel', ship, from: from === NO_SHIP ? undefined : from })) close();
  }

  return (
    <Dialog title={t('master.radio.callTitle')} onClose={close}>
      {fleet.length > 0 && <Choice label={t('master.radio.from')} options={voices} value={from} onChange={setFrom} />}
      {crewsOf(view).map((ship) => (
        <Button key={ship.id} icon="radio" onPress={() => void call(ship.id)}>
          {t('master.answer.call', { ship: nameOf(ship, t) })}
        </Button>
      ))}
    </Dialog>
  );
}

export function MessageDialog(): ReactElement {
  const { t } = useTranslation();
  const { view, close } = useConsole();
  const [to, setTo] = useState(NO_SHIP);
  const audiences = [
    { id: NO_SHIP, label: t('master.radio.everyone') },
    ...crewsOf(view).map((ship) => ({ id: ship.id, label: nameOf(ship, t) })),
  ];
  return (
    <Dialog title={t('master.radio.messageTitle')} onClose={close}>
      <Choice label={t('master.radio.to')} options={audiences} value={to} onChange={setTo} />
      <Say
        label={t('master.radio.message')}
        topic="message"
        command={(text) => ({ type: 'message', ship: to === NO_SHIP ? undefined : to, text })}
        onSent={close}
      />
    </Dialog>
  );
}
