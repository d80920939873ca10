import type { ReactElement } from 'react';
import { useVenue } from '../../evening/useVenue.ts';
import { VenueCheck } from '../../evening/VenueCheck.tsx';
import { AddressPicker } from '../../ui/game/Address.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTranslation } from '../../client/language.ts';
import { Notice } from '../../ui/Notice.tsx';
import { QrCode } from '../../ui/game/QrCode.tsx';
import { useConsole } from '../context.ts';
import { PopupButton } from '../PopupButton.tsx';
import { roomName } from '../ships.ts';
import { useAddress } from './Address.tsx';
import { RoomCard, unseated } from './RoomCard.tsx';
import { SecretLink } from './SecretLink.tsx';

/** Names the rooms without their codes, since it may be opened among one crew. */
export function RoomsDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { view, token, open, close } = useConsole();
  const address = useAddress();
  return (
    <Dialog title={t('master.rooms.title')} onClose={close}>
      <p className="dim">{t('master.rooms.lead')}</p>
      {view.rooms.map(({ ship, seats }) => {
        const online = seats.filter((seat) => seat.online).length;
        return (
          <Button key={ship} className="room-door" icon="door" onPress={() => open({ type: 'room', ship })}>
            <b>{roomName(view, ship, t)}</b>
            <span className="lamp" data-on={online > 0} />
            {seats.length > 0 ? t('master.rooms.online', { online, seats: seats.length }) : t(unseated(view, ship))}
          </Button>
        );
      })}
      <VenueCheck token={token} />
      {address && <AddressPicker address={address} />}
      <PopupButton type="screens" />
      <PopupButton type="ownPhone" />
    </Dialog>
  );
}

/** Covers the whole screen, so that it can be held up to a crew. */
export function RoomDialog({ ship }: Readonly<{ ship: string }>): ReactElement {
  const { view, token, close } = useConsole();
  const [venue] = useVenue(token);
  const address = useAddress();
  const room = view.rooms.find((each) => each.ship === ship);
  return (
    <Dialog title={view.title} size="full" onClose={close}>
      {address?.all.length === 0 && <AddressPicker address={address} />}
      {room && address && <RoomCard room={room} url={address.url} wifi={venue?.wifi} />}
    </Dialog>
  );
}

export function OwnPhoneDialog(): ReactElement {
  const { t } = useTranslation('master');
  const { token, close } = useConsole();
  const address = useAddress();
  return (
    <Dialog title={t('master.ownPhone.title')} onClose={close}>
      <Notice tone="warn">{t('master.ownPhone.warning')}</Notice>
      <SecretLink>
        {address && <QrCode link={new URL(`/master#${token}`, address.url).href} label={t('master.ownPhone.qr')} />}
        {address && <AddressPicker address={address} />}
      </SecretLink>
    </Dialog>
  );
}
