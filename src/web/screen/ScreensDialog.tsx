import { type ReactElement, useState } from 'react';
import { CommandButton } from '../master/CommandButton.tsx';
import { useConsole } from '../master/context.ts';
import { useAddress } from '../master/rooms/Address.tsx';
import { SecretLink } from '../master/rooms/SecretLink.tsx';
import { roomName } from '../master/ships.ts';
import { AddressPicker } from '../ui/game/Address.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import { useTranslation } from '../client/language.ts';
import { Notice } from '../ui/Notice.tsx';
import { QrCode } from '../ui/game/QrCode.tsx';

function ScreenLink({ token }: Readonly<{ token: string }>): ReactElement | null {
  const { t } = useTranslation('master');
  const address = useAddress();
  if (!address) return null;
  const link = new URL(`/screen#${token}`, address.url).href;
  return (
    <>
      <QrCode link={link} label={t('screen.links.qr')} />
      <a href={link} target="_blank" rel="noreferrer">
        {link}
      </a>
      <AddressPicker address={address} />
    </>
  );
}

function Spectators(): ReactElement {
  const { t } = useTranslation('master');
  const token = useConsole().view.screens.spectators;
  return (
    <>
      <Notice tone="warn">{t('screen.links.warning')}</Notice>
      <CommandButton tone={token ? 'plain' : 'warn'} command={{ type: 'spectators', on: !token }}>
        {t(token ? 'screen.links.takeBack' : 'screen.links.give')}
      </CommandButton>
      {token && (
        <SecretLink>
          <ScreenLink token={token} />
        </SecretLink>
      )}
    </>
  );
}

/** The Master's links to the read-only screens. It opens on the one that anybody may see. */
export function ScreensDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, close } = useConsole();
  const [chosen, choose] = useState('corridor');
  const rooms = view.rooms.map(({ ship, displayToken }) => ({ id: displayToken, label: roomName(view, ship, t) }));
  const options = [
    { id: 'corridor', label: t('screen.links.corridor') },
    { id: 'spectators', label: t('screen.links.spectators') },
    ...rooms,
  ];
  return (
    <Dialog title={t('screen.links.title')} onClose={close}>
      <Choice label={t('screen.links.where')} options={options} value={chosen} onChange={choose} />
      {chosen === 'spectators' ? (
        <Spectators />
      ) : (
        <>
          <p>{t(chosen === 'corridor' ? 'screen.links.corridorShows' : 'screen.links.roomShows')}</p>
          <ScreenLink token={chosen === 'corridor' ? view.screens.corridor : chosen} />
        </>
      )}
    </Dialog>
  );
}
