import { type ReactElement, useState } from 'react';
import { nameOf } from '../../../words/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { recall, useRemembered } from '../../client/storage.ts';
import { useConsole } from '../context.ts';
import { Say, useTypingKey } from '../Say.tsx';
import { crewsOf, NO_SHIP, shipName, shipsOf } from '../ships.ts';

export function CallDialog(): ReactElement {
  const { t } = useTranslation('master');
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

/** The text is kept until it is sent, and its recipient with it. */
export function MessageDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, close } = useConsole();
  const [recipient, setRecipient] = useRemembered(useTypingKey('message.to'));
  const textKey = useTypingKey('message.text');
  const to = recipient || NO_SHIP;
  const audiences = [
    { id: NO_SHIP, label: t('master.radio.everyone') },
    ...crewsOf(view).map((ship) => ({ id: ship.id, label: nameOf(ship, t) })),
  ];
  const gone = !audiences.some(({ id }) => id === to);

  function onSent(): void {
    if (recall(textKey) === '') setRecipient('');
    close();
  }

  return (
    <Dialog title={t('master.radio.messageTitle')} onClose={close}>
      <Choice label={t('master.radio.to')} options={audiences} value={to} onChange={setRecipient} />
      {gone && <Notice tone="warn">{t('master.radio.recipientGone', { ship: shipName(view, to, t) })}</Notice>}
      <Say
        label={t('master.radio.message')}
        topic="message.text"
        isDisabled={gone}
        command={(text) => ({ type: 'message', ship: to === NO_SHIP ? undefined : to, text })}
        onSent={onSent}
      />
    </Dialog>
  );
}
