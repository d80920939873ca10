import { type ReactElement, useState } from 'react';
import type { Invitations } from '../../../protocol/api.ts';
import type { Venue } from '../../../protocol/venue.ts';
import type { CrewTag } from '../../../views/types.ts';
import { crewName } from '../../../words/names.ts';
import { AddressPicker, useChosenAddress } from '../../ui/game/Address.tsx';
import { sender } from '../../client/live/commands.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useFetched } from '../../client/useFetched.ts';
import { WayIn } from '../../ui/game/WayIn.tsx';
import { WifiCode } from '../../ui/game/WifiCode.tsx';
import { hostToken } from '../../client/storage.ts';
import { useAboard } from '../context.ts';
import { HandBack } from './buttons.tsx';
import { keepsHouse } from './housekeeping.ts';

const REFRESH_MS = 1000;

function NewCode({ crew, kind }: Readonly<{ crew: CrewTag; kind: 'again' | 'ownCode' }>): ReactElement {
  const { t } = useTranslation();
  const send = sender(useAboard().token);
  return (
    <ConfirmButton
      tone={kind === 'again' ? 'plain' : 'quiet'}
      question={t(`solo.${kind}.question`, { ship: crewName(crew, t) })}
      consequence={t(`solo.${kind}.consequence`)}
      confirm={t('solo.again.confirm')}
      onConfirm={() => void send({ type: 'inviteAgain', crew: crew.number })}
    >
      {t(`solo.${kind}.open`)}
    </ConfirmButton>
  );
}

/** A seat is never sent the Wi-Fi's password, but the host who plays on the laptop still has the host's token. */
function HostsWifi(): ReactElement | null {
  const answer = useFetched<Venue>('/api/venue', { token: hostToken() });
  return answer?.ok && answer.value.wifi ? <WifiCode wifi={answer.value.wifi} /> : null;
}

function Taken({ crew }: Readonly<{ crew: Invitations['taken'][number] }>): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <Notice tone={crew.autopilot ? 'info' : 'good'} role="alert">
        {t(crew.autopilot ? 'solo.invite.lent' : 'solo.invite.taken', { ship: crewName(crew, t) })}
      </Notice>
      <NewCode crew={crew} kind="again" />
      {!crew.autopilot && <HandBack crew={crew} />}
    </>
  );
}

/** A code is shown only for the ship that was picked, and gives way to no other when that ship is taken. */
function Rooms({ rooms, taken, addresses, crew }: Invitations & Readonly<{ crew?: number }>): ReactElement {
  const { t } = useTranslation('bridge');
  const aboard = useAboard();
  const address = useChosenAddress(addresses);
  const ours = aboard.view.ship.number;
  const rivals = [...rooms, ...taken].filter(({ number }) => number !== ours).toSorted((a, b) => a.number - b.number);
  const [chosen, choose] = useState(crew ?? (rivals.length === 0 ? ours : null));
  const room = rooms.find(({ number }) => number === chosen);
  const manned = taken.find(({ number }) => number === chosen);
  const options = [
    { id: String(ours), label: t('solo.invite.ours') },
    ...rivals.map((rival) => ({ id: String(rival.number), label: crewName(rival, t) })),
  ];
  return (
    <>
      {rivals.length > 0 && (
        <Choice
          label={t('solo.invite.where')}
          value={String(chosen)}
          options={options}
          onChange={(id) => choose(Number(id))}
        />
      )}
      {chosen === null && <p className="dim">{t('solo.invite.pick')}</p>}
      {manned && <Taken key={manned.number} crew={manned} />}
      {room && (
        <>
          <p>
            {aboard.view.masterless
              ? t(chosen === ours ? 'solo.invite.crewmate' : 'solo.invite.rival', { ship: crewName(room, t) })
              : t('bridge.crew.ourCode')}
          </p>
          {aboard.view.masterless && hostToken() && <HostsWifi />}
          <WayIn ship={crewName(room, t)} code={room.code} url={address.url} />
          <AddressPicker address={address} />
          <p className="field-hint">{t('ui.noInternet')}</p>
          {chosen === ours && keepsHouse(aboard) && <NewCode crew={room} kind="ownCode" />}
        </>
      )}
    </>
  );
}

/** Covers the whole screen, so that a rival who scans it sees nothing of this bridge. */
export function Invitation({ crew, onClose }: Readonly<{ crew?: number; onClose: () => void }>): ReactElement {
  const { t } = useTranslation('bridge');
  const { token, view } = useAboard();
  const answer = useFetched<Invitations>('/api/invitations', { token, everyMs: REFRESH_MS });
  return (
    <Dialog title={t(view.masterless ? 'solo.invite.title' : 'bridge.crew.latecomer')} size="full" onClose={onClose}>
      <div className="stack invitation">
        {answer?.ok ? <Rooms {...answer.value} crew={crew} /> : <p>{answer?.error.message ?? t('ui.connecting')}</p>}
      </div>
    </Dialog>
  );
}
