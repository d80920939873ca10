import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Invitations } from '../../../protocol/api.ts';
import { crewName } from '../../../words/names.ts';
import { AddressPicker, useChosenAddress } from '../../ui/Address.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useFetched } from '../../ui/useFetched.ts';
import { WayIn } from '../../ui/WayIn.tsx';
import { useAboard } from '../context.ts';

const REFRESH_MS = 2000;

function Rooms({ rooms, addresses }: Invitations): ReactElement | null {
  const { t } = useTranslation();
  const address = useChosenAddress(addresses);
  const [chosen, setChosen] = useState('');
  const named = rooms.map((room) => ({ code: room.code, ship: crewName(room, t) }));
  const [ours] = named;
  // A rival's room leaves the list once a friend has taken it.
  const room = named.find(({ code }) => code === chosen) ?? ours;
  if (!room) return null;
  return (
    <>
      {named.length > 1 && (
        <Choice
          label={t('solo.invite.where')}
          value={room.code}
          options={named.map((each) => ({ id: each.code, label: each === ours ? t('solo.invite.ours') : each.ship }))}
          onChange={setChosen}
        />
      )}
      <p>{t(room === ours ? 'solo.invite.crewmate' : 'solo.invite.rival', { ship: room.ship })}</p>
      <WayIn {...room} url={address.url} />
      <AddressPicker address={address} />
      <p className="field-hint">{t('ui.noInternet')}</p>
    </>
  );
}

/** Covers the whole screen, so that a rival who scans it sees nothing of this bridge. */
export function Invitation({ onClose }: Readonly<{ onClose: () => void }>): ReactElement {
  const { t } = useTranslation();
  const answer = useFetched<Invitations>('/api/invitations', { token: useAboard().token, everyMs: REFRESH_MS });
  return (
    <Dialog title={t('solo.invite.title')} size="full" onClose={onClose}>
      <div className="stack invitation">
        {answer?.ok ? <Rooms {...answer.value} /> : <p>{answer?.error.message ?? t('ui.connecting')}</p>}
      </div>
    </Dialog>
  );
}
