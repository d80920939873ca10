import { type ReactElement, useState } from 'react';
import { type Cause, CERTAIN_CAUSES, type Venue } from '../../protocol/venue.ts';
import { useTranslation } from '../client/language.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { type Address, AddressPicker } from '../ui/game/Address.tsx';
import { QrCode } from '../ui/game/QrCode.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useLaptopsAddress, useVenue } from './useVenue.ts';
import { WifiForm } from './WifiForm.tsx';
import './venue.css';

type Seen = Readonly<{ venue: Venue; address: Address }>;

function hostOf(url: string): string {
  return new URL(url).host;
}

function Reached({ phones }: Pick<Venue, 'phones'>): ReactElement {
  const { t } = useTranslation('evening');
  return (
    <output className="venue-reached" data-on={phones > 0}>
      <Icon name={phones > 0 ? 'check' : 'phone'} />
      {phones > 0 ? t('venue.reached', { count: phones }) : t('venue.nobody')}
    </output>
  );
}

function Causes({ venue, address }: Seen): ReactElement | null {
  const { t } = useTranslation('evening');
  const inWords = (cause: Cause): string => t(`venue.cause.${cause}`, { port: new URL(address.url).port });
  const [likeliest, ...others] = venue.causes;
  if (!likeliest || venue.phones > 0) return null;
  if (CERTAIN_CAUSES.some((certain) => certain === likeliest)) return <Notice tone="warn">{inWords(likeliest)}</Notice>;
  return (
    <div className="venue-causes">
      <Notice>
        <b>{t('venue.check.likeliest')}.</b> {inWords(likeliest)}
      </Notice>
      <details>
        <summary>{t('venue.check.others')}</summary>
        <ul>
          {others.map((cause) => (
            <li key={cause}>{inWords(cause)}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}

function Steps({ venue, address, onChange }: Seen & Readonly<{ onChange: () => void }>): ReactElement {
  const { t } = useTranslation('evening');
  return (
    <div className="venue-steps">
      <section className="stack">
        <h3>1 · {t('venue.wifi.title')}</h3>
        <WifiForm wifi={venue.wifi} onChange={onChange} />
      </section>
      <section className="stack">
        <h3>2 · {t('venue.check.scan')}</h3>
        {address.all.length > 0 && (
          <>
            <div className="wifi-code">
              <QrCode link={new URL('/join?check', address.url).href} label={t('venue.check.qr')} />
              <div>
                <p className="caption">{t('master.wayIn.orOpen')}</p>
                <b>{hostOf(address.url)}</b>
                <p className="field-hint">{t('venue.check.about')}</p>
              </div>
            </div>
            <AddressPicker address={address} />
          </>
        )}
        <Reached phones={venue.phones} />
        <Causes venue={venue} address={address} />
      </section>
    </div>
  );
}

/** The address that the laptop had, once it has lost it for another. Choosing among those that it has is no change. */
function useLostAddress(address: Address | null): string | null {
  const [known, setKnown] = useState<Readonly<{ url: string; lost: string | null }> | null>(null);
  const has = (url: string): boolean => address?.all.some((each) => each.url === url) ?? false;
  if (address && has(address.url) && known?.url !== address.url) {
    setKnown({ url: address.url, lost: known && !has(known.url) ? known.url : null });
  }
  return known && known.lost !== null && has(known.url) ? known.lost : null;
}

type WarningProps = Readonly<{ phrase: 'changed' | 'printed'; before: string; now: string }>;

export function AddressWarning({ phrase, before, now }: WarningProps): ReactElement {
  const { t } = useTranslation('evening');
  return (
    <Notice tone="warn" role="alert">
      {t(`venue.${phrase}`, { before: hostOf(before), address: hostOf(now) })}
    </Notice>
  );
}

function Moved({ venue: { printedFor }, address, lost }: Seen & Readonly<{ lost: string | null }>): ReactElement {
  const stale = printedFor.find((printed) => !address.all.some(({ url }) => url === printed));
  return (
    <>
      {lost !== null && <AddressWarning phrase="changed" before={lost} now={address.url} />}
      {stale !== undefined && address.all.length > 0 && (
        <AddressWarning phrase="printed" before={stale} now={address.url} />
      )}
    </>
  );
}

/** Whether phones reach the laptop and where, with the way to the whole check. `token` is the host's or a Master's. */
export function VenueCheck({ token }: Readonly<{ token: string }>): ReactElement | null {
  const { t } = useTranslation('evening');
  const [venue, refresh] = useVenue(token);
  const address = useLaptopsAddress(token);
  const lost = useLostAddress(address);
  const [checking, setChecking] = useState(false);
  if (!venue || !address) return null;
  return (
    <>
      <div className="venue-status">
        <div>
          <Reached phones={venue.phones} />
          {address.all.length > 0 && <p className="dim">{t('venue.address', { address: hostOf(address.url) })}</p>}
        </div>
        <Button icon="radio" onPress={() => setChecking(true)}>
          {t('venue.open')}
        </Button>
      </div>
      <Moved venue={venue} address={address} lost={lost} />
      {checking && (
        <Dialog title={t('venue.title')} size="wide" onClose={() => setChecking(false)}>
          <Steps venue={venue} address={address} onChange={refresh} />
        </Dialog>
      )}
    </>
  );
}
